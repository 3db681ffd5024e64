// The code and data that start-up does without. All of it is fetched in the background once the game
// is up. Code stays packed until Python asks for it (checkers/data/imports.py).
const TAR_BLOCK = 512;
// The page gives up on a worker that is silent for 30 s.
const BLOCKING_LIMIT = 25000;

// Set once the app is served, which is before any of these files is asked for.
let onDataArrived;

const located = (file) => new URL(file.path, location).href;

function store(FS, name, bytes) {
  const path = `${FILES.library}/${name}`;
  FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
  FS.writeFile(path, bytes, { canOwn: true });
}

// Each file in a tar archive follows a block with its name, and its size in octal.
function storeTar(FS, bytes) {
  const text = new TextDecoder();
  const field = (start, length) => text.decode(bytes.subarray(start, start + length)).split("\0")[0];
  for (let at = 0; bytes[at]; ) {
    const size = parseInt(field(at + 124, 12), 8);
    store(FS, field(at, 100), bytes.subarray(at + TAR_BLOCK, at + TAR_BLOCK + size));
    at += TAR_BLOCK * (1 + Math.ceil(size / TAR_BLOCK));
  }
}

// An import cannot wait for a promise. A worker, unlike a page, may block on a request.
function fetchBlocking(file) {
  const request = new XMLHttpRequest();
  request.open("GET", located(file), false);
  request.responseType = "arraybuffer";
  request.timeout = BLOCKING_LIMIT;
  request.send();
  if (request.status !== 200) throw new Error(`The server answered ${request.status}.`);
  return new Uint8Array(request.response);
}

// The service worker's script lists the files of the version that the site has now.
function isOutdated() {
  try {
    const script = new TextDecoder().decode(fetchBlocking({ path: `service-worker.js?${Date.now()}` }));
    return script.includes("worker-loader-") && !script.includes(location.pathname.split("/").pop());
  } catch {
    return false;
  }
}

function provide(pyodide, name) {
  const file = [...FILES.onDemand, ...FILES.onUse].find((each) => each.holds.includes(name));
  if (!file) return "unknown";
  if (file.stored) return "stored";
  try {
    const packed = pyodide.toPy(file.bytes ?? fetchBlocking(file));
    const GZIP = 31;
    const unpacked = pyodide.pyimport("zlib").decompress(packed, GZIP);
    storeTar(pyodide.FS, unpacked.toJs());
    for (const proxy of [packed, unpacked]) proxy.destroy();
    file.stored = true;
    if (FILES.onUse.includes(file)) tell("used", file.path);
    return "stored";
  } catch (error) {
    // A site that could not be reached at all is not asked again.
    if (["NetworkError", "TimeoutError"].includes(error.name) || !isOutdated()) return "failed";
    tell("outdated");
    return "outdated";
  } finally {
    file.bytes = null;
  }
}

// What fails is asked for again at the next call.
async function fetchLateFiles(FS) {
  for (const file of [...FILES.onDemand, ...FILES.late]) {
    if (file.stored || file.bytes) continue;
    try {
      const response = await fetch(located(file), { priority: "low" });
      const bytes = new Uint8Array(await response.arrayBuffer());
      // A network that wants a login answers every request with its own page.
      if (!response.ok || bytes.length !== file.size) continue;
      if (file.holds) {
        file.bytes = bytes;
        continue;
      }
      store(FS, file.name, bytes);
      file.stored = true;
      onDataArrived();
    } catch {
      // Offline, most likely.
    }
  }
}
