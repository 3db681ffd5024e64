"""What a list shows of each game, and the search through it."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from checkers.rules import AMERICAN, RULE_SETS, Rules, Side

_LONGEST_FIELD = 120
_LONGEST_FAULT = 400
_MOST_WORDS = 10
_YEAR = re.compile(r"(?<![0-9])(?:1[5-9]|2[0-9])[0-9]{2}(?![0-9])")
_ACCENTS = re.compile("[\u0300-\u036f]")
_SPELLINGS = str.maketrans({"–": "-", "⁄": "/", "’": "'", ",": " "})
_VERSUS = re.compile(r"(?<=\S)\s+(?:vs?\.?|versus|against|[-&])(?=\s|$)|(?<=[^\W\d])-(?=[^\W\d])")


class Row(NamedTuple):
    """`fault` says why the game cannot be read to its end. `problem` is set if it has a set-up.

    `rules` names its set, unless that is American. `identity` is the same for two copies of a game.
    """

    black: str
    white: str
    event: str
    site: str
    date: str
    result: str
    opening: str
    study: str
    rules: str
    problem: str
    fault: str
    identity: str

    @classmethod
    def of(
        cls,
        tags: Mapping[str, str],
        rules: Rules,
        opening: str,
        problem: bool,
        fault: str,
        identity: str,
    ) -> "Row":
        black, white, event, site, date, study = (
            known(tags.get(name, ""))[:_LONGEST_FIELD]
            for name in ("Black", "White", "Event", "Site", "Date", "Study")
        )
        shown = (
            black,
            white,
            event,
            site,
            date.rstrip("?.-/"),
            tags.get("Result", ""),
            opening,
            study,
        )
        named = "" if rules.base == AMERICAN else rules.name
        return cls(*shown, named, "1" if problem else "", fault[:_LONGEST_FAULT], identity)

    @classmethod
    def parse(cls, line: str) -> "Row":
        return cls._make(line.split("\t"))

    def line(self) -> str:
        return "\t".join(" ".join(field.split()) for field in self)

    @property
    def rule_set(self) -> Rules:
        return RULE_SETS.get(self.rules, AMERICAN)

    @property
    def year(self) -> int | None:
        """Many collections give it only in the event's name."""
        found = _YEAR.search(self.date) or _YEAR.search(self.event)
        return int(found[0]) if found else None


def as_if_black_began(result: str, rules: Rules) -> str:
    """PDN's `1-0` is a win for whoever moves first."""
    return result[::-1] if rules.first is Side.WHITE and result in ("1-0", "0-1") else result


def known(value: str) -> str:
    """A tag's value, or nothing for PDN's ways of saying that it is unknown."""
    return value if value.strip("?.-/ ") else ""


def is_table(text: str, games: int) -> bool:
    """Whether `text` is that many rows, a line each."""
    return (text.count("\t"), text.count("\n")) == (
        games * (len(Row._fields) - 1),
        max(0, games - 1),
    )


def identities(table: str) -> list[str]:
    return [line.rpartition("\t")[2] for line in table.split("\n") if line]


def as_bits(marks: Iterable[object]) -> int:
    """A set of a volume's games, as a bit for each that is marked."""
    return sum(1 << number for number, mark in enumerate(marks) if mark)


def repeats_in(table: str, seen: set[str]) -> int:
    """The games whose identities are `seen` already, as bits. The others are added to it."""
    marks = []
    for identity in identities(table):
        marks.append(identity in seen)
        seen.add(identity)
    return as_bits(marks)


def folded(text: str) -> str:
    """Without case or accents, so that `andre` finds André."""
    if text.isascii():
        return text.lower().replace(",", " ")
    return _ACCENTS.sub("", unicodedata.normalize("NFKD", text)).casefold().translate(_SPELLINGS)


def words_in(text: str) -> list[str]:
    """What a search looks for. `Tinsley vs Hellman` is two names."""
    return _VERSUS.sub(" ", folded(text)).split()[:_MOST_WORDS]


def years_in(text: str) -> range | None:
    """The years meant by `1946`, `1946-1950`, `1946-50` or `1940s`. None if it is none of those."""
    match = re.fullmatch(
        r"([0-9]{4})(?:(s)|(?:-|to)([0-9]{2}|[0-9]{4}))?", "".join(folded(text).split())
    )
    if not match:
        return None
    first, decade, last = match.groups()
    end = int(first) + 9 if decade else int(first[: 4 - len(last or "")] + (last or ""))
    return range(int(first), end + 1)


class Filter(NamedTuple):
    """Each word of `words` may be anywhere in a row. An empty field lets all through.

    The `result` "1-0" is a win for Black, under any rules.
    """

    words: str = ""
    player: str = ""
    event: str = ""
    year: str = ""
    result: str = ""
    only_faults: bool = False
    rules: str = ""

    def passing(self, table: str, numbers: Iterable[int]) -> list[int]:
        """Those of `numbers` whose line of `table` passes."""
        lines = folded(table).split("\n")
        words, player, event = map(words_in, (self.words, self.player, self.event))
        for word in words + player + event:
            numbers = [number for number in numbers if word in lines[number]]
        years = years_in(self.year) or range(0)

        def passes(row: Row) -> bool:
            shown = "\t".join(row[: Row._fields.index("problem")])
            return (
                all(word in shown for word in words)
                and all(word in row.black or word in row.white for word in player)
                and all(word in row.event or word in row.site for word in event)
                and (not self.year or (row.year or 0) in years)
                and self.result in ("", as_if_black_began(row.result, row.rule_set))
                and self.rules in ("", row.rule_set.name)
                and (bool(row.fault) or not self.only_faults)
            )

        return [number for number in numbers if passes(Row.parse(lines[number]))]
