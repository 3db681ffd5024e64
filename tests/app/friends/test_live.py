import pytest

from checkers.app.core.clock import DAY
from checkers.app.friends.words import NO_RELAY
from checkers.app.games.match import Tally
from checkers.app.games.references import OPENED
from checkers.app.games.stores import FINISHED
from checkers.app.routes.viewer import ENGINE, MOVES
from checkers.app.saved.daily import ACTIVE_DAYS
from checkers.app.saved.friends import LINK_GAMES, Asking, Seating, Sent
from checkers.links import fields_of
from checkers.rules import Side
from tests.app.backups.files import backup_of, restore, veteran
from tests.app.friends.network import Network, Table, game_of, invite, join, moves_of


@pytest.fixture
def table():
    return Table()


def test_three_taps_begin_a_game_on_both_boards(table):
    _, ann, ben = table.play("11-15", "23-19")
    assert moves_of(ann) == moves_of(ben) == "11-15 23-19"
    assert (game_of(ann).player, game_of(ann).friend) == (Side.BLACK, "Ben")
    assert "Ben Here now" in ann.text and "Ann Here now" in ben.text
    assert "Ben moved a man" in ann.text and game_of(ben).sent is Sent.RECEIVED


def test_no_relay_is_called_before_the_player_invites_or_joins(table):
    visitor = table.network.device("#/play/friends")
    assert not visitor.channels and "public relays" in visitor.text
    assert not visitor.open(table.invitation).channels and "public relays" in visitor.text
    assert not visitor.back().reload().channels and not visitor.board["moves"]
    assert not visitor.open("#/play").channels


def test_a_move_waits_for_a_friend_who_is_away_and_play_says_whose_turn_it_is(table):
    network, ann, ben = table
    ben.open("#/learn")
    network.settle()
    assert not ben.channels and "Ben Away" in ann.text
    assert game_of(ann.move("11-15")).sent is Sent.NO
    network.settle()
    assert game_of(ann).sent is Sent.RELAYED
    ann.open("#/learn")
    network.settle()
    assert "Their turn" in ben.open("#/play").text
    network.settle()
    assert "Your turn" in ben.text and not ben.settle().channels
    assert moves_of(ben.click("Ann")) == "11-15" and ben.motion[-1]["path"] == [11, 15]


def test_a_friend_who_falls_silent_is_no_longer_here(table):
    table.ann.settle(steps=14)
    assert "Ben Away" in table.ann.text


def test_old_beats_do_not_bring_a_friend_back(table):
    network, ann, ben = table
    ben.open("#/learn")
    network.settle()
    for device in (ann, ann.reload()):
        network.settle()
        for message in list(network.log):
            device.receive(*message)
        assert "Ben Away" in device.text


@pytest.mark.parametrize("host_is_here", [True, False])
def test_a_second_guest_is_told_that_the_seat_is_taken(host_is_here):
    network = Network()
    ann, invitation = invite(network)
    route = ann.move("11-15").route
    network.settle()
    if not host_is_here:
        ann.open("#/learn")
    ben, carl = join(network, invitation), join(network, invitation, "Carl")
    assert game_of(carl).seating is Seating.TAKEN and not (carl.board["moves"] or carl.channels)
    ben.move("23-19")
    ann.open(route)
    network.settle()
    assert (moves_of(ann), game_of(ann).friend) == ("11-15 23-19", "Ben")


def test_of_two_guests_who_did_not_see_each_other_the_host_seats_one():
    network = Network()
    ann, invitation = invite(network)
    route = ann.route
    ann.open("#/learn")
    ben = join(network, invitation)
    network.kept.clear()
    ben.open("#/learn")
    carl = join(network, invitation, "Carl")
    ann.open(route)
    network.settle()
    ben.open(route)
    network.settle()
    assert [game_of(each).seating for each in (carl, ben)] == [Seating.SEATED, Seating.TAKEN]


def test_links_carry_the_same_game_while_no_relay_answers():
    network = Network().set_up(False)
    ann, invitation = invite(network)
    ben = join(network, invitation)
    assert "No relay" in ben.text
    ben.open(ann.move("11-15").shared_link())
    network.settle()
    ann.open(ben.move("23-19").shared_link())
    network.settle()
    assert ann.move("8-11").offers("Send link")
    network.set_up(True)
    assert moves_of(ben) == "11-15 23-19 8-11" and not ann.offers("Send link")


