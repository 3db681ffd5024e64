"""What the subcommands share: declaring one, and reading and writing its streams."""

import argparse
import os
import sys
from collections.abc import Callable
from typing import BinaryIO

from checkers.rules import RULE_SETS, Rules, RulesError, parse_rules


class Commands:
    """The list of subcommands. `run` returns the exit status, or raises `ValueError`."""

    def __init__(self, parser: argparse.ArgumentParser) -> None:
        self._parsers = parser.add_subparsers(required=True, metavar="COMMAND")

    def add(
        self, name: str, run: Callable[[argparse.Namespace], int], summary: str
    ) -> argparse.ArgumentParser:
        added = self._parsers.add_parser(name, help=summary, description=summary)
        added.set_defaults(run=run)
        return added


def add_rules_option(command: argparse.ArgumentParser) -> None:
    """`--rules NAME`, which makes `arguments.rules` a `Rules`."""
    names = ", ".join(RULE_SETS)
    command.add_argument(
        "--rules",
        type=_rules,
        default="american",
        metavar="NAME",
        help=f"one of {names}; default: american",
    )


def _rules(text: str) -> Rules:
    try:
        return parse_rules(text)
    except RulesError as error:
        raise argparse.ArgumentTypeError(str(error)) from None


def answer_lines(answer: Callable[[str], str]) -> int:
    """Print one flushed line for each line of stdin. A bad line gets `error: ...`, and exit 1."""
    status = 0
    for line in _stdin():
        try:
            reply = answer(line.decode("utf-8-sig", "replace").strip())
        except ValueError as error:
            reply, status = f"error: {error}", 1
        print(reply, flush=True)
    return status


def read_pdn_file(name: str) -> bytes:
    """The file of that name, or stdin for `-`, cut just past the size that `pdn.scan` refuses."""
    from checkers.rules.pdn.errors import MAX_FILE_BYTES

    try:
        with _stdin() if name == "-" else open(name, "rb") as file:
            return file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise ValueError(f"Cannot read {name}: {error.strerror}.") from None


def discard_output() -> None:
    """Drop what stdout still holds, or Python would complain again when it flushes on exit."""
    os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())


def _stdin() -> BinaryIO:
    if sys.stdin is None:
        raise ValueError("Standard input is closed.")
    return sys.stdin.buffer
