"""The one move generator, shared by the rules and every search. Compiled by Cython.

A position is the mover's pieces, the other side's, the kings of both (see `bits`) and whether
Black is the mover. Nothing is checked here: `Position` does that.

A move is packed into one integer:

    bits  0-31  the captured pieces (never on the edge, so they fit)
    bits 32-37  the index of the origin
    bits 38-43  the index of the destination
    bits 44-61  the route of a capture: two bits a hop, indexing `STEPS`, the last hop lowest
    bit  62     set if the man is crowned away from an end row, or lands on one and is not

Where pieces do not move as in American checkers, a route needs more room. Then bits 44-45 hold
only its first direction, and `legal` lists its landings from bit 64 up: a 1, then five bits a hop.
"""

from checkers.rules import bits
from checkers.rules.rulesets import AMERICAN, FarRow, Priority, Rules

STEPS = (-5, -4, 4, 5)
# Room for 128 plies of 64 moves. No single American position has more than 128.
CAPACITY = 8192
# The most captures of one position that are kept: every route, and those that differ in effect.
_MOST_ROUTES, _MOST_EFFECTS = 2048, 120
# The bits of a move that say what it does, and sets of directions, with a bit for each of `STEPS`.
_EFFECT = 0x40000FFFFFFFFFFF
_FALLING, _RISING, _ANY_DIRECTION = 3, 12, 15


