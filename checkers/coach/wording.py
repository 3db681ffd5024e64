"""Puts a finding into words. Each sentence says only what its proof or the databases show."""

from checkers.coach.findings import Finding, Relation
from checkers.coach.ideas import Idea
from checkers.coach.naming import motif_of
from checkers.coach.proofs import Prize
from checkers.coach.tactics import lead, positions_of, threats, wins_piece_on
from checkers.coach.voice import Voice, counted, kind_on, number, pieces, pieces_on
from checkers.engine import Result
from checkers.rules import Position

_PLANS = {
    Idea.IN_AND_OUT: "force a man into the king row, and then back out",
    Idea.BREECHES: "put a king between two pieces, and take one",
    Idea.FORK: "attack two pieces at once",
    Idea.TRAPPED_KING: "trap a king",
    Idea.BACK_ROW: "get through the back row for a king",
    Idea.RACE_TO_CROWN: "run a man through for a king",
    Idea.TRADE: "force a trade while ahead",
}
_PRIZES = {
    Prize.GAME: "the game",
    Prize.KING: "a king",
    Prize.KING_OR_PIECE: "a king or a piece",
    Prize.TRADE: "an even trade",
    Prize.ENDING: "a won ending",
}
_ENDINGS = {Result.WIN: "a won", Result.DRAW: "a drawn", Result.LOSS: "a lost"}
_NO_PLAN = "get ahead by force"


def plan(position: Position, finding: Finding, voice: Voice) -> str:
    """What the winner does where the idea starts, to follow "can": "attack two pieces at once"."""
    there, line = positions_of(position, finding.line)[finding.ply], finding.line[finding.ply :]
    if not is_plain(position, finding):
        return _NO_PLAN
    if finding.idea is Idea.SQUEEZE:
        victim = kind_on(there, finding.squares[0]) if finding.squares else "piece"
        return f"attack a {victim} that has no safe way out"
    if finding.idea in _PLANS:
        return _PLANS[finding.idea]
    if finding.idea is Idea.NO_SAFE_MOVES:
        return f"leave {voice.whom(there.turn.other)} with no safe move"
    motif = motif_of(there, line) if line else None
    if motif is None or motif.taken <= motif.given:
        return _NO_PLAN
    if motif.given and not line[0].captured:
        offer = f"{voice.whom(there.turn.other)} {counted(motif.given, 'piece')}"
        return f"give {offer} and take {number(motif.taken)}"
    if motif.given:
        return f"take {counted(motif.taken, 'piece')} and lose only {number(motif.given)}"
    back = finding.ply > 0 and finding.line[finding.ply - 1].captured
    victims = pieces_on(there, line[0].captured, yours=voice.you is there.turn.other)
    return f"jump {victims} {'in return' if back else 'for free'}"


def heading(position: Position, finding: Finding) -> str:
    """What to call an error: by its idea, unless it was only to choose the wrong jump."""
    jumped = finding.line[0].captured and (finding.allowed or position.rules.must_jump)
    if finding.idea is Idea.HANGING_PIECE and jumped:
        return "The wrong jump"
    return finding.idea.label if finding.idea else "A weaker position"


def is_plain(position: Position, finding: Finding) -> bool:
    """Whether the line shows the attack that the idea is named for, and not a mere relative."""
    line = finding.line[finding.ply :]
    if finding.idea not in (Idea.SQUEEZE, Idea.FORK, Idea.BREECHES) or not line:
        return True
    move, after = line[0], positions_of(position, finding.line)[finding.ply + 1]
    made = (each for each in threats(after) if not move.captured or each.origin == move.destination)
    if not {each.captured[0] for each in made}.issuperset(finding.squares):
        return False
    squeezed = finding.squares if finding.idea is Idea.SQUEEZE else ()
    return all(wins_piece_on(after, square, line[1:]) for square in squeezed)


def is_immediate(position: Position, finding: Finding) -> bool:
    """Whether the idea starts with the winner's first move, and is what the proof is about."""
    mixed = finding.goal and finding.goal.prize in (Prize.KING_OR_PIECE, Prize.ENDING)
    first = finding.ply == finding.allowed and finding.idea is not Idea.KNOWN_ENDING
    return first and not mixed and is_plain(position, finding)


def aim(position: Position, finding: Finding, voice: Voice) -> str:
    """What a proved finding is about, to follow "can": its plan, or what that is sure to win."""
    if is_immediate(position, finding):
        return plan(position, finding, voice)
    if finding.result and finding.allowed:
        return "hold a draw" if finding.result is Result.DRAW else "reach a won ending"
    if finding.result:
        return f"reach {_ENDINGS[finding.result]} ending"
    if finding.goal is None:
        return "reach a better ending" if finding.idea is Idea.KNOWN_ENDING else _NO_PLAN
    verb = "win" if finding.wins_pieces else "get"
    back = finding.allowed and finding.line[0].captured and finding.goal.prize is Prize.PIECES
    prize = _prize(position, finding) + " in return" * bool(back)
    return f"{verb} {prize} within {counted(finding.moves or 1, 'move')}"


def headline(position: Position, finding: Finding, voice: Voice) -> str:
    """One sentence on what a move allowed, missed or found. The finding must have an idea."""
    winner, what = finding.winner(position), aim(position, finding, voice)
    if finding.allowed:
        return f"This lets {voice.whom(winner)} {what}."
    if finding.relation is Relation.MISSED:
        return f"This misses a chance to {what}."
    if finding.result:
        return only_move(finding.result)
    return f"This finds a way to {what}."


def assurance(position: Position, finding: Finding, voice: Voice) -> str:
    """The proof in a sentence with notation, or nothing if the finding kept none."""
    if not (finding.goal and finding.moves):
        return ""
    first, winner = finding.line[finding.allowed], finding.winner(position)
    gets = voice.does(winner, "win" if finding.wins_pieces else "get", first=False)
    when = f"within {counted(finding.moves, 'move')} against any defense"
    if not is_immediate(position, finding):
        return f"It starts with {first}, and works against any defense."
    what = _prize(position, finding)
    return f"Starting with {first}, {gets} {what} {'at once' if finding.moves == 1 else when}."


def only_move(result: Result) -> str:
    return f"It is the only move that {'wins' if result is Result.WIN else 'holds the draw'}."


def _prize(position: Position, finding: Finding) -> str:
    goal = finding.goal
    assert goal
    start = position.play(finding.line[0]) if finding.allowed else position
    gain = goal.lead - lead(start, goal.side)
    if goal.prize is Prize.KING and gain < 0:
        return "a king, for one piece at most,"
    return _PRIZES.get(goal.prize) or pieces(gain)
