"""`checkers hint` and `checkers review`."""

import argparse
import sys

from checkers.cli.plumbing import Commands, answer_lines, read_pdn_file


def add_commands(commands: Commands) -> None:
    commands.add("hint", _hint, "for each FEN line on stdin, print a move and its reason as JSON")
    review = commands.add("review", _review, "print the verdict on each move of a file's games")
    review.add_argument("file", help="a PDN file, or - for stdin")


def _hint(_: argparse.Namespace) -> int:
    import json

    from checkers.coach.hints import find_hint
    from checkers.engine import Engine
    from checkers.rules import Game, parse_fen
    from checkers.work import finish

    engine = Engine(book=False)

    def answer(fen: str) -> str:
        game = Game(parse_fen(fen))
        if game.outcome():
            return json.dumps({"move": None, "reason": "The game is over.", "claim": None})
        move, reason, claim, _ = finish(find_hint(engine, game))
        return json.dumps({"move": str(move), "reason": reason, "claim": claim and claim._asdict()})

    return answer_lines(answer)


def _review(arguments: argparse.Namespace) -> int:
    import json

    from checkers.coach.chances import MARKS
    from checkers.coach.remarks import remark
    from checkers.coach.reviewing import Reviewer
    from checkers.coach.sentences import named
    from checkers.engine import Engine
    from checkers.rules import Side, pdn
    from checkers.work import finish

    engine, status = Engine(book=False), 0
    for entry in pdn.scan(read_pdn_file(arguments.file)):
        try:
            record = entry.read()
            review = finish(Reviewer(engine, record.game()).run())
        except ValueError as error:
            place = "" if isinstance(error, pdn.PdnError) else f"Game {entry.number}: "
            print(f"error: {place}{error}", file=sys.stderr)
            status = 1
            continue
        tags = {side: side.name.title() for side in Side}
        names = {side: record.tags.get(tag, "").strip("? ") or tag for side, tag in tags.items()}
        for ply in review.plies():
            note = review.notes[ply]
            verdict = {
                "game": entry.number,
                "ply": ply + 1,
                "move": str(review.game.moves[ply]),
                "mark": note.grade and MARKS[note.grade],
                "idea": note.finding.idea if note.grade and note.finding else None,
                "sentence": named(remark(review, ply), names),
            }
            print(json.dumps(verdict), flush=True)
    return status
