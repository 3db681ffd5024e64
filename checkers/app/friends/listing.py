"""The list of games with friends, a new game, and the box that takes any link."""

from collections.abc import Mapping

from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.friends.keeping import keep
from checkers.app.game_screen.chooser import side_choice
from checkers.app.games.link import Link
from checkers.app.games.match import RESULT_WORDS
from checkers.app.routes.friends import FriendGame, Friends
from checkers.app.saved.friends import LINK_GAMES, LinkGame, Sent
from checkers.app.ui.layers import Page, PageScreen, link
from checkers.app.ui.signature import signature_field
from checkers.app.ui.tree import Node, h
from checkers.app.ui.widgets import button, disc, section
from checkers.rules import Side

FINISHED_SHOWN = 5


class FriendsScreen(PageScreen[Friends]):
    side = Side.BLACK

    def load(self) -> Waiting[None]:
        stored = yield from self.app.database.all(LINK_GAMES)
        latest = sorted(stored, key=lambda key: -stored[key].updated)
        finished = [key for key in latest if stored[key].finished][:FINISHED_SHOWN]
        keys = [key for key in latest if not stored[key].finished] + finished
        games = yield from self.app.database.get_many(LINK_GAMES, keys)
        self.rows = [self._row(key, game) for key, game in games.items()]

    def page(self) -> Page:
        paste = h(
            "form.inline",
            h("input.field", name="link", placeholder="Paste a link", aria_label="A link"),
            h("button.button", "Open", type="submit"),
            submit=self.paste,
            key="paste",
        )
        body = (
            h("p", "Move, and send a link. Your friend opens it, answers and sends one back."),
            bool(self.rows) and section("Your games", h("div.rows.games", self.rows)),
            section(
                "New game",
                side_choice(self.app, self.side, self.choose_side),
                h(
                    "div.inline",
                    signature_field(self.app),
                    button("Start game", self.begin, kind="primary"),
                ),
            ),
            # A phone opens links in its browser, even when the game is installed beside it.
            section("Got a link?", paste, h("p.muted", "A game, a daily result or a position.")),
        )
        return Page("A friend by link", body)

    def _row(self, key: str, game: LinkGame) -> Node:
        latest, result = game.link(), game.match().result
        state, tone = RESULT_WORDS.get(result or "", "Waiting"), str(result or "draw")
        if latest.addressee is not game.player and game.sent is Sent.NO:
            state, tone = "Not sent", "unsent"
        elif latest.addressee is game.player and not result:
            state, tone = "Your turn", "win"
        moves = latest.moves
        note = f"Move {(len(moves) + 1) // 2}: {moves[-1]}" if moves else "No moves yet"
        return h(
            "button.row",
            disc(game.player.other),
            h("span.words", h("bdi", game.friend or "Friend"), h("small", note)),
            h("span.badge", state, class_=tone),
            type="button",
            click=link(self.app, FriendGame(key)),
            key=key,
        )

    def choose_side(self, side: str) -> None:
        self.side = Side(side)

    def begin(self) -> None:
        app, new = self.app, Link(self.app.new_id())
        keep(app, new.id, LinkGame("", self.side, 0).with_link(new, app.clock.now))
        app.navigator.go(FriendGame(new.id))

    def paste(self, fields: Mapping[str, str]) -> Waiting[None]:
        if "#" not in fields["link"]:
            raise RefusalError("That is not one of the game’s links. Paste all of it, with its #.")
        return self.app.follow_link(fields["link"])
