"""The commands that ask the engine: `engine`, `opponents` and `probe`."""

import argparse

from checkers.cli.plumbing import Commands, answer_lines
from checkers.cli.rules import add_rules_of_play, rules_of_play
from checkers.rules import AMERICAN, parse_fen


def add_commands(commands: Commands) -> None:
    engine = commands.add(
        "engine", _engine, "answer each line FEN MILLISECONDS [MOVE ...] with a move"
    )
    who = engine.add_mutually_exclusive_group()
    who.add_argument("--level", choices=("easy", "normal", "hard", "sharp"), help="default: sharp")
    who.add_argument("--opponent", metavar="ID", help="any that `checkers opponents` lists")
    engine.add_argument("--seed", type=int, default=0, help="varies the play; default: 0")
    engine.add_argument("--no-book", action="store_true", help="search in the opening too")
    engine.add_argument("--daily", metavar="DATE", help="play as that day's opponent instead")
    add_rules_of_play(engine)

    commands.add("opponents", _opponents, "print each opponent as a line of JSON, weakest first")

    commands.add("probe", _probe, "for each FEN line on stdin, print its endgame database value")


def _engine(arguments: argparse.Namespace) -> int:
    from checkers.engine.protocol import Responder

    if arguments.daily is not None:
        if rules_of_play(arguments) != AMERICAN or arguments.opponent is not None:
            raise ValueError("--daily has its own opponent and the standard rules: use it alone.")
        return _daily_engine(arguments.daily)
    responder = Responder(
        (arguments.level or "sharp") if arguments.opponent is None else arguments.opponent,
        arguments.seed,
        book=not arguments.no_book,
        rules=rules_of_play(arguments),
    )
    return answer_lines(responder.answer)


def _opponents(_: argparse.Namespace) -> int:
    import json

    from checkers.engine.opponents.roster import LADDER

    fields = ("id", "name", "rating", "animal", "character", "label")
    for opponent in LADDER:
        print(json.dumps({field: getattr(opponent, field) for field in fields}))
    return 0


def _daily_engine(day: str) -> int:
    from checkers.daily.opponent import opponent
    from checkers.daily.schedule import challenge_on, parse_day
    from checkers.engine.protocol import parse_request

    computer = opponent(challenge_on(parse_day(day)).seed)

    def answer(line: str) -> str:
        game, _ = parse_request(line)
        return str(computer.move(game)) if game.position.legal_moves() else "none"

    return answer_lines(answer)


def _probe(_: argparse.Namespace) -> int:
    from checkers.engine import probe

    def describe(fen: str) -> str:
        verdict = probe(parse_fen(fen), strict=True)
        if verdict is None:
            return "unknown"
        return verdict.result + ("" if verdict.plies is None else f" {verdict.plies}")

    return answer_lines(describe)
