"""Principal-variation search below the root, shaped by forced captures. Compiled by Cython.

A compiled function cannot yield. So a search stops when `nodes` reaches `node_limit`, and the
caller starts it again: the table then answers for every branch that was finished.
"""

from math import log

from checkers.engine import scores
from checkers.engine.endgame_tables import Endgames
from checkers.engine.evaluation import Evaluator
from checkers.engine.table import Table
from checkers.rules import bits
from checkers.rules.movegen import CAPACITY, MoveStack
from checkers.rules.rulesets import AMERICAN, Rules

# Near the horizon, a position this far above beta is taken as it stands.
_STANDING_DEPTH, _STANDING_MARGIN, _STANDING_MARGIN_PER_PLY = 8, 3, 13
# So is one this far below it. Under a threat the evaluation is less sure.
_RAZOR_DEPTH, _RAZOR_MARGIN, _RAZOR_MARGIN_PER_PLY, _RAZOR_MARGIN_THREATENED = 5, 41, 23, 14
# Further from it, one with this lead gets a shallow trial, and passes if it clears the margin.
_TRIAL_DEPTH, _TRIAL_LEAD, _TRIAL_MARGIN, _TRIAL_MARGIN_PER_PLY, _TRIAL_PERCENT = 5, 20, 12, 3, 33
# One this far below beta is searched less deeply, unless that finds it a way back.
_HOPELESS_MARGIN, _HOPELESS_MARGIN_PER_PLY = 60, 4
# From this depth, a position that matters but has no move in the table loses a ply.
_UNEXPLORED_DEPTH = 4
# Late moves lose this many sixteenths of a ply, and more by the logarithms of depth and turn.
_REDUCTION, _REDUCTION_GROWTH = 13, 13
# They lose more where a cutoff is expected, if they offer a piece, or if a king moves.
_CUT_REDUCTION, _OFFER_REDUCTION, _KING_REDUCTION = 10, 9, 5
# Histories stay within this many bits, and a full one takes this many sixteenths off a reduction.
_MERIT_BITS, _MERIT_RELIEF = 14, 18
# At the root, every move is reduced by this many sixteenths less.
_ROOT_RELIEF = 23
# A refutation is credited by the square of the depth, within these bounds.
_CREDIT_PER_SQUARE, _LEAST_CREDIT, _MOST_CREDIT = 64, 200, 2400
# The numbers that `_label` gives to steps, the slots for evaluations, and the plies of a line.
_LABELS, _CACHED_SCORES, _PLIES = 288, 1 << 15, 128
# With less depth left, searching on is quicker than unpacking a block of six-piece endgames.
_UNPACKING_DEPTH = 5
# No position has more moves than fit above this slot of the stack.
_LAST_SLOT = 7900


