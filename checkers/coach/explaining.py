"""An explanation is a list of steps. This narrates any line of play as one.

Each sentence says only what can be seen on the board, or checked by trying every next move.
"""

from collections.abc import Sequence
from typing import NamedTuple

from checkers.coach.findings import Finding, Lapse, Relation
from checkers.coach.ideas import Idea
from checkers.coach.tactics import jump_is_due, positions_of, threatened, threats, wins_piece_on
from checkers.coach.voice import Voice, counted, kind_on, number, pieces, pieces_on
from checkers.coach.wording import aim, is_immediate, is_plain, plan
from checkers.engine import Result
from checkers.rules import Game, Move, Position, Side
from checkers.rules.squares import row_and_column

_OPENINGS = {
    Relation.ALLOWED: "Now {} can",
    Relation.MISSED: "Here {} could",
    Relation.FOUND: "Here {} can",
}
_NEW_KING = "{} a new king, which can move backward too."


class Step(NamedTuple):
    """A board, which is the end of `game`, and a finished `sentence` about it.

    The `arrow` is the move about to be made. `tone` colors it: "good", "bad" or
    "hint". Where one step's game carries on the one before, the board plays the moves between.
    """

    game: Game
    sentence: str
    arrow: Move | None = None
    rings: tuple[int, ...] = ()
    tone: str = "hint"

    @property
    def position(self) -> Position:
        return self.game.position


def explain(game: Game, finding: Finding, voice: Voice, played: Move | None = None) -> list[Step]:
    """Shows a finding about the move after `game`: the idea is named, and then played.

    A missed move is told apart from the one `played`, if both land on one square.
    """
    position, winner, line = game.position, finding.winner(game.position), finding.point
    steps = explain_line(game, line, voice, winner, proved=finding.goal is not None)
    start, tone, who = int(finding.allowed), steps[-1].tone, voice.whom(winner)
    if finding.allowed:
        steps[0] = error_step(game, finding, voice)
        if finding.wins_pieces and line[0].captured:
            steps[-1] = _count_after_jump(position, line[0], steps[-1], voice)
    elif played and played.destination == line[0].destination and not line[0].captured:
        steps[0] = _same_square(steps[0], played, line)
    if finding.idea is None:
        return steps
    if finding.idea is Idea.KNOWN_ENDING:
        steps[-1] = steps[-1]._replace(sentence=_ending(finding, winner, voice))
    elif finding.ply > start and is_plain(position, finding):
        sentence = f"Now {who} can {plan(position, finding, voice)}."
        steps.insert(
            finding.ply, Step(steps[finding.ply].game, sentence, None, finding.squares, tone)
        )
    sentence = f"{_OPENINGS[finding.relation].format(who)} {aim(position, finding, voice)}."
    if len(line) == start + 1 and line[start].captured and not voice.notation:
        steps[start] = steps[start]._replace(sentence=sentence)
    else:
        rings = finding.squares if is_immediate(position, finding) else ()
        steps.insert(start, Step(steps[start].game, sentence, None, rings, tone))
    return steps


def error_step(game: Game, finding: Finding, voice: Voice) -> Step:
    """An error as it was made, and how it left a piece to be jumped, if it did."""
    position, side, move = game.position, game.position.turn, finding.line[0]
    who, lapse = voice.who(side), finding.lapse(position)
    sentence = f"{who} {'chose this jump' if move.captured else 'moved here'}"
    rings = finding.line[1].captured[:1] if lapse else ()
    name = rings and kind_on(position.play(move), rings[0])
    if lapse is Lapse.WALKED_IN:
        sentence = f"{who} moved this {name} to where the ringed piece can jump it"
        rings = (finding.line[1].origin,)
    elif lapse is Lapse.IGNORED_THREAT:
        sentence = f"The ringed {name} was under attack, but {voice.whom(side)} moved here"
    elif lapse is Lapse.REMOVED_BACKUP:
        sentence = f"{who} moved the piece that was backing up the ringed {name}"
    return Step(game.copy(), f"{sentence}{f' ({move})' * voice.notation}.", move, rings, "bad")


