"""Finds the moves that a route names: a study, a game or a bare position."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from checkers.app.core.app import App
from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.core.positions import position_text, read_position
from checkers.app.games.match import Kind, Match
from checkers.app.games.naming import opening_of
from checkers.app.games.references import look_up
from checkers.app.routes.study import Studies
from checkers.app.saved.studies import ID_PREFIX, STUDIES, SavedStudy
from checkers.app.ui.game_tags import title_of
from checkers.rules import Side, pdn, start_position
from checkers.rules.pdn import variations


class Source(NamedTuple):
    """The moves that a route names. `bottom` is the side from which it is best seen.

    A game has its `match` and `reference`, and so has a study of it for as long as it is kept.
    """

    record: pdn.Record
    bottom: Side
    study: SavedStudy | None = None
    match: Match | None = None
    reference: str = ""

    @property
    def title(self) -> str:
        return (self.study and self.study.name) or suggested_name(self.record)

    @property
    def friends_game(self) -> str:
        """The id of its game, if that was under way with a friend. It outlasts the `reference`."""
        match = self.match
        return match.id if match and match.kind is Kind.BY_LINK and not match.outcome else ""


def open_source(app: App, game: str) -> Waiting[Source]:
    """`game` is a study's id, a position or a reference. Raises `RefusalError` or `RulesError`."""
    if game.startswith(ID_PREFIX):
        if not (study := (yield from app.database.get(STUDIES, game))):
            raise RefusalError("That study is not on this device.")
        source = Source(study.record(), study.bottom, study)
        if study.origin:
            with suppress(RefusalError):
                match, _ = yield from look_up(app, study.origin)
                return source._replace(match=match, reference=study.origin)
        return source
    if ":" in game:
        position = read_position(game)
        return Source(pdn.Record(position), position.turn)
    match, record = yield from look_up(app, game)
    return Source(record, match.bottom, None, match, game)


def recent_studies(app: App) -> Waiting[dict[str, SavedStudy]]:
    """Every study by its id, the one used last first."""
    studies = yield from app.database.all(STUDIES)
    return dict(sorted(studies.items(), key=lambda item: -item[1].updated))


def left_at(study: SavedStudy, node: pdn.Node, bottom: Side) -> SavedStudy:
    steps = variations.choices(node)
    fen, branches = position_text(node.position), variations.branches(steps)
    return study._replace(fen=fen, ply=len(steps), branches=branches, bottom=bottom)


def suggested_name(record: pdn.Record) -> str:
    start = record.root.position
    pieces = f"{start.piece_count(start.turn)} against {start.piece_count(start.turn.other)}"
    fallback = "Analysis" if start == start_position(start.rules) else pieces
    named = record.tags.get("Study") or title_of(record.tags, start.rules.first)
    return named or opening_of(record.game()) or fallback


def exported(saved: SavedStudy) -> pdn.Record:
    """The name is in a `Study` tag, and for other programs in `Event` too, if that is free."""
    record = saved.record()
    if saved.name:
        record.tags = {"Event": saved.name, **record.tags, "Study": saved.name}
    return record


def delete_studies(app: App, studies: Mapping[str, SavedStudy]) -> None:
    def undo() -> None:
        for key, saved in studies.items():
            app.database.put(STUDIES, key, saved)
        app.navigator.go(Studies())

    for key in studies:
        app.database.put(STUDIES, key, None)
    name = next(iter(studies.values())).name
    what = f"{len(studies):,} analyses" if len(studies) > 1 else name and f"“{name}”"
    app.notices.show("deleted studies", f"Deleted {what or 'the analysis'}.", "Undo", undo)
