"""Writes a review into a game's record, in place of any earlier one, beside the author's notes."""

import re
from collections.abc import Mapping

from checkers.coach.chances import MARKS, Grade
from checkers.coach.remarks import remark
from checkers.coach.review import Review
from checkers.coach.voice import Voice
from checkers.rules import Side, pdn

_BETTER_LINE = "Coach’s line:"
_GRADE = "(?P<grade>Inaccuracy|Mistake|Blunder)"
_NOTES = re.compile(rf"\[Coach: (?:{_GRADE}\.)?[^\]]*\]")
# The first release wrote its notes with no brackets, and its lines with no heading.
_FIRST_NOTES = re.compile(
    rf"Accuracy: \w+ \d+%(?:, \w+ \d+%)?\.|{_GRADE}\. (?:"
    r"This (?:misses|jump takes \w+ pieces?, but)[^.]*?(?P<missed>\d+[-x][\dx]+)[^.]*\."
    r"|(?:[^.]*\. ){1,2}Better was (?P<better>\d+[-x][\dx]+)\.)"
)


def annotate(record: pdn.Record, review: Review, names: Mapping[Side, str]) -> None:
    """`record` must hold the reviewed game. Each error gets a mark, a note and the better line."""
    nodes, voice = list(record.root.main_line()), Voice(names, notation=True)
    for node in (record.root, *nodes):
        _remove_notes(node)
    scores = ((names[side], review.accuracy(side)) for side in Side)
    if known := [f"{name} {score}%" for name, score in scores if score is not None]:
        _add_note(record.root, f"Accuracy: {', '.join(known)}.")
    for ply, (node, note) in enumerate(zip(nodes, review.notes, strict=False)):
        if note.grade and (branch := node.parent):
            node.mark = node.mark or MARKS[note.grade]
            _add_note(node, f"{note.grade.title()}. {remark(review, ply, voice)}")
            if all(child.move != note.better[0] for child in branch.children):
                branch.play(note.better[0]).preface = _BETTER_LINE
                for move in note.better:
                    branch = branch.play(move)


def _add_note(node: pdn.Node, text: str) -> None:
    # A bracket in a player's name would end the note early.
    text = text.replace("[", "(").replace("]", ")")
    node.comment = f"{node.comment} [Coach: {text}]".strip()


def _remove_notes(node: pdn.Node) -> None:
    named_moves = set()
    for pattern in (_NOTES, _FIRST_NOTES):
        for found in pattern.finditer(node.comment):
            if found["grade"] and node.mark == MARKS[Grade(found["grade"].lower())]:
                node.mark = ""
            named_moves |= {found.groupdict().get(name) for name in ("missed", "better")}
        node.comment = re.sub(f" ?(?:{pattern.pattern})", "", node.comment).strip()
    if node.parent:
        node.parent.children[1:] = [
            line
            for line in node.parent.children[1:]
            if not ((line.preface == _BETTER_LINE or str(line.move) in named_moves) and _bare(line))
        ]


def _bare(line: pdn.Node) -> bool:
    """Whether nobody has added anything to a variation."""
    return line.preface in ("", _BETTER_LINE) and not any(
        node.comment or node.mark or node.glyphs or node.shapes or node.children[1:]
        for node in (line, *line.main_line())
    )
