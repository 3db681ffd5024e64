"""Friends' devices, and a relay that can misbehave, in place of web/live/relays.js."""

import json
from hashlib import sha256

from checkers.app.saved.friends import LINK_GAMES
from tests.app.browser import Host
from tests.app.driver import ADDRESS, Driver

_READ_AGAIN = ("topic", "listener", "round", "only")


def public_key(channel):
    return sha256(channel["private"].encode()).hexdigest()


class Network:
    """`kept` is each sender's latest text by topic, and `in_flight` what has yet to arrive."""

    def __init__(self):
        self.devices, self.in_flight, self.kept, self.log = [], [], {}, []
        self.up = True
        self.refusing = False

    def device(self, link="", like=None):
        """A new device, or one with a copy of what another has stored."""
        stored = (
            {"storage": dict(like.storage), "host": Host(dict(like.host.records))} if like else {}
        )
        return Device(self, link=link, entropy=100 * len(self.devices), **stored)

    def carry(self, channel, text, kept=False):
        sender, topic = public_key(channel), channel["topic"]
        self.log.append((topic, sender, text))
        if kept:
            self.kept[topic, sender] = text
        for device in self.devices:
            for other in device.tuned.values():
                if other["topic"] == topic and other is not channel:
                    self.in_flight.append((device, topic, sender, text))

    def set_up(self, up):
        self.up = up
        for device in self.devices:
            device.tuned = {}
        return self.settle()

    def settle(self):
        while any([device.tune() for device in self.devices]) or self.in_flight:  # noqa: C419
            while self.in_flight:
                device, *message = self.in_flight.pop(0)
                device.receive(*message)
        return self


class Device(Driver):
    def __init__(self, network, **options):
        self.network, self.channels, self.tuned = network, [], {}
        network.devices.append(self)
        super().__init__(**options)

    def send(self, kind, content=None, **fields):
        if kind == "start":
            fields["relays"] = True
        return super().send(kind, content, **fields)

    def _take(self, message):
        if message:
            self.channels = json.loads(message)["channels"]
        super()._take(message)

    def shared_link(self):
        texts = [each["data-text"] for _, each in self.controls("click") if "data-text" in each]
        return texts[0].partition(ADDRESS)[2]

    def tell(self, channel, **news):
        self.send("relay", news=json.dumps({"id": channel["id"], **news}))

    def receive(self, topic, sender, text):
        for channel in list(self.tuned.values()):
            wanted = channel["only"] in ("", sender) or sender == public_key(channel)
            if channel["topic"] == topic and wanted and self.network.up:
                self.tell(channel, sender=sender, text=text)

    def tune(self):
        """Do what the app has asked for since the last call. Says whether that was anything."""
        before, self.tuned = self.tuned, {each["id"]: each for each in self.channels}
        for key, old in before.items():
            gone = self.tuned.get(key, {}).get("farewell") != old["farewell"]
            if gone and old["farewell"] and self.network.up:
                self.network.carry(old, old["farewell"])
        for key, channel in self.tuned.items():
            old = before.get(key, {})
            fresh = any(old.get(name) != channel[name] for name in _READ_AGAIN)
            self._update(channel, {} if fresh else old)
        return before != self.tuned

    def _update(self, channel, old):
        network = self.network
        if not old:
            for (topic, sender), text in list(network.kept.items()):
                self.receive(topic, sender, text)
            works = network.up and not network.refusing
            self.tell(channel, reach="up" if works else "down", public=public_key(channel))
        if not (network.up and channel["text"]) or network.refusing:
            return
        if old.get("text") != channel["text"]:
            network.carry(channel, channel["text"], kept=True)
            self.tell(channel, kept=channel["text"])
        if channel["beat"] and channel["beat"] != old.get("beat"):
            network.carry(channel, f"{channel['text']}&{channel['beat']}")


def invite(network):
    host = network.device("#/play/friends").type("Your name", "Ann").click("Invite a friend")
    network.settle()
    invitation = host.shared_link()
    return host.click("Copy invitation"), invitation


def join(network, invitation, name="Ben"):
    guest = network.device(invitation).type("Your name", name).click("Join")
    network.settle()
    return guest


class Table:
    """Ann has invited Ben, and both are at the board."""

    def __init__(self):
        self.network = Network()
        self.ann, self.invitation = invite(self.network)
        self.ben = join(self.network, self.invitation)

    def play(self, *moves):
        for move in moves:
            (self.ann if self.ann.board["moves"] else self.ben).move(move)
            self.network.settle()
        return self

    def __iter__(self):
        return iter((self.network, self.ann, self.ben))


def game_of(device):
    return device.stored(LINK_GAMES)[device.route.rpartition("/")[2]]


def moves_of(device):
    return " ".join(map(str, game_of(device).link().moves))
