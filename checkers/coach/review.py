"""Judging every move of a game: a quick scan of all, then a deeper look at the doubtful ones."""

from collections.abc import Iterator
from math import inf
from time import perf_counter
from typing import NamedTuple

from checkers.coach.chances import LOSING, THRESHOLDS, WINNING, Grade, accuracy, chances, grade
from checkers.coach.searching import RESULT_CHANCES, Budget, Work, exact_results, played_out, search
from checkers.coach.sentences import Fault, Finding, explain, explain_ending
from checkers.engine import DECIDED, Engine, Line, Result
from checkers.rules import Game, Move, Outcome, Reason, Side

SECONDS_PER_PLY = 0.05
"""What a review may take on any device. Sharp takes a second a move."""

_SCAN_NODES = 70_000
_SCAN_SHARE = 0.45
_SECOND_LOOK_NODES = 1_500_000
_SECOND_LOOKS_NODES_PER_PLY = 130_000
# A short game may take as long as one of this length.
_USUAL_PLIES = 60
_DOUBTFUL_LOSS = 4
# A pause longer than this was the page asleep, not work.
_LONGEST_STEP_SECONDS = 0.5
# With a big lead or deficit a piece hardly moves the chances, but giving one away is still a slip.
_PIECE_SCORE = 80
_STILL_A_GAME = range(-250, 450)
_HOPELESS = 5
_DRAW_WORDS = {Reason.REPETITION: "repetition", Reason.FORTY_MOVES: "the forty-move rule"}


class Note(NamedTuple):
    """The verdict on a move: its player's chances with best play `before` it, and `after` it.

    A move that was forced or given is not `chosen`, and never graded. An `exact` verdict comes from
    the endgame databases. A graded move has a `finding`, and both of its lines played out.
    """

    before: float
    after: float
    chosen: bool = True
    exact: bool = False
    depth: int = 0
    best: Line | None = None
    played: Line | None = None
    grade: Grade | None = None
    finding: Finding | None = None

    @property
    def loss(self) -> float:
        return self.before - self.after


