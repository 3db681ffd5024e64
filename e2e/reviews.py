"""A finished game in the page, and its review there and here."""

from checkers.app.games.match import Kind, Match, Player, Seat
from checkers.app.games.stores import COMPUTER_GAME
from checkers.app.saved.reviews import REVIEWS, StoredReview
from checkers.coach.reviewing import Reviewer
from checkers.engine import Engine, endgames
from checkers.rules import Outcome, Reason, Side
from checkers.work import finish

_READ = """key => new Promise((resolve) => {
    indexedDB.open("checkers").onsuccess = ({ target: { result: database } }) => {
        const reading = database.transaction("records").objectStore("records").get(key);
        reading.onsuccess = () => resolve(reading.result, database.close());
    };
})"""


def resigned(game):
    """Storage in which Black has just resigned `game` to Normal."""
    match = Match("reviewed", Kind.STANDARD, Seat(), Seat(Player.COMPUTER, "normal"), Side.BLACK, 0)
    match = match.following(game, 0, Outcome(Side.WHITE, Reason.RESIGNATION))
    return {COMPUTER_GAME.key: COMPUTER_GAME.dumps(match)}


def native_review(game):
    """By the compiled engine, with the optional endgames loaded, which a new page lacks."""
    finish(endgames.FULL.load())
    return StoredReview.of(finish(Reviewer(Engine(book=False), game).run()), 0)


def review_in_page(player, key):
    address, _ = REVIEWS.change(key, None)
    return REVIEWS.loads(player.idle().page.evaluate(_READ, address))
