// Serves one version of the game from the cache, whole. Versions share the files that they have in
// common, since each is stored under the hash of its contents.
const HASHES = JSON.parse(`{{hashes}}`);
const SCOPE = registration.scope;
const CACHE = `checkers ${SCOPE}`;

const keyOf = (path) => `${SCOPE}${path}?${encodeURIComponent(HASHES[path])}`;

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

async function fill() {
  const cache = await caches.open(CACHE);
  // Each file is kept as it comes, so an interrupted download carries on where it stopped.
  const results = await Promise.allSettled(Object.keys(HASHES).map((path) => obtain(cache, path)));
  const failure = results.find((result) => result.status === "rejected");
  if (failure) throw failure.reason;
}

async function sweep() {
  await clients.claim();
  if (registration.installing || registration.waiting) return; // It may have stored files already.
  const cache = await caches.open(CACHE);
  const wanted = new Set(Object.keys(HASHES).map(keyOf));
  for (const request of await cache.keys()) {
    if (!wanted.has(request.url)) await cache.delete(request);
  }
}

addEventListener("install", (event) => event.waitUntil(fill()));
addEventListener("activate", (event) => event.waitUntil(sweep()));
addEventListener("message", () => skipWaiting());

addEventListener("fetch", (event) => {
  const address = event.request.url.split(/[?#]/)[0];
  const path = address.slice(SCOPE.length) || "index.html";
  if (event.request.method === "GET" && address.startsWith(SCOPE) && Object.hasOwn(HASHES, path)) {
    const stored = caches.open(CACHE).then((cache) => obtain(cache, path));
    event.respondWith(stored.catch(() => fetch(event.request)));
  }
});
