"""The commands that ask the rules: `moves` and `perft`."""

import argparse

from checkers.cli.plumbing import Commands, add_rules_option, answer_lines
from checkers.rules import Rules, parse_fen, perft, start_position


def add_commands(commands: Commands) -> None:
    moves = commands.add("moves", _moves, "for each FEN line on stdin, print its legal moves")
    add_rules_of_play(moves)

    count = commands.add("perft", _perft, "count the move sequences of a given length")
    count.add_argument("depth", type=int)
    count.add_argument("fen", nargs="?")
    add_rules_option(count)


def add_rules_of_play(command: argparse.ArgumentParser) -> None:
    """`--rules` and `--optional-jumps`, which `rules_of_play` puts together."""
    add_rules_option(command)
    command.add_argument("--optional-jumps", action="store_true", help="nobody has to jump")


def rules_of_play(arguments: argparse.Namespace) -> Rules:
    rules: Rules = arguments.rules
    return rules.with_house_rules(must_jump=False) if arguments.optional_jumps else rules


def _moves(arguments: argparse.Namespace) -> int:
    def answer(fen: str) -> str:
        position = parse_fen(fen, rules_of_play(arguments))
        return " ".join(map(str, position.legal_moves()))

    return answer_lines(answer)


def _perft(arguments: argparse.Namespace) -> int:
    fen, rules = arguments.fen, arguments.rules
    print(perft(start_position(rules) if fen is None else parse_fen(fen, rules), arguments.depth))
    return 0
