// Carries out the app's requests (checkers/app/core/host.py): the database, and files to save.
const STORE = "records";
// Safari's `open` has been known never to answer.
const PATIENCE = 8000;

const done = (request) =>
  new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });

async function openDatabase() {
  const request = indexedDB.open("checkers", 1);
  request.onupgradeneeded = () => request.result.createObjectStore(STORE);
  const silence = new Promise((_, reject) => setTimeout(reject, PATIENCE));
  const opened = await Promise.race([done(request), silence]);
  opened.onversionchange = () => opened.close();
  return opened;
}

// Opened while Pyodide loads. A failure is reported with the first request.
let database = openDatabase();
database.catch(() => {});

async function transaction(mode) {
  const begin = async () => (await database).transaction(STORE, mode, { durability: "strict" });
  // A browser may close the connection under a page that sleeps.
  return begin().catch((error) => {
    if (error?.name !== "InvalidStateError") throw error;
    database = openDatabase();
    return begin();
  });
}

const operations = {
  async get({ keys }) {
    const store = (await transaction("readonly")).objectStore(STORE);
    return Promise.all(keys.map(async (key) => (await done(store.get(key))) ?? null));
  },

  async scan({ first, last, limit }) {
    const store = (await transaction("readonly")).objectStore(STORE);
    const asked = [IDBKeyRange.bound(first, last), limit ?? undefined];
    const reading = [store.getAllKeys(...asked), store.getAll(...asked)];
    const [keys, texts] = await Promise.all(reading.map(done));
    return keys.map((key, index) => [key, String(texts[index])]);
  },

  async write({ changes, clear }) {
    const writing = await transaction("readwrite");
    const store = writing.objectStore(STORE);
    for (const prefix of clear) store.delete(IDBKeyRange.bound(prefix, `${prefix}\uffff`));
    for (const [key, text] of changes) text === null ? store.delete(key) : store.put(text, key);
    await new Promise((resolve, reject) => {
      writing.oncomplete = resolve;
      writing.onabort = () => reject(writing.error);
    });
  },

  async file({ name, text, type }) {
    postMessage(new File([text], name, { type }));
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

let lastRequest = Promise.resolve();

// Resolves to the request's answer. Requests run one after another, in the order given.
function carryOut({ id, operation, ...fields }) {
  const failure = (error) => ({ id, error: error?.name === "QuotaExceededError" ? "full" : "blocked" });
  lastRequest = lastRequest.then(() => operations[operation](fields)).then((value) => ({ id, value }), failure);
  return lastRequest;
}
