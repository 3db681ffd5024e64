// Carries the app's live games (checkers/app/correspondence/post.py) through Nostr relays.
// The page loads this only for a live game. It knows nothing of checkers.
import { AbstractRelay } from "nostr-tools/abstract-relay";
import { decrypt, encrypt } from "nostr-tools/nip44";
import { finalizeEvent, getPublicKey, verifyEvent } from "nostr-tools/pure";
import { hexToBytes } from "nostr-tools/utils";
import "./qr-code.js";

// A relay keeps each sender's latest event of the first kind, and only passes on the second.
const KEPT = 30078;
const PASSING = 20078;
const PATIENCE = 5000;
const RETRY = [500, 1000, 2000, 4000, 8000, 15000, 30000];
const LONGEST_CONTENT = 10000;
// A game's events from a relay are checked one at a time with this rest between. The latest wait.
const REST = 20;
const MOST_WAITING = 32;
const MOST_REMEMBERED = 500;

const channels = new Map();
const lines = RELAYS.map((url) => ({ url, tries: 0, listening: new Map() }));
let tell;

// `wanted` is every game that should be open, and `onNews` hears what becomes of them.
export function tune(wanted, onNews) {
  tell = (channel, news) => onNews(JSON.stringify({ id: channel.id, ...news }));
  for (const channel of channels.values()) {
    const wish = wanted.find(({ id }) => id === channel.id);
    if (!wish || differ(wish, channel, "topic", "private")) leave(channel, !wish);
  }
  for (const wish of wanted) update(wish);
  report();
}

const differ = (one, other, ...fields) => fields.some((field) => one[field] !== other[field]);

function update(wish) {
  if (!channels.has(wish.id)) {
    const signer = hexToBytes(wish.private);
    const keys = { signer, author: getPublicKey(signer), key: hexToBytes(wish.cipher) };
    channels.set(wish.id, { ...keys, time: 0, seen: new Set() });
  }
  const channel = channels.get(wish.id);
  const before = { ...channel };
  clearTimeout(channel.leaving);
  Object.assign(channel, wish, { leaving: null });
  if (differ(wish, before, "farewell")) pass(channel, before.farewell, readyFor(channel));
  // All is read again for another screen, after a sleep, and once the app knows whom to believe.
  const fresh = before.leaving || differ(wish, before, "listener", "round", "only");
  if (fresh) Object.assign(channel, { reach: "", kept: "", seen: new Set() });
  for (const line of lines) {
    if (!line.relay && (fresh || differ(wish, before, "text"))) connect(line);
    else if (line.relay?.connected && fresh) listen(line, channel);
  }
  if (differ(wish, before, "text")) publish(channel, readyFor(channel));
  if (differ(wish, before, "beat")) beat(channel, readyFor(channel));
}

// A move that no relay has yet is given a moment more.
function leave(channel, mayLinger) {
  if (channel.leaving && mayLinger) return;
  pass(channel, channel.farewell, readyFor(channel));
  channel.beat = channel.farewell = "";
  clearTimeout(channel.leaving);
  if (mayLinger) channel.leaving = setTimeout(close, channel.kept === channel.text ? 0 : PATIENCE, channel);
  else close(channel);
}

function close(channel) {
  channels.delete(channel.id);
  for (const line of lines) {
    stopListening(line, channel);
    if (channels.size) continue;
    hangUp(line);
    Object.assign(line, { tries: 0, failed: false });
  }
}

async function connect(line) {
  hangUp(line);
  // Signatures are checked in `admit`, after the cheaper tests.
  const relay = (line.relay = new AbstractRelay(line.url, { verifyEvent: () => true }));
  line.called = Date.now();
  relay.onnotice = () => {};
  relay.onclose = () => fail(line, relay);
  try {
    await relay.connect({ timeout: PATIENCE });
  } catch {
    return fail(line, relay);
  }
  if (line.relay === relay) for (const channel of channels.values()) listen(line, channel);
}

function hangUp(line) {
  const { relay } = line;
  clearTimeout(line.retry);
  line.relay = null;
  for (const channel of [...line.listening.keys()]) stopListening(line, channel);
  // The library sends a moment later, and its last words need the socket open.
  setTimeout(() => relay?.close());
}

// Whether a relay refuses, hangs or drops the line, it is called again later.
function fail(line, relay) {
  if (line.relay !== relay) return;
  hangUp(line);
  line.failed = true;
  // One that answers and then hangs up is not to be called twice a second.
  if (Date.now() - line.called > RETRY.at(-1)) line.tries = 0;
  line.retry = setTimeout(connect, RETRY[line.tries++] ?? RETRY.at(-1), line);
  report();
}

