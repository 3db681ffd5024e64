"""Quick self-play, to make samples to learn from. Compiled by Cython.

It has a small search of its own, so that tuning the engine's does not change what the recipe makes.
Scores are the network's, for the side to move.
"""

from array import array

from checkers.engine import scores
from checkers.engine.endgame_tables import Endgames
from checkers.engine.evaluation import Evaluator
from checkers.rules import AMERICAN, START, Rules, bits
from checkers.rules.movegen import MoveStack
from checkers.tools.training.recipe import QUICK, Style
from checkers.tools.training.samples import Chance, Samples, expected_score

_WON = 1000
_LONGEST_GAME = 200
_DEEPEST = 24
_QUIET_PLIES_TO_DRAW = 24
# A game opens with this many random plies or more, and each later ply may be random too.
_FEWEST_RANDOM_PLIES, _MOST_RANDOM_PLIES = 3, 12
# A random move is taken back if it leaves a lead above this: close games teach the most.
_FAIR_LEAD = 90
_SLIP_TRIES = 3
# A game stops at this lead, but for one in so many, which show how to finish and to resist.
_HOPELESS_LEAD = 170
_GAMES_PER_PLAYED_OUT = 16
# Endings are long and repeat themselves, so a game goes on for about this many plies in one.
_ENDING_PIECES, _PLIES_IN_ENDING = 10, 20
_PLIES_IN_DATABASES = 8
# The leaf that a game hands on is drawn from about this many moves' searches.
_MOVES_PER_LEAF = 16
_FUTILITY_MARGIN, _FUTILITY_MARGIN_PER_PLY = 12, 16


