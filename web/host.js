// Carries out the app's requests (checkers/app/core/host.py): the database, and files to save.
const STORE = "records";
// Safari's `open` has been known never to answer. Three tries must end before the page gives up.
const PATIENCE = 6000;
const REST_AFTER_FAILURE = 250;

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
const after = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));
const named = (name) => Object.assign(new Error(name), { name });

let everOpened = false;
let erased = false;

async function openDatabase() {
  const request = indexedDB.open("checkers", 1);
  request.onupgradeneeded = () => {
    request.result.createObjectStore(STORE);
    erased = everOpened;
  };
  const opened = await Promise.race([done(request), after(PATIENCE).then(() => Promise.reject())]);
  opened.onversionchange = () => opened.close();
  everOpened = true;
  return opened;
}

// Opened while Pyodide loads. A failure is reported with the first request.
let database = openDatabase();
database.catch(() => {});

// The app makes a failed request again, which then gets a new connection.
async function inTransaction(mode, use) {
  try {
    database ??= after(REST_AFTER_FAILURE).then(openDatabase);
    const opened = await database;
    if (erased) {
      erased = false;
      throw named("erased");
    }
    const transaction = opened.transaction(STORE, mode, { durability: "strict" });
    const ended = new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    const using = use(transaction.objectStore(STORE));
    // Half of a write must not go through. This throws if the browser has aborted it already.
    using.catch(() => transaction.abort()).catch(() => {});
    return (await Promise.all([ended, using]))[1];
  } catch (error) {
    if (error?.name !== "QuotaExceededError") {
      database.then((opened) => opened.close()).catch(() => {});
      database = null;
    }
    throw error;
  }
}

// Tells every tab what the database has not taken, so that it outlives this worker (page-loader.js).
function tellTabs(news) {
  try {
    const tabs = new BroadcastChannel("checkers-unsaved");
    tabs.postMessage(news);
    tabs.close();
  } catch {
    // Where storage is denied, so is this.
  }
}

// Those of a long file. The browser keeps them outside the worker, and on the disk if it must.
const pieces = [];
const LARGE_PIECE = 100_000;

// Each piece leaves several dead copies behind, and V8 lets a hundred megabytes of those pile up.
// A large buffer makes it collect them, and takes no memory as long as it is untouched.
function collectGarbage() {
  try {
    new ArrayBuffer(128e6);
  } catch {
    // Then it has just collected all that it could.
  }
}

const operations = {
  get: ({ keys }) =>
    inTransaction("readonly", (store) => Promise.all(keys.map(async (key) => (await done(store.get(key))) ?? null))),

  scan: ({ first, last, limit }) =>
    inTransaction("readonly", async (store) => {
      const asked = [IDBKeyRange.bound(first, last), limit ?? undefined];
      const [keys, texts] = await Promise.all([store.getAllKeys(...asked), store.getAll(...asked)].map(done));
      return keys.map((key, index) => [key, String(texts[index])]);
    }),

  async write({ changes, clear = [], keep }) {
    try {
      await inTransaction("readwrite", async (store) => {
        for (const prefix of clear) store.delete(IDBKeyRange.bound(prefix, `${prefix}\uffff`));
        for (const [key, text] of changes) text === null ? store.delete(key) : store.put(text, key);
      });
    } catch (error) {
      if (keep) tellTabs({ unsaved: changes });
      throw error;
    }
    tellTabs({ saved: changes.map(([key]) => key) });
  },

  async piece({ number, text }) {
    pieces.length = number;
    pieces.push(new Blob([text]));
    if (text.length > LARGE_PIECE) collectGarbage();
  },

  async file({ name, text, type, pieces: count }) {
    const file = new File([text, ...pieces.splice(0, count)], name, { type });
    // A browser that had no room for a piece says so only when the file is read.
    await file.slice(-1).arrayBuffer();
    postMessage(file);
  },

  // A worker cannot decode SVG, so a PNG is painted from the shapes of app/ui/figure.py.
  async picture({ name, width, height, scale, shapes }) {
    const canvas = new OffscreenCanvas(width * scale, height * scale);
    const pen = canvas.getContext("2d");
    pen.scale(scale, scale);
    for (const { d, fill, stroke, width: lineWidth, text, x, y, size } of shapes) {
      Object.assign(pen, { fillStyle: fill, strokeStyle: stroke, lineWidth, textAlign: "center" });
      if (text) Object.assign(pen, { font: `${size}px sans-serif` }).fillText(text, x, y);
      if (d && fill !== "none") pen.fill(new Path2D(d));
      if (lineWidth) pen.stroke(new Path2D(d));
    }
    postMessage(new File([await canvas.convertToBlob()], name, { type: "image/png" }));
  },
};

const CAUSES = { QuotaExceededError: "full", SecurityError: "blocked", ReferenceError: "blocked", erased: "erased" };
let lastRequest = Promise.resolve();

// Resolves to the request's answer. Requests run one after another, in the order given.
function carryOut({ id, operation, ...fields }) {
  const failure = (error) => ({ id, error: CAUSES[error?.name] ?? "failed" });
  lastRequest = lastRequest.then(() => operations[operation](fields)).then((value) => ({ id, value }), failure);
  return lastRequest;
}