function listen(line, channel) {
  stopListening(line, channel);
  const { relay } = line;
  const listener = { watch: setTimeout(fail, PATIENCE, line, relay), waiting: [], heldAt: 0 };
  const current = () => line.listening.get(channel) === listener;
  const filter = { kinds: [KEPT, PASSING], "#d": [channel.topic] };
  if (channel.only) filter.authors = [channel.only, channel.author];
  // Reading comes first: a device that is behind must not write over what it said elsewhere.
  const caughtUp = () => {
    if (!current()) return;
    clearTimeout(listener.watch);
    listener.ready = true;
    // Relays limit what they take, so one is not sent what it has.
    if (channel.text && channel.text !== listener.held) publish(channel, [line]);
    else accepted(line, relay, channel, channel.text);
    report();
    beat(channel, [line]);
  };
  line.listening.set(channel, listener);
  listener.subscription = relay.subscribe([filter], {
    eoseTimeout: 2 * PATIENCE,
    onevent: (event) => admit(listener, channel, event),
    oneose: () => {
      listener.live = true;
      enqueue(listener, Infinity, caughtUp);
    },
    onclose: () => current() && fail(line, relay),
  });
}

function stopListening(line, channel) {
  const listener = line.listening.get(channel);
  line.listening.delete(channel);
  clearTimeout(listener?.watch);
  clearTimeout(listener?.resting);
  listener?.subscription.close();
}

const readyFor = (channel) => lines.filter((line) => line.listening.get(channel)?.ready);

function admit(listener, channel, event) {
  const { kind, content, created_at: time } = event;
  const own = event.pubkey === channel.author;
  let text;
  try {
    // Some relays store beats too, and each old one would be answered.
    if (content.length > LONGEST_CONTENT || (kind === PASSING && !listener.live)) return;
    text = decrypt(content, channel.key);
  } catch {
    return;
  }
  if (own && kind === KEPT && time >= listener.heldAt) Object.assign(listener, { held: text, heldAt: time });
  if (channel.seen.has(event.id)) return;
  enqueue(listener, time, () => {
    if (channel.seen.has(event.id) || !verifyEvent(event)) return;
    remember(channel, event);
    if (own) channel.time = Math.max(channel.time, time);
    if (!channel.leaving) tell(channel, { sender: event.pubkey, text });
  });
}

function remember({ seen }, event) {
  if (seen.add(event.id).size > MOST_REMEMBERED) seen.delete(seen.values().next().value);
}

function enqueue(listener, time, job) {
  const { waiting } = listener;
  waiting.push({ time, job });
  if (waiting.sort((one, other) => one.time - other.time).length > MOST_WAITING) waiting.shift();
  const next = () => {
    const first = waiting.shift();
    listener.resting = first && setTimeout(next, REST);
    first?.job();
  };
  if (!listener.resting) next();
}

function signed(channel, kind, text, time) {
  const draft = { kind, created_at: time, tags: [["d", channel.topic]], content: encrypt(text, channel.key) };
  const event = finalizeEvent(draft, channel.signer);
  remember(channel, event);
  return event;
}

const seconds = () => Math.floor(Date.now() / 1000);

function publish(channel, ready) {
  const { text } = channel;
  if (!text || !ready.length) return;
  // Of two events in one second a relay may keep either, so each is dated after the last.
  channel.time = Math.max(seconds(), channel.time + 1);
  const event = signed(channel, KEPT, text, channel.time);
  for (const line of ready) {
    const { relay } = line;
    relay.publish(event).then(() => accepted(line, relay, channel, text), () => fail(line, relay));
  }
}

function accepted(line, relay, channel, text) {
  if (line.relay === relay) line.failed = false;
  report();
  if (text && text === channel.text && text !== channel.kept) tell(channel, { kept: (channel.kept = text) });
}

function pass(channel, text, ready) {
  if (!text || !ready.length) return;
  const event = signed(channel, PASSING, text, seconds());
  for (const line of ready) {
    const { relay } = line;
    // A relay may refuse this kind and still keep moves. Silence, though, is a dead line.
    relay.publish(event).catch((error) => /timed out/.test(error.message) && fail(line, relay));
  }
}

// A beat holds the whole game too, so it mends any message that was lost.
const beat = (channel, ready) => pass(channel, channel.beat && `${channel.text}&${channel.beat}`, ready);

function report() {
  for (const channel of channels.values()) {
    const up = readyFor(channel).some((line) => !line.failed);
    const reach = up ? "up" : lines.every((line) => line.failed) ? "down" : "connecting";
    if (!up) channel.kept = "";
    if (reach !== channel.reach) tell(channel, { reach: (channel.reach = reach), public: channel.author });
  }
}

addEventListener("pagehide", () => {
  for (const channel of channels.values()) pass(channel, channel.farewell, readyFor(channel));
});
addEventListener("offline", () => lines.forEach((line) => line.relay && fail(line, line.relay)));
