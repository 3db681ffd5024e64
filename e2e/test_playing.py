"""Moving pieces, and whole games, through the page."""

import random

from playwright.sync_api import expect

from checkers.app.games.match import Kind, Match, Seat
from checkers.app.games.stores import TWO_PLAYER_GAME
from checkers.rules import START, Game, Side, parse_fen
from e2e.player import DESKTOP, settings

FORK = "B:W6,14,15,23:B1"


def after(fen, *moves):
    return Game(parse_fen(fen), moves).position.fen()


def marked(player, kind):
    return player.page.locator(f"#board .{kind}")


def touch(device, kind, *points):
    fingers = [{"x": x, "y": y, "id": index} for index, (x, y) in enumerate(points)]
    device.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": fingers})


def test_the_hard_cases_of_the_rules(afresh):
    player = afresh(storage=settings(speed="fast"))
    two_routes = "B:W6,7,14,15:B2"
    player.set_up(two_routes).tap(2, 18).reads("More than one way there").sees(two_routes)
    player.tap(11).sees(after(two_routes, "2x11x18"))
    player.reload().sees(after(two_routes, "2x11x18"))
    player.click("Undo").sees(two_routes).move("2x9x18").sees(after(two_routes, "2x9x18"))

    for first_landing in (17, 19):
        player.set_up("B:W14,15,22,23:BK10").tap(10, first_landing).sees("W:W:BK10")
        expect(player.page.get_by_role("log")).to_contain_text("Red has no pieces left")

    player.set_up("B:W26,27:B22").tap(22, 31).sees("W:W27:BK31")
    player.set_up("B:W26,27:BK22").tap(22, 31).sees("W:W:BK24")

    player.set_up(FORK).tap(1, 10)
    expect(marked(player, "target")).to_have_count(2)
    expect(player.page.locator(".status")).to_be_hidden()
    player.reads("choose where to land").sees(FORK).tap(19).sees(after(FORK, "1x10x19x26"))

    player.set_up("B:W29:B21,22").tap(21, 25).reads("Black wins").reads("Red has nowhere to move")
    player.set_up("B:W5:B1").reads("Black to move").tap(6).sees("W:W5:B6")

    player.click("More", "Settings").page.get_by_label("Tap every landing").check()
    player.idle().set_up("B:W6,14,16:B1,12")
    expect(marked(player, "due")).to_have_count(2)
    player.tap(1, 10, 12, 19).reads("Finish the jump").tap(17).sees("W:W16:B12,17")


def test_clumsy_hands_never_break_input(afresh):
    player = afresh()
    page, device = player.page, player.page.context.new_cdp_session(player.page)

    def begin_drag(origin, destination):
        touch(device, "Start", player.centre(origin))
        touch(device, "Move", player.centre(destination))
        expect(marked(player, "held")).to_have_count(1)

    start = "B:W30,32:B10,14"
    player.set_up(start).tap(14, 9).reads("Only kings can move backward")

    player.drag(30, 26).reads("That’s Red’s piece")

    begin_drag(14, 18)
    touch(device, "Cancel")
    expect(marked(player, "held")).to_have_count(0)

    begin_drag(14, 18)
    touch(device, "Start", player.centre(18), player.centre(3))
    touch(device, "End")
    expect(marked(player, "held")).to_have_count(0)

    begin_drag(14, 18)
    page.set_viewport_size({"width": 844, "height": 390})
    expect(marked(player, "held")).to_have_count(0)
    touch(device, "End")
    player.sees(start)

    # So short a window scrolls, which a drag must not make it do.
    page.set_viewport_size({"width": 390, "height": 440})
    page.wait_for_function("() => document.documentElement.scrollHeight > innerHeight")
    begin_drag(14, 17)
    touch(device, "End")
    player.sees(after(start, "14-17")).reads("Red to move")
    assert page.evaluate("() => scrollY") == 0

    x, y = player.centre(30)
    touch(device, "Start", (x, y))
    touch(device, "Move", (x + 9, y - 7))
    touch(device, "End")
    player.tap(26).sees(after(start, "14-17", "30-26"))

    page.set_viewport_size({"width": 390, "height": 844})
    x, y = player.set_up("B:W5:B26").centre(31)
    player.drag_between(player.centre(26), (x, y - 30)).sees("W:W5:BK31")


