"""`checkers pdn`, and the reading of a file of games for any command."""

import argparse
import sys
from collections.abc import Iterator
from contextlib import suppress
from typing import TYPE_CHECKING

from checkers.cli.plumbing import Commands, add_rules_option, read_pdn_file
from checkers.rules import AMERICAN, RULE_SETS, FenError, parse_fen

if TYPE_CHECKING:
    from checkers.rules.pdn import Record


def add_commands(commands: Commands) -> None:
    tidy = commands.add("pdn", _pdn, "print a file's games as clean PDN, and its faults on stderr")
    add_file_arguments(tidy)
    tidy.add_argument("--position", metavar="FEN", help="only the games that reach this position")


def add_file_arguments(command: argparse.ArgumentParser) -> None:
    command.add_argument("file", help="a PDN file, or - for stdin")
    add_rules_option(command)
    command.set_defaults(rules=None)


def read_games(arguments: argparse.Namespace, label: str = "") -> Iterator["Record | None"]:
    """Each game of the file, or None for a faulty one. Faults and warnings go to stderr."""
    from checkers.rules import pdn

    for entry in pdn.scan(read_pdn_file(arguments.file), arguments.rules):
        try:
            record = entry.read()
        except pdn.PdnError as error:
            fitting = " or ".join(rules.name for rules in pdn.fitting_rules([entry]))
            advice = fitting and f" Its moves are legal with --rules {fitting}."
            print(f"{label}{error}{advice}", file=sys.stderr)
            record = None
        for warning in entry.warnings():
            print(f"warning: Game {entry.number} (line {entry.line}): {warning}", file=sys.stderr)
        yield record


def _pdn(arguments: argparse.Namespace) -> int:
    from checkers.library.positions import first_visit
    from checkers.rules import pdn

    # The position is in the notation of each game's own rules.
    fen, wanted, status = arguments.position, {}, 0
    for name, rules in RULE_SETS.items() if fen is not None else ():
        with suppress(FenError):
            wanted[name] = parse_fen(fen, rules)
    if fen is not None and not wanted:
        parse_fen(fen, arguments.rules or AMERICAN)
    for record in read_games(arguments):
        if record is None:
            status = 1
            continue
        positions = (node.position for node in (record.root, *record.root.main_line()))
        rules = record.root.position.rules
        sought = wanted.get(rules.name)
        if fen is None or (sought and first_visit(positions, sought.with_rules(rules)) is not None):
            sys.stdout.buffer.write(f"{pdn.write(record)}\n".encode())
    return status
