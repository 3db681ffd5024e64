"""A finished review: a note on every move of a game, and what they add up to."""

from collections.abc import Sequence

from checkers.coach.chances import HOPELESS, LOSING, UNDECIDED, WINNING, accuracy
from checkers.coach.findings import SIMPLE_MOVES, Note
from checkers.rules import Game, Outcome, Side


class Review:
    """The `notes` on each move of `game`, or on its first moves while the review is made."""

    def __init__(self, game: Game, notes: Sequence[Note] = ()) -> None:
        self.game = game
        self.notes = list(notes)

    def mover(self, ply: int) -> Side:
        return self.game.positions[ply].turn

    def move_number(self, ply: int) -> int:
        """As the list of moves counts, where the second player's first move is number 1 too."""
        return (ply + (self.game.start.turn is not self.game.rules.first)) // 2 + 1

    def plies(self, side: Side | None = None) -> list[int]:
        """Where `side`, or either side, had a choice. Plies count from 0."""
        chosen = (ply for ply, note in enumerate(self.notes) if note.chosen)
        return [ply for ply in chosen if side in (None, self.mover(ply))]

    def errors(self, side: Side | None = None) -> list[int]:
        """The plies of the inaccuracies, mistakes and blunders."""
        return [ply for ply in self.plies(side) if self.notes[ply].grade]

    def praised(self, side: Side | None = None) -> list[int]:
        notes = self.notes
        found = (ply for ply in self.plies(side) if notes[ply].finding and not notes[ply].fault)
        return [ply for ply in found if not self.is_decided(ply)]

    def is_decided(self, ply: int) -> bool:
        """Whether the mover was lost, or was winning even before the other side's last move."""
        chances = self.notes[ply].before
        earlier = 100 - self.notes[ply - 1].before if ply else 50
        return chances <= UNDECIDED[0] or min(chances, earlier) >= UNDECIDED[1]

    def given_away(self, side: Side) -> list[int]:
        """The plies at which `side` lost a piece that it could have kept, by a simple proof."""
        faults = ((ply, self.notes[ply].fault) for ply in self.plies(side))
        return [
            ply
            for ply, fault in faults
            if fault
            and fault.gives_away(self.game.positions[ply])
            and (fault.moves or 0) <= SIMPLE_MOVES
        ]

    def accuracy(self, side: Side) -> int | None:
        """Moves in a hopeless position do not count, since they have nothing to lose.

        Play with a marked error is never called perfect, however little that cost.
        """
        own = (self.notes[ply] for ply in self.plies(side))
        percent = accuracy([note.loss for note in own if note.before > HOPELESS])
        return 99 if percent == 100 and self.errors(side) else percent

    def graph(self, side: Side) -> list[float]:
        """The chances of `side` at the start, and after each move reviewed so far."""
        values: list[float] = []
        for ply, note in enumerate(self.notes):
            own = self.mover(ply) is side
            if not values:
                values.append(note.before if own else 100 - note.before)
            values.append(note.after if own else 100 - note.after)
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
            spoiled = (ply for ply in self.errors() if self.notes[ply].before >= WINNING)
            return max((ply for ply in spoiled if self.notes[ply].after < WINNING), default=None)
        errors = self.errors(loser)
        costliest = max(errors, key=lambda ply: self.notes[ply].loss, default=None)
        return max((ply for ply in errors if self.notes[ply].before > LOSING), default=costliest)