def _count_after_jump(position: Position, jump: Move, last: Step, voice: Voice) -> Step:
    """The `last` step of a line that starts with the wrong `jump`, which its plan left out."""
    side, end = position.turn, last.position
    lost, took = (position.piece_count(each) - end.piece_count(each) for each in (side, side.other))
    if not (lost and end.legal_moves()):
        return last
    if took > len(jump.captured):
        count = f"took {counted(took, 'piece')} and lost {number(lost)}"
        return last._replace(sentence=f"Counting the first jump, {voice.whom(side)} {count}.")
    got = f"So {voice.whom(side.other)} got {pieces(lost)} in return"
    return last if lost > took else last._replace(sentence=f"{got}, and there was a better choice.")


def _same_square(step: Step, played: Move, line: Sequence[Move]) -> Step:
    if played == step.arrow:
        return step
    later = next((each for each in line[2::2] if each.origin == played.origin), None)
    why = f", to {'jump' if later.captured else 'move'} later" if later else ""
    stays = f"the ringed {kind_on(step.position, played.origin)} stays put{why}"
    return step._replace(sentence=f"Same square, but this way {stays}.", rings=(played.origin,))


def _ending(finding: Finding, winner: Side, voice: Voice) -> str:
    if finding.result is Result.DRAW:
        return "With best play, this ending is a draw."
    if finding.result or finding.goal:
        return f"With best play, this ending is a win for {voice.whom(winner)}."
    return "With so few pieces, the result of best play is known."


def explain_line(
    game: Game,
    moves: Sequence[Move],
    voice: Voice,
    winner: Side | None = None,
    *,
    as_played: bool = False,
    proved: bool = False,
) -> list[Step]:
    """A step for each of the `moves` that follow `game`, and a last one for how they end.

    The `winner` is the side whose idea the line shows, and is the side to move unless given.
    Moves that are shown just `as_played` have no plan read into them. If the line is `proved`,
    no other defense would have stopped it.
    """
    narrator = _Narrator(game, moves, voice, winner or game.position.turn, as_played, proved)
    steps, game = [], game.copy()
    for ply, move in enumerate(moves):
        said, rings = narrator.say(ply)
        sentence = f"{said} ({move})." if voice.notation else f"{said}."
        tone = narrator.tone if game.position.turn is narrator.winner else "hint"
        steps.append(Step(game.copy(), sentence, move, tuple(rings), tone))
        game.play(move, past_draws=True)
    return [*steps, Step(game, narrator.result(), tone=narrator.tone)]


_Said = tuple[str, Sequence[int]]