def test_a_link_from_someone_else_cannot_move_once_the_friend_has_joined(table):
    network, ann, _ = table.play("11-15")
    network.set_up(False)
    carl = join(network, table.invitation, "Carl")
    carl.open("#friend=" + game_of(ann).text + "&live=" + fields_of(table.invitation)["live"])
    network.settle()
    assert "seat is taken" in ann.open(carl.move("22-18").shared_link()).text
    assert moves_of(ann) == "11-15"


@pytest.mark.parametrize("played", ["11-15", "11-15 23-19"])
def test_a_move_is_taken_back_only_if_the_friend_allows_it(played):
    network, ann, ben = Table().play(*played.split())
    ann.click("Undo", "Ask")
    network.settle()
    assert moves_of(ann) == played
    ben.click("Allow")
    network.settle()
    assert moves_of(ann) == moves_of(ben) == "" and ann.board["moves"]


def test_a_refusal_is_told_and_cannot_be_asked_again(table):
    network, ann, ben = table.play("11-15")
    ann.click("Undo", "Ask")
    network.settle()
    ben.click("Decline")
    network.settle()
    assert game_of(ann).asking is Asking.REFUSED and not ann.offers("Undo")


def test_a_draw_names_who_offered_it(table):
    network, ann, ben = table.play("11-15")
    ann.click("More", "Offer a draw")
    network.settle()
    assert "Ann offers a draw" in ben.text
    ben.click("Accept")
    network.settle()
    assert [each.result for each in ann.stored(FINISHED).values()] == ["draw"]


@pytest.mark.parametrize("at_once", [False, True])
def test_a_rematch_changes_the_colors_and_keys_and_keeps_the_score(table, at_once):
    network, ann, ben = table.play("11-15")
    first = game_of(ann.click("Resign", "Resign"))
    network.settle()
    ann.click("Rematch")
    if not at_once:
        network.settle()
        assert "Ann wants a rematch" in ben.text
    ben.click("Rematch")
    network.settle()
    table.play("9-13")
    second = game_of(ann)
    assert (second.player, second.score, moves_of(ann)) == (Side.WHITE, Tally(loss=1), "9-13")
    assert not set(first.keys) & set(second.keys) and len(ann.channels) == 1
    assert "you 0, Ben 2" in ann.click("Resign", "Resign").text


def finish(table):
    table.ann.click("Resign", "Resign")
    table.network.settle()
    return table


def leave(device):
    device.open("#/learn").network.settle()


@pytest.mark.parametrize("offerer", ["ann", "ben"])
def test_a_rematch_begins_though_the_friends_are_never_there_together(table, offerer):
    network, ann, ben = finish(table)
    first, second = (ann, ben) if offerer == "ann" else (ben, ann)
    leave(second)
    first.click("Rematch")
    moves = ["9-13", "22-18"]
    if first is ben:
        first.move(moves.pop(0))
    network.settle()
    leave(first)
    second.now += 20 * DAY
    second.open("#/play").network.settle()
    second.click(offerer.title(), "Rematch").network.settle()
    assert game_of(second.move(moves[0])).seating is not Seating.HOSTING
    network.settle()
    leave(second)
    first.open("#/play").network.settle()
    assert "Your turn" in first.text


def test_a_rematch_can_be_joined_by_its_invitation(table):
    network, ann, ben = finish(table)
    leave(ben)
    ann.click("Rematch").network.settle()
    invitation = ann.click("Invitation").shared_link()
    ann.click("Copy invitation")
    elsewhere = network.device(invitation)
    assert "game that is not here" in elsewhere.text and not elsewhere.stored(LINK_GAMES)
    ben.open(invitation).click("Join").network.settle()
    table.play("9-13", "22-18")
    assert moves_of(ann) == moves_of(ben) == "9-13 22-18"


def test_a_live_rematch_that_was_removed_is_not_offered_again(table):
    _, ann, ben = finish(table)
    earlier = ann.route
    for device in (ann, ben):
        device.click("Rematch").network.settle()
    ann.click("More", "Remove this game", "Remove")
    assert "new invitation" in ann.open(earlier).click("Rematch").text


