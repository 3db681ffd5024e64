// Starts Pyodide, unpacks the app into it, and pumps events and background work through it.
// The build puts host.js, late-files.js and optional-files.js in front of this file.
const FILES = JSON.parse(`{{files}}`);
const LATE_FILES_DELAY = 1000;
// Each report has the page paint, which takes time from the start that it reports on.
const PROGRESS_INTERVAL = 200;
// Pyodide insists on a zip file of the standard library, which here comes in an archive instead.
const EMPTY_ZIP = Uint8Array.of(0x50, 0x4b, 5, 6, ...Array(18).fill(0));

const tell = (kind, detail = null) => postMessage(JSON.stringify([kind, detail]));
const answer = (reply) => reply && postMessage(`["reply",${reply}]`);

const total = FILES.startup.reduce((sum, file) => sum + file.weight, 0);
let arrived = 0;
let reportedAt = performance.now();
const plainFetch = fetch;

function progress(weight) {
  arrived += weight;
  const percent = Math.round((100 * arrived) / total);
  if (percent < 100 && performance.now() < reportedAt + PROGRESS_INTERVAL) return;
  reportedAt = performance.now();
  tell("progress", percent / 100);
}

async function countBytes(response, file) {
  const reader = response.clone().body.getReader();
  for (let chunk; !(chunk = await reader.read()).done; ) progress((chunk.value.length / file.size) * file.weight);
}

async function download(file) {
  const response = await plainFetch(located(file)).catch(() => null);
  if (!response?.ok) {
    const cause = response ? `the server answered ${response.status}` : "the connection failed";
    throw new Error(`${file.path.split("/").pop()} could not be downloaded: ${cause}.`);
  }
  // The service worker answers only once it has the whole file.
  if (self.name === "served") progress(file.weight);
  else countBytes(response, file).catch(() => fail(new Error("The connection broke during the download.")));
  if (!file.path.endsWith(".wasm") || response.headers.get("Content-Type") === "application/wasm") {
    return response;
  }
  return new Response(response.body, { headers: { "Content-Type": "application/wasm" } });
}

async function gunzip(response) {
  const stream = response.body.pipeThrough(new DecompressionStream("gzip"));
  const bytes = await new Response(stream).arrayBuffer().catch(() => {
    throw new Error("Part of it did not arrive. If this network asks you to log in, do that first.");
  });
  return new Uint8Array(bytes);
}

function parsed(bytes) {
  if (!bytes) return [];
  const buffer = bytes.getBuffer();
  try {
    return JSON.parse(new TextDecoder().decode(buffer.data));
  } finally {
    buffer.release();
    bytes.destroy();
  }
}

function serve(connection) {
  const wakeUp = new MessageChannel();
  let timer;
  let scheduled = false;
  let clock = performance.now();
  const elapsed = () => -clock + (clock = performance.now());

  function run(step) {
    try {
      answer(step());
      for (const request of parsed(connection.requests())) {
        carryOut(request).then((done) => run(() => connection.answer(JSON.stringify(done), elapsed())));
      }
      clearTimeout(timer);
      const wait = connection.wait();
      // Unlike a timer, a message is not held back for 4 ms, yet it lets events in between slices.
      if (wait > 0) timer = setTimeout(work, wait + 1);
      else if (wait === 0 && !scheduled) wakeUp.port2.postMessage((scheduled = true));
    } catch (error) {
      console.error(error);
      tell("died", String(error).trim().split("\n").pop());
    }
  }
  const work = () => run(() => connection.work(elapsed()));
  wakeUp.port1.onmessage = () => {
    scheduled = false;
    work();
  };

  onDataArrived = () => run(() => connection.data_arrived(elapsed()));
  onmessage = ({ data: [event, file] }) =>
    run(() => connection.handle(event, file ? readerOf(file) : undefined, elapsed()));
}

