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
    readAll: (prefix) => {
      const entries = attempt(() => Object.entries(localStorage), []);
      return JSON.stringify(Object.fromEntries(entries.filter(([key]) => key.startsWith(prefix))));
    },
    write: (key, text) =>
      attempt(() => {
        if (text === null) localStorage.removeItem(key);
        else localStorage.setItem(key, text);
        return true;
      }, false),
  });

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

  const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
  window.checkersFailed = async (cause) => {
    await parsed;
    const offline = navigator.onLine ? "" : " You seem to be offline.";
    document.getElementById("failure-cause").textContent = cause + offline;
    document.getElementById("retry").onclick = () => location.reload();
    document.getElementById("loading").hidden = true;
    const dialog = document.getElementById("failure");
    if (!dialog.open) dialog.showModal();
  };
  const failEarly = (error) => {
    if (!root.dataset.ready) checkersFailed(`Part of it did not arrive (${error?.message}).`);
  };
  addEventListener("unhandledrejection", (event) => failEarly(event.reason));

  if (!window.WebAssembly || !window.DecompressionStream) {
    checkersFailed("This browser is too old, or has WebAssembly turned off.");
    return;
  }
  // The view's source is fetched here because PyScript would only log a failure to fetch it.
  const view = fetch("{{view}}").then((response) => {
    if (!response.ok) throw new Error(`the server answered ${response.status}`);
    return response.text();
  });
  // PyScript looks for its settings as it is imported, and they are at the end of the page.
  Promise.all([view, parsed.then(() => import(pyscript))]).then(([source, { hooks }]) => {
    // This hook is for PyScript's own workers, and would need `unsafe-eval`.
    hooks.worker.onBeforeRunAsync.clear();
    const script = Object.assign(document.createElement("script"), { type: "mpy" });
    script.textContent = source;
    script.setAttribute("target", "#messages");
    document.body.append(script);
  }, failEarly);
})();