class Search:
    """Positions and moves are as `movegen` has them. Call `set_root` before anything else."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.stack = MoveStack()
        self.table = Table()
        self.evaluator = evaluator
        self.endgames = Endgames()
        self.nodes = 0
        self.node_limit = 0
        self.stopped = False
        # What Black gains, in sixteenths, from each piece left on the board.
        self.contempt = 0
        # Compiled, these fill C arrays. Keys run from `QUIET_PLY_LIMIT` plies before the root.
        self.keys = [0 for _ in range(scores.QUIET_PLY_LIMIT + _PLIES)]
        self.quiet_plies = [0 for _ in range(_PLIES)]
        self.first_slot = [0 for _ in range(_PLIES)]
        self.arrived_by = [0 for _ in range(_PLIES)]
        self.expects_cut = [False for _ in range(_PLIES)]
        self.ranks = [0 for _ in range(CAPACITY)]
        self.history = [0 for _ in range(_LABELS)]
        self.replies = [0 for _ in range(_LABELS * _LABELS)]
        self.cached_scores = [0 for _ in range(_CACHED_SCORES)]
        # In sixteenths of a ply, by depth and then by turn.
        self.reductions = [
            int(_REDUCTION + _REDUCTION_GROWTH * log(max(depth, 1)) * log(turn + 1))
            for depth in range(64)
            for turn in range(16)
        ]

    def clear(self, table_bits: int) -> None:
        """Forget all that earlier searches learned."""
        self.table.clear(table_bits)
        for index in range(_LABELS):
            self.history[index] = 0
        for index in range(_LABELS * _LABELS):
            self.replies[index] = 0

    def judge_by(self, evaluator: Evaluator) -> None:
        """Use this network from now on. What the table holds is wrong until `clear` is called."""
        if evaluator is not self.evaluator:
            self.evaluator = evaluator
            for slot in range(_CACHED_SCORES):
                self.cached_scores[slot] = 0

    def set_root(
        self,
        positions: list[tuple[int, int, int, bool]],
        quiet_plies: int,
        rules: Rules = AMERICAN,
        ending_plies: int = _PLIES,
    ) -> None:
        """`positions` ends with the root, after those of the game that could still recur.

        The game is drawn after `ending_plies`, unless a piece is taken or crowned by then.
        After a change of `rules`, what the table holds is wrong until `clear` is called.
        """
        self.stack.follow(rules)
        self.last_ply = min(ending_plies, scores.MAX_PLY)
        self.quiet_limit = min(2 * rules.quiet_moves, scores.QUIET_PLY_LIMIT)
        index = scores.QUIET_PLY_LIMIT
        for slot in range(index):
            self.keys[slot] = 0
        for mover, other, kings, black in positions[::-1][: index + 1]:
            self.keys[index] = self._key(mover, other, kings, black)
            index -= 1
        self.mover, self.other, self.kings, self.root_black = positions[len(positions) - 1]
        self.quiet_plies[0] = max(0, min(quiet_plies, self.quiet_limit - 1))
        self.table.grow_older()
        self.nodes = 0

    def score_move(self, move: int, alpha: int, beta: int, depth: int) -> int:
        """The score of a legal move at the root. Meaningless if `stopped` is set afterwards."""
        self.stopped = False
        self.first_slot[1] = 0
        self.expects_cut[1] = beta - alpha == 1
        return self._try(move, self.mover, self.other, self.kings, alpha, beta, depth - 1, 0)

    def expected_move(self, mover: int, other: int, kings: int, black: bool) -> int:
        """The only move, or else the best that the table remembers, or else 0."""
        end = self.stack.generate(0, mover, other, kings, black)
        place = self.table.place(self.table.find(self._key(mover, other, kings, black)))
        if end == 1:
            place = 0
        return self.stack.moves[place] if 0 <= place < end else 0

    def root_reduction(self, depth: int, turn: int) -> int:
        """The plies to take off the root's move that is tried at this `turn`."""
        return (self._usual_reduction(depth, turn) - _ROOT_RELIEF) >> 4

    def _usual_reduction(self, depth: int, turn: int) -> int:
        return self.reductions[(min(depth, 63) << 4) + min(turn, 15)]

    def _doubt(self, move: int, mover: int, other: int, kings: int, ply: int) -> int:
        """The sixteenths of a ply that a step loses for its kind."""
        after = self.stack.mover_after(move, mover)
        crowned = self.stack.kings_after(move, kings)
        offers = self.stack.jumpers(other, after, crowned, self.root_black == (ply & 1)) != 0
        return (_OFFER_REDUCTION if offers else 0) + (_KING_REDUCTION if crowned != kings else 0)

    def _try(
        self,
        move: int,
        mover: int,
        other: int,
        kings: int,
        alpha: int,
        beta: int,
        depth: int,
        ply: int,
    ) -> int:
        """The score of `move` for its player, with `depth` plies to search after it."""
        captured = self.stack.captured(move)
        after = self.stack.mover_after(move, mover)
        quiet = not captured and mover & ~after & kings != 0
        self.quiet_plies[ply + 1] = self.quiet_plies[ply] + 1 if quiet else 0
        self.arrived_by[ply + 1] = self._label(move, ply)
        kings = self.stack.kings_after(move, kings)
        return -self._search(other ^ captured, after, kings, -beta, -alpha, depth, ply + 1)

    def _search(
        self, mover: int, other: int, kings: int, alpha: int, beta: int, depth: int, ply: int
    ) -> int:
        self.nodes += 1
        if self.nodes >= self.node_limit:
            self.stopped = True
            return 0
        if not mover:
            return ply - scores.WIN
        black = self.root_black != (ply & 1)
        start = self.first_slot[ply]
        key = self._key(mover, other, kings, black)
        self.keys[scores.QUIET_PLY_LIMIT + ply] = key
        if depth > 0:
            self.table.prefetch(key)
        if ply >= self.last_ply or start > _LAST_SLOT:
            if ply >= scores.MAX_PLY or start > _LAST_SLOT:
                return self._evaluate(mover, other, kings, ply)
            if self._is_same_ending(mover, other, kings):
                end = self.stack.generate(start, mover, other, kings, black)
                return 0 if end > start else ply - scores.WIN
        if self.quiet_plies[ply] >= 4 and self._is_drawn(mover, other, kings, black, ply):
            return 0
        if alpha >= scores.WIN - ply - 1:
            return scores.WIN - ply - 1

        capturing = self.stack.jumpers(mover, other, kings, black) != 0
        if not capturing and bits.count(mover | other) <= self.endgames.most_pieces:
            score = self._look_up(mover, other, kings, alpha, beta, depth, ply)
            if score != scores.UNKNOWN:
                return score
        calm = not capturing and not self.stack.jumpers(other, mover, kings, not black)
        # Past the horizon captures are played out, and one threat gets its answer.
        if depth <= 0 and not capturing and (calm or depth < 0):
            if not self.stack.can_step(mover, other, kings, black):
                return ply - scores.WIN
            return self._evaluate(mover, other, kings, ply)
        if depth <= 0 and capturing and not self.stack.must_jump:
            return self._jump_or_decline(mover, other, kings, alpha, beta, ply)

        narrow = beta - alpha == 1 and -scores.DECIDED < beta < scores.DECIDED
        standing = 0 if capturing else self._evaluate(mover, other, kings, ply)
        # These come before the table, which is too large for the processor's cache.
        if narrow and calm and depth <= _STANDING_DEPTH:
            score = standing - _STANDING_MARGIN - _STANDING_MARGIN_PER_PLY * depth
            if score >= beta and self.stack.can_step(mover, other, kings, black):
                return score
        if narrow and not capturing and depth <= _RAZOR_DEPTH:
            score = standing + _RAZOR_MARGIN + _RAZOR_MARGIN_PER_PLY * depth
            score += 0 if calm else _RAZOR_MARGIN_THREATENED
            if score < beta:
                return score

        if self.quiet_plies[ply] + depth >= self.quiet_limit - 8:
            key ^= (scores.MIX_A * self.quiet_plies[ply]) & scores.ALL_BITS
        entry = self.table.find(key) if depth > 0 else 0
        if entry and self.table.settles(entry, alpha, beta, depth, ply):
            return self.table.score(entry, ply)

        matters = self.expects_cut[ply] or not narrow
        if depth >= _UNEXPLORED_DEPTH and matters and not capturing and self.table.place(entry) < 0:
            depth -= 1
        if narrow and depth > 1 and not capturing:
            score = self._shortcut(mover, other, kings, beta, depth, ply, key, entry, standing)
            if score != scores.UNKNOWN:
                return score
            entry = self.table.find(key)  # A shallower search may have found a move.
        return self._search_moves(
            mover, other, kings, alpha, beta, depth, ply, key, entry, standing
        )

    def _jump_or_decline(
        self, mover: int, other: int, kings: int, alpha: int, beta: int, ply: int
    ) -> int:
        """Past the horizon, a player who need not jump may take the position as it stands."""
        black = self.root_black != (ply & 1)
        best = -scores.INFINITE
        if self.stack.can_step(mover, other, kings, black):
            best = self._evaluate(mover, other, kings, ply)
        start = self.first_slot[ply]
        end = self.stack.captures(start, mover, other, kings, black)
        self.first_slot[ply + 1] = end
        for slot in range(start, end):
            if best >= beta or self.stopped:
                break
            alpha = max(alpha, best)
            score = self._try(self.stack.moves[slot], mover, other, kings, alpha, beta, -1, ply)
            best = max(best, score)
        return best

    def _shortcut(
        self,
        mover: int,
        other: int,
        kings: int,
        beta: int,
        depth: int,
        ply: int,
        key: int,
        entry: int,
        standing: int,
    ) -> int:
        """A cheap score for a position that is far from `beta` either way, or else `UNKNOWN`."""
        if depth >= _TRIAL_DEPTH and standing >= beta + _TRIAL_LEAD:
            bar = beta + _TRIAL_MARGIN + _TRIAL_MARGIN_PER_PLY * depth
            if self.table.bound(entry) & scores.AT_MOST and self.table.score(entry, ply) < bar:
                return scores.UNKNOWN
            shallower = depth * _TRIAL_PERCENT // 100
            score = self._search(mover, other, kings, bar - 1, bar, shallower, ply)
            if self.stopped or score > scores.DECIDED:
                return score
            if score >= bar:
                return score - (bar - beta)
        elif standing + _HOPELESS_MARGIN + _HOPELESS_MARGIN_PER_PLY * depth < beta:
            # A ply less for each half a man that it is behind.
            shallower = depth - 1 - depth // 7 - (beta - standing) // 50
            score = self._search_moves(
                mover, other, kings, beta - 1, beta, max(shallower, 1), ply, key, entry, standing
            )
            if self.stopped or score < beta:
                return score
        return scores.UNKNOWN

    def _search_moves(
        self,
        mover: int,
        other: int,
        kings: int,
        alpha: int,
        beta: int,
        depth: int,
        ply: int,
        key: int,
        entry: int,
        standing: int,
    ) -> int:
        start = self.first_slot[ply]
        end = self.stack.generate(start, mover, other, kings, self.root_black != (ply & 1))
        if end == start:
            return ply - scores.WIN
        capturing = self.stack.captured(self.stack.moves[start]) != 0
        self.first_slot[ply + 1] = end
        cutting = self.expects_cut[ply] and beta - alpha == 1
        self.expects_cut[ply + 1] = not cutting
        if end == start + 1:
            # An only move costs no depth.
            deeper = depth if capturing or depth > 0 else -1
            return self._try(self.stack.moves[start], mover, other, kings, alpha, beta, deeper, ply)

        self._rank(start, end, self.table.place(entry), ply)
        deeper = depth if depth <= 0 and capturing else depth - 1
        may_reduce = depth >= 2 and not capturing
        best = -scores.INFINITE
        best_place = -1
        bound = scores.AT_MOST
        for turn in range(end - start):
            place = self._next_place(start + turn, end)
            move = self.stack.moves[start + place]
            score = alpha + 1
            if turn > 0:
                self.expects_cut[ply + 1] = True
            if turn > 0 and may_reduce and not self._crowns(move, kings):
                reduction = self._usual_reduction(depth, turn) + (_CUT_REDUCTION if cutting else 0)
                reduction += self._doubt(move, mover, other, kings, ply)
                reduction += max(-16, min((alpha - standing) * 3 >> 4, 32))
                reduction -= (self.ranks[start + turn] >> 8) * _MERIT_RELIEF >> _MERIT_BITS
                reduction = min(reduction >> 4, deeper)
                if reduction > 0:
                    score = self._try(
                        move, mover, other, kings, alpha, alpha + 1, deeper - reduction, ply
                    )
            if score > alpha and turn > 0 and beta - alpha > 1 and depth > 0:
                score = self._try(move, mover, other, kings, alpha, alpha + 1, deeper, ply)
            if score > alpha:
                score = self._try(move, mover, other, kings, alpha, beta, deeper, ply)
            if self.stopped:
                return 0
            best = max(best, score)
            if score > alpha:
                alpha = score
                best_place = place
                bound = scores.EXACT
                if score >= beta:
                    bound = scores.AT_LEAST
                    if depth > 0 and not capturing:
                        self._reward(start, turn, depth, ply)
                    break
        if depth > 0:
            self.table.store(key, best, depth, bound, best_place, ply)
        return best

    def _look_up(
        self, mover: int, other: int, kings: int, alpha: int, beta: int, depth: int, ply: int
    ) -> int:
        """The databases' score, or `UNKNOWN` if the position is to be searched."""
        black = self.root_black != (ply & 1)
        if depth >= _UNPACKING_DEPTH or beta > scores.DECIDED or alpha < -scores.DECIDED:
            score = self.endgames.score(mover, other, kings, black)
            self.nodes += self.endgames.take_cost()
        else:
            score = self.endgames.score_if_ready(mover, other, kings, black)
        if score == 0 or score == scores.UNKNOWN:
            return score
        if score > scores.PROVEN:
            return score - ply
        if score < -scores.PROVEN:
            return score + ply
        # A win of unknown length is searched on only to compare it with another.
        if depth <= 0 or (beta <= scores.DECIDED if score > 0 else alpha >= -scores.DECIDED):
            impatience = -2 * ply if score > 0 else 2 * ply
            return score + impatience + self._evaluate(mover, other, kings, ply)
        return scores.UNKNOWN

    def _evaluate(self, mover: int, other: int, kings: int, ply: int) -> int:
        """A slot of the cache holds the rest of the position's key, and its score in 16 bits."""
        black = self.root_black != (ply & 1)
        key = self.keys[scores.QUIET_PLY_LIMIT + ply]
        cached = self.cached_scores[key & (_CACHED_SCORES - 1)]
        if (cached ^ key) >> 16:
            cached = self.evaluator.evaluate(mover, other, kings, black) + scores.MAX_EVALUATION
            self.cached_scores[key & (_CACHED_SCORES - 1)] = key >> 16 << 16 | cached
        score = cached & 0xFFFF
        bonus = (self.contempt * bits.count(mover | other)) >> 4
        return score - scores.MAX_EVALUATION + (bonus if black else -bonus)

    def _key(self, mover: int, other: int, kings: int, black: bool) -> int:
        key = (mover * scores.MIX_A + other * scores.MIX_B + black) & scores.ALL_BITS
        key = (((key ^ (key >> 32)) + kings) * scores.MIX_C) & scores.ALL_BITS
        return key ^ (key >> 32)

    def _is_drawn(self, mover: int, other: int, kings: int, black: bool, ply: int) -> bool:
        """A second occurrence counts: what can be repeated once can be repeated again."""
        if self.quiet_plies[ply] >= self.quiet_limit:
            return (
                self.stack.generate(self.first_slot[ply], mover, other, kings, black)
                > self.first_slot[ply]
            )
        here = scores.QUIET_PLY_LIMIT + ply
        back = 4
        while back <= self.quiet_plies[ply]:
            if self.keys[here - back] == self.keys[here]:
                return True
            back += 2
        return False

    def _is_same_ending(self, mover: int, other: int, kings: int) -> bool:
        """Whether no piece has been taken or crowned since the root."""
        if bits.count(mover | other) != bits.count(self.mover | self.other):
            return False
        return bits.count(kings) == bits.count(self.kings)

    def _crowns(self, move: int, kings: int) -> bool:
        return bits.count(self.stack.kings_after(move, kings)) > bits.count(kings)

    def _label(self, move: int, ply: int) -> int:
        """A number below `_LABELS` that tells apart every step of either side."""
        origin = (move >> 32) & 63
        destination = (move >> 38) & 63
        return (
            4 * (origin + destination) + 2 * (origin < destination) + (self.root_black ^ (ply & 1))
        )

    def _rank(self, start: int, end: int, remembered: int, ply: int) -> None:
        """Rank the moves: the table's, then big captures, then by past success.

        A rank carries the move's place in its low byte, so the moves themselves stay put.
        """
        row = _LABELS * self.arrived_by[ply]
        for place in range(end - start):
            move = self.stack.moves[start + place]
            label = self._label(move, ply)
            merit = self.history[label] + self.replies[row + label]
            merit += bits.count(move & 0x7FFFFFFF) << 16
            self.ranks[start + place] = (1 << 21 if place == remembered else merit) * 256 + place

    def _next_place(self, slot: int, end: int) -> int:
        """Bring the best rank left to `slot`, and return its move's place."""
        best = self.ranks[slot]
        for later in range(slot + 1, end):
            rank = self.ranks[later]
            self.ranks[later] = min(rank, best)
            best = max(rank, best)
        self.ranks[slot] = best
        return best & 255

    def _reward(self, start: int, winner: int, depth: int, ply: int) -> None:
        """Credit the move that refuted, and debit those tried before it."""
        row = _LABELS * self.arrived_by[ply]
        size = min(_CREDIT_PER_SQUARE * depth * depth + _LEAST_CREDIT, _MOST_CREDIT)
        for turn in range(winner + 1):
            move = self.stack.moves[start + (self.ranks[start + turn] & 255)]
            label = self._label(move, ply)
            change = size if turn == winner else -size
            self.history[label] += change - ((self.history[label] * size) >> _MERIT_BITS)
            self.replies[row + label] += change - (
                (self.replies[row + label] * size) >> _MERIT_BITS
            )
