// Starts Python, showing how far that has got, or why it cannot.
(async () => {
  const DOWNLOAD_SHARE = 0.8;
  const PATIENCE_MS = 30000;
  const LANGUAGE_RECORD = "settings/language"; // Its text is a version, a colon and the setting.

  const element = (id) => document.getElementById(id);
  const absolute = (path) => new URL(path, document.baseURI).href;
  const isReady = () => document.body.hasAttribute("data-ready");
  const addToHead = (tag, properties) => document.head.append(Object.assign(document.createElement(tag), properties));

  let patience, waiting;
  function advance(share, message) {
    element("progress").value = Math.max(element("progress").value, share);
    element("progress-text").textContent = message;
    clearTimeout(patience);
    patience = setTimeout(() => (element("start-slow").hidden = isReady()), PATIENCE_MS);
  }

  function showProgress(received, total, isOver) {
    // The two figures are rounded apart, so that they do not meet before the end.
    const megabytes = (bytes, round) => (round(bytes / 1e5) / 10).toLocaleString(language.tag(), { minimumFractionDigits: 1 });
    const message = msg("Loading {received} of {total} MB", { received: megabytes(received, Math.floor), total: megabytes(total, Math.ceil) });
    if (!isReady()) return advance((DOWNLOAD_SHARE * received) / total, isOver ? msg("Starting Python") : message);
    element("fetching").hidden = isOver;
    element("fetching-progress").value = received / total;
    element("fetching-text").textContent = message;
  }

  function stop(noticeId, reason = "") {
    if (isReady() || element("starting").hidden) return;
    clearTimeout(patience);
    waiting?.abandon();
    element("starting").hidden = true;
    element("start-stopped").hidden = element(noticeId).hidden = false;
    element("start-browsers").hidden = !reason;
    element("start-reason").textContent = reason;
  }

  const announceRelease = () => (element("new-release").hidden = false);

  function noteOutdated() {
    document.body.toggleAttribute("data-outdated", true);
    announceRelease();
  }

  // Every file has been checked by now, so code that does not compile is code that is too new.
  function fail(error) {
    const isTooNew = ["CompileError", "LinkError", "SyntaxError"].includes(error?.name);
    stop(isTooNew ? "start-too-old" : "start-failed", String(error?.message ?? error));
  }

  // Compiled once, for the page and its workers. Left to Pyodide, a refusal would be only a warning
  // on the console, and the page would wait for ever.
  function compileWebAssembly(files, name) {
    const arriving = files.want(name);
    const refused = async (error) => {
      await arriving.then((bytes) => files.check(name, bytes)).then(() => fail(error), fail);
      return new Promise(() => {}); // Pyodide is to go no further.
    };
    const compiled = arriving.then(WebAssembly.compile).then((module) => (files.wasm = module), refused);
    WebAssembly.instantiateStreaming = async (_, imports) => {
      const module = await compiled;
      return { module, instance: await WebAssembly.instantiate(module, imports).catch(refused) };
    };
  }

  // PyScript reads a database of packages, which the page never has, and so would not start where
  // storage is blocked. It is given an empty one.
  function keepPyScriptFromStoring() {
    function answered(result) {
      const request = {};
      queueMicrotask(() => request.onsuccess({ target: { result } }));
      return request;
    }
    const empty = { close() {}, transaction: () => ({ objectStore: () => ({ getAllKeys: () => answered([]) }) }) };
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (name, ...rest) {
      return name.startsWith("IDBMap/") ? answered(empty) : open.call(this, name, ...rest);
    };
    try {
      new BroadcastChannel("").close();
    } catch {
      window.BroadcastChannel = EventTarget; // Firefox blocks this too, and PyScript makes one for its workers.
    }
  }

  // PyScript and Pyodide ask for their files by address, and are given those that the page holds.
  async function answerRequests(files, names) {
    const byAddress = new Map(names.map((name) => [absolute(name), name]));
    window.fetch = async (request) => {
      const name = byAddress.get(absolute(request.url ?? request));
      if (!name) return new Response(null, { status: 404 });
      return new Response(name.endsWith(".wasm") ? null : await files.want(name));
    };
    const imports = {};
    for (const name of names.filter((name) => /\.m?js$/.test(name))) {
      const module = new Blob([await files.want(name)], { type: "text/javascript" });
      imports[name] = imports[absolute(name)] = URL.createObjectURL(module);
    }
    addToHead("script", { type: "importmap", nonce: "importmap", textContent: JSON.stringify({ imports }) });
    addToHead("meta", { httpEquiv: "Content-Security-Policy", content: "script-src 'self' blob: data: 'unsafe-eval'" });
  }

  async function showLanguage(records) {
    document.body.toggleAttribute("data-translating", true);
    const code = window.language.chosenBy((await records).get(LANGUAGE_RECORD)?.split(":")[1]);
    // If the words do not come, the page begins in English, and Python says why.
    await window.language.fetchWords(code).then(() => window.language.show(code), () => {});
    document.body.toggleAttribute("data-translating", false);
  }

  const manifest = JSON.parse(element("manifest").textContent || "null");
  element("unbuilt").hidden = Boolean(manifest);
  if (!manifest) return;
  if (!manifest.isSingleFile && location.protocol === "file:") return stop("start-needs-server");

  const files = (window.siteFiles = openSiteFiles(manifest, showProgress, noteOutdated));
  const language = (window.language = openLanguage(manifest, files));
  const records = (window.savedRecords = openRecords());
  const languageShown = showLanguage(records);

  if (!window.DecompressionStream || !HTMLScriptElement.supports?.("importmap")) {
    await languageShown;
    return stop("start-too-old", msg("It lacks import maps or DecompressionStream."));
  }
  if (!window.WebAssembly) return stop("start-no-webassembly");

  // Pyodide would run Python on switchable stacks, which the page has no use for. Chromium's heap
  // profiler, which is on at random, now and then reads past the end of one and crashes the tab.
  delete WebAssembly.Suspending;

  // Chromium takes a quick swipe for a fling even where nothing scrolls, and the next tap would
  // only stop that. This serves both the warm-up and Python.
  element("board").addEventListener("touchmove", (event) => event.preventDefault(), { passive: false });

  keepPyScriptFromStoring();
  document.body.toggleAttribute("data-single-file", manifest.isSingleFile);
  const englishTables = files.prefetch("warm-up.json").then((bytes) => new Response(bytes).json());
  const tables = languageShown.then(() => language.warmUp() ?? englishTables);
  waiting = window.waiting = openWaiting(tables, records);

  addEventListener("unhandledrejection", (event) => fail(event.reason));
  addEventListener("py:ready", () => advance(0.95, msg("Setting out the robots")));
  addEventListener("py:done", () => {
    fail(msg("Python stopped before the game was ready"));
    if (!isReady()) return;
    element("progress").value = 1;
    // The other wings follow at once, so that nobody waits for them. A failure is tried again when one is wanted.
    for (const name of new Set(Object.values(manifest.wings).flat())) files.prefetch(name).catch(() => {});
    if (manifest.isSingleFile) return;
    keepForOffline(manifest, files, announceRelease).catch(() => {}); // The game plays as well without.
  });

  if (!waiting.hasLink()) await waiting.opened; // The downloads would hold up the first move.
  compileWebAssembly(files, files.pathOf(".wasm"));
  // The warm-up may lead to Home at any moment, so it needs what Home does.
  const linked = waiting.hasLink() && location.hash.toLowerCase().split("/")[1];
  const wing = Object.keys(manifest.wings).find((name) => name === linked);
  const arriving = manifest.first.map(files.want);
  // Without its wing the first screen would be empty, so Python waits for that too.
  const wingArriving = manifest.wings[wing ?? "home"].map(files.want);
  const wordsArriving = languageShown.then(() => Promise.allSettled(language.files().map(files.want)));
  const started = Promise.all([answerRequests(files, manifest.first), wordsArriving, ...wingArriving]).then(() => import(absolute(manifest.entry)));
  await Promise.all([...arriving, started]).catch(fail);
})();
