import pytest

from checkers.app.club.friend_games import FRIEND_GAMES, MAX_GAMES
from checkers.app.records import ARCHIVE
from checkers.rules import Side
from tests.app.driver import ADDRESS, Driver


def link(driver):
    return dict(driver.controls("click"))["Send link"]["data-text"].removeprefix(ADDRESS)


def stored(driver):
    return driver.storage[FRIEND_GAMES.key]


@pytest.fixture
def ann():
    return Driver().click("Menu", "A friend by link", "Start a new game").move("11-15")


@pytest.fixture
def bob(ann):
    return Driver(link=link(ann), entropy=50)


def test_the_friend_sees_the_move_from_the_other_side(ann, bob):
    assert (bob.fen, bob.board["flipped"]) == (ann.fen, False)
    assert [step["path"] for step in bob.motion] == [[11, 15]]
    assert "Your friend played 11-15" in bob.text
    assert ann.reload().board["moves"] == []


def test_a_whole_game_reaches_both_lists_of_past_games(ann, bob):
    mover, waiter = bob, ann
    while mover.board["moves"]:
        mover.send("move", ticket=mover.board["ticket"], path=mover.board["moves"][0]["path"])
        waiter.open(link(mover))
        mover, waiter = waiter, mover
    ours, theirs = (each.app.saves[ARCHIVE][0] for each in (ann, bob))
    assert ours.outcome and ours == theirs._replace(player=Side.BLACK)


def test_the_friend_may_be_asked_to_move_first():
    host = Driver().click("Menu", "A friend by link").choose("Red").click("Start a new game")
    guest = Driver(link=link(host), entropy=50).move("9-13")
    assert host.open(link(guest)).move("22-18").offers("Send link")


def test_an_older_link_is_named_and_overwrites_nothing(ann, bob):
    first = link(bob.move("23-19"))
    before = stored(ann.open(first).move("8-11"))
    assert "older than your game" in ann.open(first).text
    assert stored(ann) == before


def test_a_contradicting_link_is_named_and_overwrites_nothing(ann, bob):
    before = stored(ann.open(link(bob.move("23-19"))))
    ann.open(link(bob.click("Undo", "Take it back").move("22-17")))
    assert "At move 1 it has 22-17, but your game has 23-19" in ann.text
    assert stored(ann) == before


def test_a_link_with_a_move_made_elsewhere_asks_first(ann, bob):
    elsewhere = Driver(link=link(bob.move("23-19")), entropy=70).move("8-11")
    latest, before = link(bob.open(link(elsewhere)).move("22-17")), stored(ann)
    assert stored(ann.open(latest).click("Cancel")) == before
    assert ann.open(latest).click("Use the link").fen == bob.fen


def test_ones_own_link_does_not_hand_over_the_other_side(ann):
    assert ann.open(link(ann)).board["moves"] == []
    assert "your own link" in ann.said()[-1]


def test_a_cut_link_changes_nothing(ann, bob):
    before = stored(ann)
    assert "cut short" in ann.open(link(bob.move("23-19"))[:-1]).text
    assert stored(ann) == before


def test_a_link_can_be_pasted_with_the_message_around_it(ann, bob):
    message = f"Your go! {ADDRESS}{link(bob.move('23-19'))}. Good luck"
    assert "not a friend’s link" in ann.click("Games").submit(link="hello").text
    assert ann.click("OK").submit(link=message).fen == bob.fen


def test_resigning(ann, bob):
    assert "You win!" in ann.open(link(bob.click("Resign", "Resign"))).text


def test_agreeing_a_draw(ann, bob):
    bob.open(link(ann.click("Menu", "Offer a draw"))).click("Accept")
    assert "agreed to a draw" in ann.open(link(bob)).text


def test_naming_and_removing(ann):
    ann.click("Menu", "Name your friend").submit(name=" Bob ")
    assert "Bob Move 1: 11-15 Waiting" in ann.click("Games").text
    ann.click("Bob", "Menu", "Remove this game", "Remove")
    assert ann.app.saves[FRIEND_GAMES] == []


def test_only_a_finished_game_makes_room_for_a_new_one(ann):
    for _ in range(MAX_GAMES):
        ann.click("Games", "Start a new game")
    assert "Finish or remove one first" in ann.text
    ann.click("Close", "Resign", "Resign", "Games", "Start a new game")
    games = ann.app.saves[FRIEND_GAMES]
    assert len(games) == MAX_GAMES and not any(game.record().outcome for game in games)


def test_merging_takes_the_later_state_of_a_game_only(ann, bob):
    early = ann.app.saves[FRIEND_GAMES]
    late = ann.open(link(bob.move("23-19"))).app.saves[FRIEND_GAMES]
    assert FRIEND_GAMES.merge(early, late) == FRIEND_GAMES.merge(late, early) == late


def test_looking_at_a_finished_game_leaves_past_games_in_order(ann):
    ann.click("Menu", "A friend by link", "Start a new game", "Resign", "Resign")
    ann.open("#fen=B:W29:B21,22&mode=two").move("21-25").click("Menu", "A friend", "Friend")
    assert [each.opponent for each in ann.app.saves[ARCHIVE]] == ["two", "friend"]


def test_the_screen_says_that_a_link_was_handed_over_only_when_it_was(ann):
    assert "Send your move" in ann.click("Send link", result="cancelled").text
    assert "Paste it into a message" in ann.click("Send link").text and ann.offers("Send again")