def test_a_rematch_that_is_never_accepted_can_be_removed(table):
    network, ann, ben = finish(table)
    earlier = ann.route
    ann.click("Rematch").network.settle()
    assert len(ann.click("More", "Remove this game", "Remove").stored(LINK_GAMES)) == 1
    assert "new invitation" in ann.open(earlier).click("Rematch").text
    ben.click("Rematch")
    network.settle()
    assert len(ben.click("More", "Remove this game", "Remove").stored(LINK_GAMES)) == 1


def test_a_rematch_from_an_earlier_game_goes_on_from_the_last(table):
    _network, ann, ben = finish(table)
    earlier = ann.route
    for device in (ann, ben):
        device.click("Rematch").network.settle()
    finish(table)
    for device in (ann, ben):
        device.open(earlier).click("Rematch").network.settle()
    assert (game_of(ann).score, game_of(ben).score) == (Tally(loss=2), Tally(win=2))


def test_the_score_agrees_when_both_resign_and_ask_for_a_rematch_at_once(table):
    network, ann, ben = table
    for device in (ann, ben):
        device.click("Resign", "Resign", "Rematch")
    network.settle()
    assert (game_of(ann).score, game_of(ben).score) == (Tally(loss=1), Tally(win=1))


def test_a_game_that_ends_while_the_player_is_away_stays_on_play_until_it_is_seen(table):
    _network, _, ben = table
    leave(ben)
    finish(table)
    ben.open("#/play").network.settle()
    assert ben.stored(ACTIVE_DAYS)
    assert "Won" in ben.reload().text and "You win!" in ben.click("Ann").text
    assert not ben.back().offers("Ann")


def test_play_asks_after_every_game_however_many_and_however_old(table):
    network, ann, ben = table
    leave(ben)
    ann.move("11-15")
    ben.now += 90 * DAY
    for _ in range(9):
        ben.open("#/play/friends").click("Invite a friend").network.settle()
        ben.click("Copy invitation")
    ben.open("#/play")
    while ben.channels:
        assert len(ben.channels) <= 8
        network.settle()
        ben.settle(steps=1)
    assert "Your turn" in ben.text


def test_play_shows_the_game_that_waits_for_the_player_and_counts_the_rest(table):
    _, _, ben = table.play("11-15")
    for _ in range(2):
        ben.now += 1000
        ben.open("#/play/friends").click("Invite a friend").network.settle()
        ben.click("Copy invitation")
    assert ben.open("#/play").offers("Ann") and not ben.offers("Friend")
    assert ben.click("A friend far away 2 more games").text.count("Not joined") == 2


def test_play_says_how_many_more_games_wait_for_the_player():
    driver = veteran().open("#/play")
    assert sum(name.startswith("Friend") for name, _ in driver.controls("click")) == 1
    assert driver.offers("A friend far away 1 more waiting for you")


def test_nothing_advises_on_a_game_until_it_ends(table):
    _, ann, _ = table.play("11-15", "23-19")
    game, aids = ann.route, ("Coach", "Engine", "Openings")
    viewed = ann.click("More", "Moves").app.navigator.route
    assert not any(map(ann.offers, aids))
    assert not any(map(ann.click("More").offers, ("Play from here", "Guess the", "Set up")))
    study = ann.back().move("8-11").app.navigator.route
    assert not ann.click("More", "Save as a study").submit(name="Ben").click("More").offers("Train")
    for route in (viewed, study):
        ann.open(route.but(panel=ENGINE).address)
        assert ann.app.navigator.route.panel == MOVES and not ann.app.navigator.screen.judging
    ann.run(ann.app.database.write([], [OPENED.prefix]))
    assert not any(map(ann.visit(study.address).offers, aids))
    assert not ann.app.navigator.screen.judging
    ann.open(game).click("Resign", "Resign")
    assert all(map(ann.open(study.address).offers, aids))


def test_invitations_do_not_pile_up():
    ann = Network().device("#/play/friends")
    for _ in range(3):
        ann.click("Invite a friend").network.settle()
        ann.back(2)
    assert len(ann.stored(LINK_GAMES)) == 1
    ann.click("Invite a friend", "Copy invitation")
    assert not ann.offers("Resign") and ann.open("#/play").offers("Friend")
    ann.now += 31 * DAY
    assert not ann.reload().offers("Friend") and not ann.channels
    assert len(ann.open("#/play/friends").click("Invite a friend").stored(LINK_GAMES)) == 2