class _Narrator:
    def __init__(
        self,
        game: Game,
        moves: Sequence[Move],
        voice: Voice,
        winner: Side,
        as_played: bool,
        proved: bool,
    ) -> None:
        self.moves, self.positions = tuple(moves), positions_of(game.position, moves)
        self.mid_exchange = bool(
            game.moves and game.moves[-1].captured and jump_is_due(game.position)
        )
        self.voice, self.winner, self.as_played, self.proved = voice, winner, as_played, proved
        self.tone = "bad" if voice.you is winner.other else "good"

    def say(self, ply: int) -> _Said:
        """A move in words, with no full stop, and the pieces to ring before it is made."""
        position, move = self.positions[ply], self.moves[ply]
        if move.captured:
            return self._jump(ply), move.captured
        if position.crowns(move):
            return f"{self.voice.does(position.turn, 'get')} a king", ()
        return self._attack(ply) if position.turn is self.winner else self._defense(ply)

    def result(self) -> str:
        start, end, voice, side = self.positions[0], self.positions[-1], self.voice, self.winner
        if not end.legal_moves():
            left = "no move" if end.piece_count(end.turn) else "no pieces"
            wins = voice.does(end.turn.other, "win", first=False)
            return f"{voice.does(end.turn, 'have')} {left} left, so {wins}."
        if self.moves and self._crowns(len(self.moves) - 1) and not self.moves[-1].captured:
            return _NEW_KING.format(voice.does(end.turn.other, "have"))
        given, taken = (start.piece_count(s) - end.piece_count(s) for s in (side, side.other))
        if given > taken:
            side, given, taken = side.other, taken, given
        own = (ply for ply, each in enumerate(self.positions[:-1]) if each.turn is side)
        crowned = any(map(self._crowns, own))
        if taken > given:
            king = f", and {voice.whom(side)} got a king" * crowned
            if self.mid_exchange and start.turn is side and not given:
                return f"{voice.who(side)} took {pieces(taken)} in return."
            if voice.you is side.other and given:
                return f"You lost {counted(taken, 'piece')} and took only {number(given)}{king}."
            if voice.you is side.other and not jump_is_due(end):
                return f"You lost {pieces(taken)} and got nothing in return{king}."
            if given:
                return f"{voice.who(side)} gave {counted(given, 'piece')} and took {number(taken)}."
            return f"{voice.who(side)} took {pieces(taken)} for nothing."
        if crowned:
            return _NEW_KING.format(voice.does(side, "have"))
        if taken:
            return f"Each side took {counted(taken, 'piece')}."
        return f"Now it’s {voice.whose(end.turn)} turn."

    def _jump(self, ply: int) -> str:
        position, move, voice = self.positions[ply], self.moves[ply], self.voice
        side, captives = position.turn, pieces_on(position, move.captured)
        crowned = f", and {voice.verb(side, 'get')} a king" if position.crowns(move) else ""
        answered = any(later.captured for later in self.moves[ply + 1 : ply + 2])
        forced = all(each.captured for each in position.legal_moves())
        if side is not self.winner and forced and answered:
            both = f" {captives}" if move.captured[1:] else ""
            if both and len({pieces_on(position, m.captured) for m in position.legal_moves()}) > 1:
                both = f", and here {voice.verb(side, 'take')} {captives}"
            return f"{voice.does(side, 'have')} to jump{both}{crowned}"
        if side is self.winner and ply > (self.positions[0].turn is not side):
            return f"Now {voice.does(side, 'jump', first=False)} {captives}{crowned}"
        return f"{voice.does(side, 'jump')} {captives}{crowned}"

    def _attack(self, ply: int) -> _Said:
        """A quiet move by the winner."""
        position, move, after = self.positions[ply], self.moves[ply], self.positions[ply + 1]
        does, side = self.voice.does, self.winner
        if offered := self._taken_next(ply):
            what = "this piece" if len(offered) == 1 else f"these {number(len(offered))} pieces"
            if move.origin in offered:
                return f"{does(side, 'offer')} {what}", offered
            return f"{does(side, 'move')} here, to give up the ringed {_kind(offered)}", offered
        if not after.legal_moves():
            return f"{does(side, 'block')} the last way out", after.squares(side.other)
        attacked = sorted({j.captured[0] for j in threats(after) if j.origin == move.destination})
        attacked = attacked or sorted(threatened(after))
        if len(attacked) > 1:
            return f"{does(side, 'attack')} {number(len(attacked))} pieces at once", attacked
        if attacked:
            return f"{does(side, 'attack')} the ringed {kind_on(after, attacked[0])}", attacked
        if _always_jumped(after):
            return f"{does(side, 'leave')} {self.voice.whom(side.other)} no safe move", ()
        if not position.is_king(move.origin) and self._goes_on_to_crown(ply):
            return f"{does(side, 'head')} for the king row", ()
        if move.origin in threatened(position):
            return f"{does(side, 'step')} out of danger", ()
        if self.as_played:
            return f"{does(side, 'move')} here", ()
        later = self.moves[ply + 2 :: 2]
        if any(each.origin == move.destination for each in later):
            name = kind_on(position, move.origin)
            return f"{does(side, 'bring')} this {name} up, ready to attack", ()
        if any(move.origin in each.path[1:] for each in later if each.captured):
            return f"{does(side, 'clear')} a square to land on later", ()
        if backed := self._backed_later(ply):
            name = kind_on(position, backed[0])
            return f"{does(side, 'back')} up the ringed {name} before it is attacked", backed
        return f"First {does(side, 'move', first=False)} here", ()

    def _defense(self, ply: int) -> _Said:
        """A quiet move by the other side."""
        position, move, voice = self.positions[ply], self.moves[ply], self.voice
        side, attacked = position.turn, sorted(threatened(position))
        lost, moves = self._taken_next(ply), position.legal_moves()
        if len(moves) == 1:
            return f"This is {voice.whose(side)} only move", lost
        if lost and _always_jumped(position):
            if len(attacked) > 1:
                return f"{voice.who(side)} can’t get them all out of danger", attacked
            if attacked and wins_piece_on(position, attacked[0], self.moves[ply:]):
                name = kind_on(position, attacked[0])
                if move.origin in attacked:
                    return f"This {name} can move, but it is jumped wherever it goes", ()
                instead = f"{voice.does(side, 'move', first=False)} another piece"
                return f"Nothing can save the ringed {name}, so {instead}", attacked
            jumps = voice.does(side.other, "get", first=False)
            return f"Whatever {voice.does(side, 'move', first=False)}, {jumps} a jump", lost
        if move.origin in lost:
            name = kind_on(position, move.origin)
            return f"{voice.does(side, 'move')} this {name} to where it can be jumped", ()
        if lost:
            return f"This move leaves the ringed {_kind(lost)} open to a jump", lost
        if attacked and not jump_is_due(self.positions[ply + 1]):
            if move.origin in attacked:
                return f"{voice.does(side, 'step')} away", ()
            return f"{voice.does(side, 'back')} it up", attacked
        if self.as_played:
            return f"{voice.does(side, 'move')} here", ()
        suppose = "Nothing can stop it now, but suppose" if self.proved else "Suppose"
        return f"{suppose} {voice.does(side, 'move', first=False)} here", ()

    def _crowns(self, ply: int) -> bool:
        return self.positions[ply].crowns(self.moves[ply])

    def _taken_next(self, ply: int) -> tuple[int, ...]:
        """The pieces that the reply takes, where they stand before the move."""
        move, replies = self.moves[ply], self.moves[ply + 1 : ply + 2]
        taken = replies[0].captured if replies else ()
        return tuple(move.origin if at == move.destination else at for at in taken)

    def _backed_later(self, ply: int) -> tuple[int, ...]:
        """A piece that a later reply could jump, but for the one that this move puts behind it."""
        behind = self.moves[ply].destination
        own = set(self.positions[ply].squares(self.winner))
        for later in range(ply + 1, len(self.moves), 2):
            reply, there = self.moves[later], self.positions[later + 1]
            own &= set(there.squares(self.winner))
            (row, column), (far_row, far_column) = map(row_and_column, (reply.destination, behind))
            ahead = (far_row - row) * (row - row_and_column(reply.path[-2])[0]) > 0
            if ahead and abs(far_row - row) == abs(far_column - column) == 2:
                middle = (row + far_row) // 2, (column + far_column) // 2
                if behind in there.squares(self.winner):
                    return tuple(each for each in own if row_and_column(each) == middle)
        return ()

    def _goes_on_to_crown(self, ply: int) -> bool:
        at = self.moves[ply].destination
        for later in range(ply + 2, len(self.moves), 2):
            if self.moves[later].origin == at:
                if self._crowns(later):
                    return True
                at = self.moves[later].destination
        return False


def _kind(squares: Sequence[int]) -> str:
    return "pieces" if squares[1:] else "piece"


def _always_jumped(position: Position) -> bool:
    return all(jump_is_due(position.play(move)) for move in position.legal_moves())
