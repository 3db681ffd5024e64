"""Two friends on a phone and a desktop, through a real relay and by link when it is down."""

from playwright.sync_api import expect

from checkers.rules import START, Game
from e2e.player import DESKTOP, SMALL_PHONE, settings
from e2e.relay import live_site

CLIPBOARD = ["clipboard-read", "clipboard-write"]


def copied(player):
    text = player.page.evaluate("() => navigator.clipboard.readText()")
    return text.partition(player.address)[2]


def after(moves):
    return Game(START, moves.split()).position.fen()


def watch_sockets(player):
    sockets, frames = [], []

    def opened(socket):
        sockets.append(socket)
        socket.on("framesent", lambda frame: frames.append(frame))

    player.page.on("websocket", opened)
    return sockets, frames


def test_two_friends_play_from_one_invitation(new_player):
    with live_site() as (address, relay):
        options = {"storage": settings(speed="off"), "address": address, "permissions": CLIPBOARD}
        ann, ben = new_player(SMALL_PHONE, **options), new_player(DESKTOP, **options)
        (sockets, frames), (bens_sockets, _) = watch_sockets(ann), watch_sockets(ben)
        ann.visit("#/play/friends").page.get_by_label("Your name").fill("Ann <i>")
        assert not sockets
        ann.click("Invite a friend", "QR code")
        expect(ann.page.locator("qr-code path")).to_be_visible()
        invitation = copied(ann.click("Copy invitation").reads("Copied"))

        ben.visit(invitation + ").").reads("Ann <i>").page.get_by_label("Your name").fill("Ben")
        assert not bens_sockets
        ben.click("Join").reads("Here now")
        ann.reads("Here now").move("11-15").reads("was received")
        ben.sees(after("11-15")).move("23-19")

        # A move waits at the relay after its sender has gone.
        game = ann.sees(after("11-15 23-19")).route
        ben.follow("#/learn")
        ann.reads("Away").move("8-11").reads("is sent").follow("#/learn")
        for socket in sockets:
            if not socket.is_closed():
                socket.wait_for_event("close")
        ben.follow("#/play").reads("Your turn").click("Ann").sees(after("11-15 23-19 8-11"))

        relay.stop()
        ben.move("22-17").reads("No relay").click("Send link").reads("Link copied")
        relay.start()
        ann.follow(copied(ben)).is_at(game).move("4-8")
        ben.sees(after("11-15 23-19 8-11 22-17 4-8")).click("Resign", "Resign")
        ann.reads("You win!").click("Rematch")
        ben.reads("wants a rematch").click("Rematch").move("9-13")
        ann.sees(after("9-13"))

        secret = invitation.partition("live=")[2][:32]
        private = (secret, game.rpartition("/")[2], "Ann <", "name=", "friend=")
        assert frames and not [word for word in private if word in "".join(frames)]
