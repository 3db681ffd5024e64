"""The strict reader. It knows PDN's grammar and nothing else, and never passes over a word."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from checkers.rules.errors import excerpt
from checkers.rules.moves import Move
from checkers.rules.notation import named_moves
from checkers.rules.pdn.errors import MAX_GAME_LENGTH, MAX_NESTING, PdnError
from checkers.rules.pdn.notes import read_commands, read_note
from checkers.rules.pdn.record import Node, Record, move_number
from checkers.rules.pdn.tags import beside_the_start, start_of, tag_name, tag_value
from checkers.rules.position import Position

# Each shortened capture with two routes doubles the readings, until later moves rule some out.
_MAX_READINGS = 32

_MOVE = r"(?:[0-9]{1,2}(?:[-x][0-9]{1,2})++|[a-h][1-8]?(?:[-x:]?[a-h][1-8])++)(?!\w)"
_MARK = r"[!?]++|\([!?]++\)"
_TOKEN = re.compile(
    rf"(?P<move>{_MOVE})|(?P<number>[0-9]{{1,5}})\.(?:\.\.)?|\{{(?P<comment>[^}}]*+)\}}"
    rf"|(?P<mark>{_MARK})|\$(?P<glyph>[0-9]{{1,3}})|(?P<open>\()|(?P<close>\))|(?P<other>\S+)"
)
_TAG = re.compile(r'\[([A-Za-z]\w*+) "((?:[^"\\]|\\.)*+)"\]\s*+', re.ASCII)
_TERMINATOR = r"(?:\*|1/2-1/2|[12]-0|0-[012]|1-1)(?!\S)"
# A second `1.` may be another game, so it can only open the moves or a variation.
_OPENING = r"(?:\s|\{[^{}]*+\})*+(?:1\.(?!\.))?+"
_MOVETEXT = re.compile(
    rf"(?P<moves>{_OPENING}(?:\s++|(?!{_TERMINATOR}){_MOVE}|(?!0*1\.(?!\.))[0-9]{{1,5}}\.(?:\.\.)?+"
    rf"|\{{[^{{}}]*+\}}|{_MARK}|\$[0-9]{{1,3}}+|\({_OPENING}|\))*+)"
    rf'(?P<terminator>{_TERMINATOR})(?=\s*+(?:\[\w++ "|\Z))'
)
_SPACE = re.compile(r"\s*+")

_Step = tuple[Move, Position]
"""A move, and the position that it leads to."""


class Found(NamedTuple):
    """Where a game stands in a text: its tags from `first`, its moves from `start` to `stop`.

    The next game is looked for from `end`. One that is not `strict` has yet to be made PDN.
    """

    tags: dict[str, str]
    first: int
    start: int
    stop: int
    end: int
    terminator: str
    strict: bool = True
    caption: str = ""
    fault: str = ""


class _Item(NamedTuple):
    """A token, of the kind that `_TOKEN` names. An `open` holds its variation in `inner`."""

    kind: str
    text: str
    inner: Sequence["_Item"] = ()


def find_game(text: str, position: int) -> Found | None:
    """The game at `position`, if it keeps to the grammar and only another game follows it."""
    limit, tags = position + MAX_GAME_LENGTH, {}
    first = position = ((space := _SPACE.match(text, position, limit)) and space.end()) or position
    while (tag := _TAG.match(text, position, limit)) and tag_name(tag[1]) not in tags:
        tags[tag_name(tag[1])], position = tag_value(tag[2]), tag.end()
    if not (tags and (game := _MOVETEXT.match(text, position, limit))):
        return None
    return Found(tags, first, position, game.end("moves"), game.end(), game["terminator"])


def read_game(tags: Mapping[str, str], movetext: str) -> Record:
    """The record of one game, or `PdnError` with as much of it as could be read."""
    record = Record(start_of(tags), beside_the_start(tags))
    try:
        _read_line(record.root, _parse(movetext), "At")
    except PdnError as error:
        error.partial = record
        raise
    return record


def _parse(movetext: str) -> list[_Item]:
    lines: list[list[_Item]] = [[]]
    for match in _TOKEN.finditer(movetext):
        kind = match.lastgroup or ""
        if kind == "open":
            if len(lines) > MAX_NESTING:
                raise PdnError(f"Its variations are nested more than {MAX_NESTING} deep.")
            lines.append([])
        elif kind == "close" and len(lines) > 1 and any(each.kind == "move" for each in lines[-1]):
            variation = lines.pop()
            lines[-1].append(_Item("open", "(", variation))
        else:
            lines[-1].append(_Item(kind, match[kind]))
    if len(lines) > 1:
        raise PdnError("A ( is never closed.")
    return lines[0]


def _read_line(start: Node, items: Sequence[_Item], where: str) -> None:
    written = [item.text for item in items if item.kind == "move"]
    steps, fault = resolve(start, written, where)
    upcoming, node, number = iter(steps), start, 0
    # Once a variation has opened or closed, notes no longer follow a move but lead to the next.
    notes: list[str] = []
    leading = where != "At"
    for kind, text, inner in items:
        if kind == "move":
            preface = _take_notes(node, notes, leading)
            if (step := next(upcoming, None)) is None:
                assert fault
                raise fault
            node.children.append(Node(step[1], node, step[0]))
            node, leading = node.children[-1], False
            node.preface = preface
        elif kind == "comment":
            notes.append(text)
        elif kind == "number" and int(text) >= number:
            number = int(text)
        elif kind == "open" and node.parent and node is not start:
            preface = _take_notes(node, notes, leading)
            _read_line(node.parent, [_Item("comment", preface), *inner], "In a variation,")
            leading = True
        elif kind == "mark" and node is not start:
            node.mark += text.strip("()")
        elif kind == "glyph" and node is not start:
            node.glyphs = tuple(dict.fromkeys((*node.glyphs, int(text))))
        else:
            raise PdnError(f"PDN does not allow {excerpt(text)} there.")
    node.postscript = _take_notes(node, notes, leading)


def _take_notes(node: Node, notes: list[str], leading: bool) -> str:
    """Empty `notes` into `node`, but for the words of `leading` ones, which are returned."""
    if not notes:
        return ""
    written = " ".join(notes)
    notes.clear()
    words, shapes = read_note(written)
    node.shapes += shapes
    node.commands += read_commands(written)
    if not leading:
        node.comment = words
    return words if leading else ""


def resolve(
    start: Node, written: Sequence[str], where: str = "At"
) -> tuple[list[_Step], PdnError | None]:
    """The moves that are beyond doubt, and what is wrong with the next if that is not all."""
    # A reading is a flat list: freeing a long chain of links overflows the browser's stack.
    readings: list[list[_Step]] = [[]]
    settled: list[_Step] = []
    position, illegal = start.position, ""
    for index, text in enumerate(written):
        following = []
        for reading in readings:
            here = reading[-1][1] if reading else position
            found = named_moves(here, text)
            for move in found:
                branch = reading if move is found[-1] else reading.copy()
                branch.append((move, here.play(move)))
                following.append(branch)
        if not following:
            illegal = f"move {move_number(start.ply + index)} {text} is not legal"
            break
        readings = following
        if len(readings) == 1:
            settled += readings[0]
            position, readings = settled[-1][1], [[]]
        elif len(readings) > _MAX_READINGS:
            break
    if len(readings) > 1:
        choices = [sorted(set(steps)) for steps in zip(*readings, strict=True)]
        fork = next(index for index, steps in enumerate(choices) if len(steps) > 1)
        settled += readings[0][:fork]
        position = settled[-1][1] if settled else start.position
        routes = " or ".join(str(move) for move, _ in choices[fork])
        doubt = f"{move_number(start.ply + len(settled))} {written[len(settled)]} could be {routes}"
        advice = f" Either way, {illegal}." if illegal else " Write the whole path."
        return settled, _fault(f"{where} move {doubt}", position, advice)
    if illegal:
        return settled, _fault(f"{where} {illegal}", position, _what_is_legal(position))
    return settled, None


def _fault(sentence: str, position: Position, advice: str) -> PdnError:
    return PdnError(f"{sentence} in {position.fen()}.{advice}", reason=f"{sentence}.{advice}")


def _what_is_legal(position: Position) -> str:
    legal = position.legal_moves()
    if not legal:
        return " The game is already over."
    if all(move.captured for move in legal):
        return f" A jump must be taken: {' or '.join(map(str, legal[:4]))}."
    return ""
