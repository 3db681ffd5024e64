// Ends every failed start in Retry. It stands at the end of index.html itself, so that it runs
// whatever else fails to arrive, and it keeps to old syntax, so that an old browser is told why.
(function () {
  const PATIENCE = 60000;
  // A module with only a type in it: that of a function that returns a SIMD vector.
  const SIMD = [0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 0, 1, 123];
  const element = (id) => document.getElementById(id);
  const dialog = element("failure");
  const loading = element("loading");
  let failed = false;

  function show(cause) {
    element("failure-cause").textContent = cause + (navigator.onLine ? "" : " You seem to be offline.");
    if (!dialog.showModal) dialog.setAttribute("open", "");
    else if (!dialog.open) dialog.showModal();
  }

  window.checkersFailed = (cause) => {
    if (!failed) show(cause);
    failed = loading.hidden = true;
  };
  element("retry").onclick = () => location.reload();
  // Safari lacks `closedby`, and Android's Back ignores it, so this alert opens again if dismissed.
  dialog.onclose = () => failed && dialog.showModal();

  // A request may hang and never fail. If the download does go on, the alert goes.
  let watch;
  function progressed() {
    clearTimeout(watch);
    if (failed) return;
    if (dialog.open) dialog.close();
    if (!loading.hidden) watch = setTimeout(show, PATIENCE, "The download seems to have stopped.");
  }
  new MutationObserver(progressed).observe(loading, { attributes: true, subtree: true });
  progressed();

  if (!window.DecompressionStream || !window.WebAssembly || !WebAssembly.validate(new Uint8Array(SIMD))) {
    checkersFailed("This browser or device is too old, or has WebAssembly turned off.");
  } else if (!window.checkersWorker || !getComputedStyle(dialog).getPropertyValue("--page")) {
    checkersFailed("Part of it did not arrive. If this network asks you to log in, do that first.");
  }
})();
