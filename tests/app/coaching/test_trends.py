from checkers.app.games.match import Kind, Match, Player, Seat
from checkers.app.games.stores import FINISHED
from checkers.app.saved.drills import DRILLS
from checkers.app.saved.learning import ATTEMPTS
from checkers.app.saved.reviews import REVIEWS
from checkers.coach import training
from checkers.coach.training import Attempt
from checkers.rules import Outcome, Reason, Side
from tests.app.coaching.reviews import after_a_missed_shot, quick_reviews
from tests.app.driver import Driver
from tests.coach.known import GIFT, SHOT_LINE, game_of

__all__ = ["quick_reviews"]

DAY = 86_400_000


def keep_game(driver, moves, you, days_ago, **changes):
    seats = {you: Seat(), you.other: Seat(Player.COMPUTER, "easy")}
    when = driver.now - days_ago * DAY
    match = Match(f"g{days_ago}", Kind.STANDARD, seats[Side.BLACK], seats[Side.WHITE], you, when)
    match = match.following(game_of(moves), when, Outcome(you.other, Reason.RESIGNATION))
    driver.app.database.put(FINISHED, match.id, match._replace(**changes))


def test_a_new_player_has_nothing_to_see_yet():
    assert "Nothing to show yet" in Driver(link="#/me/progress").settle().text


def test_games_and_puzzles_are_counted_by_the_week_and_make_no_drills():
    driver = Driver()
    keep_game(driver, f"{GIFT} 4-8 25-22", Side.WHITE, 15)
    keep_game(driver, f"{GIFT} 4-8 25-22", Side.BLACK, 1)
    earlier = {str(n): Attempt(driver.now - 8 * DAY - n, 700, n % 2 == 0) for n in range(14)}
    earlier["unsettled"] = Attempt(driver.now - 15 * DAY, 700, False)
    attempts = {**earlier, "b": Attempt(driver.now, 700, True)}
    for key, attempt in attempts.items():
        driver.app.database.put(ATTEMPTS, key, attempt)
    screen = driver.open("#/me/progress").settle().app.navigator.screen
    assert screen.given == {2: [1], 0: [0]} and screen.accuracy[2] < screen.accuracy[0]
    then, now = (training.rating(each).points for each in (earlier, attempts))
    assert screen.puzzles.keys() == {0, 1}
    assert f"1 week ago: {then} This week: {now}" in driver.text and not driver.stored(DRILLS)


def test_an_idea_counts_as_found_once_its_drill_is_solved_twice_running():
    driver = after_a_missed_shot()
    for days in (0, 1):
        assert "Ideas you now find" not in driver.visit("#/me/progress").settle().text
        driver.now += days * DAY
        driver.visit("#/learn/drill").move("14-17").settle().move(SHOT_LINE.split()[-1]).settle()
    assert "Ideas you now find The two-for-one" in driver.visit("#/me/progress").settle().text


def test_a_retired_drill_does_not_hold_its_idea_back():
    driver = after_a_missed_shot()
    (drill,) = driver.stored(DRILLS).values()
    today = driver.app.clock.today.toordinal()
    known = drill.card.answered(True, today).answered(True, today + 1)
    for key, card in (drill.key, drill.card.retired(today)), ("another", known):
        assert "Ideas you now find" not in driver.visit("#/me/progress").settle().text
        driver.run(driver.app.database.write([DRILLS.change(key, drill._replace(card=card))]))
    assert "Ideas you now find The two-for-one" in driver.visit("#/me/progress").settle().text


def test_a_second_try_does_not_count_its_first_tries_slips_again():
    driver = Driver()
    keep_game(driver, f"{GIFT} 4-8 25-22", Side.WHITE, 2)
    keep_game(driver, f"{GIFT} 4-8 23-18", Side.WHITE, 1, kind=Kind.RETRY)
    assert driver.open("#/me/progress").settle().app.navigator.screen.given == {0: [1]}


def test_a_player_of_other_rules_is_told_which_games_the_coach_follows():
    driver = Driver()
    keep_game(driver, f"{GIFT} 4-8 25-22", Side.WHITE, 1, ruleset="american-optional")
    for page in "#/me/progress", "#/learn/drills":
        assert "American checkers, with no house rules" in driver.open(page).settle().text
    assert not driver.stored(REVIEWS)
