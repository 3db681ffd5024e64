"""The meaning of a game's tags: their names, the rules, the start, the players and the result."""

import re
from collections.abc import Mapping

from checkers.rules.errors import FenError, excerpt
from checkers.rules.notation import parse_fen
from checkers.rules.pdn.errors import PdnError
from checkers.rules.pdn.record import UNFINISHED
from checkers.rules.position import Position, start_position
from checkers.rules.rulesets import AMERICAN, RULE_SETS, Rules, parse_rules
from checkers.rules.sides import Side

INTERNATIONAL = "international draughts (10x10)"
# The standard has no tag for house rules.
HOUSE_RULES = "HouseRules"
_HOUSE_WORDS = {
    "optional": "Optional jumps",
    "backward": "Men jump backward",
    "forward": "Men jump only forward",
    "flying": "Flying kings",
    "short": "Short kings",
}

_STANDARD_NAMES = (
    "Event Site Date Round Black White Red Result GameType FEN Setup Annotator Opening Variant "
    "Time BlackRating WhiteRating BlackTitle WhiteTitle BlackType WhiteType PlyCount TimeControl "
    f"Termination ResultFormat Study {HOUSE_RULES}"
)
_NAMES = {name.lower(): name for name in _STANDARD_NAMES.split()}
_RESULTS = {
    **dict.fromkeys(("1-0", "2-0"), "1-0"),
    **dict.fromkeys(("0-1", "0-2"), "0-1"),
    **dict.fromkeys(("1/2-1/2", "1/2", "½-½", "0.5-0.5", "0,5-0,5", "1-1"), "1/2-1/2"),
    **dict.fromkeys(("draw", "drawn", "adraw", "="), "1/2-1/2"),
    "0-0": "0-0",
}
_WINNER = re.compile(r"(b|w|r)(?:w|(?:lack|hite|ed)(?:win|won).*)")
_OTHER_GAMES = {
    "0": "chess",
    "20": INTERNATIONAL,
    "27": "Canadian draughts (12x12)",
    "28": "Portuguese draughts",
    "29": "Czech draughts",
    "30": "Turkish draughts",
    "31": "Thai draughts",
    "40": "Frisian draughts (10x10)",
    "41": "Spantsiretti draughts (10x8)",
}
_SETS = {
    **RULE_SETS,
    **{str(rules.pdn_number): rules for rules in RULE_SETS.values()},
    **dict.fromkeys(("", "english", "americanenglish", "standard", "fromposition"), AMERICAN),
    "americanpool": RULE_SETS["pool"],
}
_ESCAPE = re.compile(r'\\(["\\])')


def tag_name(written: str) -> str:
    return _NAMES.get(written.lower()) or written[0].upper() + written[1:]


def tag_value(written: str) -> str:
    return " ".join(_ESCAPE.sub(r"\1", written).split())


def other_game(name: str) -> PdnError:
    return PdnError(f"This is {name}, which is not played here.")


def _named_set(tags: Mapping[str, str]) -> tuple[str, Rules | None]:
    name = tags.get("GameType", "").partition(",")[0].strip() or tags.get("Variant", "")
    return name, _SETS.get(re.sub(r"checkers|draughts|\W", "", name.lower()))


def names_rules(tags: Mapping[str, str]) -> bool:
    return _named_set(tags)[0].lower() not in ("", "standard", "from position")


def first_mover(tags: Mapping[str, str]) -> Side:
    return (_named_set(tags)[1] or AMERICAN).first


def rules_of(tags: Mapping[str, str]) -> Rules:
    """American, unless the tags say otherwise. Raises `PdnError` if they name another game."""
    name, rules = _named_set(tags)
    if rules is None:
        raise other_game(_OTHER_GAMES.get(name) or f"game type {excerpt(name)}")
    words = _house_words(tags)
    return parse_rules("-".join((rules.name, *words))) if words else rules


def _house_words(tags: Mapping[str, str]) -> list[str]:
    listed = tags.get(HOUSE_RULES, "").lower()
    return [word for word, phrase in _HOUSE_WORDS.items() if phrase.lower() in listed]


def tags_of(rules: Rules) -> dict[str, str]:
    """The tags from which `rules_of` gives `rules`."""
    tags = {"GameType": str(rules.pdn_number) if rules.base == AMERICAN else rules.game_type}
    if words := str(rules).split("-")[1:]:
        tags[HOUSE_RULES] = ", ".join(_HOUSE_WORDS[word] for word in words)
    return tags


def start_of(tags: Mapping[str, str]) -> Position:
    rules, fen = rules_of(tags), tags.get("FEN")
    try:
        return parse_fen(fen, rules) if fen else start_position(rules)
    except FenError as error:
        message = f"The FEN is impossible. {error}"
        if not names_rules(tags) and re.search(r"\b[KWB]?(3[3-9]|4[0-9]|50)\b", fen or ""):
            message += f" This looks like {INTERNATIONAL}."
        raise PdnError(message) from None


def beside_the_start(tags: Mapping[str, str]) -> dict[str, str]:
    """`tags`, less those that a record's start position stands for."""
    implied = ("FEN", "GameType", HOUSE_RULES if _house_words(tags) else "")
    return {name: value for name, value in tags.items() if name not in implied}


def result_named(written: str, tags: Mapping[str, str]) -> str | None:
    """The standard form of a score, or of words such as "White wins". None if it is neither."""
    plain = re.sub(r"[\s!]|\.$", "", re.sub("[‐‑‒–—−:]", "-", written.lower()))
    if winner := _WINNER.fullmatch(plain):
        side = _red_side(tags) if winner[1] == "r" else Side(winner[1].upper())
        return side and ("1-0" if side is first_mover(tags) else "0-1")
    return _RESULTS.get(plain)


def player_name(tags: Mapping[str, str], side: Side) -> str:
    return tags.get(side.name.title(), "").strip("? ")


def _red_side(tags: Mapping[str, str]) -> Side | None:
    """Red moves first against White, and second against Black."""
    if "Red" not in tags or {"Black", "White"} <= tags.keys():
        return None
    return Side.WHITE if "Black" in tags else Side.BLACK


def settled(tags: Mapping[str, str], terminator: str) -> dict[str, str]:
    """`tags` with the players under `Black` and `White`, and the `Result` in standard form.

    That tag outranks the terminator, unless it gives no result. PlayStrategy has `P1` and `P2`.
    """
    first = first_mover(tags)
    sides = {"Red": _red_side(tags), "P1": first, "P2": first.other}
    usual = {name: side.name.title() for name, side in sides.items() if side}
    names = {name: other for name, other in usual.items() if other not in tags}
    results = (result_named(each, tags) for each in (tags.get("Result", ""), terminator))
    result = next(filter(None, results), UNFINISHED)
    return {names.get(name, name): value for name, value in tags.items()} | {"Result": result}