def test_play_finds_a_guest_though_the_phone_never_said_that_it_shared_the_invitation():
    network = Network()
    ann = network.device("#/play/friends").click("Invite a friend")
    network.settle()
    invitation = ann.shared_link()
    leave(ann)
    join(network, invitation)
    ann.open("#/play").network.settle()
    assert ann.offers("Ben")


def test_two_devices_of_one_player_do_not_keep_each_other_talking(table):
    network, ann, ben = table
    phone = network.device(ann.route, like=ann)
    for _ in range(20):
        for device in network.devices:
            device.tune()
        arrived, network.in_flight = network.in_flight, []
        for device, *message in arrived:
            device.receive(*message)
    assert not arrived and all("Here now" in each.text for each in (ann, ben, phone))


def test_copying_the_link_does_not_unsend_a_move(table):
    _network, ann, ben = table
    leave(ben)
    ann.move("11-15").network.settle()
    assert game_of(ann.click("More", "Send a link instead", "Copy link")).sent is Sent.RELAYED


def test_a_player_who_is_waiting_is_told_that_no_relay_answers(table):
    network, ann, ben = table.play("11-15")
    network.set_up(False)
    assert NO_RELAY in ann.text and NO_RELAY in ben.text


def test_a_guest_whose_page_cannot_load_the_relays_script_plays_on_by_link():
    ann, invitation = invite(network := Network())
    ben = network.device(invitation).click("Join")
    ben.tell(ben.channels[0], reach="down", public="")
    ben.open(ann.move("11-15").click("Invitation").shared_link())
    ben.tell(ben.channels[0], reach="down", public="")
    ann.open(ben.move("23-19").shared_link())
    assert moves_of(ben.open(ann.move("8-11").shared_link())) == "11-15 23-19 8-11"


def test_the_friends_wish_to_go_back_replaces_a_question_about_ones_own(table):
    _network, ann, ben = table.play("11-15", "23-19")
    ann.click("Undo")
    ben.click("Undo", "Ask").network.settle()
    assert ann.offers("Allow")


def test_a_reaction_passes_once(table):
    network, ann, ben = table
    ann.click("React", "Nice")
    network.settle()
    for message in list(network.log):
        ben.receive(*message)
    assert ben.said("announce").count("Nice move!") == 1 and "Nice move" in ben.text


def test_the_rules_travel_with_the_invitation():
    network = Network()
    ann = network.device("#/play/friends").click("Rules").choose("Russian").choose("Your friend")
    ann.click("Done", "Invite a friend")
    network.settle()
    ben = network.device(ann.shared_link())
    assert "Russian" in ben.text and "You give up 1 man" in ben.text
    ben.click("Join")
    network.settle()
    assert ben.board["moves"] and game_of(ben).link().start.piece_count(Side.WHITE) == 11


@pytest.mark.parametrize("moved_first", [False, True])
def test_an_old_backup_on_a_new_phone_catches_up_even_if_the_relays_forget(table, moved_first):
    network, ann, ben = table
    backup, route = backup_of(ann.copy()), ann.route
    table.play("11-15", "23-19", "8-11")
    ann.open("#/learn")
    network.settle().kept.clear()
    phone = restore(network.device(), backup).open(route)
    if moved_first:
        phone.move("9-13")
    network.settle()
    assert moves_of(phone) == moves_of(ben) == "11-15 23-19 8-11"


@pytest.mark.parametrize("seating", [Seating.INVITED, Seating.JOINED, Seating.TAKEN])
def test_a_backup_takes_the_place_of_an_old_invitation_opened_on_a_new_phone(table, seating):
    network, ann, ben = table.play("11-15", "23-19")
    backup, route = backup_of(ben.copy()), ben.route
    leave(ben)
    phone = network.set_up(seating is not Seating.JOINED).device(table.invitation)
    if seating is not Seating.INVITED:
        phone.click("Join").network.settle()
    assert game_of(phone).seating is seating
    assert restore(ben, backup_of(phone.copy())).stored(LINK_GAMES).keys() == {route.split("/")[-1]}
    assert restore(phone, backup).stored(LINK_GAMES) == ben.stored(LINK_GAMES)
    phone.open(route).network.set_up(True)
    finish(table)
    for device in (ann, phone):
        device.click("Rematch").network.settle()
    phone.move("9-13").network.settle()
    assert moves_of(ann) == "9-13"
