"""How a game's ending is said, sounded and shown."""

from checkers.app.core.app import App
from checkers.app.ui.tree import Action, Child, Node, h
from checkers.app.ui.widgets import disc, icon_button
from checkers.rules import Outcome, Reason, Side


def outcome_words(
    app: App, outcome: Outcome, player: Side | None, opponent: str = ""
) -> tuple[str, str]:
    """The result and its reason. `player` is who "you" are, or None between two people.

    The other side goes by its color, unless `opponent` names it.
    """
    if outcome.winner is None:
        return "Draw", {
            Reason.REPETITION: "The same position came up three times.",
            Reason.FORTY_MOVES: "Forty moves each passed with no capture and no man moved.",
        }.get(outcome.reason, "Both sides agreed to a draw.")
    names = app.settings.names | ({player.other: opponent} if player and opponent else {})
    lost = outcome.winner.other is player
    loser, has = ("You", "have") if lost else (names[outcome.winner.other], "has")
    reason = {
        Reason.NO_PIECES: f"{loser} {has} no pieces left.",
        Reason.NO_MOVES: f"{loser} {has} no legal move.",
        Reason.TIME: f"{loser} ran out of time.",
    }.get(outcome.reason, f"{loser} resigned.")
    return "You win!" if outcome.winner is player else f"{names[outcome.winner]} wins", reason


def announce_outcome(app: App, outcome: Outcome, player: Side | None, opponent: str = "") -> None:
    headline, reason = outcome_words(app, outcome, player, opponent)
    app.device.announce(f"{headline.rstrip('!')}. {reason}")
    lost = player is not None and outcome.winner is player.other
    app.device.sound("draw" if outcome.winner is None else "loss" if lost else "win")


def result_card(
    app: App,
    outcome: Outcome,
    player: Side | None,
    dismiss: Action,
    buttons: Child,
    note: Child = None,
    *,
    opponent: str = "",
    emblem: Child = None,
) -> Node:
    """For `Layout.overlay`: the result, over the board, with what to do next."""
    headline, reason = outcome_words(app, outcome, player, opponent)
    winners = [disc(outcome.winner, king=True)] if outcome.winner else map(disc, Side)
    return h(
        "section.ending",
        icon_button("See the board", "close", dismiss),
        h("div.emblem", emblem or winners),
        h("h2", headline),
        h("p", reason),
        h("p.muted", note) if note and isinstance(note, str) else note,
        h("div.buttons", buttons),
        aria_label="Result",
        class_="won" if outcome.winner and player is not outcome.winner.other else None,
    )
