"""`checkers hint` and `checkers review`."""

import argparse
import sys

from checkers.cli.pdn import add_file_arguments, read_games
from checkers.cli.plumbing import Commands, add_rules_option, answer_lines

_MOST_RATING = 4000


def add_commands(commands: Commands) -> None:
    hint = commands.add("hint", _hint, "for each FEN on stdin, print a move and its reason as JSON")
    add_rules_option(hint)
    review = commands.add("review", _review, "print the verdict on each move of a file's games")
    add_file_arguments(review)
    review.add_argument(
        "--rating",
        type=_rating,
        default=_MOST_RATING,
        help="choose the key moments for a player of this rating (default: the strongest)",
    )


def _rating(text: str) -> int:
    if not (text.isdecimal() and len(text) < 10 and int(text) <= _MOST_RATING):
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number from 0 to {_MOST_RATING}")
    return int(text)


def _hint(arguments: argparse.Namespace) -> int:
    import json

    from checkers.coach.hints import find_hint
    from checkers.engine import Engine
    from checkers.rules import Game, parse_fen
    from checkers.work import finish

    engine = Engine(book=False)

    def answer(fen: str) -> str:
        game = Game(parse_fen(fen, arguments.rules))
        if game.outcome():
            return json.dumps({"move": None, "reason": "The game is over.", "claim": None})
        move, reason, claim, _ = finish(find_hint(engine, game))
        return json.dumps({"move": str(move), "reason": reason, "claim": claim and claim._asdict()})

    return answer_lines(answer)


def _review(arguments: argparse.Namespace) -> int:
    import json

    from checkers.coach.chances import MARKS
    from checkers.coach.moments import key_moments
    from checkers.coach.remarks import remark
    from checkers.coach.reviewing import Reviewer
    from checkers.coach.voice import Voice
    from checkers.engine import Engine
    from checkers.rules import Side
    from checkers.rules.pdn.tags import player_name
    from checkers.work import finish

    engine, status = Engine(book=False), 0
    for number, record in enumerate(read_games(arguments, "error: "), 1):
        if record is None:
            status = 1
            continue
        try:
            review = finish(Reviewer(engine, record.game()).run())
        except ValueError as error:
            print(f"error: Game {number}: {error}", file=sys.stderr)
            status = 1
            continue
        names = {side: player_name(record.tags, side) or side.name.title() for side in Side}
        voice = Voice(names, notation=True)
        keys = {ply for side in Side for ply in key_moments(review, side, arguments.rating)}
        for ply in review.plies():
            note = review.notes[ply]
            verdict = {
                "game": number,
                "ply": ply + 1,
                "move": str(review.game.moves[ply]),
                "mark": note.grade and MARKS[note.grade],
                "idea": note.fault and note.fault.idea,
                "sentence": remark(review, ply, voice),
                "key": ply in keys,
                "moves": note.finding and note.finding.moves,
            }
            print(json.dumps(verdict), flush=True)
    return status
