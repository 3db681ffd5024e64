import pytest

from checkers.app.games.stores import FINISHED
from checkers.app.saved.friends import LINK_GAMES
from tests.app.backups.files import backup_of, restore
from tests.app.driver import ADDRESS, Driver, text_of


def link(driver):
    if driver.offers("Invitation"):
        text = link(driver.click("Invitation"))
        driver.back()
        return text
    texts = [each["data-text"] for _, each in driver.controls("click") if "data-text" in each]
    return texts[0].partition(ADDRESS)[2]


def stored(driver):
    return driver.stored(LINK_GAMES)


@pytest.fixture
def ann():
    driver = Driver().click("Menu", "A friend far away", "Invite a friend")
    return driver.back().move("11-15")


@pytest.fixture
def bob(ann):
    return Driver(link=link(ann), entropy=50).click("Join")


def test_the_friend_sees_the_move_from_the_other_side(ann, bob):
    assert (bob.fen, bob.board["flipped"]) == (ann.fen, False)
    assert [step["path"] for step in bob.motion[-1:]] == [[11, 15]]
    assert "Your friend moved a man" in bob.text
    assert ann.reload().board["moves"] == []


def test_a_whole_game_reaches_both_lists_of_past_games(ann, bob):
    mover, waiter = bob, ann
    while mover.board["moves"]:
        mover.send("move", ticket=mover.board["ticket"], path=mover.board["moves"][0]["path"])
        waiter.open(link(mover))
        mover, waiter = waiter, mover
    ours, theirs = (next(iter(each.stored(FINISHED).values())) for each in (ann, bob))
    assert ours.outcome and (ours.moves, ours.outcome) == (theirs.moves, theirs.outcome)


def test_the_friend_may_be_asked_to_move_first():
    host = Driver().click("Menu", "A friend far away").choose("Red").click("Invite a friend")
    guest = Driver(link=link(host), entropy=50).click("Join").move("9-13")
    assert host.open(link(guest)).move("22-18").offers("Send link")


def test_an_older_link_is_named_and_overwrites_nothing(ann, bob):
    first = link(bob.move("23-19"))
    before = stored(ann.open(first).move("8-11"))
    assert "older than your game" in ann.open(first).text
    assert stored(ann) == before


def test_a_contradicting_link_is_named_and_overwrites_nothing(ann, bob):
    before = stored(ann.open(link(bob.move("23-19"))))
    ann.open(link(bob.click("Undo").move("22-17")))
    assert "differ at move 1" in ann.text
    assert stored(ann) == before


def test_a_link_with_a_move_made_elsewhere_asks_first(ann, bob):
    elsewhere = Driver(link=link(bob.move("23-19")), entropy=70).click("Join").move("8-11")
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
    assert "not one of the game’s links" in ann.click("Games").submit(link="hello").text
    assert ann.click("OK").submit(link=message).fen == bob.fen


def test_resigning(ann, bob):
    assert "You win!" in ann.open(link(bob.click("Resign", "Resign"))).text
    assert "not sent yet" in text_of(bob.screen["regions"]["overlay"])
    assert "Link copied" in text_of(bob.click("Send link").screen["regions"]["overlay"])


def test_agreeing_a_draw(ann, bob):
    bob.open(link(ann.click("More", "Offer a draw"))).click("Accept")
    assert "agreed to a draw" in ann.open(link(bob)).text


def test_a_name_is_kept_as_it_is_typed_and_a_game_can_be_removed(ann):
    ann.click("More", "Names").type("Your friend’s name", " Bob ").back(2)
    assert ann.click("More", "Names").field("Your friend’s name")["value"] == "Bob"
    assert "Bob Move 1" in ann.click("Done", "Games").text
    assert stored(ann.click("Bob", "More", "Remove this game", "Remove")) == {}


def test_a_link_carries_its_senders_name(ann, bob):
    bob.click("More", "Names").type("Your name", "Bob & <i>").click("Done").move("23-19")
    assert "Bob & <i> moved" in ann.open(link(bob) + ").").text


def test_ones_own_link_on_another_device_allows_a_change_of_sides(ann):
    elsewhere = Driver(link=link(ann), entropy=70).click("Join", "More", "Change sides", "Play")
    assert elsewhere.reload().board["moves"] == [] and elsewhere.board["flipped"]


def test_a_released_link_greets_and_survives_a_reload_before_joining():
    guest = Driver(link="#friend=10123456789abo44kmW2&name=Ann").reload()
    assert "Ann invites you" in guest.text
    assert "Ann offers a draw" in guest.click("Join").text and guest.board["moves"]


def test_a_rematch_by_link_changes_the_colors(ann, bob):
    ann.open(link(bob.click("Resign", "Resign"))).click("Rematch")
    assert "wants a rematch" in bob.open(link(ann)).text
    assert ann.open(link(bob.click("Join").move("9-13"))).board["moves"]
    assert "This series: you 1, your friend 1." in ann.click("Resign", "Resign").text


def test_a_rematch_that_the_friend_begins_offers_its_invitation_until_it_is_sent(ann, bob):
    ann.open(link(bob.click("Resign", "Resign"))).click("Rematch", "Copy invitation")
    assert not ann.reload().screen["dialog"] and not bob.click("Rematch").screen["dialog"]


