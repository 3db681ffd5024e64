// Runs the bundled web/live/relays.js against relays in this process, on a clock of its own.
// Usage: node relays.mjs BUNDLE SEEDS. The script is handed its WebSocket, so it reaches nothing.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";

const source = readFileSync(process.argv[2], "utf8").replace(/export\s*\{(\S+) as tune\};/, "return $1");
const KEPT = 30078;

class Relay {
  // Or: "refuses" a call, "hangs" on it, "rejects" events, "drops" them, "hoards" all, or "flaps".
  habit = "works";
  events = [];
  sockets = new Set();
  calls = 0;
  taken = 0;

  hear(socket, [kind, first, filter]) {
    if (kind === "CLOSE") return socket.filters.delete(first);
    if (kind === "REQ") {
      socket.filters.set(first, filter);
      for (const event of this.events.toReversed()) socket.offer(event, first);
      return socket.say("EOSE", first);
    }
    socket.say("OK", first.id, this.habit !== "rejects", "");
    if (this.habit === "flaps") socket.cut();
    if (["rejects", "drops", "flaps"].includes(this.habit)) return;
    this.taken += first.kind === KEPT;
    const same = ({ pubkey, tags }) => pubkey === first.pubkey && `${tags}` === `${first.tags}`;
    if (this.habit === "hoards") this.events.push(first);
    else if (first.kind === KEPT && !this.events.some((old) => same(old) && old.created_at >= first.created_at)) {
      this.events = [...this.events.filter((old) => !same(old)), first];
    }
    this.broadcast(first);
  }

  broadcast(event) {
    for (const socket of this.sockets) for (const id of socket.filters.keys()) socket.offer(event, id);
  }

  restart(habit = "works") {
    this.habit = habit;
    for (const socket of this.sockets) socket.cut();
  }
}

class World {
  now = 1_800_000_000_000;
  timers = new Set();
  relays = [new Relay(), new Relay()];

  later(job, delay = 0, ...values) {
    const timer = { due: this.now + delay, job: () => job(...values) };
    this.timers.add(timer);
    return timer;
  }

  async pass(milliseconds) {
    const end = this.now + milliseconds;
    for (;;) {
      await new Promise(setImmediate);
      const [next] = [...this.timers].sort((one, other) => one.due - other.due);
      if (!next || next.due > end) break;
      this.timers.delete(next);
      this.now = next.due;
      next.job();
    }
    this.now = end;
  }
}

// A page of the player whose private key is `digit` over and over, with `games` games open.
class Page {
  sockets = [];
  news = [];

  constructor(world, digit, text = "", games = 1) {
    const page = this;
    const later = (job, ...rest) => world.later((...values) => page.gone || job(...values), ...rest);
    class Socket {
      readyState = 1;
      filters = new Map();

      constructor(url) {
        const relay = (this.relay = world.relays[new URL(url).port - 1]);
        relay.calls++;
        page.sockets.push(this);
        later(() => {
          if (relay.habit === "refuses") this.onerror?.();
          if (this.closed || relay.habit === "hangs") return;
          relay.sockets.add(this);
          this.onopen();
        }, 10);
      }

      send(text) {
        const { relay } = this;
        if (relay.sockets.has(this)) world.later(() => relay.hear(this, JSON.parse(text)), 10);
      }

      say(...message) {
        later(() => this.closed || this.onmessage({ data: JSON.stringify(message) }), 10);
      }

      offer(event, id) {
        if (this.filters.get(id)["#d"][0] === event.tags[0][1]) this.say("EVENT", id, event);
      }

      close() {
        this.closed = true;
        this.relay.sockets.delete(this);
      }

      cut() {
        this.relay.sockets.delete(this);
        later(() => this.onclose?.({}), 10);
      }
    }
    const given = {
      WebSocket: Socket,
      setTimeout: later,
      clearTimeout: (timer) => world.timers.delete(timer),
      Date: { now: () => world.now },
      addEventListener() {},
      customElements: { define() {} },
      HTMLElement: Object,
    };
    this.tune = new Function(...Object.keys(given), source)(...Object.values(given));
    const common = { private: digit.repeat(64), cipher: "c".repeat(64), listener: "a", only: "", round: 0 };
    this.channels = Array.from({ length: games }, (_, id) => ({ id, topic: `t${id}`, ...common }));
    this.wish({ text, beat: "", farewell: "" });
  }

  wish(changes) {
    this.channels = this.channels.map((channel) => ({ ...channel, ...changes }));
    this.tune(this.channels, (news) => this.news.push(JSON.parse(news)));
  }

  leave() {
    this.tune([], () => {});
  }

  kill() {
    this.gone = true;
    for (const socket of this.sockets) socket.close();
  }

  latest(field) {
    return this.news.findLast((news) => field in news)?.[field];
  }

  get heard() {
    return this.news.filter(({ sender }) => sender && sender !== this.latest("public")).map(({ text }) => text);
  }
}

const story = (name, tell) => test(name, () => tell(new World()));

for (const habit of ["refuses", "hangs", "rejects"]) {
  story(`a move waits while every relay ${habit}, and goes when one is back`, async (world) => {
    for (const relay of world.relays) relay.habit = habit;
    const ann = new Page(world, "1", "move");
    await world.pass(6000);
    assert.deepEqual([ann.latest("reach"), ann.latest("kept")], ["down", undefined]);
    world.relays[1].restart();
    await world.pass(20_000);
    assert.deepEqual([ann.latest("reach"), ann.latest("kept")], ["up", "move"]);
  });
}

