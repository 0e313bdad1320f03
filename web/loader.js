// Starts Python. The page's files come from the server or, in the single file, from blocks
// inside the page itself; either way `fetch` is answered from them from then on.
(async () => {
  const DOWNLOAD_SHARE = 0.8;
  const PROGRESS_MS = 200;
  const PATIENCE_MS = 45_000;
  const TYPES = { js: "text/javascript", mjs: "text/javascript", wasm: "application/wasm" };

  const element = (id) => document.getElementById(id);
  const absolute = (path) => new URL(path, document.baseURI).href;
  const typeOf = (name) => TYPES[name.split(".").pop()] ?? "text/plain";
  const isModule = (name) => name.startsWith("runtime/") && typeOf(name) === TYPES.js;
  const isReady = () => document.body.hasAttribute("data-ready");
  const addToHead = (tag, properties) => document.head.append(Object.assign(document.createElement(tag), properties));

  let patience;
  function advance(share, message) {
    element("progress").value = Math.max(element("progress").value, share);
    element("progress-text").textContent = message;
    clearTimeout(patience);
    patience = setTimeout(() => (element("start-slow").hidden = isReady()), PATIENCE_MS);
  }

  function stop(noticeId, reason = "") {
    if (isReady() || element("starting").hidden) return;
    clearTimeout(patience);
    element("starting").hidden = true;
    element("start-reason").textContent = reason;
    element(noticeId).hidden = false;
  }
  const fail = (reason) => stop("start-failed", String(reason?.message ?? reason));

  const manifest = JSON.parse(element("manifest").textContent || "null");
  if (!manifest) return stop("start-unbuilt");

  const embedded = new Map(
    [...document.querySelectorAll("script[data-file]")].map((block) => [block.dataset.file, block]),
  );
  document.body.toggleAttribute("data-single-file", embedded.size > 0);
  document.body.toggleAttribute("data-elsewhere", !/^(#\/ricochet)?$/.test(location.hash));

  // A server's modules are left to the browser, which fetches each when it is first imported.
  const names = Object.keys(manifest.files).filter((name) => embedded.size || !isModule(name));
  const total = names.reduce((sum, name) => sum + manifest.files[name].size, 0);
  const fetchFromServer = window.fetch.bind(window);
  let received = 0;
  let shownAt = performance.now();

  async function open(name) {
    if (embedded.size) {
      const block = embedded.get(name);
      block.remove();
      return new Blob([decode(block.textContent)]).stream().pipeThrough(new DecompressionStream("gzip"));
    }
    // The hash in the address keeps a cache from answering with another release's file.
    const version = encodeURIComponent(manifest.files[name].integrity);
    const response = await fetchFromServer(`${name}?${version}`);
    if (!response.ok) throw new Error(`${name}: the server answered ${response.status}`);
    return response.body;
  }

  function decode(base64) {
    if (Uint8Array.fromBase64) return Uint8Array.fromBase64(base64);
    const text = atob(base64);
    const bytes = new Uint8Array(text.length);
    for (let i = 0; i < text.length; i++) bytes[i] = text.charCodeAt(i);
    return bytes;
  }

  async function load(name) {
    const reader = (await open(name)).getReader();
    const chunks = [];
    for (let next = await reader.read(); !next.done; next = await reader.read()) {
      chunks.push(next.value);
      received += next.value.length;
      if (performance.now() < shownAt + PROGRESS_MS) continue; // each showing costs a repaint
      shownAt = performance.now();
      const megabytes = (bytes) => (bytes / 1e6).toFixed(1);
      advance((DOWNLOAD_SHARE * received) / total, `Loading ${megabytes(received)} of ${megabytes(total)} MB`);
    }
    if (received === total) advance(DOWNLOAD_SHARE, "Starting Python");
    const blob = new Blob(chunks, { type: typeOf(name) });
    if (!(await isIntact(name, blob))) throw new Error(`${name} is damaged or out of date`);
    return blob;
  }

  // Only a server can mix releases, and never in the WebAssembly, whose folder names its version.
  async function isIntact(name, blob) {
    const { size, integrity } = manifest.files[name];
    if (embedded.size || typeOf(name) === TYPES.wasm || !crypto.subtle) return blob.size === size;
    const digest = new Uint8Array(await crypto.subtle.digest("SHA-256", await blob.arrayBuffer()));
    return integrity === `sha256-${btoa(String.fromCharCode(...digest))}`;
  }

  async function keepForOffline() {
    const workers = navigator.serviceWorker;
    let wasKept = Boolean(workers.controller);
    workers.oncontrollerchange = () => {
      element("new-release").hidden = !wasKept;
      wasKept = true;
    };
    await workers.register("service-worker.js");
  }

  addEventListener("unhandledrejection", (event) => fail(event.reason));
  addEventListener("py:ready", () => advance(0.95, "Setting out the robots"));
  addEventListener("py:done", () => {
    fail("Python stopped before the game was ready");
    if (!embedded.size) keepForOffline().catch(() => {}); // the game plays as well without
  });

  try {
    if (!window.WebAssembly) throw new Error("this browser has WebAssembly switched off");
    if (!embedded.size && location.protocol === "file:") return stop("start-needs-server");
    const files = new Map(names.map((name) => [absolute(name), load(name)]));
    window.fetch = async (request, options) => {
      const file = files.get(absolute(request.url ?? request));
      if (file) return new Response(await file);
      return embedded.size ? new Response(null, { status: 404 }) : fetchFromServer(request, options);
    };
    const imports = {};
    for (const name of names.filter(isModule)) {
      imports[name] = imports[absolute(name)] = URL.createObjectURL(await files.get(absolute(name)));
    }
    if (embedded.size) {
      addToHead("script", { type: "importmap", nonce: "importmap", textContent: JSON.stringify({ imports }) });
      addToHead("meta", { httpEquiv: "Content-Security-Policy", content: "script-src blob: data: 'unsafe-eval'" });
    }
    // PyScript would ask for Pyodide's modules one after another, once its own had loaded.
    const needed = Object.keys(manifest.files).filter((name) => name.endsWith(".mjs") || name === manifest.entry);
    await Promise.all([...needed.map((name) => import(absolute(name))), ...files.values()]);
  } catch (error) {
    fail(error);
  }
})();
