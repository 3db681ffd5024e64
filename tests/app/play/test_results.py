import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from checkers.app.game_screen.starting import new_match, opposing_seat, start_match
from checkers.app.games.match import Kind
from checkers.app.games.stores import COMPUTER_GAME, FINISHED, UNFINISHED
from checkers.app.progress.career import read_career
from checkers.app.progress.scoring import note_analysis
from checkers.app.saved.daily import ACTIVE_DAYS
from checkers.app.saved.results import RESULTS, Scorecard, merged
from checkers.rules import START, Game, Side
from tests.app.backups.files import backup_of, restore
from tests.app.driver import Driver, walk
from tests.app.play.endings import lose, lost_game, new_game, skip_to, start, win, won_game
from tests.app.today.playing import any_move
from tests.coach.conftest import quick_reviews

__all__ = ["quick_reviews"]

A_PIECE_DOWN = ["9-13", "24-19", "5-9", "28-24", "12-16", "19x12"]
SCORECARDS = st.builds(
    Scorecard,
    st.just("easy"),
    st.sampled_from(["win", "draw", "loss"]),
    st.integers(1, 9),
    st.integers(0, 3),
    st.sampled_from([None, 800]),
)


def crowns_shown(driver):
    labels = (attributes.get("aria-label", "") for _, attributes, _ in walk(driver.trees))
    return [int(label[0]) for label in labels if label.endswith("of 3 crowns")]


def begin(kind, moves, opponent="easy"):
    driver = Driver()
    match = new_match(driver.app, opposing_seat(opponent), Side.BLACK, Game(START, moves), kind)
    start_match(driver.app, match)
    return driver.send("wake")


def scorecards(driver):
    """Each result, with its crowns and whether it is rated, oldest first."""
    cards = sorted(driver.stored(RESULTS).values(), key=lambda each: each.ended)
    return [(each.result, each.crowns, each.rating is not None) for each in cards]


def lose_on_the_board(driver):
    return skip_to(driver, lost_game().moves[:-1]).settle()


HELP = {
    "undo": lambda driver: driver.click("Undo"),
    "hint": lambda driver: driver.click("Hint"),
    "engine": lambda driver: driver.click("More", "Moves", "Engine").back(),
    "coach": lambda driver: driver.click("More", "Moves", "Coach").back(),
}


def test_an_unaided_win_earns_three_crowns_a_rating_and_the_next_opponent():
    driver = win(start("Easy"))
    rating = driver.run(read_career(driver.app)).rating
    assert scorecards(driver) == [("win", 3, True)]
    for _ in range(2):
        assert crowns_shown(driver) == [3] and f"Rating {rating.points} +" in driver.text
        driver.reload().settle()
    assert "Dash Computer" in driver.click("Next: Dash").text and driver.fen == START.fen()
    assert "Next up: Dash" in driver.click("Menu").text


@pytest.mark.parametrize(
    ("kinds", "crowns"), [*(([each], 2) for each in HELP), (["hint", "undo"], 1)]
)
def test_help_costs_a_win_crowns_and_its_rating(kinds, crowns):
    driver = start("Easy").move("11-15").settle()
    for kind in kinds:
        HELP[kind](driver)
    assert crowns_shown(win(driver)) == [crowns] and scorecards(driver) == [("win", crowns, False)]


@pytest.mark.parametrize("kind", HELP)
def test_help_is_no_way_out_of_a_rated_loss(kind):
    driver = HELP[kind](start("Easy").move("11-15").settle())
    assert "rated loss" in driver.click("Resign").text
    assert scorecards(driver.click("Resign")) == [("loss", 0, True)]


def test_looking_over_the_moves_is_no_help():
    driver = start("Easy").move("11-15").settle().click("More", "Moves", "Previous").settle(20)
    assert not driver.app.saves[COMPUTER_GAME].hinted


def test_analysis_of_the_games_position_is_help_and_of_another_is_not():
    driver = start("Easy").move("11-15").settle()
    note_analysis(driver.app, START)
    assert not driver.app.saves[COMPUTER_GAME].hinted
    note_analysis(driver.app, driver.app.saves[COMPUTER_GAME].game().position)
    assert driver.app.saves[COMPUTER_GAME].hinted


def test_a_hint_at_the_games_position_on_another_board_is_help():
    driver = start("Easy").move("11-15").settle()
    driver.open(f"#fen={driver.fen}&mode=two").click("Hint")
    assert driver.app.saves[COMPUTER_GAME].hinted


def test_a_resignation_is_taken_back_at_once_and_leaves_no_loss():
    driver = lose(start("Easy")).click("Undo")
    assert not driver.stored(RESULTS) and not driver.stored(FINISHED)
    assert scorecards(win(driver)) == [("win", 2, False)]


