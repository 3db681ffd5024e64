// The six-piece endgames, which are downloaded only if the player asks (app/offline/six_pieces.py).
// They have a cache of their own, which updates leave alone, and are kept a whole file at a time.
const OPTIONAL_CACHE = `checkers optional ${new URL(".", location)}`;
// An entry with no content. While it is there, an unfinished download carries on by itself.
const WANTED = new URL("optional/wanted", location).href;

const optional = { wanted: false, trouble: "", receiving: 0, running: null, stopper: null };

// A file's name holds a hash of its contents, made as `fingerprint` does in checkers/site.
async function isIntact(file, bytes) {
  const sha256 = (data) => crypto.subtle.digest("SHA-256", data);
  const digest = new Uint8Array(await sha256(await sha256(bytes))).subarray(0, 6);
  const hash = Array.from(digest, (byte) => byte.toString(16).padStart(2, "0")).join("");
  return file.path.endsWith(`-${hash}.bin`);
}

// Takes in the files that this device has kept. One that is damaged or out of date is dropped.
async function openOptional() {
  if (!(await caches.has(OPTIONAL_CACHE))) return;
  const cache = await caches.open(OPTIONAL_CACHE);
  for (const { url } of await cache.keys()) {
    if (url === WANTED) {
      optional.wanted = true;
      continue;
    }
    const file = FILES.optional.find((each) => located(each) === url);
    const content = file && (await (await cache.match(url)).arrayBuffer().catch(() => null));
    if (content && (await isIntact(file, content))) adoptOptional(file, new Uint8Array(content));
    else await cache.delete(url);
  }
  onDataArrived();
}

function adoptOptional(file, bytes) {
  store(self.pyodide.FS, file.name, bytes);
  file.stored = true;
}

let optionalOpened;
const whenOptionalIsOpen = () => (optionalOpened ??= openOptional().catch(() => {}));

async function downloadOptional(file, signal) {
  // The browser's own cache would hold a second copy, and could hand a damaged one back.
  const response = await fetch(located(file), { signal, cache: "no-store" });
  if (!response.ok) throw new Error(`The server answered ${response.status}.`);
  const bytes = new Uint8Array(file.size);
  const reader = response.body.getReader();
  for (let chunk; !(chunk = await reader.read()).done; optional.receiving += chunk.value.length) {
    bytes.set(chunk.value, optional.receiving);
  }
  if (!(await isIntact(file, bytes))) throw new Error("The file is damaged.");
  await (await caches.open(OPTIONAL_CACHE)).put(located(file), new Response(bytes));
  optional.receiving = 0;
  adoptOptional(file, bytes);
}

async function downloadTheRest(signal) {
  try {
    for (const file of FILES.optional) if (!file.stored) await downloadOptional(file, signal);
  } catch (error) {
    if (!signal.aborted) optional.trouble = error?.name === "QuotaExceededError" ? "full" : "network";
  }
  optional.receiving = 0;
}

async function resumeOptional() {
  await whenOptionalIsOpen();
  // A full device would only fetch the same file in vain, so that waits for the player.
  if (!optional.wanted || optional.running || optional.trouble === "full") return;
  if (FILES.optional.every((file) => file.stored)) return;
  optional.trouble = "";
  optional.stopper = new AbortController();
  optional.running = downloadTheRest(optional.stopper.signal).finally(() => (optional.running = null));
}

const optionalActions = {
  // A screen may ask before the background has had its turn, and must not be told "paused".
  async look() {
    if (!optional.trouble) await resumeOptional();
  },

  async download() {
    await (await caches.open(OPTIONAL_CACHE)).put(WANTED, new Response(""));
    optional.wanted = true;
    await resumeOptional();
  },

  async pause() {
    optional.wanted = false;
    optional.stopper?.abort();
    await optional.running;
    await (await caches.open(OPTIONAL_CACHE)).delete(WANTED);
  },

  async remove() {
    await optionalActions.pause();
    await caches.delete(OPTIONAL_CACHE);
    for (const file of FILES.optional.filter((each) => each.stored)) {
      self.pyodide.FS.unlink(`${FILES.library}/${file.name}`);
      file.stored = false;
    }
  },
};

// The host's operation. It answers at once, and a download goes on behind it.
operations.endgames = async ({ action }) => {
  await whenOptionalIsOpen();
  if (action !== "look") optional.trouble = "";
  await optionalActions[action]().catch((error) => {
    optional.trouble = error?.name === "QuotaExceededError" ? "full" : "blocked";
  });
  const sum = (files) => files.reduce((bytes, file) => bytes + file.size, 0);
  return {
    size: sum(FILES.optional),
    arrived: sum(FILES.optional.filter((file) => file.stored)) + optional.receiving,
    running: optional.running !== null,
    trouble: optional.trouble,
  };
};