story("the last of many quick moves and a reload is the one that is kept", async (world) => {
  const ann = new Page(world, "1", "move");
  for (let move = 0; move < 6; move++) {
    await world.pass(100);
    ann.wish({ text: `move ${move}` });
  }
  await world.pass(100);
  ann.kill();
  new Page(world, "1", "last");
  await world.pass(1000);
  const ben = new Page(world, "2");
  await world.pass(1000);
  assert.deepEqual(new Set(ben.heard), new Set(["last"]));
});

story("a move made just before leaving is sent, and then the lines close", async (world) => {
  const ann = new Page(world, "1", "move");
  ann.leave();
  await world.pass(6000);
  assert.ok(world.relays.every(({ events, sockets }) => events.length === 1 && !sockets.size));
});

story("a relay is not sent what it has", async (world) => {
  const ann = new Page(world, "1", "move");
  await world.pass(1000);
  world.relays[1].events = [];
  ann.wish({ round: 1 });
  await world.pass(1000);
  assert.deepEqual([...world.relays.map(({ taken }) => taken), ann.latest("kept")], [1, 2, "move"]);
});

story("a relay that keeps hanging up is called seldom, and does not run the dates ahead", async (world) => {
  world.relays[0].habit = "flaps";
  const ann = new Page(world, "1", "move");
  await world.pass(120_000);
  ann.wish({ text: "next" });
  await world.pass(100);
  assert.ok(world.relays[0].calls < 12 && world.relays[1].events[0].created_at <= world.now / 1000 + 1);
});

for (const line of ["lost its subscription", "died in silence"]) {
  story(`waking finds a move on a line that ${line}`, async (world) => {
    const ben = new Page(world, "2", "joined");
    await world.pass(1000);
    for (const socket of ben.sockets) {
      if (line.startsWith("lost")) socket.filters.clear();
      else socket.relay.sockets.delete(socket);
    }
    new Page(world, "1", "move");
    await world.pass(1000);
    ben.wish({ round: 1 });
    await world.pass(7000);
    assert.ok(ben.heard.includes("move"));
  });
}

story("what came before the friend was known is told again", async (world) => {
  const [ann, ben] = [new Page(world, "1", "move"), new Page(world, "2", "offer")];
  await world.pass(1000);
  ben.news = [];
  ben.wish({ only: ann.latest("public") });
  await world.pass(1000);
  assert.ok(ben.heard.includes("move"));
});

story("a relay that hoards everything gives the latest move of each game, and no old beat", async (world) => {
  world.relays[0].habit = "hoards";
  world.relays[1].habit = "refuses";
  const ann = new Page(world, "1", "move", 2);
  for (let move = 0; move < 20; move++) {
    await world.pass(1000);
    ann.wish({ text: `${move}` });
  }
  ann.wish({ beat: "old" });
  await world.pass(1000);
  world.relays[0].events.unshift(...Array(40).fill(world.relays[0].events[1]));
  const ben = new Page(world, "2", "", 2);
  await world.pass(2000);
  assert.equal(ben.heard.filter((text) => text === "19").length, 2);
  assert.ok(!ben.heard.includes("19&old") && ben.latest("reach") === "up");
});

story("junk and altered events are dropped", async (world) => {
  const [ann, ben] = [new Page(world, "1", "move"), new Page(world, "2", "joined")];
  await world.pass(1000);
  ben.news = ben.news.filter((news) => !news.sender);
  const [relay] = world.relays;
  const [real] = relay.events;
  const id = "0".repeat(64);
  for (const change of [{ content: "x" }, { content: null }, { pubkey: id }, { created_at: 1 }, { sig: 5 }]) {
    relay.broadcast({ ...real, id, ...change });
  }
  for (const socket of relay.sockets) for (const word of ["OK", "NOTICE", "AUTH", "EOSE", "?"]) socket.say(word, "");
  ann.wish({ text: "next" });
  await world.pass(1000);
  assert.deepEqual(ben.heard, ["next"]);
});

for (let seed = 1; seed <= process.argv[3]; seed++) {
  story(`each hears the other's last word whatever the relays did, seed ${seed}`, async (world) => {
    let state = seed * 7919;
    const pick = (options) => options[(state = (state * 48271) % 2147483647) % options.length];
    const pages = [new Page(world, "1", "a"), new Page(world, "2", "b")];
    const said = (who) => pages[who].channels[0].text;
    for (let step = 0; step < 30; step++) {
      const [who, relay] = [pick([0, 1]), pick(world.relays)];
      const speak = () => pages[who].wish({ text: `${step}` });
      const reload = () => {
        pages[who].kill();
        pages[who] = new Page(world, `${who + 1}`, said(who));
      };
      pick([
        ...[speak, speak, speak, reload],
        () => pages[who].wish({ round: step }),
        () => pages[who].wish({ beat: `${step}` }),
        () => (relay.events = []),
        () => relay.restart(pick(["works", "refuses", "hangs", "rejects", "drops", "hoards", "flaps"])),
      ])();
      await world.pass(pick([0, 15, 100, 1000, 6000]));
    }
    pick(world.relays).restart();
    await world.pass(40_000);
    for (const who of [0, 1]) {
      assert.ok(pages[1 - who].heard.includes(said(who)));
      assert.deepEqual([pages[who].latest("reach"), pages[who].latest("kept")], ["up", said(who)]);
    }
    for (const page of pages) page.leave();
    await world.pass(20_000);
    assert.ok(pages.every(({ sockets }) => sockets.every((socket) => !socket.relay.sockets.has(socket))));
    assert.equal(world.timers.size, 0);
  });
}
