"""A search of every defense, which says whether a goal can be forced. Compiled by Cython.

It has no evaluation and prunes nothing that could matter, so both of its answers are exact. The
attacker is the side with the goal. Like the engine's search it stops at `node_limit` and is started
again, when the table answers for what was finished.
"""

from array import array

from checkers.engine import scores
from checkers.engine.endgame_tables import Endgames
from checkers.rules import bits
from checkers.rules.movegen import MoveStack
from checkers.rules.rulesets import Rules

# An entry is four words: attacker, defender, kings and facts. The whole position is kept, since a
# collision of hashes would prove something false. The facts are, from the lowest byte up: the
# fewest moves known to be enough (0 for none), the most known to be too few, the best move's place
# in the generator's order, and the number of the goal.
_ENTRY_BITS = 16
_MIX_A, _MIX_B = 0x9E3779B97F4A7C15, 0xC2B2AE3D27D4EB4F
_ALL_BITS = 0xFFFFFFFFFFFFFFFF
# A gain does not count if the defender can win it back within this many moves.
_MOVES_TO_WIN_BACK = 2
_LABELS = 4096
_MOST_DRAWS = 40
_STACK_SLOTS = 8192


class Prover:
    """Positions and moves are as `movegen` has them. Call `set_goal` before anything else.

    It plays by the rules that it was last told to `follow`, and at first by the American ones.
    If it is given `endgames`, a position that they hold meets the goal just if the attacker wins.
    """

    def __init__(self) -> None:
        self.stack = MoveStack()
        self.endgames = Endgames()
        self.entries = array("Q", [0]) * (4 << _ENTRY_BITS)
        self.goal_number = 0
        self.nodes = 0
        self.node_limit = 0
        self.stopped = False
        # Compiled, these fill C arrays.
        self.history = [0 for _ in range(_LABELS)]
        self.ranks = [0 for _ in range(_STACK_SLOTS)]
        self.draws = [0 for _ in range(4 * _MOST_DRAWS)]

    def follow(self, rules: Rules) -> None:
        self.stack.follow(rules)

    def set_goal(
        self, black: bool, lead: int, kings: int, most_defenders: int, king_lead: int
    ) -> None:
        """Black, or White, is to win, or else to have at least that `lead` in pieces and that many
        `kings`, against `most_defenders` pieces at most, with no jump due from the defender.
        Short of that `king_lead`, the attacker needs a piece more.
        """
        self.black = black
        self.least_lead = lead
        self.least_kings = kings
        self.most_defenders = most_defenders
        self.least_king_lead = king_lead
        self.draw_count = 0
        self.goal_number += 1
        for label in range(_LABELS):
            self.history[label] = 0

    def add_draw(self, mover: int, other: int, kings: int, black: bool) -> None:
        """Name a position that would end the game by repetition."""
        if self.draw_count == _MOST_DRAWS:
            raise ValueError("No game has so many repeated positions.")
        first = 4 * self.draw_count
        self.draws[first] = mover
        self.draws[first + 1] = other
        self.draws[first + 2] = kings
        self.draws[first + 3] = black
        self.draw_count += 1

    def forces(self, mover: int, other: int, kings: int, black: bool, moves: int) -> bool:
        """Whether the goal is forced within that many more `moves` of the attacker.

        Meaningless if `stopped` is set afterwards.
        """
        self.stopped = False
        if black == self.black:
            return moves > 0 and self._attack(mover, other, kings, moves, 0)
        return self._defend(other, mover, kings, moves, 0)

    def _attack(self, attacker: int, defender: int, kings: int, moves: int, start: int) -> bool:
        """The attacker is to move: one move that works is enough."""
        self.nodes += 1
        if self.nodes >= self.node_limit:
            self.stopped = True
            return False
        if self.draw_count and self._is_drawn(attacker, defender, kings, self.black):
            return False
        if moves == 1:
            return self._finish(attacker, defender, kings, start)
        entry = self._entry(attacker, defender, kings)
        facts = self._facts(entry, attacker, defender, kings)
        enough, too_few, best_place = facts & 255, (facts >> 8) & 255, (facts >> 16) & 255
        if 0 < enough <= moves or moves <= too_few:
            return moves > too_few
        end = self.stack.generate(start, attacker, defender, kings, self.black)
        self._rank(start, end, 0)
        if enough:
            self.ranks[start + best_place] = (1 << 30) + best_place
        works = False
        for turn in range(end - start):
            place = self._next_place(start + turn, end)
            move = self.stack.moves[start + place]
            works = self._defend(
                self.stack.mover_after(move, attacker),
                defender & ~self.stack.captured(move),
                self.stack.kings_after(move, kings),
                moves - 1,
                end,
            )
            if self.stopped:
                return False
            if works:
                self._reward(move, 0, moves)
                enough, best_place = moves, place
                break
        if not works:
            too_few = moves
        self.entries[entry] = attacker
        self.entries[entry + 1] = defender
        self.entries[entry + 2] = kings
        self.entries[entry + 3] = (self.goal_number << 24) | (
            best_place << 16 | too_few << 8 | enough
        )
        return works

    def _finish(self, attacker: int, defender: int, kings: int, start: int) -> bool:
        """The attacker's last move, which is not worth a place in the table."""
        end = self.stack.captures(start, attacker, defender, kings, self.black)
        if end == start and bits.count(attacker | defender) <= self.endgames.most_pieces:
            end = self.stack.steps(start, attacker, defender, kings, self.black)
        elif end == start:
            # A step takes nothing, and can block only one square.
            behind = bits.count(attacker) - bits.count(defender) < self.least_lead
            if (behind or bits.count(defender) > self.most_defenders) and (
                self._room(defender, attacker, kings) > 1
            ):
                return False
            end = self.stack.steps(start, attacker, defender, kings, self.black)
        elif not self.stack.must_jump:
            end = self.stack.steps(end, attacker, defender, kings, self.black)
        for slot in range(start, end):
            move = self.stack.moves[slot]
            after = self.stack.mover_after(move, attacker)
            left = defender & ~self.stack.captured(move)
            if self._defend(after, left, self.stack.kings_after(move, kings), 0, end):
                return True
        return False

    def _is_met(self, attacker: int, defender: int, kings: int, start: int) -> bool:
        """The defender is to move, and has no jump."""
        lead, crowned = bits.count(attacker) - bits.count(defender), bits.count(attacker & kings)
        self.lead_to_hold = self.least_lead
        if crowned - bits.count(defender & kings) < self.least_king_lead:
            self.lead_to_hold += 1
        if lead < self.lead_to_hold or crowned < self.least_kings:
            return False
        return bits.count(defender) <= self.most_defenders and not self._wins_back(
            attacker, defender, kings, _MOVES_TO_WIN_BACK, start
        )

    def _defend(self, attacker: int, defender: int, kings: int, moves: int, start: int) -> bool:
        """The defender is to move: the attack must work against every reply."""
        self.nodes += 1
        black = not self.black
        if self.draw_count and self._is_drawn(defender, attacker, kings, black):
            return False
        if not self.stack.jumpers(defender, attacker, kings, black):
            if not self.stack.can_step(defender, attacker, kings, black):
                return True
            if bits.count(attacker | defender) <= self.endgames.most_pieces:
                known = self.endgames.result(defender, attacker, kings, black)
                if known != scores.UNKNOWN:
                    return known < 0
            if self._is_met(attacker, defender, kings, start):
                return True
        if moves == 0:
            return False
        end = self.stack.generate(start, defender, attacker, kings, black)
        self._rank(start, end, 1)
        for turn in range(end - start):
            move = self.stack.moves[start + self._next_place(start + turn, end)]
            if not self._attack(
                attacker & ~self.stack.captured(move),
                self.stack.mover_after(move, defender),
                self.stack.kings_after(move, kings),
                moves,
                end,
            ):
                self._reward(move, 1, moves)
                return False
        return True

    def _wins_back(self, attacker: int, defender: int, kings: int, moves: int, start: int) -> bool:
        """Whether the defender, to move, can force the attacker's lead below the goal again."""
        black = not self.black
        if moves == 1:
            end = self.stack.captures(start, defender, attacker, kings, black)
        else:
            end = self.stack.generate(start, defender, attacker, kings, black)
        for slot in range(start, end):
            self.nodes += 1
            move = self.stack.moves[slot]
            after = self.stack.mover_after(move, defender)
            left = attacker & ~self.stack.captured(move)
            if not self._holds(left, after, self.stack.kings_after(move, kings), moves - 1, end):
                return True
        return False

    def _holds(self, attacker: int, defender: int, kings: int, moves: int, start: int) -> bool:
        """Whether the attacker, to move, keeps the lead through that many more defender's moves."""
        ahead = bits.count(attacker) - bits.count(defender) >= self.lead_to_hold
        if not self.stack.jumpers(attacker, defender, kings, self.black):
            if not ahead:
                return False
        elif moves == 0:
            return True
        if moves == 0:
            return self.stack.can_step(attacker, defender, kings, self.black)
        if ahead:
            end = self.stack.generate(start, attacker, defender, kings, self.black)
        else:
            end = self.stack.captures(start, attacker, defender, kings, self.black)
        for slot in range(start, end):
            move = self.stack.moves[slot]
            after = self.stack.mover_after(move, attacker)
            left = defender & ~self.stack.captured(move)
            if not self._wins_back(after, left, self.stack.kings_after(move, kings), moves, end):
                return True
        return False

    def _room(self, defender: int, attacker: int, kings: int) -> int:
        """How many squares the defender could step to."""
        rising = defender & kings if self.black else defender
        falling = defender if self.black else defender & kings
        reached = (rising << 4) | (rising << 5) | (falling >> 4) | (falling >> 5)
        return bits.count(reached & bits.BOARD & ~(attacker | defender))

    def _is_drawn(self, mover: int, other: int, kings: int, black: bool) -> bool:
        for index in range(self.draw_count):
            first = 4 * index
            if (
                self.draws[first] == mover
                and self.draws[first + 1] == other
                and self.draws[first + 2] == kings
                and self.draws[first + 3] == black
            ):
                return True
        return False

    def _entry(self, attacker: int, defender: int, kings: int) -> int:
        key = ((attacker + (kings << 29)) * _MIX_A + defender * _MIX_B) & _ALL_BITS
        return 4 * (key >> (64 - _ENTRY_BITS))

    def _facts(self, entry: int, attacker: int, defender: int, kings: int) -> int:
        if (
            self.entries[entry] == attacker
            and self.entries[entry + 1] == defender
            and self.entries[entry + 2] == kings
            and self.entries[entry + 3] >> 24 == self.goal_number
        ):
            return self.entries[entry + 3] & 0xFFFFFF
        return 0

    def _label(self, move: int, defending: int) -> int:
        """A number below `_LABELS` for a move's two squares and its side."""
        return 2 * (40 * self.stack.origin(move) + self.stack.destination(move)) + defending

    def _reward(self, move: int, defending: int, moves: int) -> None:
        """Credit a move that worked, the more so the further it was from the end."""
        label = self._label(move, defending)
        self.history[label] = min(self.history[label] + moves * moves, 1 << 20)

    def _rank(self, start: int, end: int, defending: int) -> None:
        """Big captures first, then past success. A rank has its move's place in the low byte."""
        for place in range(end - start):
            move = self.stack.moves[start + place]
            merit = self.history[self._label(move, defending)]
            merit += bits.count(self.stack.captured(move)) << 17
            self.ranks[start + place] = 256 * merit + place

    def _next_place(self, slot: int, end: int) -> int:
        """Bring the best rank left to `slot`, and return its move's place."""
        best = self.ranks[slot]
        for later in range(slot + 1, end):
            if self.ranks[later] > best:
                best, self.ranks[later] = self.ranks[later], best
        return best & 255
