"""Stored values are declared by their type annotations, and checked against them when read.

A schema is made of `bool`, `int`, `float`, `str`, `date`, enums, `Literal`, `X | None`, `list`,
`tuple[X, ...]`, `frozenset`, `dict` and `NamedTuple`. `Annotated[X, check]` adds a function that
says whether a value is allowed. A named tuple is stored as an object, in which a missing field has
its default, so a new field with a default needs no new version.
"""

import json
import re
from collections.abc import Callable, Sequence
from datetime import date
from enum import Enum
from functools import cache, partial
from itertools import accumulate
from types import UnionType
from typing import Annotated, Any, Generic, Literal, TypeVar, cast, get_args, get_origin

T = TypeVar("T")

DEEPEST_NESTING = 40
_NOT_BRACKETS = re.compile(r'"(?:[^"\\]++|\\.)*+"?|[^"\[\]{}]++', re.DOTALL)
_LAST_MOMENT = 200_000_000_000_000  # Its date can still be printed.

Moment = Annotated[int, lambda moment: 0 <= moment <= _LAST_MOMENT]
"""Milliseconds since 1970."""
Count = Annotated[int, lambda count: 0 <= count < 2**31]


class DamageError(ValueError):
    """Stored text is not what its schema declares."""


class NewerVersionError(Exception):
    """Stored text is in a format that only a later release knows."""


def check_nesting(text: str) -> None:
    """Raises `DamageError` if parsing the JSON could overflow Pyodide's stack."""
    if text.count("[") + text.count("{") > DEEPEST_NESTING:
        depths = accumulate(1 if each in "[{" else -1 for each in _NOT_BRACKETS.sub("", text))
        if any(depth > DEEPEST_NESTING for depth in depths):
            raise DamageError("It is nested too deeply.")


def parse_json(text: str) -> Any:
    """Raises `DamageError`."""
    check_nesting(text)
    try:
        return json.loads(text)
    except ValueError as error:
        raise DamageError(str(error)) from None


def decode(kind: type[T], data: object) -> T:
    """Plain JSON data as a value of that type. Raises `DamageError`."""
    schema: Any = kind
    try:
        return cast(T, _decoder(schema)(data))
    except ValueError as error:
        raise DamageError(str(error)) from None


def encode(value: object) -> object:
    if isinstance(value, Enum):
        return value.value
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, dict):
        return {encode(key): encode(each) for key, each in value.items()}
    if isinstance(value, tuple) and hasattr(value, "_asdict"):
        return encode(value._asdict())
    if isinstance(value, list | tuple | frozenset):
        return [encode(each) for each in (sorted(value) if isinstance(value, frozenset) else value)]
    return value


@cache
def _decoder(kind: Any) -> Callable[[Any], Any]:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        return _checked(_decoder(parts[0]), parts[1])
    if origin is Literal:
        return _checked(partial(_exactly, type(parts[0])), parts.__contains__)
    if origin in (list, tuple, frozenset):
        each = _decoder(parts[0])
        return lambda data: origin(map(each, _exactly(list, data)))
    if origin is dict:
        key, value = map(_decoder, parts)
        return lambda data: {key(name): value(each) for name, each in _exactly(dict, data).items()}
    if origin:
        present = _decoder(parts[0])
        return lambda data: None if data is None else present(data)
    if kind is object:
        return lambda data: data
    if kind is date:
        return lambda data: date.fromisoformat(_exactly(str, data))
    if kind is float:
        number = _checked(lambda data: data, lambda data: type(data) in (int, float))
        return _checked(number, lambda value: abs(value) < 1e300)
    if issubclass(kind, Enum):
        return cast(Callable[[Any], Any], kind)
    if issubclass(kind, tuple):
        return _named_tuple(kind)
    return lambda data: _exactly(kind, data)


def _exactly(kind: type[T], data: object) -> T:
    if kind is int and type(data) is float and data.is_integer():
        data = int(data)  # JSON has one kind of number, and some editors write 3 as 3.0.
    if type(data) is not kind:
        raise ValueError(f"Expected {kind.__name__}.")
    return data


def _checked(read: Callable[[Any], Any], allowed: Callable[[Any], bool]) -> Callable[[Any], Any]:
    def check(data: object) -> object:
        if not allowed(value := read(data)):
            raise ValueError("A value is out of range.")
        return value

    return check


def _named_tuple(kind: Any) -> Callable[[Any], Any]:
    fields = {name: _decoder(each) for name, each in kind.__annotations__.items()}
    required = fields.keys() - kind._field_defaults.keys()

    def read(data: object) -> object:
        named = dict(zip(fields, data, strict=False)) if type(data) is list else data
        given = _exactly(dict, named)
        if not required <= given.keys():
            raise ValueError("A field is missing.")
        return kind(**{name: fields[name](each) for name, each in given.items() if name in fields})

    return read


class Format(Generic[T]):
    """How one kind of value is stored: as `{"version": 1, "data": ...}`.

    `title` names the kind to a player: "past games". Each of `upgrades` turns the plain data of one
    version into that of the next, from the `oldest` on. `verify` makes the checks that are too slow
    for a long list, such as replaying a game, and raises a `ValueError`. `merge(here, restored)`
    joins a backup's value to this device's, and changes nothing when done again; without it the
    value is in no backup.
    """

    def __init__(
        self,
        name: str,
        title: str,
        kind: type[T] | UnionType,
        *,
        merge: Callable[[T, T], T] | None = None,
        verify: Callable[[T], object] | None = None,
        upgrades: Sequence[Callable[[Any], object]] = (),
        oldest: int = 1,
    ) -> None:
        self.name = name
        self.title = title
        self.merge = merge
        self.version = oldest + len(upgrades)
        self._oldest = oldest
        self._kind = cast(type[T], kind)
        self._verify = verify
        self._upgrades = upgrades

    def dumps(self, value: T, **beside: object) -> str:
        wrapped = {"version": self.version, **beside, "data": encode(value)}
        return json.dumps(wrapped, separators=(",", ":"))

    def loads(self, text: str, *, verified: bool = True) -> T:
        """Raises `NewerVersionError` or `DamageError`."""
        return self.unwrap(parse_json(text), verified=verified)

    def unwrap(self, wrapped: object, *, verified: bool = True) -> T:
        if not (isinstance(wrapped, dict) and "data" in wrapped):
            raise DamageError("It holds no data.")
        version, data = decode(int, wrapped.get("version")), wrapped["data"]
        if version > self.version:
            raise NewerVersionError(self.title)
        if version < self._oldest:
            raise DamageError("There is no such version.")
        for upgrade in self._upgrades[version - self._oldest :]:
            data = upgrade(data)
        value = decode(self._kind, data)
        if verified:
            self.verify(value)
        return value

    def verify(self, value: T) -> None:
        try:
            if self._verify:
                self._verify(value)
        except ValueError as error:
            raise DamageError(str(error)) from None