class Review:
    """`notes` has one entry for each move, and grows while `run` goes on.

    The first `given` plies were not the players' choice.
    """

    def __init__(self, game: Game, given: int = 0) -> None:
        self.game = game
        self.notes: list[Note] = []
        self.progress = 0.0
        self._given = given
        self._spent = 0.0

    @property
    def finished(self) -> bool:
        return self.progress == 1

    def run(self, engine: Engine, seconds_per_ply: float = inf) -> Iterator[None]:
        """Do the work, in slices. Without a limit of time, the notes are the same everywhere."""
        yield from engine.load()
        engine.clear()
        last = perf_counter()
        for _ in self._work(engine, seconds_per_ply * max(len(self.game.moves), _USUAL_PLIES)):
            yield
            now = perf_counter()
            self._spent += min(now - last, _LONGEST_STEP_SECONDS)
            last = now
        self.progress = 1

    def mover(self, ply: int) -> Side:
        return self.game.positions[ply].turn

    def graded(self, side: Side | None = None) -> list[int]:
        """The plies of the inaccuracies, mistakes and blunders, counted from 0."""
        marked = (ply for ply, note in enumerate(self.notes) if note.grade)
        return [ply for ply in marked if side in (None, self.mover(ply))]

    def accuracy(self, side: Side) -> int | None:
        """Moves in a hopeless position do not count, since they have nothing to lose."""
        own = (note for ply, note in enumerate(self.notes) if self.mover(ply) is side)
        return accuracy([note.loss for note in own if note.chosen and note.before > _HOPELESS])

    def graph(self, side: Side) -> list[float]:
        """The chances of `side` at the start, and after each move reviewed so far."""
        values: list[float] = []
        for ply, note in enumerate(self.notes):
            own = self.mover(ply) is side
            if not values:
                values.append(note.before if own else 100 - note.before)
            # A forced move changes nothing, whatever a second look has found before it.
            forced = note.depth == 0 and not note.exact
            values.append(values[-1] if forced else note.after if own else 100 - note.after)
        return values

    def decisive(self, outcome: Outcome | None) -> int | None:
        """The ply of the error from which the loser never came back, or that let a win go.

        Without an `outcome`, the last position says who lost.
        """
        ends = {side: self.graph(side)[-1] for side in Side if self.notes}
        loser = next((side for side, end in ends.items() if end <= LOSING), None)
        if outcome and outcome.winner != (loser and loser.other):
            return None
        if loser is None:
            spoilt = (ply for ply in self.graded() if self.notes[ply].before >= WINNING)
            return max((ply for ply in spoilt if self.notes[ply].after < WINNING), default=None)
        in_time = (ply for ply in self.graded(loser) if self.notes[ply].before > LOSING)
        return max(in_time, default=self.costliest(loser))

    def costliest(self, side: Side | None = None) -> int | None:
        return max(self.graded(side), key=lambda ply: self.notes[ply].loss, default=None)

    def _work(self, engine: Engine, seconds: float) -> Iterator[None]:
        plies = len(self.game.moves)
        for ply in range(plies):
            share = (seconds * _SCAN_SHARE - self._spent) / (plies - ply)
            self.notes.append((yield from self._judge(engine, ply, Budget(_SCAN_NODES, share))))
            self.progress = _SCAN_SHARE * (ply + 1) / plies
            yield
        doubts = {ply: self._doubt(ply) for ply in range(plies)}
        doubtful = [ply for ply in doubts if doubts[ply] >= _DOUBTFUL_LOSS]
        nodes = _SECOND_LOOKS_NODES_PER_PLY * max(plies, _USUAL_PLIES) // max(len(doubtful), 1)
        # Last first, so that what was learnt of a later position helps with the earlier ones.
        for done, ply in enumerate(reversed(doubtful)):
            share = (seconds - self._spent) / (len(doubtful) - done)
            if share > 0:
                budget = Budget(min(nodes, _SECOND_LOOK_NODES), share)
                note = yield from self._judge(engine, ply, budget)
                if note.depth >= self.notes[ply].depth:
                    self.notes[ply] = note
            self.progress = _SCAN_SHARE + (1 - _SCAN_SHARE) * done / len(doubtful)
            yield

    def _doubt(self, ply: int) -> float:
        """What a move seems to lose, by its own search or in the light of the next choices."""
        note = self.notes[ply]
        if note.exact or not note.chosen:
            return 0
        if note.grade:
            return max(note.loss, _DOUBTFUL_LOSS)
        worst = note.after
        for later in range(ply + 1, len(self.notes)):
            if self.notes[later].chosen:
                seen = self.notes[later].before
                worst = min(worst, seen if self.mover(later) is self.mover(ply) else 100 - seen)
                break
        return note.before - worst

    def _judge(self, engine: Engine, ply: int, budget: Budget) -> Work[Note]:
        position, move = self.game.positions[ply], self.game.moves[ply]
        chosen = ply >= self._given and len(position.legal_moves()) > 1
        # Imported games may play on past a draw, which then was none.
        drawing = self._drawing_moves(ply)
        if ply + 1 < len(self.game.moves):
            drawing.pop(move, None)
        if results := exact_results(position):
            results |= dict.fromkeys(drawing, Result.DRAW)
            note = yield from self._judge_exactly(engine, ply, results, chosen)
        elif len(position.legal_moves()) == 1 and ply and not drawing:
            standing = 100 - self.notes[ply - 1].after
            return Note(standing, standing, chosen=False)
        else:
            note = yield from self._judge_by_search(engine, ply, list(drawing), chosen, budget)
        if note.grade and move in drawing:
            sentence = f"This ends the game in a draw by {_DRAW_WORDS[drawing[move]]}."
            return note._replace(finding=Finding(Fault.DRAWS_GAME, sentence, 1))
        return note

    def _drawing_moves(self, ply: int) -> dict[Move, Reason]:
        """The moves that would have ended the game in a draw."""
        game, drawing = self.game.copy(ply), {}
        for move in game.position.legal_moves() if game.quiet_plies else ():
            game.play(move, past_draws=True)
            if (outcome := game.outcome()) and outcome.winner is None:
                drawing[move] = outcome.reason
            game.undo()
        return drawing

    def _judge_exactly(
        self, engine: Engine, ply: int, results: dict[Move, Result], chosen: bool
    ) -> Work[Note]:
        position, move = self.game.positions[ply], self.game.moves[ply]
        could, does = max(results.values(), key=RESULT_CHANCES.__getitem__), results[move]
        note = Note(RESULT_CHANCES[could], RESULT_CHANCES[does], chosen, exact=True)
        if could is does or not chosen:
            return note
        lines = []
        for moves in ([each for each in results if results[each] is could], [move]):
            analysis = yield from search(engine, Game(position), Budget(_SCAN_NODES), moves=moves)
            lines.append((yield from played_out(engine, position, analysis.lines[0])))
        finding = explain_ending(position, lines[1], could, does)
        return note._replace(best=lines[0], played=lines[1], grade=Grade.BLUNDER, finding=finding)

    def _judge_by_search(
        self, engine: Engine, ply: int, drawing: list[Move], chosen: bool, budget: Budget
    ) -> Work[Note]:
        position, move = self.game.positions[ply], self.game.moves[ply]
        depth, best, played = yield from _compare(engine, Game(position), move, drawing, budget)
        note = Note(chances(best.score), chances(played.score), chosen, False, depth, best, played)
        gives_away = best.score in _STILL_A_GAME and (
            best.score - played.score >= _PIECE_SCORE and played.score > -DECIDED
        )
        if not chosen or not (gives_away or note.loss >= THRESHOLDS[Grade.INACCURACY]):
            return note
        best = yield from played_out(engine, position, best)
        played = yield from played_out(engine, position, played)
        finding = explain(position, best, played)
        mark = grade(note.before, note.after)
        if not mark and finding.fault not in (Fault.ALLOWS_SHOT, Fault.LOSES_PIECES):
            return note
        mark = mark or Grade.INACCURACY
        return note._replace(best=best, played=played, grade=mark, finding=finding)


def _compare(
    engine: Engine, game: Game, move: Move, drawing: list[Move], budget: Budget
) -> Work[tuple[int, Line, Line]]:
    """The depth reached, the best line, and the line of `move`, both scored at that depth.

    `game` has no history, since the search would take a harmless second occurrence for a draw.
    """
    lines = {each: Line(0, (each,)) for each in drawing}
    depth = 1
    if others := [each for each in game.position.legal_moves() if each not in drawing]:
        found = yield from search(engine, game, budget.part(0.6), moves=others)
        if move in others and move != (rival := found.lines[0].moves[0]):
            found = yield from search(
                engine, game, budget.part(0.4), lines=2, moves=(rival, move), depth=found.depth
            )
        depth = found.depth
        lines |= {line.moves[0]: line for line in found.lines}
    return depth, max(lines[move], *lines.values(), key=lambda line: line.score), lines[move]
