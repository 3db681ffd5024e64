// Runs before the first paint: prepares what PyScript and the view need, then starts PyScript.
(() => {
  const root = document.documentElement;
  const pyscript = new URL("{{pyscript}}", document.baseURI);

  // Storage may throw at any touch, and a JavaScript exception cannot be caught in MicroPython.
  const attempt = (action, fallback) => {
    try {
      return action();
    } catch {
      return fallback;
    }
  };
  const storage = (window.checkersStorage = {
    works: attempt(() => localStorage.length >= 0, false),
    read: (key) => attempt(() => localStorage.getItem(key), null),
    has: (prefix) => attempt(() => Object.keys(localStorage), []).some((key) => key.startsWith(prefix)),
    readAll: (prefix, changes) => {
      const all = { ...attempt(() => ({ ...localStorage }), {}), ...JSON.parse(changes) };
      const wanted = ([key, text]) => key.startsWith(prefix) && text !== null;
      return Object.fromEntries(Object.entries(all).filter(wanted));
    },
    write: (key, text) =>
      attempt(() => {
        if (text === null) localStorage.removeItem(key);
        else localStorage.setItem(key, text);
        return true;
      }, false),
  });

  // What the database would not take (host.js) is handed to the next worker that starts in any tab.
  // Every open tab remembers it, and so does localStorage if that leaves room for the game.
  const [UNSAVED, MOST_UNSAVED] = ["checkers-view.unsaved", 1e6];
  const unsaved = attempt(() => new Map(JSON.parse(storage.read(UNSAVED))), new Map());
  attempt(() => {
    const tabs = new BroadcastChannel("checkers-unsaved");
    tabs.onmessage = ({ data }) => {
      for (const key of data.saved ?? []) unsaved.delete(key);
      for (const [key, text] of data.unsaved ?? []) unsaved.set(key, text);
      if (data.asking && unsaved.size) tabs.postMessage({ unsaved: [...unsaved] });
      const text = JSON.stringify([...unsaved]);
      if (!(unsaved.size && text.length < MOST_UNSAVED && storage.write(UNSAVED, text))) storage.write(UNSAVED, null);
    };
    tabs.postMessage({ asking: true });
  });

  // The saves join the start event here, since MicroPython takes seconds over a megabyte of text.
  const withSaves = (event, storage) =>
    JSON.stringify({ ...JSON.parse(event), storage, unsaved: Object.fromEntries(unsaved) });
  window.checkersPost = (worker, event, file, storage) =>
    worker.postMessage([storage ? withSaves(event, storage) : event, file]);

  // 0 is Monday. Firefox has no week info, so the regions that start on Sunday are listed for it.
  // The browser takes a while over its first locale, so this waits until it is asked.
  const firstWeekday = () => {
    const locale = new Intl.Locale(navigator.language).maximize();
    const week = locale.getWeekInfo?.() ?? locale.weekInfo;
    if (week) return week.firstDay - 1;
    return /US|CA|MX|BR|CO|PE|PR|JM|JP|KR|TW|HK|PH|IN|IL|ZA|PT/.test(locale.region) ? 6 : 0;
  };
  window.checkersFirstWeekday = () => attempt(firstWeekday, 6);

  // Safari throws when a page changes its history a hundred times in ten seconds.
  window.checkersHistory = (method, state, fragment) =>
    attempt(() => {
      history[method](state, "", location.href.split("#")[0] + fragment);
      return true;
    }, false);
  history.scrollRestoration = "manual";

  // MicroPython would cut a timeout's id to 32 bits, and a test's fake clock gives larger ones.
  window.checkersTimer = (action) => {
    let id;
    const clear = () => clearTimeout(id);
    const set = (milliseconds) => {
      clear();
      id = setTimeout(action, milliseconds);
    };
    return { set, clear };
  };

  // A returning player gets their own theme at once, and no glimpse of the opening position.
  attempt(() => {
    const kept = JSON.parse(storage.read("checkers-view.screen")).screen.root;
    for (const [name, value] of Object.entries(kept)) {
      if (name.startsWith("data-")) root.setAttribute(name, value);
    }
    root.setAttribute("data-resuming", "");
  });

  // With site data blocked, these throw. PyScript opens a database as it starts, but never uses it.
  if (!storage.works) {
    Object.defineProperty(window, "indexedDB", { value: { open: () => new EventTarget() } });
    Object.defineProperty(navigator, "serviceWorker", { value: null });
  }

  // The browser may offer installing before the view is there to listen.
  addEventListener("beforeinstallprompt", (event) => {
    event.preventDefault();
    window.installPrompt = event;
  });
  addEventListener("appinstalled", () => (window.installPrompt = null));

  // A worker cannot see for itself whether the service worker serves it.
  window.checkersWorker = () =>
    new Worker("{{worker}}", { type: "module", name: navigator.serviceWorker?.controller ? "served" : "" });

  // The script for live games is loaded when the first is opened. A build may have none.
  const LIVE = "{{live}}";
  let live;
  let failedLoads = 0;
  const carry = (channels, hear) => {
    // A browser remembers that an import failed, so each try has an address of its own.
    live ??= import(`./${LIVE}#${failedLoads}`).catch(() => void ((live = null), failedLoads++));
    const unreached = ({ id }) => hear(JSON.stringify({ id, reach: "down", public: "" }));
    live.then((script) => (script ? script.tune(channels, hear) : channels.forEach(unreached)));
  };
  window.checkersRelays = LIVE && ((channels, hear) => carry(JSON.parse(channels), hear));

  // failure.js has run by then.
  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  const failEarly = async (error) => {
    await parsed;
    if (!root.dataset.ready) checkersFailed(`Part of it did not arrive (${error?.message}).`);
  };
  addEventListener("unhandledrejection", (event) => failEarly(event.reason));

  // The view's files, end to end. The hash refuses anything else, such as a network's login page.
  const VIEW = JSON.parse(`{{view}}`);
  const view = fetch(VIEW.path, { integrity: VIEW.hash }).then(({ body }) =>
    new Response(body.pipeThrough(new DecompressionStream("gzip"))).arrayBuffer(),
  );
  const unpack = (FS, bytes) => {
    FS.mkdir("view");
    let at = 0;
    for (const [name, size] of VIEW.files) FS.writeFile(name, new Uint8Array(bytes.slice(at, (at += size))));
  };

  // PyScript looks for its settings as it is imported, and they are at the end of the page.
  Promise.all([view, parsed.then(() => import(pyscript))]).then(([bytes, { hooks }]) => {
    if (document.getElementById("loading").hidden) return; // It has failed already.
    // This hook is for PyScript's own workers, and would need `unsafe-eval`.
    hooks.worker.onBeforeRunAsync.clear();
    hooks.main.onReady.add(({ interpreter }) => unpack(interpreter.FS, bytes));
    const script = Object.assign(document.createElement("script"), { type: "mpy" });
    script.textContent = "from view.main import start\nview = start()";
    script.setAttribute("target", "#messages");
    document.body.append(script);
  }, failEarly);
})();