// The app reads a file a piece at a time, so that a large one is never in memory whole.
const readerOf = (file) => (start, stop) => {
  try {
    return new FileReaderSync().readAsArrayBuffer(file.slice(start, stop));
  } catch {
    return undefined; // The app reports it.
  }
};

const fail = (error) => tell("failed", String(error?.message ?? error).trim().split("\n").pop());

// Pyodide keeps wasm-gc, which has crashed Safari, off iPads. They claim to be Macs, and it tells
// them apart by their touch points, which a worker cannot see. So every Mac is taken for one.
function guardIPads() {
  if (navigator.platform === "MacIntel" && navigator.maxTouchPoints === undefined) {
    Object.defineProperty(navigator, "maxTouchPoints", { value: 2 });
  }
}

// Pyodide would begin this only once its own script has been read.
function compileAhead(response) {
  const compiling = WebAssembly.compileStreaming(response);
  compiling.catch(() => {});
  WebAssembly.instantiateStreaming = async (_, imports) => {
    try {
      const module = await compiling;
      return { module, instance: await WebAssembly.instantiate(module, imports) };
    } catch (error) {
      // Pyodide only logs this, and never finishes loading.
      fail(`The browser could not start it: ${error?.message ?? error}`);
      throw error;
    }
  };
}

async function startPython() {
  const downloads = new Map(FILES.startup.map((file) => [located(file), download(file)]));
  const stdLibURL = located({ path: "stdlib.zip" });
  downloads.set(stdLibURL, Promise.resolve(new Response(EMPTY_ZIP)));
  self.fetch = (url, options) => downloads.get(String(url)) ?? plainFetch(url, options);
  const archives = Promise.all(FILES.archives.map((path) => fetch(located({ path })).then(gunzip)));
  Promise.all([archives, ...downloads.values()]).catch(fail);
  const indexURL = located({ path: FILES.pyodide });
  guardIPads();
  compileAhead(fetch(`${indexURL}pyodide.asm.wasm`));
  const [{ loadPyodide }] = await Promise.all([
    import(`${indexURL}pyodide.js`),
    import(`${indexURL}pyodide.asm.js`),
  ]);
  const pyodide = await loadPyodide({
    indexURL,
    stdLibURL,
    lockFileContents: FILES.lock,
    packageBaseUrl: indexURL,
    fsInit: async (FS) => (await archives).forEach((archive) => storeTar(FS, archive)),
  });
  self.fetch = plainFetch;
  downloads.clear();
  return pyodide;
}

// Starts a moment after the first event, and tries again for what is missing whenever the page wakes.
// The page does so when the connection returns, which Chromium never tells a worker.
function fetchInBackground(pyodide) {
  const fetchAll = () => Promise.all([fetchLateFiles(pyodide.FS), resumeOptional()]);
  const underWay = new Promise((resolve) => {
    addEventListener("message", () => setTimeout(resolve, LATE_FILES_DELAY), { once: true });
  });
  self.lateData = underWay.then(fetchAll);
  addEventListener("message", ({ data: [event] }) => {
    if (JSON.parse(event).type === "wake") self.lateData = self.lateData.then(fetchAll);
  });
}

async function start() {
  // The page learns of this worker's end when the lock comes free.
  const lock = `checkers-worker-${Math.random()}`;
  const held = new Promise((resolve) => {
    if (!navigator.locks) resolve("");
    navigator.locks?.request(lock, () => new Promise(() => resolve(lock))).catch(() => resolve(""));
  });
  // The tests and benchmarks look inside the worker by `pyodide` and `lateData` too.
  const pyodide = (self.pyodide = await startPython());
  // The page makes its first event while the app is imported, and that waits until it is served.
  tell("loaded", await held);
  pyodide.pyimport("checkers.data.imports").install((name) => provide(pyodide, name));
  serve(pyodide.pyimport("checkers.app.protocol").Connection());
  fetchInBackground(pyodide);
}

start().catch(fail);
