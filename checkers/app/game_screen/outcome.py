"""How a game's outcome is said, sounded and shown."""

from collections.abc import Mapping

from checkers.app.core.app import App
from checkers.app.ui.tree import Action, Child, Node, h
from checkers.app.ui.widgets import icon_button
from checkers.rules import Outcome, Reason, Rules, Side

_TIMES = {3: "three times", 4: "four times"}


def outcome_words(
    app: App,
    outcome: Outcome,
    rules: Rules,
    player: Side | None = None,
    names: Mapping[Side, str] | None = None,
) -> tuple[str, str]:
    """The result and its reason. `player` is who "you" are, or None between two people.

    The sides go by their colors, unless they have `names`.
    """
    if outcome.winner is None:
        no_progress = "moves each passed with no capture and no man moved."
        return "Draw", {
            Reason.REPETITION: f"The same position came up {_TIMES[rules.repetitions]}.",
            Reason.FORTY_MOVES: f"Forty {no_progress}",
            Reason.KING_MOVES: f"{rules.quiet_moves} {no_progress}",
            Reason.ENDING_MOVES: "The moves allowed for this ending ran out.",
        }.get(outcome.reason, "Both sides agreed to a draw.")
    names = names or app.settings.names
    lost = outcome.winner.other is player
    loser, has = ("You", "have") if lost else (names[outcome.winner.other], "has")
    reason = {
        Reason.NO_PIECES: f"{loser} {has} no pieces left.",
        Reason.NO_MOVES: f"{loser} {has} nowhere to move.",
        Reason.TIME: f"{loser} ran out of time.",
    }.get(outcome.reason, f"{loser} resigned.")
    return "You win!" if outcome.winner is player else f"{names[outcome.winner]} wins", reason


def announce_outcome(
    app: App, outcome: Outcome, player: Side | None, words: tuple[str, str]
) -> None:
    app.device.announce(aloud(*words))
    lost = player is not None and outcome.winner is player.other
    app.device.sound("draw" if outcome.winner is None else "loss" if lost else "win")


def aloud(headline: str, line: str) -> str:
    return f"{headline} {line}" if headline.endswith("!") else f"{headline}. {line}"


def result_card(
    words: tuple[str, str],
    emblem: Child,
    buttons: Child,
    *,
    won: bool,
    note: Child = None,
    dismiss: Action | None = None,
    kind: str = "",
) -> Node:
    """For `Layout.overlay`: a headline and a line, the reward as a `note`, and what to do next."""
    headline, line = words
    return h(
        "section.result-card",
        dismiss and icon_button("See the board", "close", dismiss),
        h("div.emblem", emblem),
        h("h2", headline, data_say=aloud(headline, line)),
        bool(line) and h("p", line),
        h("p.muted", note) if note and isinstance(note, str) else note,
        h("div.buttons", buttons),
        aria_label="Result",
        class_=f"{kind} won".strip() if won else kind,
    )
