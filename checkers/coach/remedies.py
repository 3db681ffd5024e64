"""Shows why a better move escapes what an error allowed."""

from collections.abc import Sequence

from checkers.coach.explaining import Step, explain_line
from checkers.coach.findings import Finding
from checkers.coach.tactics import best_jumps, jump_is_due, lead, positions_of, threatened
from checkers.coach.voice import Voice, kind_on, pieces
from checkers.rules import Game, Move, Position


def explain_remedy(game: Game, line: Sequence[Move], fault: Finding, voice: Voice) -> list[Step]:
    """The first move of `line` must be known to avoid the `fault`. The rest is the engine's.

    Any jump that the move allows is played out, as far as what makes up for it.
    """
    position, side, move = game.position, game.position.turn, line[0]
    after, other, own = position.play(move), voice.whom(side.other), voice.whom(side)
    if not (jumps := best_jumps(after)):
        sentence, rings = _why_safe(position, move, fault, other)
        return [Step(game, sentence, move, rings, "good")]
    shown, kept = (move, *jumps), lead(positions_of(after, jumps)[-1], side)
    level = [
        ply
        for ply, there in enumerate(positions_of(position, line))
        if lead(there, side) >= lead(after, side) and ply > 1 and not jump_is_due(there)
    ]
    if (gain := kept - lead(position, side)) >= 0:
        takes, loses = voice.does(side, "take", first=False), voice.does(side, "lose", first=False)
        outcome = f"{takes} {'more than' if gain else 'as many as'} {loses}"
    elif kept > lead(positions_of(position, fault.line)[-1], side):
        outcome = f"it costs {own} less"
    elif level:
        shown, outcome = tuple(line[: level[0]]), f"I think {own} can win it back"
    else:
        shown, outcome = (), f"I think it turns out better for {own} in the end"
    first = Step(game, f"After this move {other} can jump, but {outcome}.", move, (), "good")
    return [first, *explain_line(game, shown, voice, side, as_played=True)[1:]]


def _why_safe(
    position: Position, move: Move, fault: Finding, other: str
) -> tuple[str, tuple[int, ...]]:
    """A sentence, and the pieces to ring."""
    after, played = position.play(move), fault.line[0]
    blows = [each for each in fault.line[1::2] if each.captured] if fault.wins_pieces else []
    if move.captured and not jump_is_due(after):
        return f"This jump takes {pieces(len(move.captured))}, and {other} has none in return.", ()
    if blows and blows[0] == fault.line[1] and not jump_is_due(after):
        victim, landing = blows[0].captured[0], blows[0].path[1]
        if victim == move.destination and landing == played.origin:
            behind = f"The ringed {kind_on(position, landing)} stays behind this one"
            return f"{behind}, so {other} has nowhere to land.", (landing,)
        if victim == move.origin and victim in threatened(position):
            return f"This {kind_on(position, victim)} steps out of danger.", ()
        if landing == move.destination and victim in position.squares(position.turn):
            backs = f"This backs up the ringed {kind_on(position, victim)}"
            return f"{backs}, so {other} has nowhere to land.", (victim,)
        return f"After this move, {other} has nothing to jump.", ()
    if any(move.destination in each.path[1:] for each in blows):
        return f"This fills the square that {other} needed to land on.", ()
    if blows and move.origin != played.origin and position.piece_at(played.origin):
        stays = f"The ringed {kind_on(position, played.origin)} stays where it is"
        return f"{stays}, and {other} doesn’t get that chance.", (played.origin,)
    return f"After this move, {other} doesn’t get that chance.", ()
