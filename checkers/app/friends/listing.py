"""Inviting a friend, the games with friends, and the box that takes any link."""

from collections.abc import Mapping

from checkers.app.core.errors import RefusalError
from checkers.app.core.host import Waiting
from checkers.app.correspondence.games_list import ListsGames
from checkers.app.correspondence.keeping import keep, new_game, new_keys
from checkers.app.friends.dialogs import name_question
from checkers.app.friends.words import BY_LINKS, PRIVACY
from checkers.app.game_screen.chooser import side_choice
from checkers.app.game_screen.terms import terms_row
from checkers.app.games.link import Link
from checkers.app.games.match import Terms
from checkers.app.routes.friends import FriendGame, Friends
from checkers.app.saved.friends import Seating
from checkers.app.ui.layers import Page
from checkers.app.ui.tree import Node, h
from checkers.app.ui.widgets import button, section, switch
from checkers.rules import Side


class FriendsScreen(ListsGames[Friends]):
    side = Side.BLACK
    terms = Terms()
    links_only = False

    def load(self) -> Waiting[None]:
        yield from self.load_games()
        self.asks_name = not (self.friend_games or self.app.settings.name)

    @property
    def live(self) -> bool:
        return self.app.device.has_relays and not self.links_only

    def page(self) -> Page:
        paste = h(
            "form.inline",
            h("input.field", name="link", placeholder="Paste a link", aria_label="A link"),
            h("button.button", "Open", type="submit"),
            submit=self.paste,
            key="paste",
        )
        rows = [self.game_row(key) for key in self.friend_games]
        inviting = h(
            "section.part.inviting",
            h("p", "Send one invitation, then play together or a move at a time."),
            self.asks_name and name_question(self.app),
            button("Invite a friend", self.invite, icon="people", kind="primary", data_once=True),
            h("p.muted", PRIVACY if self.live else BY_LINKS),
            self._options(),
        )
        body = (
            inviting,
            bool(rows) and section("Your games", h("div.rows.games", rows)),
            # A phone opens links in its browser, even when the game is installed beside it.
            section("Got a link?", paste),
        )
        return Page("A friend far away", body)

    def _options(self) -> Node:
        rules = self.terms.rules
        by_links = switch("Links only", self.links_only, self._set_links_only, "Use no relay")
        return h(
            "details.options-to-invite",
            h("summary", "Color and rules"),
            side_choice(self.app, self.side, self._set_side, rules.first),
            h(
                "div.rows",
                terms_row(
                    self.app, self.terms, ("You", "Your friend"), self._set_terms, timed=False
                ),
                self.app.device.has_relays and by_links,
            ),
            key="options",
        )

    def _set_side(self, side: str) -> None:
        self.side = Side(side)

    def _set_links_only(self, on: bool) -> None:
        self.links_only = on

    def _set_terms(self, terms: Terms) -> None:
        self.terms = terms

    def invite(self) -> None:
        app, terms = self.app, self.terms
        men = terms.head_start if self.side is Side.BLACK else -terms.head_start
        link = Link(app.new_id(), rules=terms.rules, head_start=men)
        # One that was made and never sent is used again, so that they do not pile up.
        for key, game in self.friend_games.items():
            alike = game.link()._replace(id=link.id) == link and game.player is self.side
            if game.untouched and alike and bool(game.keys) == self.live:
                keep(app, key, game._replace(updated=app.clock.now))
                break
        else:
            key, keys = link.id, new_keys() if self.live else None
            keep(app, key, new_game(app, link, self.side, Seating.HOSTING, keys))
        app.navigator.go(FriendGame(key))

    def paste(self, fields: Mapping[str, str]) -> Waiting[None]:
        if "#" not in fields["link"]:
            raise RefusalError("That is not one of the game’s links. Paste all of it, with its #.")
        return self.app.follow_link(fields["link"])