@pytest.mark.parametrize(
    ("end", "then", "stands"),
    [
        (win, lambda driver: driver.click("Resign", "Resign"), ("win", 3, True)),
        (win, lambda driver: driver.move(won_game().moves[-1]), ("win", 3, True)),
        (lose_on_the_board, win, ("loss", 0, True)),
        (lambda driver: lose(driver).click("Menu").back(), win, ("loss", 0, True)),
        (lambda driver: lose(driver).reload(), win, ("loss", 0, True)),
    ],
)
def test_a_result_stands_and_play_after_it_is_a_second_try(end, then, stands):
    driver = end(start("Easy"))
    (first,) = driver.stored(FINISHED).values()
    assert "Second try" in driver.click("Undo").reload().text
    assert "Second try" in then(driver).settle().text and scorecards(driver) == [stands]
    games = driver.stored(FINISHED)
    assert games.pop(first.id) == first and [each.kind for each in games.values()] == [Kind.RETRY]
    driver.click("Play again")
    assert driver.app.saves[COMPUTER_GAME].kind is Kind.STANDARD


def test_a_result_from_another_device_stands_when_the_game_goes_on_here():
    here = start("Easy").move("12-16").settle()
    restore(here, backup_of(win(here.copy()))).open("#/play/computer")
    assert scorecards(here.click("Resign", "Resign")) == [("win", 3, True)]


def one_move_on(driver):
    driver.now += 1000
    return any_move(driver.visit("#/play/computer")).settle()


def test_a_game_that_was_finished_on_another_device_is_over_here():
    here = one_move_on(Driver())
    there = one_move_on(here.copy()).click("Resign", "Resign")
    assert not restore(here, backup_of(there)).visit("#/play").offers("Your game")
    assert here.app.saves[COMPUTER_GAME] == there.app.saves[COMPUTER_GAME]


def test_it_is_no_rival_to_the_game_that_followed_it_there():
    here = one_move_on(Driver())
    there = one_move_on(restore(Driver(entropy=50), backup_of(here)))
    there.click("Resign", "Resign", "Play again").move("9-13")
    assert "Backup restored" in restore(here, backup_of(there)).text
    assert here.app.saves[COMPUTER_GAME] == there.app.saves[COMPUTER_GAME]


def test_a_game_that_went_on_elsewhere_after_its_end_here_is_not_rated_twice():
    here = one_move_on(Driver())
    there = one_move_on(here.copy())
    backup, ended = backup_of(there), backup_of(here.click("Resign", "Resign"))
    assert "Second try" in restore(here, backup).visit("#/play/computer").text
    assert "Nothing to restore" in restore(here, backup_of(restore(there, ended))).text
    here.visit("#/play/computer").click("Resign", "Resign")
    assert scorecards(here) == [("loss", 0, True)]
    assert "Nothing to restore" in restore(here, backup).text


@pytest.mark.parametrize(
    ("rules", "players", "undone"),
    [(["5 min"], [], False), (["Pool"], [], True), ([], ["Two players"], False)],
)
def test_an_unrated_ending_from_another_device_is_not_written_over(rules, players, undone):
    here = new_game(*rules, players=players).move("11-15").settle(longest_pause=500)
    route, there = here.route, here.copy().open(here.route)
    any_move(here).settle(longest_pause=500)
    if undone:
        any_move(here.click("Undo"))
    ended = there.click("Resign", "Resign").stored(FINISHED)
    restore(here, backup_of(there)).open(route).click("Resign", "Resign")
    assert ended.items() < here.stored(FINISHED).items()


def test_a_game_that_the_last_release_took_back_after_a_win_is_a_second_try():
    old = json.loads(COMPUTER_GAME.dumps(start("Easy").app.saves[COMPUTER_GAME]))["data"]
    old |= {"rated_as": "win", "crowns": 3, "undone": True, "moves": "11-15 23-19"}
    driver = Driver({COMPUTER_GAME.key: json.dumps({"version": 2, "data": old})})
    assert not driver.click("Resign", "Resign").stored(RESULTS)
    assert old["id"] not in driver.stored(FINISHED)


@pytest.mark.parametrize(
    ("rules", "moves", "lost"),
    [([], A_PIECE_DOWN, True), ([], A_PIECE_DOWN[:4], False), (["5 min"], A_PIECE_DOWN, False)],
)
def test_replacing_a_rated_game_when_behind_is_a_loss_and_the_question_says_so(rules, moves, lost):
    driver = skip_to(new_game(*rules), moves).click("New game", "Start")
    assert ("loss" in driver.text) == lost and not driver.click("Cancel").stored(RESULTS)
    assert scorecards(driver.click("Start", "Start new game")) == [("loss", 0, True)] * lost
    assert [each.moves.split() for each in driver.stored(FINISHED).values()] == [moves] * lost
    assert len(driver.stored(ACTIVE_DAYS)) == lost


@given(st.lists(SCORECARDS, min_size=2, max_size=2, unique_by=lambda each: each.ended))
def test_two_devices_agree_on_a_result_and_the_first_rated_one_stands(pair):
    both = merged(*pair)
    assert both == merged(*reversed(pair)) == merged(both, pair[0]) == merged(both, pair[1])
    assert both.crowns == max(each.crowns for each in pair)
    assert all(both.rating and both.ended <= each.ended for each in pair if each.rating)


