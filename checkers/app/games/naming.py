"""What a match's players, its terms, its score and its opening are called."""

from checkers.app.core.app import App
from checkers.app.games.clocks import INCREMENTS
from checkers.app.games.match import POINTS, Match, Player, Seat, Terms
from checkers.app.ui.portraits import DAILY_OPPONENT
from checkers.app.ui.widgets import plural
from checkers.engine.opponents.roster import OPPONENTS, Opponent
from checkers.rules import AMERICAN, START, Game, Rules, Side
from checkers.rules.openings import opening_name


def opponent_in(seat: Seat) -> Opponent | None:
    """The opponent of the ladder in that seat. The daily's is not one."""
    return OPPONENTS.get(seat.name) if seat.player is Player.COMPUTER else None


def seat_name(app: App, match: Match, side: Side) -> tuple[str, str]:
    """A name for the seat, and a word or two to go beside it."""
    seat, color = match.seat(side), app.settings.names[side]
    if seat.player is Player.COMPUTER:
        if not (opponent := opponent_in(seat)):
            return DAILY_OPPONENT.name, "Computer"
        return opponent.name, f"Computer · {opponent.label}" if opponent.label else "Computer"
    if seat.player is Player.FRIEND:
        return seat.name or "Friend", color
    if side is match.you:
        return "You", color
    return (seat.name, color) if seat.name else (color, "")


def recorded_name(app: App, match: Match, side: Side) -> str:
    """For a list of games or a file."""
    seat = match.seat(side)
    if opponent := opponent_in(seat):
        return f"Computer ({opponent.label or opponent.name})"
    return "Computer" if seat.player is Player.COMPUTER else seat_name(app, match, side)[0]


def rules_in_words(rules: Rules) -> list[str]:
    """Nothing for American checkers."""
    return [*([] if rules.base == AMERICAN else [rules.title]), *rules.house_rules]


def terms_in_words(terms: Terms, bottom: str, top: str) -> list[str]:
    """All that is not usual. `bottom` and `top` are what the two players are called."""
    words = rules_in_words(terms.rules)
    if terms.head_start:
        giver = top if terms.head_start > 0 else bottom
        men = plural(abs(terms.head_start), "man", "men")
        words.append(f"{giver} give{'' if giver == 'You' else 's'} up {men}")
    if terms.minutes:
        words.append(f"{terms.minutes} min + {INCREMENTS[terms.minutes]} s")
    return words


def unusual_terms(app: App, match: Match) -> list[str]:
    return terms_in_words(match.terms, *bottom_and_top(app, match))


def match_score(app: App, match: Match) -> str:
    """Of a ballot's two halves, once the second is over."""
    if not (match.first_half and match.result):
        return ""
    ours = POINTS[match.first_half] + POINTS[match.result]
    bottom, top = bottom_and_top(app, match)
    return f"Match score: {bottom} {_in_halves(ours)}, {top} {_in_halves(2 - ours)}"


def bottom_and_top(app: App, match: Match) -> list[str]:
    return [seat_name(app, match, side)[0] for side in (match.bottom, match.bottom.other)]


def _in_halves(points: float) -> str:
    return {0.5: "½", 1.5: "1½"}.get(points, str(int(points)))


def opening_of(game: Game) -> str:
    """The name of the game's opening, or nothing."""
    return (game.start == START and opening_name(game.moves)) or ""
