"""Claims that hold against every defense. The engine has no part in them.

Each question is a generator that yields between slices of work; `finish` runs one to its end. The
answers depend on the arguments alone.
"""

from collections import Counter
from enum import Enum, auto
from functools import cache
from typing import NamedTuple

from checkers.coach.prover import Prover
from checkers.coach.tactics import biggest_jump, king_count, lead, threatened
from checkers.engine import endgames
from checkers.engine.endgame_tables import Endgames
from checkers.rules import AMERICAN, Game, Move, Position, Side
from checkers.rules.position import MAX_PIECES
from checkers.work import Work

MOST_MOVES = 12
USUAL_MOVES = 5
USUAL_NODES = 1_000_000
# Other sets of rules draw some endings five moves after a capture, which may come in mid-line.
_MOVES_IN_OTHER_SETS = 5
# About 5 ms in a browser.
_SLICE_NODES = 100_000


class Claim(NamedTuple):
    """Whatever the defense, after at most `moves` of the player's moves, the first included, the
    player has won, or is `pieces` better off than at the start and the other side has no jump.
    """

    pieces: int
    moves: int


class Prize(Enum):
    """What kind of thing a goal wins."""

    PIECES = auto()
    GAME = auto()
    KING = auto()
    KING_OR_PIECE = auto()
    TRADE = auto()
    ENDING = auto()


class Goal(NamedTuple):
    """What a proof sets out to force.

    `side` wins, or has at least that `lead` in pieces and that many `kings` against at most
    `defenders` pieces, who have no jump due and cannot win the lead back within two moves. Unless
    it is `king_lead` kings ahead, it needs a piece more. Where the `databases` count, an ending
    that they give as won is a win.
    """

    side: Side
    lead: int
    kings: int = 0
    defenders: int = MAX_PIECES
    king_lead: int = -MAX_PIECES
    databases: bool = False

    @classmethod
    def gain(cls, position: Position, side: Side, pieces: int = 1) -> "Goal":
        return cls(side, lead(position, side) + pieces)

    @classmethod
    def king(cls, position: Position, side: Side) -> "Goal":
        """One more king, at no cost in pieces."""
        return cls(side, lead(position, side), king_count(position, side) + 1)

    @classmethod
    def king_or_piece(cls, position: Position, side: Side) -> "Goal":
        """To pull ahead by one more king, or else by one more piece."""
        ahead = king_count(position, side) - king_count(position, side.other)
        return cls(side, lead(position, side), king_lead=ahead + 1)

    @classmethod
    def won_ending(cls, side: Side) -> "Goal":
        return cls.win(side)._replace(databases=True)

    @classmethod
    def trade(cls, position: Position, side: Side) -> "Goal":
        return cls(side, lead(position, side), defenders=position.piece_count(side.other) - 1)

    @classmethod
    def win(cls, side: Side) -> "Goal":
        return cls(side, MAX_PIECES + 1)

    @property
    def prize(self) -> Prize:
        if self.lead > MAX_PIECES:
            return Prize.ENDING if self.databases else Prize.GAME
        if self.kings:
            return Prize.KING
        if self.king_lead > -MAX_PIECES:
            return Prize.KING_OR_PIECE
        return Prize.TRADE if self.defenders < MAX_PIECES else Prize.PIECES


class Proof(NamedTuple):
    """Shows `goal` forced within so many `moves` of its side. `line` meets the longest defense."""

    goal: Goal
    moves: int
    line: tuple[Move, ...]

    @property
    def wins_game(self) -> bool:
        return self.goal.prize is Prize.GAME

    def claim(self, start: Position) -> Claim:
        """A win meets any claim, and is given as the gain of all the other side's pieces."""
        side = self.goal.side
        gain = self.goal.lead - lead(start, side)
        return Claim(start.piece_count(side.other) if self.wins_game else gain, self.moves)


class _OutOfNodesError(Exception):
    pass


@cache
def _prover() -> Prover:
    return Prover()


@cache
def _no_endgames() -> Endgames:
    return Endgames()


