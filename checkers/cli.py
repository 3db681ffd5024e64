"""The `checkers` command. Each subcommand imports what it needs, so that all start quickly."""

import argparse
import os
import sys
from collections.abc import Callable, Sequence

from checkers.rules import START, parse_fen, perft


def answer_lines(answer: Callable[[str], str]) -> int:
    """Print one flushed line for each line of stdin. A bad line gets `error: ...`, and exit 1."""
    status = 0
    for line in sys.stdin.buffer:
        try:
            reply = answer(line.decode("utf-8-sig", "replace").strip())
        except ValueError as error:
            reply, status = f"error: {error}", 1
        print(reply, flush=True)
    return status


def _moves(_: argparse.Namespace) -> int:
    return answer_lines(lambda fen: " ".join(map(str, parse_fen(fen).legal_moves())))


def _perft(arguments: argparse.Namespace) -> int:
    print(perft(START if arguments.fen is None else parse_fen(arguments.fen), arguments.depth))
    return 0


def _engine(arguments: argparse.Namespace) -> int:
    from checkers.engine import Level
    from checkers.engine.protocol import Responder

    if arguments.daily is not None:
        return _daily_engine(arguments.daily)
    responder = Responder(Level(arguments.level), arguments.seed, book=not arguments.no_book)
    return answer_lines(responder.answer)


def _daily_engine(day: str) -> int:
    from checkers.daily.opponent import opponent
    from checkers.daily.schedule import challenge_on, parse_day
    from checkers.engine.protocol import parse_request

    computer = opponent(challenge_on(parse_day(day)).seed)

    def answer(line: str) -> str:
        game, _ = parse_request(line)
        return str(computer.move(game)) if game.position.legal_moves() else "none"

    return answer_lines(answer)


def _daily(arguments: argparse.Namespace) -> int:
    import json

    from checkers.daily.benchmarks import describe
    from checkers.daily.schedule import parse_day

    print(json.dumps(describe(parse_day(arguments.date))))
    return 0


def _probe(_: argparse.Namespace) -> int:
    from checkers.engine import probe

    def describe(fen: str) -> str:
        verdict = probe(parse_fen(fen), strict=True)
        if verdict is None:
            return "unknown"
        return verdict.result + ("" if verdict.plies is None else f" {verdict.plies}")

    return answer_lines(describe)


def _pdn(arguments: argparse.Namespace) -> int:
    from checkers.rules import pdn
    from checkers.rules.pdn.errors import MAX_FILE_BYTES

    try:
        with sys.stdin.buffer if arguments.file == "-" else open(arguments.file, "rb") as file:
            source = file.read(MAX_FILE_BYTES + 1)
    except OSError as error:
        raise ValueError(f"Cannot read {arguments.file}: {error.strerror}.") from None
    status = 0
    for entry in pdn.scan(source):
        try:
            sys.stdout.buffer.write(f"{pdn.write(entry.read())}\n".encode())
        except pdn.PdnError as error:
            print(error, file=sys.stderr)
            status = 1
    sys.stdout.flush()
    return status


def _puzzles(_: argparse.Namespace) -> int:
    import json

    from checkers.coach.puzzles import describe, shipped

    for puzzle in shipped():
        print(json.dumps(describe(puzzle)))
    return 0


def _serve(arguments: argparse.Namespace) -> int:
    from checkers.site.server import serve

    return serve(arguments.port)


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="checkers", description="American checkers.")
    commands = parser.add_subparsers(required=True, metavar="COMMAND")

    def command(
        name: str, run: Callable[[argparse.Namespace], int], summary: str
    ) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(run=run)
        return added

    serve = command("serve", _serve, "serve the game on localhost")
    serve.add_argument("--port", type=int, help="default: 8000, or any free port if that is taken")

    command("moves", _moves, "for each FEN line on stdin, print its legal moves")

    count = command("perft", _perft, "count the move sequences of a given length")
    count.add_argument("depth", type=int)
    count.add_argument("fen", nargs="?")

    engine = command("engine", _engine, "answer each line FEN MILLISECONDS [MOVE ...] with a move")
    engine.add_argument("--level", choices=("easy", "normal", "hard", "sharp"), default="sharp")
    engine.add_argument("--seed", type=int, default=0, help="varies the play; default: 0")
    engine.add_argument("--no-book", action="store_true", help="search in the opening too")
    engine.add_argument("--daily", metavar="DATE", help="play as that day's opponent instead")

    daily = command("daily", _daily, "print a day's opening, par, par's line and field as JSON")
    daily.add_argument("date", help="such as 2027-03-14")

    command("probe", _probe, "for each FEN line on stdin, print its endgame database value")

    command("puzzles", _puzzles, "print every puzzle as a line of JSON")

    tidy = command("pdn", _pdn, "print a file's games as clean PDN, and its faults on stderr")
    tidy.add_argument("file", help="a PDN file, or - for stdin")

    return parser


def main(argv: Sequence[str] | None = None) -> None:
    arguments = _parser().parse_args(argv)
    try:
        sys.exit(arguments.run(arguments))
    except ValueError as error:
        sys.exit(f"checkers: {error}")
    except BrokenPipeError:
        # The reader has gone, as `head` does; Python would complain again when it flushes.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        sys.exit(130)
