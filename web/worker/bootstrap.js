// A worker's first code. It may fetch nothing, so the first message brings Python with it.
// Each later message is a job, as web/protocol writes them.
const MOST_MEMORY = 600 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;
const HEARTBEAT_MS = 100;
const PULSE_START_MS = 4000;
const STACK_KEPT_FREE = 110_000; // bytes: what Python may use between two polls, and in raising
const STACK_STRIDE = 2048;
const SIGINT = 2;
const SIGTERM = 15;
const PULSE = `onmessage = ({ data: port }) => {
  setInterval(() => port.postMessage("pulse"), 500);
  postMessage("started");
};`;

const textOf = (bytes) => new TextDecoder().decode(bytes);
const importText = (bytes, name) =>
  import("data:text/javascript," + encodeURIComponent(`${textOf(bytes)}\n//# sourceURL=${name}`));

// Python raises MemoryError, or OSError for a file, long before a phone would end the tab.
function limitMemory({ FS, ERRNO_CODES, _module: module }) {
  const { MEMFS } = FS.filesystems;
  const files = new Set();
  let fileBytes = 0; // at most: it is counted afresh only when it matters
  const isKept = (file) => file.parent.contents[file.name] === file || FS.streams.some((s) => s?.node === file);
  // A file counts twice, since it is copied as it grows.
  const fits = (more) => module.HEAP8.length + 2 * fileBytes + more <= MOST_MEMORY;

  function hasRoom(more) {
    if (fits(more)) return true;
    for (const file of files) if (!isKept(file)) files.delete(file);
    fileBytes = [...files].reduce((sum, file) => sum + file.usedBytes, 0);
    return fits(more);
  }

  function charge(file, size) {
    if (!FS.isFile(file.mode) || size <= file.usedBytes) return;
    if (!hasRoom(2 * (size - file.usedBytes))) throw new FS.ErrnoError(ERRNO_CODES.ENOSPC);
    fileBytes += size - file.usedBytes;
    files.add(file);
    // Left alone it grows by an eighth at a time, and the old copies would pile up.
    if (file.usedBytes && size > file.contents.length) MEMFS.expandFileStorage(file, 2 * size);
  }

  function before(owner, name, check) {
    const usual = owner[name];
    owner[name] = function (...given) {
      check(...given);
      return usual.apply(this, given);
    };
  }

  before(WebAssembly.Memory.prototype, "grow", (pages) => {
    if (!hasRoom(pages * PAGE_BYTES)) throw new RangeError("out of memory");
  });
  before(FS, "write", ({ node, isAppend, position }, _bytes, _offset, length, at) =>
    charge(node, (at ?? (isAppend ? node.usedBytes : position)) + length),
  );
  before(MEMFS, "resizeFileStorage", charge);
}

async function startPython(kit, crash) {
  // Pyodide's only requests are for its standard library and its WebAssembly.
  const blockedFetch = fetch;
  self.fetch = async () => new Response(kit.firstLibrary);
  WebAssembly.instantiateStreaming = async (_, imports) => ({
    module: kit.wasm,
    instance: await WebAssembly.instantiate(kit.wasm, imports).catch(crash), // Pyodide would only warn
  });
  const { loadPyodide } = await importText(kit.loader, "pyodide.mjs");
  const python = await loadPyodide({
    indexURL: "file:///none/",
    lockFileContents: textOf(kit.lock),
    createPyodideModule: (await importText(kit.glue, "pyodide.asm.mjs")).default,
    env: { PYTHONHASHSEED: "0", PYTHONPATH: "/app.zip:/lab.zip:/library.zip" },
    fsInit(FS) {
      for (const name of ["app", "lab", "library"]) if (kit[name]) FS.writeFile(`/${name}.zip`, kit[name]);
    },
  });
  self.fetch = blockedFetch;
  limitMemory(python);
  // The console would keep all that a program wrote to these.
  if (kit.lab) for (const set of [python.setStdout, python.setStderr]) set({ write: (bytes) => bytes.length });
  if (kit.lab) for (const zip of ["/lab.zip", "/library.zip"]) python.pyimport("web.later_modules").add_submodules(zip);
  python.pyimport("gc").enable(); // web/sitecustomize.py paused it
  return python;
}

// Recursion through a built-in uses the browser's own stack, which Python cannot see, and running
// out of it is fatal. Python's stack grows with it, downwards, and so tells when to look again.
function stackGauge(pythonStackTop) {
  const filler = Array(STACK_KEPT_FREE / 8).fill(0);
  let checked = pythonStackTop();
  return () => {
    const top = pythonStackTop();
    if (top > checked + 4 * STACK_STRIDE) checked = top;
    if (top > checked - STACK_STRIDE) return false;
    checked = top; // even if it is short, or the signal's own handler would set off another
    try {
      Math.max(...filler);
      return false;
    } catch {
      return true;
    }
  };
}

// Pyodide polls a shared buffer for signals. There is none without special headers, so this
// object stands in for one.
function heartbeatBuffer(python) {
  const isStackShort = stackGauge(python._module._emscripten_stack_get_current);
  let polls = 0;
  let due = performance.now() + HEARTBEAT_MS;
  return {
    get 0() {
      if (isStackShort()) return SIGTERM;
      if (++polls % 64 || performance.now() < due) return 0;
      due = performance.now() + HEARTBEAT_MS;
      return SIGINT;
    },
    set 0(_) {},
  };
}

// A thread of its own, so that it goes on while Python is busy, and ends only with this worker.
// It could not start once Python was busy, so Python waits for it.
function startPulse(port, post) {
  return new Promise((resolve, reject) => {
    self.pulse = new Worker(`data:text/javascript,${encodeURIComponent(PULSE)}`);
    self.pulse.onmessage = resolve;
    self.pulse.onerror = (event) => reject(event.preventDefault());
    self.pulse.postMessage(port, [port]);
    setTimeout(reject, PULSE_START_MS);
  }).catch(() => post("no pulse"));
}

onmessage = ({ data: kit }) => {
  const post = postMessage.bind(self);
  const crash = (error) => post(JSON.stringify(["Crashed", [String(error).trim().split("\n").pop().slice(0, 200)]]));
  const started = startPulse(kit.pulses, post).then(() => startPython(kit, crash));
  started.catch(crash);
  onmessage = async ({ data: job }) => {
    try {
      const python = await started;
      const heartbeat = (isOn) => python.setInterruptBuffer(isOn ? heartbeatBuffer(python) : undefined);
      python.pyimport(kit.lab ? "web.worker.mouse.running" : "web.worker.solving").handle(job, post, heartbeat);
    } catch (error) {
      crash(error);
    }
  };
};