class _Question:
    """One goal in one game, after the `first` move if that is given."""

    # The one prover's table serves a single question at a time.
    _current: "_Question | None" = None

    def __init__(self, start: Game | Position, goal: Goal, first: Move | None, nodes: int) -> None:
        game = start.copy() if isinstance(start, Game) else Game(start)
        self.opening = () if first is None else (first,)
        self.spent = int(first is not None and game.position.turn is goal.side)
        if first is not None:
            game.play(first, past_draws=True)
        self.position, self.goal = game.position, goal
        self.nodes_left: float = nodes
        # A line that ends before the count to a draw could is safe from it.
        plies = game.countdown().plies_left - 1
        self.moves_allowed = (plies + (game.position.turn is goal.side)) // 2
        if game.rules.base != AMERICAN:
            self.moves_allowed = min(self.moves_allowed, _MOVES_IN_OTHER_SETS)
        # The shortest way to a goal repeats nothing, so only the game's own repeats matter.
        seen = Counter(game.positions[-min(game.quiet_plies, 2 * game.rules.quiet_moves) - 1 : -1])
        self._draws = [each for each, times in seen.items() if times >= game.rules.repetitions - 1]

    def forces(self, position: Position, moves: int) -> Work[bool]:
        prover, size = _prover(), _SLICE_NODES
        while True:
            self._take_prover()
            prover.nodes, prover.node_limit = 0, int(min(size, self.nodes_left))
            forced = prover.forces(*position.for_generator(), moves)
            self.nodes_left -= prover.nodes
            if not prover.stopped:
                return forced
            if self.nodes_left <= 0:
                raise _OutOfNodesError
            yield
            # Slices grow a little, so that a table too small for the job cannot stall it.
            size += _SLICE_NODES // 16

    def fewest_moves(self, most: int) -> Work[int | None]:
        """Counted from `position`. None if `most`, counted from the start, or the nodes run out."""
        try:
            for moves in range(min(most - self.spent, self.moves_allowed, MOST_MOVES) + 1):
                if (yield from self.forces(self.position, moves)):
                    return moves
        except _OutOfNodesError:
            pass
        return None

    def line(self, moves: int) -> Work[tuple[Move, ...]]:
        """The quickest attack against the longest defense. `moves` must be the fewest."""
        self.nodes_left = float("inf")
        position, line = self.position, list(self.opening)
        while moves:
            attacking = position.turn is self.goal.side
            for move in sorted(position.legal_moves(), key=lambda m: _oddness(position, m)):
                if (yield from self.forces(position.play(move), moves - 1)) is attacking:
                    break
            line.append(move)
            position = position.play(move)
            moves -= attacking
        return tuple(line)

    def _take_prover(self) -> None:
        if _Question._current is not self:
            _Question._current = self
            goal = self.goal
            numbers = goal.lead, goal.kings, goal.defenders, goal.king_lead
            _prover().follow(self.position.rules)
            _prover().set_goal(goal.side is Side.BLACK, *numbers)
            _prover().endgames = endgames.SHIPPED.tables if goal.databases else _no_endgames()
            for position in self._draws:
                _prover().add_draw(*position.for_generator())


def _oddness(position: Position, move: Move) -> tuple[int, bool]:
    """Of equal moves, a person takes most, leaves least to take, and moves what is attacked."""
    balance = biggest_jump(position.play(move)) - len(move.captured)
    return balance, move.origin not in threatened(position)


def moves_needed(
    start: Game | Position,
    goal: Goal,
    first: Move | None = None,
    *,
    moves: int = USUAL_MOVES,
    nodes: int = USUAL_NODES,
) -> Work[int | None]:
    """The fewest moves of its side that force `goal`, or None if none is found within the limits.

    Either side may be to move, and `first` is played first. A game's draw rules are obeyed.
    """
    question = _Question(start, goal, first, nodes)
    found = yield from question.fewest_moves(moves)
    return None if found is None else found + question.spent


def prove(
    start: Game | Position,
    goal: Goal,
    first: Move | None = None,
    *,
    moves: int = USUAL_MOVES,
    nodes: int = USUAL_NODES,
) -> Work[Proof | None]:
    """Like `moves_needed`, with a line that shows it."""
    question = _Question(start, goal, first, nodes)
    found = yield from question.fewest_moves(moves)
    if found is None:
        return None
    return Proof(goal, found + question.spent, (yield from question.line(found)))


def prove_most(
    start: Game | Position,
    goal: Goal,
    first: Move | None = None,
    *,
    moves: int = USUAL_MOVES,
    nodes: int = USUAL_NODES,
) -> Work[Proof | None]:
    """Like `prove`, with the goal's lead raised as far as it goes in the same number of moves.

    If the game itself is won in that time, the goal becomes `Goal.win`.
    """
    needed = yield from moves_needed(start, goal, first, moves=moves, nodes=nodes)
    if needed is None:
        return None
    while goal != Goal.win(goal.side):
        higher = goal._replace(lead=goal.lead + 1)
        if (yield from moves_needed(start, higher, first, moves=needed, nodes=nodes)) is None:
            break
        goal = higher
    return (yield from prove(start, goal, first, moves=needed, nodes=nodes))


def prove_gain(
    start: Game | Position,
    first: Move | None = None,
    *,
    moves: int = USUAL_MOVES,
    nodes: int = USUAL_NODES,
) -> Work[Proof | None]:
    """The quickest gain of pieces for the side to move. `claim` on the proof puts it in numbers."""
    position = start.position if isinstance(start, Game) else start
    goal = Goal.gain(position, position.turn)
    return (yield from prove_most(start, goal, first, moves=moves, nodes=nodes))
