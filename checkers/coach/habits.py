"""What to look for next time, shown on the board where it can be seen."""

from checkers.coach.explaining import Step
from checkers.coach.findings import Finding, Lapse
from checkers.coach.ideas import Idea
from checkers.rules import Game

_EVERY_JUMP = "Look for every jump that you have, and follow each to its end before you choose."
_WRONG_JUMP = "When you have a choice of jumps, check what can take your piece where each one ends."
_GAP = "Before you move, look for two of your pieces with a gap between them: one jump takes both."
_FORCED_GAP = "Before you move, ask: could a forced jump leave two of my pieces with a gap between?"
_SHOT_HABITS = (
    "Before you allow a jump, count the jumps that follow: who takes the last piece?",
    "Look at the moves that give a piece away: after the forced jump, can you take more?",
)
_KING_HABITS = (
    "Keep your back row home for as long as you can, and watch any man that comes near it.",
    "When a man of yours gets near the far row, look for a clear path to a king.",
)
_LAPSE_HABITS = {
    Lapse.WALKED_IN: "Look before you land: can you be jumped there, with nothing in return?",
    Lapse.IGNORED_THREAT: "After each move of the other side, ask: what can it jump next?",
    Lapse.REMOVED_BACKUP: "Before you move a piece, check whether it is backing up another.",
}
# For an idea that was allowed, and for one that was missed.
_HABITS = {
    Idea.HANGING_PIECE: (
        "Before you move, ask: will any of my pieces be open to a jump after this?",
        _EVERY_JUMP,
    ),
    Idea.TWO_FOR_ONE: _SHOT_HABITS,
    Idea.BIG_SHOT: _SHOT_HABITS,
    Idea.IN_AND_OUT: (
        "Before you move, check whether a forced jump could drag your man into the king row.",
        _SHOT_HABITS[1],
    ),
    Idea.BREECHES: (
        "Near an enemy king, don’t leave two pieces in a line with one empty square between them.",
        "When you have a king, look for two pieces that it can step between.",
    ),
    Idea.FORK: (
        "Before you move, check whether one enemy move could attack two of your pieces.",
        "Look for a move that attacks two pieces at once.",
    ),
    Idea.SQUEEZE: (
        "Before you move, ask: if a piece of mine is attacked, can it get away or be backed up?",
        "Look for an enemy piece that can’t get away, and attack it.",
    ),
    Idea.TRAPPED_KING: (
        "Keep your kings near the middle, where they always have a way out.",
        "When an enemy king is at the edge, look for the move that shuts it in.",
    ),
    Idea.NO_SAFE_MOVES: (
        "When your pieces are short of room, count the safe moves that each side has left.",
        "Count the other side’s safe moves, and look for a way to take away the last one.",
    ),
    Idea.BACK_ROW: _KING_HABITS,
    Idea.RACE_TO_CROWN: _KING_HABITS,
    Idea.TRADE: (
        "When you have fewer pieces, keep away from even trades.",
        "When you have more pieces, look for an even trade.",
    ),
    Idea.KNOWN_ENDING: ("With few pieces left, slow down: one move can change the result.",) * 2,
}


def habit(game: Game, finding: Finding) -> Step:
    """For an error after `game`. The finding must have an idea."""
    assert finding.idea
    position, line, ply = game.position, finding.line, finding.ply
    advice, rings = _HABITS[finding.idea][not finding.allowed], finding.squares
    if finding.allowed and finding.idea is Idea.HANGING_PIECE:
        lapse = finding.lapse(position)
        advice = _WRONG_JUMP if line[0].captured else _LAPSE_HABITS[lapse] if lapse else advice
    elif advice == _SHOT_HABITS[0]:
        doubles = (at for at in range(ply, len(line), 2) if line[at].captured[1:])
        if (double := next(doubles, None)) is not None:
            ply, rings = double, line[double].captured[:2]
            dragged = line[ply - 1].captured and line[ply - 1].destination in rings
            advice = _FORCED_GAP if dragged else _GAP
    elif advice == _SHOT_HABITS[1] and not position.rules.must_jump:
        advice = _EVERY_JUMP
    elif finding.idea is Idea.NO_SAFE_MOVES:
        ply += 1
    stuck = finding.idea is Idea.NO_SAFE_MOVES or ply >= len(line)
    return Step(game.after(*line[:ply]), advice, None if stuck else line[ply], rings)
