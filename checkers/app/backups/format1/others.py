"""The rest of format 1: games by link, learning, the analysis board and the last screen."""

from collections.abc import Iterator
from typing import NamedTuple

from checkers.app.backups.merging import Incoming
from checkers.app.core.schema import Count, Moment, decode
from checkers.app.core.settings import LastVisit
from checkers.app.correspondence.keeping import with_link
from checkers.app.library.sources import left_at
from checkers.app.saved.drills import DRILLS, Drill
from checkers.app.saved.friends import LINK_GAMES, LinkGame, Sent
from checkers.app.saved.learning import ATTEMPTS, LESSONS_DONE, LessonDone
from checkers.app.saved.reviews import StoredFinding, read_line
from checkers.app.saved.studies import (
    ENGINE_SETTINGS,
    ID_PREFIX,
    STUDIES,
    EngineSettings,
    SavedStudy,
)
from checkers.coach.findings import Finding, Relation
from checkers.coach.naming import motif_of
from checkers.coach.spacing import Card
from checkers.coach.training import Attempt
from checkers.rules import START, Side, parse_fen
from checkers.rules.pdn import variations


class _Game(NamedTuple):
    link: str
    player: Side
    updated: Moment
    name: str


def convert_link_game(part: object) -> Iterator[Incoming]:
    game = LinkGame(*decode(_Game, part))
    link = game.link()
    yield Incoming(
        LINK_GAMES, link.id, with_link(game, link, game.updated)._replace(sent=Sent.UNKNOWN)
    )


class _KeyedAttempt(NamedTuple):
    id: str
    attempt: Attempt


def convert_attempt(part: object) -> Iterator[Incoming]:
    yield Incoming(ATTEMPTS, *decode(_KeyedAttempt, part))


def convert_lesson(part: object) -> Iterator[Incoming]:
    yield Incoming(LESSONS_DONE, decode(str, part), LessonDone())


class _MissedShot(NamedTuple):
    found: Moment
    fen: str
    solution: str


def convert_missed_shot(part: object) -> Iterator[Incoming]:
    found, fen, solution = decode(_MissedShot, part)
    position = parse_fen(fen)
    line = read_line(position, solution)
    if len(line) % 2 == 0:
        raise ValueError("A solution ends with the solver's move.")
    finding = Finding(Relation.MISSED, line)
    if motif := motif_of(position, line):
        finding = Finding(Relation.MISSED, line, motif.idea, motif.ply, motif.squares)
    drill = Drill(position.fen(), "", solution, StoredFinding.of(finding), found, Card(due=0))
    yield Incoming(DRILLS, drill.key, drill)


class _AnalysisBoard(NamedTuple):
    text: str
    route: tuple[Count, ...]
    bottom: Side
    edited: bool
    engine: bool


def convert_analysis(data: object) -> Iterator[Incoming]:
    """Format 1 had a single analysis board. Unless it was blank, it becomes the first study."""
    board = decode(_AnalysisBoard, data)
    if not board.engine:
        yield Incoming(ENGINE_SETTINGS, "", EngineSettings(on=False))
    study = SavedStudy("My analysis", board.text, updated=0)
    root = study.record().root
    if root.children or root.comment or root.position != START:
        node = variations.find(root, len(board.route), variations.branches(board.route))
        yield Incoming(STUDIES, f"{ID_PREFIX}first", left_at(study, node, board.bottom))


class _Place(NamedTuple):
    scene: str
    install_offered: bool


_RELEASED_ADDRESSES = {
    "two": "#/play/two",
    "daily": "#/today",
    "analysis": "#/study/analysis",
    "friend": "#/play/friends",
    "lessons": "#/learn",
    "puzzles": "#/learn/puzzles",
    "set-up": "#/study/set-up",
}


def last_visit(data: object) -> LastVisit:
    place = decode(_Place, data)
    return LastVisit(_RELEASED_ADDRESSES.get(place.scene, ""), place.install_offered)
