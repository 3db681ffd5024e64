"""Finds each challenge's par and plays its field. The same width always gives the same file."""

import json
from pathlib import Path

from checkers.daily import benchmarks
from checkers.daily.benchmarks import Benchmark, parse_benchmark
from checkers.daily.opponent import opponent
from checkers.daily.replay import encode
from checkers.daily.schedule import CHALLENGES, Challenge
from checkers.daily.scoring import result_of
from checkers.rules import Game, Move, Result
from checkers.tools.dailies import field
from checkers.tools.dailies.beam import Beam


def play_field(challenge: Challenge) -> Benchmark:
    """The field's results, with its shortest win as par."""
    games = [field.play(challenge, entrant) for entrant in range(len(field.SKILLS))]
    games.sort(key=lambda game: game[0].rank)
    return Benchmark(_proved(challenge, games[0][1]), tuple(result for result, _ in games))


def lower_par(challenge: Challenge, known: Benchmark, width: int) -> Benchmark:
    start = Game(moves=challenge.opening).position
    moves = Beam(opponent(challenge.seed), width).shortest_win(start, known.par - 1)
    return known._replace(par_code=_proved(challenge, moves)) if moves else known


def make(widths: list[int], journal: Path, target: Path) -> None:
    """Play the field, then run one beam of each width, writing `target` after each round.

    Each finished step is added to `journal`, and is not done again.
    """
    journal.parent.mkdir(parents=True, exist_ok=True)
    journal.touch()
    # What follows the last newline was cut short.
    whole_lines = journal.read_text(encoding="ascii").split("\n")[:-1]
    journal.write_text("".join(f"{line}\n" for line in whole_lines), encoding="ascii")
    done = dict(line.split("\t") for line in whole_lines)
    found: dict[Challenge, Benchmark] = {}
    for rounds in range(len(widths) + 1):
        for challenge in CHALLENGES:
            step = f"{challenge.number} {widths[:rounds]}"
            if step in done:
                found[challenge] = parse_benchmark(done[step])
                continue
            found[challenge] = (
                lower_par(challenge, found[challenge], widths[rounds - 1])
                if rounds
                else play_field(challenge)
            )
            with journal.open("a", encoding="ascii") as file:
                print(step, found[challenge], sep="\t", file=file)
        content = {"format": benchmarks.FORMAT, "challenges": list(map(str, found.values()))}
        target.write_text(json.dumps(content, indent=0) + "\n", encoding="ascii")
        mean = sum(each.par for each in found.values()) / len(found)
        print(f"beams {widths[:rounds]}: mean par {mean:.2f}", flush=True)


def _proved(challenge: Challenge, own_moves: list[Move]) -> str:
    """The code of a win, once it has been played out under the full rules."""
    game = Game(moves=challenge.opening)
    computer = opponent(challenge.seed)
    for move in own_moves:
        game.play(move)
        if not game.outcome():
            game.play(computer.move(game))
    if result_of(game).ending is not Result.WIN:
        raise ValueError(f"No win was found for challenge {challenge.number}.")
    return encode(game)