def test_a_loss_offers_a_rematch_and_in_time_an_easier_opponent():
    driver = lose(start("Hard"))
    assert not driver.offers("Try")
    assert "Bamboo Computer" in lose(driver.click("Play again")).click("Try Bamboo").text


def resigned_after(moves):
    return skip_to(start("Hard"), moves.split()).click("Resign", "Resign")


def test_a_loss_leads_to_the_move_that_lost_it():
    driver = resigned_after("9-13 24-19 5-9 28-24 12-16 19x12")
    assert "The game turned at move 3." in driver.settle().text
    before = Game(moves=["9-13", "24-19", "5-9", "28-24"]).position
    assert driver.click("See move 3").fen == before.fen()
    assert "turned" not in driver.back().settle().click("Undo").text


def test_a_good_game_that_is_resigned_has_no_turning_point():
    driver = resigned_after("11-15 23-19 8-11 22-17 4-8 17-13").settle()
    assert "turned" not in driver.text and not driver.offers("See move")


def test_a_lost_game_too_long_to_review_ends_without_a_complaint(monkeypatch):
    monkeypatch.setattr("checkers.coach.reviewing.MOST_PLIES", 4)
    driver = resigned_after("9-13 24-19 5-9 28-24 12-16 19x12").settle()
    assert not driver.screen["dialog"] and driver.offers("Review")


@pytest.mark.parametrize("kind", [Kind.RETRY, Kind.SET_UP])
def test_practice_does_not_count_and_is_no_ballot(kind):
    driver = begin(kind, ["11-15", "23-19"])
    before = driver.fen
    driver.click("Resign", "Resign").settle()
    assert not driver.offers("Play the other side")
    assert not driver.stored(RESULTS) and driver.click("Try again").fen == before


def test_a_ballots_two_halves_end_with_a_match_score():
    driver = begin(Kind.BALLOT, ["11-15", "23-19"]).click("Resign", "Resign").settle()
    driver.click("Play the other side").settle().reload()
    assert "You Red" in driver.text
    score = "You 0, Biscuit 2"
    assert score in driver.click("Resign", "Resign").settle().text
    assert score in driver.click("See the board").text
    assert score in driver.copy().click("New game", "Start").open("#/me/games").text
    assert not driver.offers("Play the other side")
    assert all(result.rating for result in driver.stored(RESULTS).values())


@pytest.mark.parametrize("way", [["Undo"], ["Review", "All moves", "More", "Try again"]])
def test_a_second_try_between_a_ballots_halves_keeps_the_other_side_and_the_first_result(way):
    driver = begin(Kind.BALLOT, ["11-15", "23-19"])
    ballot = driver.fen
    driver.click("Resign", "Resign").reload()
    for step in way:
        driver.click(step).settle()
    assert "Second try" in driver.reload().text
    assert driver.click("More").offers("Play the other side")
    driver.back().click("Resign", "Resign", "Try again", "Resign", "Resign")
    assert driver.click("Play the other side").fen == ballot and "You Red" in driver.text
    assert "You 0, Biscuit 2" in driver.settle().click("Resign", "Resign").text
    assert not driver.reload().click("Undo", "More").offers("Play the other side")


def test_play_leads_back_to_a_game_that_has_no_move_of_the_players_yet():
    driver = begin(Kind.BALLOT, ["11-15", "23-19"])
    ballot = driver.fen
    assert driver.click("Menu", "Learn", "Play", "Your game").fen == ballot


@pytest.mark.parametrize(("rules", "number"), [("american", 2), ("pool", 2), ("russian", 1)])
def test_play_numbers_a_move_as_the_list_of_moves_does(rules, number):
    driver = Driver(link=f"#fen=W:W21-32:B1-12&mode=two&rules={rules}")
    assert f"Continue at move {number}" in any_move(driver).open("#/play").text


def test_a_remark_stays_until_the_next_move_and_can_be_turned_off():
    driver = Driver(link="#fen=B:W20,32:B1,25&mode=puddle").move("25-29").settle()
    assert "A king! Was he a frog before?" in driver.reload().text
    quiet = driver.copy().click("More", "Settings").choose("Opponents’ remarks").back()
    assert "A king!" not in quiet.text and "A king!" not in driver.move("1-5").text


def test_a_game_that_was_put_aside_changes_places_with_the_one_in_progress():
    driver = start("Hard").move("11-15").settle()
    aside = driver.app.saves[COMPUTER_GAME]
    start("Pip", driver).click("Start new game").move("9-13").settle()
    driver.app.database.put(UNFINISHED, aside.id, aside)
    assert "Bruno Computer" in driver.click("Menu", "Against Bruno").text
    assert driver.click("Menu").offers("Against Pip")
