"""Count the errors that the review finds in drawn games, and give each blunder a deeper look."""

from collections import Counter
from contextlib import suppress
from pathlib import Path

from checkers.coach.chances import THRESHOLDS, Grade, chances
from checkers.coach.review import Review
from checkers.coach.reviewing import Reviewer
from checkers.coach.searching import search
from checkers.engine import Engine
from checkers.rules import Game, pdn
from checkers.work import finish

_DEEP_NODES = 4_000_000


def drawn_games(file: Path) -> list[Game]:
    games = []
    for entry in pdn.scan(file.read_bytes()):
        with suppress(pdn.PdnError):
            record = entry.read()
            if record.tags.get("Result") == "1/2-1/2":
                games.append(record.game())
    return games


def reviewed(engine: Engine, game: Game) -> Review:
    return finish(Reviewer(engine, game).run())


def _deep_loss(engine: Engine, review: Review, ply: int) -> float:
    note, game = review.notes[ply], Game(review.game.positions[ply])
    if note.exact:
        return note.loss
    moves = note.better[0], review.game.moves[ply]
    analysis = finish(search(engine, game, _DEEP_NODES, lines=2, moves=moves))
    better, played = ({line.moves[0]: line.score for line in analysis.lines}[m] for m in moves)
    return chances(better) - chances(played)


def report(games: list[Game]) -> None:
    engine = Engine(book=False)
    counts: Counter[str] = Counter()
    for number, game in enumerate(games, 1):
        review = reviewed(engine, game)
        counts["chosen moves"] += sum(note.chosen for note in review.notes)
        counts.update(note.grade for note in review.notes if note.grade)
        blunders = [ply for ply in review.errors() if review.notes[ply].grade is Grade.BLUNDER]
        counts["games with a blunder"] += bool(blunders)
        for ply in blunders:
            note, loss = review.notes[ply], _deep_loss(engine, review, ply)
            counts["blunders by the databases"] += note.exact
            counts["blunders that stay blunders"] += loss >= THRESHOLDS[Grade.BLUNDER]
            counts["blunders that stay errors"] += loss >= THRESHOLDS[Grade.INACCURACY]
            where = f"game {number} ply {ply + 1}/{len(game.moves)} {game.positions[ply].fen()}"
            change = f"{note.before:.0f} to {note.after:.0f}, deeper loses {loss:.0f}"
            print(f"{where} {game.moves[ply]}: {change}", flush=True)
    print(f"{len(games)} drawn games:", *(f"{name} {n}" for name, n in counts.items()), sep="\n  ")