class MoveStack:
    """Packed moves for a whole search: each ply writes its own above those of its parent.

    Unless `must_jump`, steps are legal beside captures, and are listed after them.
    """

    def __init__(self, rules: Rules = AMERICAN) -> None:
        # Compiled, these fill C arrays.
        self.moves = [0 for _ in range(CAPACITY)]
        self.routes = [0 for _ in range(_MOST_ROUTES)]
        self.every_route = False
        self.follow(rules)

    def follow(self, rules: Rules) -> None:
        """Generate by these rules from now on."""
        self.must_jump = rules.must_jump
        self.men_jump_backward = rules.men_jump_backward
        self.kings_fly = rules.kings_fly
        self.men_take_kings = rules.men_take_kings
        self.stops_on_far_row = rules.far_row is FarRow.STOPS
        self.crowns_in_passing = rules.far_row is FarRow.JUMPS_ON_AS_KING
        self.most_pieces = rules.priority >= Priority.MOST_PIECES
        self.most_kings = rules.priority >= Priority.MOST_KINGS
        self.kings_first = rules.priority is Priority.ITALIAN
        # American moves have quicker code of their own.
        self.american = (
            self.men_take_kings
            and not (self.men_jump_backward or self.kings_fly)
            and not (self.crowns_in_passing or self.most_pieces)
        )

    def generate(self, start: int, mover: int, other: int, kings: int, black: bool) -> int:
        """Write the legal moves from slot `start` on, and return the slot after the last."""
        end = self.captures(start, mover, other, kings, black)
        if end > start and self.must_jump:
            return end
        return self.steps(end, mover, other, kings, black)

    def jumpers(self, mover: int, other: int, kings: int, black: bool) -> int:
        """The mover's pieces that can capture."""
        if not self.american:
            return self._any_jumpers(mover, other, kings, black)
        empty = bits.BOARD & ~(mover | other)
        rising = (((empty >> 4) & other) >> 4) | (((empty >> 5) & other) >> 5)
        falling = (((empty << 4) & other) << 4) | (((empty << 5) & other) << 5)
        if black:
            return mover & (rising | (falling & kings))
        return mover & (falling | (rising & kings))

    def captures(self, start: int, mover: int, other: int, kings: int, black: bool) -> int:
        """Like `generate`, for the captures alone."""
        if not self.american:
            return self._any_captures(start, mover, other, kings, black)
        end = start
        empty = bits.BOARD & ~(mover | other)
        jumpers = self.jumpers(mover, other, kings, black)
        while jumpers:
            origin = bits.lowest(jumpers)
            jumpers &= jumpers - 1
            piece = bits.single(origin)
            king = (piece & kings) != 0
            first_direction = 0 if king or not black else 2
            last_direction = 3 if king or black else 1
            end = self._extend(
                end, origin, origin, first_direction, last_direction, other, empty | piece, 0, 0
            )
        return end

    def steps(self, start: int, mover: int, other: int, kings: int, black: bool) -> int:
        """Like `generate`, for the moves that capture nothing."""
        empty = bits.BOARD & ~(mover | other)
        rising = mover if black else mover & kings
        falling = mover & kings if black else mover
        end = self._add_steps(start, (rising << 4) & empty, 4)
        end = self._add_steps(end, (rising << 5) & empty, 5)
        end = self._add_steps(end, (falling >> 4) & empty, -4)
        end = self._add_steps(end, (falling >> 5) & empty, -5)
        return self._add_flights(end, mover & kings, empty) if self.kings_fly else end

    def can_step(self, mover: int, other: int, kings: int, black: bool) -> bool:
        """Whether `steps` would find a move."""
        rising = mover if black else mover & kings
        falling = mover & kings if black else mover
        reached = (rising << 4) | (rising << 5) | (falling >> 4) | (falling >> 5)
        return reached & bits.BOARD & ~(mover | other) != 0

    def captured(self, move: int) -> int:
        return move & 0x7FFFFFFF

    def origin(self, move: int) -> int:
        return (move >> 32) & 63

    def destination(self, move: int) -> int:
        return (move >> 38) & 63

    def first_leg(self, move: int) -> int:
        """A capture cut short after its first jump. It is legal only if that is all of it."""
        origin = self.origin(move)
        hops = bits.count(self.captured(move))
        if hops == 1:
            return move
        direction = (move >> (42 + 2 * hops if self.american else 44)) & 3
        over = _toward(bits.single(origin), direction)
        while not over & self.captured(move):
            over = _toward(over, direction)
        landing = bits.lowest(_toward(over, direction))
        return over | (origin << 32) | (landing << 38) | (direction << 44)

    def mover_after(self, move: int, mover: int) -> int:
        return mover ^ bits.single(self.origin(move)) ^ bits.single(self.destination(move))

    def kings_after(self, move: int, kings: int) -> int:
        origin = bits.single(self.origin(move))
        destination = bits.single(self.destination(move))
        remaining = kings & ~(self.captured(move) | origin)
        if kings & origin or destination & (bits.BLACK_CROWNS | bits.WHITE_CROWNS):
            remaining |= destination
        return remaining ^ ((move >> 62) << self.destination(move))

    def legal(self, mover: int, other: int, kings: int, black: bool) -> list[int]:
        """The packed legal moves, one for each route, for callers that are not compiled."""
        self.every_route = True
        end = self.generate(0, mover, other, kings, black)
        self.every_route = False
        listed = [self.moves[slot] for slot in range(end)]
        for slot in range(end):
            if not self.american and self.captured(self.moves[slot]):
                route = self.routes[slot]
                listed[slot] |= route << 64
        return listed

    def perft(self, depth: int, start: int, mover: int, other: int, kings: int, black: bool) -> int:
        """The number of move sequences of `depth` plies, where `depth` is 1 or more."""
        self.every_route = True
        end = self.generate(start, mover, other, kings, black)
        self.every_route = False
        if depth == 1:
            return end - start
        leaves = 0
        for slot in range(start, end):
            move = self.moves[slot]
            leaves += self.perft(
                depth - 1,
                end,
                other & ~self.captured(move),
                self.mover_after(move, mover),
                self.kings_after(move, kings),
                not black,
            )
        return leaves

    def _add_steps(self, end: int, destinations: int, step: int) -> int:
        while destinations:
            destination = bits.lowest(destinations)
            destinations &= destinations - 1
            self.moves[end] = ((destination - step) << 32) | (destination << 38)
            end += 1
        return end

    def _add_flights(self, end: int, flyers: int, empty: int) -> int:
        """Add the kings' moves of two squares or more."""
        for direction in range(4):
            step = direction - 5 if direction < 2 else direction + 2
            distance = step
            reached = _toward(flyers, direction) & empty
            while reached:
                distance += step
                reached = _toward(reached, direction) & empty
                end = self._add_steps(end, reached, distance)
        return end

    def _extend(
        self,
        end: int,
        origin: int,
        here: int,
        first_direction: int,
        last_direction: int,
        prey: int,
        empty: int,
        captured: int,
        route: int,
    ) -> int:
        """Add every way to finish an American chain. A man on the far row has none."""
        start = end
        piece = bits.single(here)
        for direction in range(first_direction, last_direction + 1):
            if direction < 2:
                over = (piece >> (5 - direction)) & prey
                landing = (over >> (5 - direction)) & empty
            else:
                over = (piece << (2 + direction)) & prey
                landing = (over << (2 + direction)) & empty
            if landing:
                end = self._extend(
                    end,
                    origin,
                    bits.lowest(landing),
                    first_direction,
                    last_direction,
                    prey ^ over,
                    empty,
                    captured | over,
                    (route << 2) | direction,
                )
        if end > start:
            return end
        self.moves[end] = captured | (origin << 32) | (here << 38) | (route << 44)
        return end + 1

    def _any_jumpers(self, mover: int, other: int, kings: int, black: bool) -> int:
        """`jumpers` under any rules."""
        empty = bits.BOARD & ~(mover | other)
        prey = other if self.men_take_kings else other & ~kings
        rising = (((empty >> 4) & prey) >> 4) | (((empty >> 5) & prey) >> 5)
        falling = (((empty << 4) & prey) << 4) | (((empty << 5) & prey) << 5)
        men = rising | falling if self.men_jump_backward else rising if black else falling
        found = mover & ~kings & men
        if mover & kings:
            for direction in range(4):
                # Back from each landing, over a piece, to the squares that a king could start on.
                starts = _toward(_toward(empty, direction) & other, direction)
                while starts:
                    found |= starts & mover & kings
                    starts = _toward(starts & empty, direction) if self.kings_fly else 0
        return found

    def _any_captures(self, start: int, mover: int, other: int, kings: int, black: bool) -> int:
        """`captures` under any rules. A jumped piece stays in the way until the move ends."""
        jumpers = self._any_jumpers(mover, other, kings, black)
        self.first = self.end = start
        self.best_merit = 0
        self.prey = other
        self.kings = kings
        self.far_row = bits.BLACK_CROWNS if black else bits.WHITE_CROWNS
        self.men_directions = (
            _ANY_DIRECTION if self.men_jump_backward else _RISING if black else _FALLING
        )
        while jumpers:
            self.jumper = bits.single(bits.lowest(jumpers))
            jumpers ^= self.jumper
            self.empty = bits.BOARD & ~(mover | other) | self.jumper
            self._jump(self.jumper, _ANY_DIRECTION, self.jumper & kings != 0, 0, 1, 0)
        return self.end

    def _jump(
        self, here: int, directions: int, king: bool, captured: int, route: int, order: int
    ) -> bool:
        """Add the chains that go on from `here`, and say whether there are any.

        `order` has a bit for each piece captured so far, which is set for a king.
        """
        prey = self.prey & ~captured
        if not king:
            directions &= self.men_directions
            if not self.men_take_kings:
                prey &= ~self.kings
        found = False
        for direction in range(4):
            over = _toward(here, direction) if (directions >> direction) & 1 else 0
            while king and self.kings_fly and over & self.empty:
                over = _toward(over, direction)
            if _toward(over & prey, direction) & self.empty:
                found = True
                if not captured:
                    self.first_direction = direction
                longer = 2 * order + (over & self.kings != 0)
                self._land(over, direction, king, captured | over, route, longer)
        return found

    def _land(
        self, over: int, direction: int, king: bool, captured: int, route: int, order: int
    ) -> None:
        """Land beyond the piece just jumped. A king must pick a square from which it jumps on."""
        nearest = _toward(over, direction)
        if not king and nearest & self.far_row:
            if self.stops_on_far_row:
                self._add_capture(nearest, king, captured, _with_landing(route, nearest), order)
                return
            king = self.crowns_in_passing
        flies = king and self.kings_fly
        goes_on = False
        landing, directions = nearest, _ANY_DIRECTION
        while landing:
            if self._jump(
                landing, directions, king, captured, _with_landing(route, landing), order
            ):
                goes_on = True
            # Going straight on is one route, which lands just behind the piece.
            directions = _ANY_DIRECTION ^ (1 << direction)
            landing = _toward(landing, direction) & self.empty if flies else 0
        landing = 0 if goes_on else nearest
        while landing:
            self._add_capture(landing, king, captured, _with_landing(route, landing), order)
            landing = _toward(landing, direction) & self.empty if flies else 0

    def _add_capture(self, landing: int, king: bool, captured: int, route: int, order: int) -> None:
        """Keep a finished chain, unless the rules put another first."""
        by_king = self.jumper & self.kings != 0
        merit = bits.count(captured) << 17 if self.most_pieces else 0
        if self.most_kings:
            merit |= bits.count(captured & self.kings) << 12
        if self.kings_first:
            merit |= by_king << 16 | order
        if merit < self.best_merit:
            return
        if merit > self.best_merit:
            self.best_merit = merit
            self.end = self.first
        origin, destination = bits.lowest(self.jumper), bits.lowest(landing)
        move = captured | (origin << 32) | (destination << 38) | (self.first_direction << 44)
        on_end_row = landing & (bits.BLACK_CROWNS | bits.WHITE_CROWNS) != 0
        if not by_king and on_end_row != (king or landing & self.far_row != 0):
            move |= bits.single(62)
        if not self.every_route:
            for slot in range(self.first, self.end):
                if not (self.moves[slot] ^ move) & _EFFECT:
                    return
        if self.end - self.first < (_MOST_ROUTES if self.every_route else _MOST_EFFECTS):
            self.routes[self.end - self.first] = route
            self.moves[self.end] = move
            self.end += 1


def _toward(squares: int, direction: int) -> int:
    """The squares one step on. Some may be off the board."""
    return squares >> (5 - direction) if direction < 2 else squares << (2 + direction)


def _with_landing(route: int, landing: int) -> int:
    index = bits.lowest(landing)
    return route << 5 | (index - index // 9)