def test_a_whole_game_against_the_computer_by_finger_and_by_mouse(afresh):
    player = afresh(storage=settings(speed="off"))
    chance, game = random.Random(1), Game()
    over = player.page.get_by_role("region", name="Result")
    while not game.outcome():
        move = chance.choice(game.legal_moves())
        player.touch = len(game.moves) % 4 == 0
        if not player.touch and len(move.path) == 2:
            player.drag(*move.path)
        else:
            player.tap(*move.path)
        player.page.wait_for_function(
            """plies => {
                const { moves, outcome } = JSON.parse(localStorage["checkers.game.computer"] ?? "0")
                    .data ?? { moves: "" };
                return outcome || moves.split(" ").length === plies;
            }""",
            arg=len(game.moves) + 2,
        )
        earlier, game = [*game.moves, move], player.saved_game()
        assert game.moves[: len(earlier)] == earlier
        player.sees(game.position.fen())
    player.touch = True
    expect(over).to_be_visible()
    player.check_accessibility().click("Undo")
    expect(over).to_be_hidden()
    player.click("Resign", "Resign").reads("You resigned").click("Play again").sees(START.fen())


def test_the_compiled_engine_thinks_and_undo_interrupts_it(afresh):
    player = afresh()
    files = player.python(
        "import checkers.engine.search as s, checkers.engine.evaluation as e,"
        " checkers.rules.movegen as m; ' '.join(each.__file__ for each in (s, e, m))"
    )
    assert [name.endswith(".abi3.so") for name in files.split()] == [True] * 3
    # With an hour to think, only an interruption can bring the board back.
    player.python(
        "from checkers.engine import Engine; think = Engine.think;"
        " Engine.think = lambda *given: think(*given[:-1], 3_600_000)"
    )
    start = "B:W18,21,22,24,27,29,30,32:B1,2,3,5,7,8,9,11"
    player.set_up(start, "sharp").move("8-12").reads("Sage is thinking")
    player.tap(1).reads("Not your turn").click("Undo").sees(start).reads("Your move")
    player.python("Engine.think = think")


def test_the_last_move_stays_in_sight_when_the_list_shrinks_or_comes_back(afresh):
    game = Game()
    for _ in range(30):
        game.play(game.position.legal_moves()[0])
    match = Match("long", Kind.STANDARD, Seat(), Seat(), Side.BLACK, 0).following(game, 0)
    player = afresh(DESKTOP, {TWO_PLAYER_GAME.key: TWO_PLAYER_GAME.dumps(match)})
    last = player.follow("#/play/two").page.locator(".moves [aria-current]")
    player.click("Resign", "Resign").reads("resigned")
    expect(last).to_be_in_viewport(ratio=0.9)
    player.go_to("Me").back()
    expect(last).to_be_in_viewport(ratio=0.9)


def test_a_whole_game_by_keyboard_is_announced(afresh):
    player = afresh(DESKTOP).set_up("B:W6,14,15,23,27:B1")
    page, log = player.page, player.page.get_by_role("log")
    focus = page.locator(":focus")

    def go_to(square):
        while (here := int(focus.get_attribute("data-square"))) != square:
            rows, columns = (square - 1) // 4 - (here - 1) // 4, square - here
            key = ("Up" if rows > 0 else "Down") if rows else ("Left" if columns > 0 else "Right")
            page.keyboard.press(f"Arrow{key}")

    def choose(*squares):
        for square in squares:
            go_to(square)
            page.keyboard.press("Enter")

    while not page.evaluate("() => document.activeElement.dataset.square"):
        page.keyboard.press("Tab")
    choose(1)
    expect(focus).to_have_accessible_name("Square 1, Black man, picked up")
    choose(10)
    expect(log).to_contain_text("It can go to 17 or 19")
    choose(19)
    expect(log).to_contain_text("Black jumps 1 to 10 to 19 to 26, capturing 6 and 15 and 23.")
    choose(14, 10, 26, 31)
    expect(log).to_contain_text("Black moves 26 to 31, and is crowned.")
    # A screen reader clicks a square without any key or pointer.
    for square in (10, 6, 31, 24, 6, 1):
        player.square(square).dispatch_event("click")
        page.wait_for_function("() => !document.querySelector('.moving')")
    player.sees("B:WK1:BK24").button("Resign").press("Enter")
    player.reads("Resign for Black?").button("Resign").press("Enter")
    expect(log).to_contain_text("Red wins. Black resigned.")


