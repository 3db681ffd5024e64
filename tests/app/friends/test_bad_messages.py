"""Messages that are forged, garbled, lost, repeated or late."""

import os
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st

from checkers.app.correspondence.messages import hear_relayed
from checkers.app.games.link import Standing, encode
from checkers.app.saved.friends import Sent
from checkers.rules import Game, Side
from tests.app.friends.network import Table, game_of


def test_the_friend_cannot_move_for_you_rewrite_the_game_or_end_it_in_their_favor():
    game = game_of(Table().play("11-15", "23-19", "8-11").ann)
    link = game.link()

    def moves(text):
        return link._replace(moves=tuple(Game(link.start, text.split()).moves))

    for forged in (
        moves("11-15 23-19 8-11 22-17 4-8"),
        moves("11-15 23-18 8-11 22-17"),
        moves("9-13 23-19 10-14 22-17"),
        link.taken_back(2),
        link.resigned_by(Side.BLACK),
        link._replace(standing=Standing.AGREED),
        link._replace(standing=Standing.DRAW_OFFERED),
        link._replace(rules=link.rules.with_house_rules(kings_fly=True)),
    ):
        fields = {"friend": encode(forged), "side": "W", "heard": encode(forged) + "0" * 16}
        assert hear_relayed(game, game.keys.friend, fields, 0) == game
    answer = {"friend": encode(moves("11-15 23-19 8-11 22-17")), "side": "W"}
    assert hear_relayed(game, "f" * 64, answer, 0) == game
    assert hear_relayed(game, game.keys.friend, answer, 0).text == answer["friend"]


@pytest.fixture(scope="module")
def under_way():
    return Table().play("11-15")


_NAMES = "friend name side seat back no seal heard rematch visit count to say bye"


@given(fields=st.dictionaries(st.sampled_from(_NAMES.split()), st.text(max_size=20) | st.just("W")))
def test_no_message_breaks_the_game(under_way, fields):
    ann = under_way.ann
    before = game_of(ann)
    text = "&".join(f"{name}={value}" for name, value in ({"friend": before.text} | fields).items())
    ann.receive(ann.channels[0]["topic"], before.keys.friend, text)
    assert game_of(ann).text == before.text


def _act(device, chance):
    """Do something that the screen offers. Returns the game's state if that was a move."""
    deeds = {"Allow": 8, "Decline": 3, "Accept": 0.5, "Undo": 2, "More": 1, "Resign": 0.1}
    offered = {name: weight for name, weight in deeds.items() if device.offers(name)}
    deed = chance.choices([*offered, "move"], [*offered.values(), 12])[0]
    if deed == "move" and device.board["moves"]:
        path = chance.choice(device.board["moves"])["path"]
        return game_of(device.send("move", ticket=device.board["ticket"], path=path)).link()
    if deed != "move":
        follow = {"Undo": "Ask", "More": "Offer a draw", "Resign": "Resign"}.get(deed)
        if follow and device.click(deed).offers(follow):
            device.click(follow)
        elif follow:
            device.back()
        else:
            device.click(deed)
    return None


@pytest.mark.parametrize("seed", range(int(os.environ.get("RELAY_SEEDS", 4))))
def test_both_sides_end_with_the_same_game_whatever_the_relays_do(seed):
    network, *devices = Table()
    chance, made = Random(seed), []
    for _ in range(250):
        device, roll = chance.choice(devices), chance.random()
        if roll < 0.35 and not game_of(device).finished:
            made += filter(None, [_act(device, chance)])
        elif roll < 0.8 and network.in_flight:
            # In any order, and then perhaps again.
            message = network.in_flight.pop(chance.randrange(len(network.in_flight)))
            if chance.random() < 0.8:
                message[0].receive(*message[1:])
            network.in_flight += [message] * (chance.random() < 0.2)
        elif roll < 0.93:
            device.settle(steps=2)
        elif roll < 0.95:
            device.reload()
        elif roll < 0.97:
            network.kept.clear()
        else:
            network.up, network.refusing = chance.random() < 0.8, chance.random() < 0.2
            device.tuned = {}
        device.tune()
    network.refusing = False
    network.set_up(True)
    ours, theirs = (game_of(device) for device in devices)
    final = ours.link()
    assert final == theirs.link() and ours.sent is theirs.sent is Sent.RECEIVED
    assert made
    for link in made:
        assert link.takebacks < final.takebacks or link.moves == final.moves[: len(link.moves)]