def test_the_score_has_a_game_whose_last_link_is_opened_after_its_rematch(ann, bob):
    result = link(bob.click("Resign", "Resign"))
    rematch = link(bob.click("Rematch").move("9-13"))
    ann.open(rematch).click("Join").open(result).open(rematch)
    assert "you 1, your friend 1" in ann.click("Resign", "Resign").text


def test_ones_own_link_to_a_removed_game_does_not_turn_its_result_around(bob):
    own = link(bob.click("Resign", "Resign"))
    bob.click("More", "Remove this game", "Remove")
    assert "your own link" in bob.open(own).text and stored(bob) == {}
    assert [each.result for each in bob.stored(FINISHED).values()] == ["loss"]


def test_a_rematch_that_was_played_and_removed_is_not_begun_again(ann, bob):
    first = ann.open(link(bob.click("Resign", "Resign"))).route
    ann.open(link(bob.open(link(ann.click("Rematch"))).click("Join").move("9-13")))
    ann.click("Resign", "Resign", "More", "Remove this game", "Remove")
    assert "new invitation" in ann.open(first).click("Rematch").text and len(stored(ann)) == 1


def test_a_sent_move_is_taken_back_with_the_friends_consent(ann, bob):
    ann.open(link(bob.move("23-19")))
    bob.click("Send link", "Undo", "Ask")
    assert bob.open(link(ann.open(link(bob)).click("Allow"))).move("22-17")
    assert ann.open(link(bob)).fen == bob.fen


def test_a_move_that_the_friend_has_seen_never_comes_back_unasked(ann, bob):
    ann.open(link(bob.move("23-19"))).move("8-11")
    assert ann.copy().click("Send link", "More", "Offer a draw", "Undo").offers("Ask")
    bob.open(link(ann)).move("22-17").click("Send link", "Undo", "Ask")
    assert bob.offers("Send link")
    ann.open(link(bob)).click("Allow")
    assert ann.click("Undo").offers("Ask")


def test_friends_can_go_on_from_either_of_two_games_that_differ(ann, bob):
    other = link(bob.copy().move("22-17"))
    assert "differs" in ann.open(link(bob.move("23-19"))).open(other).text
    assert "22-17" in ann.click("Use the link").text


def test_a_game_that_goes_on_after_a_crossed_draw_leaves_the_past_games(ann, bob):
    ann.open(link(bob.move("23-19"))).move("8-11")
    offer, answer = link(ann.click("More", "Offer a draw")), link(bob.open(link(ann)).move("22-17"))
    accepted = link(Driver(link=offer, entropy=70).click("Join", "Accept"))
    assert ann.open(accepted).stored(FINISHED)
    assert not ann.open(answer).click("Use the link").stored(FINISHED) and ann.board["moves"]


def test_a_draw_offer_can_be_withdrawn(ann, bob):
    assert bob.open(link(ann.click("More", "Offer a draw"))).offers("Accept")
    bob.open(link(ann.click("More", "Withdraw the draw offer")))
    assert "withdrew the draw offer" in bob.text and not bob.offers("Accept")


def test_a_lapsed_offer_is_told_even_when_a_jump_is_due(ann, bob):
    ann.click("More", "Offer a draw")
    assert "your draw offer has lapsed" in ann.open(link(bob.move("22-18"))).text


def test_a_draw_offer_that_crosses_a_move_is_told_to_both(ann, bob):
    offer, answer = link(ann.click("More", "Offer a draw")), link(bob.move("23-19"))
    assert "your draw offer has lapsed" in ann.copy().open(answer).text
    assert "agreed to a draw" in ann.open(link(bob.open(offer).click("Accept the draw"))).text


def test_an_offer_that_was_declined_is_not_made_again(ann, bob):
    offer = link(ann.click("More", "Offer a draw"))
    assert "older than your game" in bob.open(offer).move("23-19").open(offer).text


def test_back_from_the_moves_returns_to_the_friends_game(ann):
    route = ann.route
    assert ann.click("More", "Moves").back().route == route


def test_a_restore_takes_the_later_state_of_a_game_and_keeps_both_of_a_conflict(ann, bob):
    early, other = ann.copy(), ann.copy().open(link(bob.copy().move("22-17")))
    late = stored(ann.open(link(bob.move("23-19"))))
    assert stored(restore(ann, backup_of(early))) == stored(restore(early, backup_of(ann))) == late
    assert len(stored(restore(ann, backup_of(other)))) == 2


def test_the_screen_says_that_a_link_was_handed_over_only_when_it_was(bob):
    assert "not sent yet" in bob.move("23-19").click("Send link", result="cancelled").text
    assert "Paste it into a message" in bob.click("Send link").text and bob.offers("Send again")


def test_sent_and_unsent_moves_differ_after_a_reload_and_in_the_list(bob):
    assert "not sent yet" in bob.move("23-19").reload().text
    assert "Not sent" in bob.click("Games").text
    bob.back().click("Send link", result="shared")
    assert "is sent" in bob.reload().text and "Their turn" in bob.click("Games").text


def test_a_link_that_was_shown_for_copying_may_have_been_sent(bob):
    bob.move("23-19").click("Send link", result="failed").click("Done")
    assert "not sent" not in bob.text and "has to agree" in bob.click("Undo").text
