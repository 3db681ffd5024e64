"""Finding the games in a file without playing their moves, so that a list appears at once.

The layer for pasted text is imported only when a game needs it, since it is slow to load.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from itertools import count

from checkers.rules.errors import excerpt
from checkers.rules.pdn.decoding import decode
from checkers.rules.pdn.errors import MAX_FILE_BYTES, MAX_GAME_LENGTH, MAX_GAMES, PdnError
from checkers.rules.pdn.notes import ASIDE
from checkers.rules.pdn.reader import Found, find_game, read_game
from checkers.rules.pdn.record import UNFINISHED, Record
from checkers.rules.pdn.tags import names_rules, settled, tags_of
from checkers.rules.rulesets import AMERICAN, RULE_SETS, Rules

_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\x0b", "\x0c", "\x85", "\u2028", "\u2029")
# Byte-order marks (joined files have several), zero-width spaces and the DOS end-of-file mark.
_INVISIBLE = ("\ufeff", "ï»¿", "\u200b", "\x1a")
# Only the games of lettered boards come in Windows-1251, in which a sign such as ½ is a letter.
_LETTERED_GAME = re.compile(rb'GameType "2[56]|1\. ?[a-h\xe0\xe5\xf1][1-8a-h]')


class Entry:
    """A game that has been found but not yet read. `number` counts from 1, as does `line`."""

    __slots__ = ("_assumed", "_found", "_from", "_text", "line", "number", "tags")

    def __init__(
        self, text: str, since: int, found: Found, number: int, line: int, rules: Rules | None
    ) -> None:
        self.number, self.line = number, line
        self._text, self._from, self._found = text, since, found
        self._assumed = tags_of(rules) if rules and not names_rules(found.tags) else {}
        self.tags = settled(self._assumed | found.tags, found.terminator)

    def read(self) -> Record:
        """Play through the game. Raises `PdnError`, naming the game and the fault."""
        found = self._found
        movetext = self._text[found.start : found.stop]
        if found.strict:
            with suppress(PdnError):
                return read_game(self.tags, movetext)
        from checkers.rules.pdn.pasted.rewriting import read_pasted

        try:
            if found.fault:
                raise PdnError(found.fault)
            record = read_pasted(self.tags, movetext, found.caption)
        except PdnError as error:
            message = f"Game {self.number} (line {self.line}): {error}"
            raise PdnError(message, error.partial, reason=error.reason) from None
        self.tags["Result"] = record.tags["Result"]
        return record

    def warnings(self) -> list[str]:
        """A sentence for each assumption, and for all that looks like a move but is not played."""
        found, said = self._found, []
        result = found.tags.get("Result", "").strip("?-")
        if self.tags["Result"] == UNFINISHED and result not in ("", UNFINISHED):
            said.append(f"The result {excerpt(result)} was not understood, and is left out.")
        # The grammar lets a variation stand where no move of it fits.
        if not found.fault and (not found.strict or "(" in self._text[found.start : found.stop]):
            from checkers.rules.pdn.pasted.warnings import warnings_about

            said += warnings_about(self._text, self._from, found, self.tags, self.line)
        return said

    @property
    def source(self) -> str:
        """The game as the file has it, under tags for any rules that `scan` was given."""
        found = self._found
        assumed = "".join(f'[{name} "{value}"]\n' for name, value in self._assumed.items())
        text = self._text[found.first : found.end if found.strict else found.stop]
        return text if found.fault else assumed + text


def scan(source: bytes | str, rules: Rules | None = None) -> Iterator[Entry]:
    """The games in a PDN file or text, one at a time, each found in bounded time.

    `rules` are for those that name none. Raises `PdnError` if the whole is too large, is not text
    or holds no game.
    """
    text, position, counted, line, plain = _plain_text(source), 0, 0, 1, False
    for number in count(1):
        found = find_game(text, position)
        if not found or ASIDE in text[found.start : found.stop]:
            if (
                number > 1
                and len(text) - position < MAX_GAME_LENGTH
                and not text[position:].strip()
            ):
                return
            from checkers.rules.pdn.pasted import boundaries, decoration

            if not plain:
                text, plain = text[:position] + decoration.undecorate(text[position:]), True
            if not (found := boundaries.find_pasted(text, position, rules or AMERICAN)):
                return
        if number > MAX_GAMES:
            raise PdnError(f"The file has more than {MAX_GAMES:,} games. Split it in parts.")
        line, counted = line + text.count("\n", counted, found.first), found.first
        yield Entry(text, position, found, number, line, rules)
        position = found.end


def fitting_rules(entries: Sequence[Entry]) -> dict[Rules, int]:
    """How many untagged `entries` each set reads, if that is more than American. Best first."""
    untagged = [entry.source for entry in entries if not names_rules(entry.tags)]
    american = sum(_is_legal(source, None) for source in untagged)
    if american == len(untagged):
        return {}
    legal = {
        rules: sum(_is_legal(each, rules) for each in untagged) for rules in RULE_SETS.values()
    }
    better = [rules for rules in legal if legal[rules] > american]
    return {rules: legal[rules] for rules in sorted(better, key=lambda rules: -legal[rules])}


def _is_legal(source: str, rules: Rules | None) -> bool:
    try:
        return all(entry.read() for entry in scan(source, rules))
    except PdnError:
        return False


def _plain_text(source: bytes | str) -> str:
    if len(source) > MAX_FILE_BYTES:
        raise PdnError(f"The file is larger than {MAX_FILE_BYTES // 10**6} MB. Split it in parts.")
    if not isinstance(source, str):
        lettered = _LETTERED_GAME.search(source)
        source = decode(source, ("cp1251", "cp1252") if lettered else ("cp1252",))
    text = source.rstrip("\0")
    if "\0" in text or text.startswith("PK\x03\x04"):
        raise PdnError("This is not a text file. Unzip it, or save it as plain text in UTF-8.")
    if text.startswith("{\\rtf"):
        raise PdnError("This is a rich text (RTF) file. Save it as plain text.")
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    for invisible in _INVISIBLE:
        text = text.replace(invisible, "")
    return text
