// Serves one version of the game from the cache, whole. Versions share the files that they have in
// common, since each is stored under the hash of its contents.
const HASHES = JSON.parse(`{{hashes}}`);
const SCOPE = registration.scope;
const CACHE = `checkers ${SCOPE}`;
// These are stored once they have been used, and from then on in every version.
const ON_USE = "on_use/";

const keyOf = (path) => `${SCOPE}${path}?${encodeURIComponent(HASHES[path])}`;
const stemOf = (path) => path.replace(/-\w+\.\w+(\?.*)?$/, "");

async function obtain(cache, path) {
  const stored = await cache.match(keyOf(path), { ignoreVary: true });
  if (stored) return stored;
  // The hash refuses a file that is cut short, or that belongs to another version.
  const ask = (mode) => fetch(SCOPE + (path === "index.html" ? "" : path), {
    integrity: HASHES[path],
    cache: mode,
  });
  const response = await ask("force-cache").catch(() => ask("reload"));
  await cache.put(keyOf(path), response.clone());
  return response;
}

// `used` has the files that a page fetched on first use, perhaps before this worker served it.
async function fill(used = []) {
  const cache = await caches.open(CACHE);
  const stored = (await cache.keys()).map((request) => request.url);
  const stems = [...used, ...stored.map((url) => url.slice(SCOPE.length))].map(stemOf);
  const missing = Object.keys(HASHES).filter(
    (path) => !stored.includes(keyOf(path)) && (!path.startsWith(ON_USE) || stems.includes(stemOf(path))),
  );
  // Each file is kept as it comes, so an interrupted download carries on where it stopped.
  const results = await Promise.allSettled(missing.map((path) => obtain(cache, path)));
  const failure = results.find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}

async function sweep() {
  await clients.claim();
  if (registration.installing || registration.waiting) return; // It may have stored files already.
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(HASHES).map(keyOf));
  // A file that was first used while this version waited stays, to say that the new one is wanted.
  const replaced = (url) => Object.keys(HASHES).find((path) => stemOf(SCOPE + path) === stemOf(url));
  for (const { url } of await cache.keys()) {
    if (wanted.has(url)) continue;
    const successor = url.startsWith(SCOPE + ON_USE) && replaced(url);
    if (!successor || (await cache.match(keyOf(successor)))) await cache.delete(url);
  }
}

addEventListener("install", (event) => event.waitUntil(fill()));
addEventListener("activate", (event) => event.waitUntil(sweep()));

// The browser or the player may clear the cache and leave this worker, so the page has it checked.
addEventListener("message", (event) => {
  if (event.data === "take over") return skipWaiting();
  const report = (state) => () => event.source.postMessage(state);
  event.waitUntil(fill(event.data).then(report("ready"), report("incomplete")));
});

addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const path = address.slice(SCOPE.length) || "index.html";
  if (event.request.method === "GET" && address.startsWith(SCOPE) && Object.hasOwn(HASHES, path)) {
    const stored = caches.open(CACHE).then((cache) => obtain(cache, path));
    event.respondWith(stored.catch(() => fetch(event.request)));
  }
});
