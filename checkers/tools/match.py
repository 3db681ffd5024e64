"""Plays two programs that speak the line protocol against each other, by the full rules."""

import argparse
import json
import os
import shlex
import subprocess
import sys
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing, suppress
from pathlib import Path
from queue import Empty, SimpleQueue
from random import Random
from threading import Lock, Thread
from time import perf_counter
from typing import NamedTuple

from checkers.cli.plumbing import add_rules_option
from checkers.engine import Engine
from checkers.engine.endgames import probe
from checkers.rules import AMERICAN, Game, Position, Result, Rules, Side, pdn, start_position
from checkers.rules.errors import excerpt
from checkers.rules.openings import THREE_MOVE_BALLOTS
from checkers.tools.rating import SPRT_BOUND, Tally

# How long past its time a program may take, which has to cover starting a browser.
_GRACE_SECONDS = 120
_RANDOM_PLIES, _UNBALANCED = 6, range(15, 40)
# The games in play share one set of databases.
_PROBING = Lock()


class MatchError(Exception):
    """A program broke the protocol, or the log is of another match."""


class Entrant(NamedTuple):
    command: str
    milliseconds: int


class Played(NamedTuple):
    """The first program has Black in games of even `number`. `seconds` is by program."""

    number: int
    moves: list[str]
    points: float
    seconds: list[float]


class Program:
    """A running entrant."""

    def __init__(self, entrant: Entrant) -> None:
        self._entrant = entrant
        try:
            self._process = subprocess.Popen(
                shlex.split(entrant.command) or [""],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                text=True,
                errors="replace",
            )
        except (OSError, ValueError) as error:
            raise MatchError(f"Cannot start {entrant.command!r}: {error}") from None
        self._answers: SimpleQueue[str] = SimpleQueue()
        self._listener = Thread(target=self._listen, daemon=True)
        self._listener.start()

    def move_in(self, game: Game) -> float:
        """Returns the seconds taken, which a program may state after its move."""
        began = perf_counter()
        command, milliseconds = self._entrant
        request = " ".join([game.start.fen(), str(milliseconds), *map(str, game.moves)])
        with suppress(BrokenPipeError):
            print(request, file=self._process.stdin, flush=True)
        try:
            answer = self._answers.get(timeout=milliseconds / 1000 + _GRACE_SECONDS)
            if not answer:
                raise MatchError(f"{command!r} ended without answering: {request}")
            move, _, stated = answer.strip().partition(" ")
            game.play(move)
            return float(stated) if stated else perf_counter() - began
        except Empty:
            raise MatchError(f"{command!r} did not answer: {request}") from None
        except ValueError as error:
            raise MatchError(f"{command!r} answered {excerpt(answer.strip())}: {error}") from None

    def close(self) -> None:
        assert self._process.stdin
        with suppress(BrokenPipeError):
            self._process.stdin.close()
        try:
            self._process.wait(5)
        except subprocess.TimeoutExpired:
            self._process.kill()

    def _listen(self) -> None:
        assert self._process.stdout
        with self._process.stdout as lines:
            for line in lines:
                self._answers.put(line)
        self._answers.put("")


def ballots(seed: int, rules: Rules = AMERICAN) -> list[tuple[str, ...]]:
    """Every ballot, shuffled so that a part of a match is a fair sample.

    Other rules have every first move with every reply.
    """
    chance, start = Random(seed), start_position(rules)
    pairs = [
        (str(first), str(reply))
        for first in start.legal_moves()
        for reply in start.play(first).legal_moves()
    ]
    return sorted(THREE_MOVE_BALLOTS if rules == AMERICAN else pairs, key=lambda _: chance.random())


def unbalanced(seed: int, count: int, rules: Rules = AMERICAN) -> list[tuple[str, ...]]:
    """Random openings that leave one side near the edge of a win, so that fewer games are drawn."""
    chance, engine = Random(seed), Engine()
    found: dict[Position, tuple[str, ...]] = {}
    while len(found) < count:
        game = Game(start_position(rules))
        while len(game.moves) < _RANDOM_PLIES:
            game.play(chance.choice(game.legal_moves()))
        if _is_unbalanced(engine, game, 1000) and _is_unbalanced(engine, game, 20_000):
            found[game.position] = tuple(map(str, game.moves))
    return list(found.values())


def _is_unbalanced(engine: Engine, game: Game, nodes: int) -> bool:
    *_, analysis = filter(None, engine.analyse(game, nodes=nodes))
    return abs(analysis.lines[0].score) in _UNBALANCED


def points_for(side: Side, game: Game, adjudicate: bool) -> float | None:
    """What the game gives `side`, or None while it goes on."""
    if outcome := game.outcome():
        return 0.5 if outcome.winner is None else float(outcome.winner is side)
    if not adjudicate:
        return None
    with _PROBING:
        verdict = probe(game.position)
    if verdict is None:
        return None
    if verdict.result is Result.DRAW:
        return 0.5
    return float((verdict.result is Result.WIN) == (game.position.turn is side))


def play_game(programs: Sequence[Program], number: int, game: Game, adjudicate: bool) -> Played:
    first_side = Side.WHITE if number % 2 else Side.BLACK
    seconds = [0.0, 0.0]
    while (points := points_for(first_side, game, adjudicate)) is None:
        player = game.position.turn is not first_side
        seconds[player] += programs[player].move_in(game)
    return Played(number, list(map(str, game.moves)), points, [round(each, 3) for each in seconds])