class SelfPlay:
    """Each move is searched until a depth ends past `nodes`. Databases answer up to `pieces`."""

    def __init__(
        self,
        network: Evaluator,
        endgames: Endgames,
        pieces: int,
        nodes: int,
        seed: int,
        rules: Rules = AMERICAN,
        style: Style = QUICK,
    ) -> None:
        self.stack = MoveStack(rules)
        self.network = network
        self.endgames = endgames
        self.pieces = pieces
        self.nodes_per_move = nodes
        self.plies_per_slip, self.pieces_in_search, self.decay, self.from_leaves = style
        self.chance = Chance(seed)
        self.leaves_to_pass = -1
        self.has_leaf = False
        self.start_mover, self.start_other, _, _ = START.for_generator()
        # Compiled, these fill C arrays. All but the last two are indexed by the game's ply.
        self.movers = [0 for _ in range(512)]
        self.others = [0 for _ in range(512)]
        self.kings = [0 for _ in range(512)]
        self.quiet_plies = [0 for _ in range(512)]
        self.values = [0.0 for _ in range(512)]
        self.stands_alone = [False for _ in range(512)]
        self.history = [0 for _ in range(2 * 4096)]
        self.best_places = array("B", [0]) * (1 << 16)

    def fill(self, samples: Samples) -> None:
        """Play games until `samples` is full."""
        while samples.count < samples.capacity:
            self._record(samples, self._play())

    def _play(self) -> int:
        """Play a game, and return the ply of its last position."""
        opening = self._set_up()
        hopeless = _WON // 2 if self.chance.below(_GAMES_PER_PLAYED_OUT) == 0 else _HOPELESS_LEAD
        for ply in range(self.first_ply, _LONGEST_GAME):
            count = self._generate(ply, 0)
            self.stands_alone[ply] = True
            if count == 0 or self._is_drawn(ply):
                self.values[ply] = 0.5 if count else 0.0
                return ply
            self.values[ply] = -1.0
            if count == 1 and self.stack.captured(self.stack.moves[0]):
                self.stands_alone[ply] = False
                self._make(ply, self.stack.moves[0])
                continue
            slipped = ply < opening and self._slip(ply, count)
            if not slipped and not self._move(ply, count, hopeless):
                return ply
        self.values[_LONGEST_GAME] = -1.0
        self.stands_alone[_LONGEST_GAME] = True
        return _LONGEST_GAME

    def _set_up(self) -> int:
        """Start from the usual position or from the last game's leaf. Returns the random plies."""
        if self.has_leaf:
            self.has_leaf = False
            self.leaves_to_pass = -1
            self.first_ply = ply = self.leaf_ply & 1
            self.movers[ply], self.others[ply] = self.leaf_mover, self.leaf_other
            self.kings[ply], self.quiet_plies[ply] = self.leaf_kings, 0
            return 0
        if self.from_leaves:
            self.leaves_to_pass = self.chance.below(_MOVES_PER_LEAF * self.nodes_per_move)
        self.first_ply = self.kings[0] = 0
        self.movers[0], self.others[0] = self.start_mover, self.start_other
        return _FEWEST_RANDOM_PLIES + self.chance.below(
            _MOST_RANDOM_PLIES - _FEWEST_RANDOM_PLIES + 1
        )

    def _pass_leaf(self, ply: int) -> None:
        """A search judges many positions that no game comes to, so the next game starts at one."""
        if self.leaves_to_pass == 0:
            self.has_leaf = True
            self.leaf_ply, self.leaf_kings = ply, self.kings[ply]
            self.leaf_mover, self.leaf_other = self.movers[ply], self.others[ply]
        self.leaves_to_pass = max(self.leaves_to_pass - 1, -1)

    def _move(self, ply: int, count: int, hopeless: int) -> bool:
        """Value the position and move on from it. False ends the game."""
        self.probing = True
        known = self._look_up(ply, self.pieces)
        self.probing = known == scores.UNKNOWN
        score = self._think(ply)
        best = self.best_move
        self.values[ply] = expected_score(score if self.probing else known)
        ending = bits.count(self.movers[ply] | self.others[ply]) <= _ENDING_PIECES
        plies_left = _PLIES_IN_ENDING if self.probing else _PLIES_IN_DATABASES
        if abs(score) > hopeless or (ending and self.chance.below(plies_left) == 0):
            return False
        if self.chance.below(self.plies_per_slip) or not self._slip(ply, count):
            self.stands_alone[ply] = not self.probing
            self._make(ply, best)
        return True

    def _slip(self, ply: int, count: int) -> bool:
        """Make a random move that keeps the game close, if a few tries find one."""
        self.probing = False
        for _ in range(_SLIP_TRIES):
            self._generate(ply, 0)
            self._make(ply, self.stack.moves[self.chance.below(count)])
            self.root = ply
            if self._search(ply + 1, 0, _FAIR_LEAD, _FAIR_LEAD + 1, 1) <= _FAIR_LEAD:
                return True
        return False

    def _record(self, samples: Samples, last: int) -> None:
        """Walk back through the game. What follows a random move says nothing of what led to it."""
        later = -1.0
        for ply in range(last, self.first_ply - 1, -1):
            own = self.values[ply]
            if self.stands_alone[ply] or later < 0:
                later = own
            else:
                later = 1 - later if own < 0 else own + self.decay * (1 - later - own)
            mover, other, kings = self.movers[ply], self.others[ply], self.kings[ply]
            black = ply & 1 == 0
            playable = mover != 0 and not self._is_drawn(ply)
            if own >= 0 and playable and not self.stack.jumpers(mover, other, kings, black):
                samples.add(mover, other, kings, black, later)

    def _think(self, ply: int) -> int:
        self.root = ply
        self.nodes = 0
        score = 0
        for depth in range(1, _DEEPEST):
            score = self._search(ply, 0, -2 * _WON, 2 * _WON, depth)
            if self.nodes >= self.nodes_per_move or abs(score) > _WON // 2:
                break
        return score

    def _search(self, ply: int, start: int, alpha: int, beta: int, depth: int) -> int:
        self.nodes += 1
        mover, other, kings = self.movers[ply], self.others[ply], self.kings[ply]
        black = ply & 1 == 0
        if ply > self.root and not self.stack.jumpers(mover, other, kings, black):
            if not self.stack.can_step(mover, other, kings, black):
                return -_WON
            if self._is_drawn(ply):
                return 0
            score = self._look_up(ply, self.pieces_in_search)
            if score != scores.UNKNOWN:
                return score
            calm = depth < 0 or not self.stack.jumpers(other, mover, kings, not black)
            if calm and (depth <= 0 or beta - alpha == 1):
                score = self.network.estimate(mover, other, kings, black)
                if -_FAIR_LEAD <= score <= _FAIR_LEAD:
                    self._pass_leaf(ply)
                margin = _FUTILITY_MARGIN + _FUTILITY_MARGIN_PER_PLY * depth
                if depth <= 0 or score - margin >= beta:
                    return score
                if score + 2 * margin < beta:
                    depth -= 1
                    if depth == 0:
                        return score
        return self._search_moves(ply, start, alpha, beta, depth)

    def _search_moves(self, ply: int, start: int, alpha: int, beta: int, depth: int) -> int:
        end = self._generate(ply, start)
        capturing = end > start and self.stack.captured(self.stack.moves[start]) != 0
        deeper = depth if capturing and (depth <= 0 or end == start + 1) else depth - 1
        key = (self.movers[ply] * scores.MIX_A + self.others[ply] * scores.MIX_B) & scores.ALL_BITS
        remembered = self.best_places[key >> 48] - 1 if depth > 0 else -1
        best = -_WON - 1
        tried = 0
        for turn in range(min(end - start, 32)):
            place = remembered
            if turn > 0 or not 0 <= place < min(end - start, 32):
                place = self._likeliest(ply, start, end, tried)
            tried |= bits.single(place)
            move = self.stack.moves[start + place]
            self._make(ply, move)
            score = alpha + 1
            if turn > 0 and deeper > 0:
                reduced = deeper - (not capturing) - (not capturing and turn > 2 and deeper > 2)
                score = -self._search(ply + 1, end, -alpha - 1, -alpha, reduced)
            if score > alpha:
                score = -self._search(ply + 1, end, -beta, -alpha, deeper)
            if score > best and ply == self.root:
                self.best_move = move
            best = max(best, score)
            if depth > 0 and not capturing:
                label = self._label(ply, move)
                self.history[label] += (1024 if score > alpha else 0) - (self.history[label] >> 4)
            if score > alpha:
                alpha = score
                if depth > 0:
                    self.best_places[key >> 48] = place + 1
                if score >= beta:
                    break
        return best

    def _likeliest(self, ply: int, start: int, end: int, tried: int) -> int:
        """The place of the untried move that has done best so far."""
        best = -1
        for place in range(min(end - start, 32)):
            if not tried & bits.single(place):
                merit = self.history[self._label(ply, self.stack.moves[start + place])]
                best = max(best, merit << 5 | place)
        return best & 31

    def _label(self, ply: int, move: int) -> int:
        return (ply & 1) << 12 | (move >> 32) & 4095

    def _look_up(self, ply: int, most_pieces: int) -> int:
        """The databases' result, where no jump is due and neither side has a last piece of five."""
        mover, other, kings = self.movers[ply], self.others[ply], self.kings[ply]
        pieces = bits.count(mover | other)
        if pieces > min(most_pieces, self.pieces) or not self.probing:
            return scores.UNKNOWN
        lone_piece = pieces > 4 and min(bits.count(mover), bits.count(other)) == 1
        if lone_piece or self.stack.jumpers(mover, other, kings, ply & 1 == 0):
            return scores.UNKNOWN
        score = self.endgames.score(mover, other, kings, ply & 1 == 0)
        if score == 0:
            return 0
        return _WON if score > 0 else -_WON

    def _generate(self, ply: int, start: int) -> int:
        return self.stack.generate(
            start, self.movers[ply], self.others[ply], self.kings[ply], ply & 1 == 0
        )

    def _make(self, ply: int, move: int) -> None:
        captured = self.stack.captured(move)
        self.movers[ply + 1] = self.others[ply] ^ captured
        self.others[ply + 1] = self.stack.mover_after(move, self.movers[ply])
        self.kings[ply + 1] = self.stack.kings_after(move, self.kings[ply])
        quiet = not captured and self.movers[ply] & ~self.others[ply + 1] & self.kings[ply] != 0
        self.quiet_plies[ply + 1] = self.quiet_plies[ply] + 1 if quiet else 0

    def _is_drawn(self, ply: int) -> bool:
        earlier = ply - 4
        while earlier >= ply - self.quiet_plies[ply]:
            if (
                self.movers[earlier] == self.movers[ply]
                and self.others[earlier] == self.others[ply]
            ):
                return True
            earlier -= 2
        return self.quiet_plies[ply] >= _QUIET_PLIES_TO_DRAW
