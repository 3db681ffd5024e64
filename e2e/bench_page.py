"""Smoothness, responsiveness, idleness and memory: `python -m e2e.bench_page [GAMES]`."""

import sys
from statistics import median

from playwright.sync_api import sync_playwright

from checkers.rules import START
from checkers.site.assembly import build_site
from checkers.site.browser import launch
from checkers.site.server import background_server
from checkers.site.toolchain import DIST
from e2e.player import PHONE, Player

MIDDLE_GAME = "B:W18,21,22,24,27,29,30,32:B1,2,3,5,7,8,9,11"

# The largest WebAssembly memory that the page makes is MicroPython's.
WATCH_MEMORY = """
const instantiate = WebAssembly.instantiateStreaming;
WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiate(...given);
    window.viewMemory = Object.values(made.instance.exports).find((each) => each.buffer);
    return made;
};"""
FRAMES = """milliseconds => new Promise((resolve) => {
    const times = [];
    const tick = (time) => {
        times.push(time);
        if (time - times[0] < milliseconds) requestAnimationFrame(tick);
        else resolve(times.slice(1).map((each, index) => each - times[index]));
    };
    requestAnimationFrame(tick);
})"""
UNDO = """() => new Promise((resolve) => {
    const began = performance.now();
    const write = Storage.prototype.setItem;
    Storage.prototype.setItem = function (...given) {
        Storage.prototype.setItem = write;
        resolve(performance.now() - began);
        write.apply(this, given);
    };
    document.querySelector("[data-click]:has([href='#i-undo'])").click();
})"""
PLAY_A_GAME = """async () => {
    const pause = () => new Promise((resolve) => setTimeout(resolve, 4));
    const anyOf = (label) => {
        const found = document.querySelectorAll(`[data-square][aria-label*="${label}"]`);
        window.seed = ((window.seed ?? 1) * 48271) % 2147483647;
        return found[seed % found.length];
    };
    while (!document.querySelector(".result-card")) {
        const square = anyOf("move here") ?? anyOf(", can ");
        square?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
        await pause();
    }
    document.querySelector(".result-card .button.primary").click();
    while (document.querySelector(".result-card")) await pause();
}"""


def describe_frames(gaps):
    return f"{1000 * len(gaps) / sum(gaps):.1f} frames a second, longest gap {max(gaps):.0f} ms"


def drag(player):
    page, (x, y) = player.page, player.centre(11)
    page.mouse.move(x, y)
    page.mouse.down()
    page.evaluate(f"() => {{ window.gaps = ({FRAMES})(3000).finally(() => (window.done = 1)) }}")
    step = 0
    while step % 20 or not page.evaluate("() => window.done"):
        step += 1
        page.mouse.move(x + step % 120, y - step % 150)
    page.mouse.move(x, y)
    page.mouse.up()
    print("Dragging:", describe_frames(page.evaluate("() => gaps")))


def thinking(player):
    player.set_up(MIDDLE_GAME, "sharp")
    gaps, delays = [], []
    for _ in range(10):
        player.move("8-12")
        gaps += player.page.evaluate(FRAMES, 400)
        delays.append(player.page.evaluate(UNDO))
        player.sees(MIDDLE_GAME)
    print("While Sharp thinks:", describe_frames(gaps))
    print(f"Undo is answered in {median(delays):.0f} ms, at worst {max(delays):.0f} ms")


def flourishes(player):
    """A triple jump that crowns: three pieces fly, and a crown falls."""
    gaps = []
    for _ in range(5):
        player.follow("#/play").set_up("B:W10,18,26,32:B6").tap(6, 15)
        gaps += player.page.evaluate(FRAMES, 1500)
    print("Captures and a crowning:", describe_frames(gaps))


def metrics(tools):
    return {each["name"]: each["value"] for each in tools.send("Performance.getMetrics")["metrics"]}


def idle(player, tools):
    player.page.wait_for_timeout(6000)
    worker = player.page.workers[-1]
    worker.evaluate(
        """() => {
            const clock = performance.now.bind(performance);
            self.steps = 0;
            performance.now = () => (self.steps++, clock());
        }"""
    )
    before = metrics(tools)
    player.page.wait_for_timeout(10_000)
    script = 1000 * (metrics(tools)["ScriptDuration"] - before["ScriptDuration"])
    print(f"Idle for 10 s: {script:.1f} ms of script, {worker.evaluate('steps')} worker steps")


def memory(player, tools, games):
    player.follow("#/me/settings").page.get_by_label("Animation speed").select_option("off")
    player.idle().set_up(START.fen(), "easy")
    for game in range(1, games + 1):
        player.page.evaluate(PLAY_A_GAME)
        if game == 1 or game % 10 == 0:
            tools.send("HeapProfiler.collectGarbage")
            now = metrics(tools)
            view = player.page.evaluate("() => viewMemory.buffer.byteLength")
            worker = player.page.workers[-1].evaluate("() => pyodide._module.HEAP8.length")
            print(
                f"After {game} games: {player.page.locator('*').count()} elements,"
                f" {now['Nodes']:.0f} nodes alive, {now['JSEventListeners']:.0f} listeners,"
                f" script heap {now['JSHeapUsedSize'] / 1e6:.1f} MB,"
                f" view {view / 1e6:.1f} MB, worker {worker / 1e6:.1f} MB",
                flush=True,
            )


def main(games):
    build_site(DIST)
    with sync_playwright() as playwright, background_server(DIST) as address:
        page = launch(playwright).new_page(**PHONE)
        page.add_init_script(WATCH_MEMORY)
        player = Player(page, address, touch=True).visit()
        page.wait_for_selector("[data-offline]", state="attached")
        page.workers[-1].evaluate("() => lateData")
        tools = page.context.new_cdp_session(page)
        tools.send("Performance.enable")
        drag(player)
        thinking(player)
        flourishes(player)
        idle(player, tools)
        memory(player, tools, games)
        assert player.faults == []


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 50)