def play_games(
    entrants: Sequence[Entrant],
    numbers: range,
    jobs: int,
    openings: Sequence[Sequence[str]],
    adjudicate: bool,
    rules: Rules = AMERICAN,
) -> Iterator[Played]:
    """The games in order, played `jobs` at a time, each job with programs of its own."""
    idle: SimpleQueue[list[Program]] = SimpleQueue()

    def play(number: int) -> Played:
        programs = idle.get()
        try:
            game = Game(start_position(rules), openings[number // 2 % len(openings)])
            return play_game(programs, number, game, adjudicate)
        finally:
            idle.put(programs)

    with ExitStack() as running:
        for _ in range(min(jobs, len(numbers))):
            idle.put([running.enter_context(closing(Program(each))) for each in entrants])
        pool = ThreadPoolExecutor(jobs)
        running.callback(pool.shutdown, cancel_futures=True)
        yield from pool.map(play, numbers)


def resume(log: Path, terms: object) -> list[Played]:
    """The games that a log already holds. Its first line is the match's terms."""
    heading = json.dumps(terms)
    text = log.read_text(encoding="utf-8", errors="replace") if log.exists() else ""
    # An interruption can leave half a line at the end.
    *lines, _ = (text or heading + "\n").split("\n")
    if lines[:1] != [heading]:
        raise MatchError(f"{log} is not the log of a match between these programs on these terms.")
    try:
        played = [Played(*json.loads(line)) for line in lines[1:]]
    except (ValueError, TypeError) as error:
        raise MatchError(f"{log} is damaged: {error}") from None
    log.write_text("".join(f"{line}\n" for line in lines), encoding="utf-8")
    return played


def as_pdn(played: Played, entrants: Sequence[Entrant], rules: Rules) -> str:
    black, white = entrants[::-1] if played.number % 2 else entrants
    tags = {"Round": str(played.number + 1), "Black": black.command, "White": white.command}
    return pdn.write(pdn.Record.from_game(Game(start_position(rules), played.moves), tags))


def run(arguments: argparse.Namespace) -> None:
    times = arguments.time[0], arguments.time[-1]
    entrants = list(map(Entrant, (arguments.first, arguments.second), times))
    seed, adjudicate, rules = arguments.seed, arguments.adjudicate, arguments.rules
    terms = [entrants, seed, adjudicate, *([] if rules == AMERICAN else [str(rules)])]
    openings = ballots(seed, rules)
    if arguments.unbalanced:
        terms.append("unbalanced")
        openings = unbalanced(seed, (arguments.games + 1) // 2, rules)
    played = resume(arguments.log, terms) if arguments.log else []
    tally = Tally([game.points for game in played])
    numbers = range(len(played), arguments.games)
    for game in play_games(entrants, numbers, arguments.jobs, openings, adjudicate, rules):
        played.append(game)
        if arguments.log:
            with arguments.log.open("a", encoding="utf-8") as log:
                print(json.dumps(game), file=log)
        tally = Tally([game.points for game in played])
        evidence = tally.evidence(*arguments.sprt) if arguments.sprt else 0
        test = f"  LLR {evidence:+.2f}" if arguments.sprt else ""
        print(f"{len(played)}/{arguments.games}  {tally}{test}", file=sys.stderr, flush=True)
        if abs(evidence) >= SPRT_BOUND and len(played) % 2 == 0:
            print("SPRT:", "passed" if evidence > 0 else "failed")
            break
    if arguments.pdn:
        text = "\n".join(as_pdn(game, entrants, rules) for game in played)
        arguments.pdn.write_text(text, encoding="utf-8")
    spent = [sum(game.seconds[player] for game in played) for player in (0, 1)]
    print(f"Seconds of thought: {spent[0]:.1f} and {spent[1]:.1f}")
    print(tally)


def _positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be 1 or more")
    return int(text)


def main(argv: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Play the three-move ballots from both sides.")
    parser.add_argument("first", help="a command; the score is this program's")
    parser.add_argument("second", help="a command")
    parser.add_argument(
        "--time", type=_positive, nargs="+", default=[100], help="ms a move: for both, or for each"
    )
    parser.add_argument("--games", type=_positive, default=2 * len(THREE_MOVE_BALLOTS))
    parser.add_argument("--jobs", type=_positive, default=os.cpu_count() or 1, help="games at once")
    parser.add_argument("--seed", type=int, default=1, help="orders the ballots")
    parser.add_argument("--unbalanced", action="store_true", help="such openings, not the ballots")
    parser.add_argument("--sprt", type=float, nargs=2, metavar="ELO", help="stop when one is clear")
    parser.add_argument(
        "--adjudicate", action="store_true", help="end a game where the databases know its result"
    )
    add_rules_option(parser)
    parser.add_argument("--log", type=Path, help="keep the games here, and go on from those kept")
    parser.add_argument("--pdn", type=Path, help="write the games here")
    try:
        run(parser.parse_args(argv))
    except (MatchError, OSError) as error:
        sys.exit(f"match: {error}")


if __name__ == "__main__":
    main()
