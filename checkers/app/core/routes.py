"""A route is a small typed value that says which screen to draw, and has an address."""

from datetime import date
from typing import Any, ClassVar, Self, dataclass_transform, get_args

from checkers.links import LinkError, escape, unescape

_BY_PATH: dict[tuple[str, ...], "type[Route]"] = {}
_YEARS = range(1900, 9000)  # What is played on another day could not be restored.


# The `dataclasses` module would do this too, but it brings `inspect` and `ast` into start-up.
@dataclass_transform(frozen_default=True)
class Route:
    """Says which screen to draw.

    Declared as `class Puzzles(Route, path="learn/puzzles"): theme: str = ""`. Its address is the
    path and then the fields in order, less those at the end that have their default:
    `#/learn/puzzles/endings`. A field is a `str`, `int`, `bool`, `date` or `StrEnum`, and may be
    optional. An address comes from outside, so a screen checks what the fields refer to.
    """

    path: ClassVar[str]
    fields: ClassVar[dict[str, Any]]
    # A visiting screen is shown in the place that it was opened from. It may be a field.
    visiting = False

    def __init_subclass__(cls, path: str, formerly: tuple[str, ...] = ()) -> None:
        cls.path, cls.fields = path, dict(cls.__annotations__)
        _BY_PATH.update({tuple(each.split("/")): cls for each in (path, *formerly)})

    def __init__(self, *values: object, **named: object) -> None:
        vars(self).update(zip(self.fields, values, strict=False), **named)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Route) and self.address == other.address

    def __hash__(self) -> int:
        return hash(self.address)

    def __repr__(self) -> str:
        return self.address

    def but(self, **changes: object) -> Self:
        return type(self)(**vars(self) | changes)

    def current(self) -> "Route":
        """A route that is only an old address gives the one that has taken its place."""
        return self

    @property
    def place(self) -> str:
        return self.path.partition("/")[0]

    @property
    def address(self) -> str:
        names = list(self.fields)
        while names and getattr(self, names[-1]) == getattr(type(self), names[-1], ...):
            names.pop()
        return "/".join(["#", self.path, *(_write(getattr(self, name)) for name in names)])


def parse_route(address: str) -> Route:
    """Raises `LinkError`."""
    words = tuple(address.removeprefix("#").strip("/").split("/"))
    length = next((at for at in range(len(words), 0, -1) if words[:at] in _BY_PATH), 0)
    if length:
        kind, texts = _BY_PATH[words[:length]], words[length:]
        required = sum(not hasattr(kind, name) for name in kind.fields)
        if required <= len(texts) <= len(kind.fields):
            try:
                return kind(*map(_read, kind.fields.values(), texts)).current()
            except ValueError:
                pass
    raise LinkError("The game has no such page, or part of the link is missing.")


def _write(value: object) -> str:
    text = "" if value is None else str(int(value) if isinstance(value, bool) else value)
    return "".join(each if each in "-_:," else escape(each) for each in text)


def _read(kind: Any, text: str) -> object:
    if choices := get_args(kind):
        return _read(choices[0], text) if text else None
    if kind is date:
        if (day := date.fromisoformat(text)).year not in _YEARS:
            raise ValueError(text)
        return day
    return bool(int(text)) if kind is bool else kind(unescape(text))