def test_a_move_can_wait_to_be_confirmed_and_be_shown_again(afresh):
    player = afresh(storage=settings(confirm_moves=True, tap_destination=False))
    player.set_up(START.fen()).tap(13).reads("Pick up a piece first")
    player.tap(11, 15).click("Cancel").tap(9, 13).click("Confirm move")
    player.sees(after(START.fen(), "9-13")).reads("Red to move")
    player.page.evaluate(
        """() => new MutationObserver(([change]) => (window.shown ??= []).push(change.oldValue))
            .observe(board, { attributeFilter: ["data-fen"], attributeOldValue: true })"""
    )
    player.click("More", "Show the last move again")
    player.page.wait_for_function("start => window.shown?.includes(start)", arg=START.fen())
    player.sees(after(START.fen(), "9-13"))


def test_captured_pieces_fly_to_the_tray_and_a_crown_falls_unless_motion_is_reduced(afresh):
    player = afresh()
    flown = """() => new Promise((resolve) => new MutationObserver(() => {
        const piece = flights.querySelector(".captive"), [flight] = piece?.getAnimations() ?? [];
        flight?.finish();
        if (flight) resolve(piece.getBoundingClientRect().y);
    }).observe(flights, { childList: true }))"""
    player.set_up("B:W5,26:B22").page.evaluate(f"() => {{ window.flown = ({flown})() }}")
    player.tap(22, 31).sees("W:W5:BK31")
    tray = player.page.locator("#below .plate").bounding_box()
    assert tray["y"] < player.page.evaluate("() => flown") < tray["y"] + tray["height"]

    player.page.emulate_media(reduced_motion="reduce")
    player.follow("#/play").set_up("B:W5,27:B23").tap(23, 32).sees("W:W5:BK32")
    assert player.page.locator("#flights *").count() == 0


# As on iOS, audio begins only once there has been a click. The voices come late, as they may.
SOUNDS_AND_VOICES = """
const { start } = AudioBufferSourceNode.prototype, { resume } = AudioContext.prototype;
AudioBufferSourceNode.prototype.start = function (when) {
    window.heard = this.buffer.getChannelData(0).some(Boolean);
    start.call(this, when);
};
addEventListener("click", () => (window.clicked = true), true);
AudioContext.prototype.resume = function () {
    window.asked = true;
    return window.clicked ? resume.call(this) : new Promise(() => {});
};
navigator.vibrate = () => (window.felt = true);

window.voices = [];
window.spoken = [];
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text } };
speechSynthesis.getVoices = () => voices;
speechSynthesis.speak = ({ text, voice }) => spoken.push([text, voice.name]);
window.addVoice = (name, lang, localService) => {
    voices.push({ name, lang, localService, default: !localService });
    speechSynthesis.dispatchEvent(new Event("voiceschanged"));
};"""


def test_sound_begins_after_a_tap_and_only_the_devices_own_voice_reads(new_player):
    player = new_player()
    page = player.page
    page.add_init_script(SOUNDS_AND_VOICES)
    device = player.visit().set_up("B:W19,32:B11").page.context.new_cdp_session(page)
    touch(device, "Start", player.centre(11))
    touch(device, "Move", player.centre(15))
    touch(device, "End")
    player.reads("Red to move")
    assert page.evaluate("() => [window.asked, window.heard]") == [True, None]
    player.tap(19, 10).page.wait_for_function("() => window.heard && window.felt")

    page.evaluate("() => [addVoice('Server', 'en-US', false), addVoice('Marie', 'fr-FR', true)]")
    player.follow("#/me/settings")
    assert page.get_by_label("Read aloud").count() == 0
    page.evaluate("() => addVoice('Own', 'en-GB', true)")
    player.follow("#/learn/lesson")
    expect(player.button("Read aloud")).to_be_visible()
    assert page.evaluate("() => spoken") == []
    player.press(page.locator("#notice").get_by_role("button", name="Read aloud"))
    words = page.locator("[data-say]").first.evaluate("each => each.dataset.say || each.innerText")
    assert [each for each in page.evaluate("() => spoken") if each[0]] == [[words.strip(), "Own"]]


def test_the_boards_words_do_not_stand_in_for_the_title_of_a_dialog_or_a_page(afresh):
    player = afresh().set_up(FORK, "normal")
    toast = player.page.locator("#toast")
    player.tap(1, 10).reads("Keep jumping").click("Resign")
    assert not toast.is_visible()
    assert not player.page.locator("[data-covered]").count()
    player.click("Cancel")
    assert toast.is_visible()
    player.tap(32).reads("Finish the jump").follow("#/learn")
    assert not toast.is_visible()
