"""The ways in which people lay out moves: a hop at a time, on score sheets and in columns."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import groupby, zip_longest

from checkers.rules.pdn.pasted.tokens import Kind, Token

# A move number that is out by less is taken for a slip.
_MISSING_TURNS = 3


@lru_cache(maxsize=1024)
def squares_in(move: str) -> tuple[str, ...]:
    return tuple(name.lstrip("0") or "0" for name in re.findall("[a-h][1-8]?|[0-9]+", move))


@lru_cache(maxsize=1024)
def is_jump(move: str) -> bool:
    """Whether it goes further than a step."""
    rows = [(int(at) - 1) // 4 if at.isdigit() else int(at[1:] or 0) for at in squares_in(move)]
    return len(rows) > 2 or abs(rows[0] - rows[1]) != 1


def number_in(token: Token) -> int:
    return int(squares_in(token.text)[0])


def join_hops(tokens: Sequence[Token]) -> list[Token]:
    """`25x18 18x9` as one move. No reply can start on the square where a move has just ended."""
    joined: list[Token] = []
    last = landing = None
    for token in tokens:
        if token.kind is Kind.MOVE:
            path = squares_in(token.text)
            hop = is_jump(token.text)
            if hop and last is not None and path[0] == landing:
                text = "x".join((joined[last].text, *path[1:]))
                joined[last] = joined[last]._replace(text=text, end=token.end)
                landing = path[-1]
                continue
            last, landing = len(joined), path[-1] if hop else None
        elif token.inner:
            last = None
        joined.append(token)
    return joined


def in_numbered_order(tokens: list[Token]) -> list[Token]:
    """The moves of a score sheet, whose numbers run down each column in turn, put in order."""
    numbers = [number_in(token) for token in tokens if token.kind is Kind.NUMBER]
    in_order = list(range(1, len(numbers) + 1))
    if numbers == in_order or sorted(numbers) != in_order:
        return tokens
    turns = (list(turn) for _, turn in groupby(_with_numbers(tokens), lambda each: each[0]))
    return [token for turn in sorted(turns, key=lambda turn: turn[0][0]) for _, token in turn]


def down_the_columns(tokens: Sequence[Token], text: str) -> list[Token]:
    """The tokens of a table of bare moves, column by column as books print a game; or none."""
    rows: list[list[list[Token]]] = []
    end = 0
    for token in tokens:
        if token.kind is Kind.MOVE:
            if not rows or "\n" in text[end : token.start]:
                rows.append([])
            rows[-1].append([token])
            end = token.start
        elif not rows or token.kind is Kind.NUMBER or token.inner:
            return []
        else:
            rows[-1][-1].append(token)
    lengths = [len(row) for row in rows]
    if len(rows) < 2 or lengths != sorted(lengths, reverse=True):
        return []
    cells = (cell for column in zip_longest(*rows) for cell in column if cell)
    return [token for cell in cells for token in cell]


def stopped_at_gap(tokens: list[Token]) -> list[Token]:
    """`tokens`, with a fault where their numbers show that an excerpt leaves moves out."""
    moves = [index for index, token in enumerate(tokens) if token.kind is Kind.MOVE]
    numbered = [
        (ply, index - 1, number_in(before))
        for ply, index in enumerate(moves)
        if index and (before := tokens[index - 1]).kind is Kind.NUMBER and "." in before.text
    ]
    # One number alone, before the first move, is the game's own.
    for ply, index, number in numbered if numbered and numbered[-1][0] else ():
        # Some people number each side's move. A number above the game's last is a slip.
        if ply + _MISSING_TURNS < number <= numbered[-1][2]:
            cause = f"The moves before move {number} are missing. Add them, or the position."
            return [*tokens[:index], Token(Kind.FAULT, cause)]
    return tokens


def _with_numbers(tokens: list[Token]) -> Iterator[tuple[int, Token]]:
    number = 0
    for token in tokens:
        if token.kind is Kind.NUMBER:
            number = number_in(token)
        yield number, token
