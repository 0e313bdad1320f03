// A worker's first code. It may fetch nothing, so the first message brings Python with it.
// Each later message is a job, as web/protocol writes them.
const MOST_MEMORY = 600 * 2 ** 20;
const PAGE_BYTES = 2 ** 16;
const HEARTBEAT_MS = 100;
const PULSE_START_MS = 4000;
const SIGINT = 2;
const PULSE = `onmessage = ({ data: port }) => {
  setInterval(() => port.postMessage("pulse"), 500);
  postMessage("started");
};`;

const textOf = (bytes) => new TextDecoder().decode(bytes);
const importText = (bytes, name) =>
  import("data:text/javascript," + encodeURIComponent(`${textOf(bytes)}\n//# sourceURL=${name}`));

async function startPython(kit, crash) {
  // Refusing to grow makes Python raise MemoryError, long before a phone would end the tab.
  const grow = WebAssembly.Memory.prototype.grow;
  WebAssembly.Memory.prototype.grow = function (pages) {
    if (this.buffer.byteLength + pages * PAGE_BYTES > MOST_MEMORY) throw new RangeError("out of memory");
    return grow.call(this, pages);
  };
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
    env: { PYTHONHASHSEED: "0", PYTHONPATH: "/app.zip:/library.zip" },
    fsInit(FS) {
      for (const name of ["app", "lab", "library"]) if (kit[name]) FS.writeFile(`/${name}.zip`, kit[name]);
    },
  });
  self.fetch = blockedFetch;
  if (kit.lab) for (const zip of ["/lab.zip", "/library.zip"]) python.pyimport("web.later_modules").add_submodules(zip);
  python.pyimport("gc").enable(); // web/sitecustomize.py paused it
  return python;
}

// Pyodide polls a shared buffer for signals. There is none without special headers, so this
// object stands in for one.
function heartbeatBuffer() {
  let polls = 0;
  let due = performance.now() + HEARTBEAT_MS;
  return {
    get 0() {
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
      const heartbeat = (isOn) => python.setInterruptBuffer(isOn ? heartbeatBuffer() : undefined);
      python.pyimport(kit.lab ? "web.worker.mouse_run" : "web.worker.solving").handle(job, post, heartbeat);
    } catch (error) {
      crash(error);
    }
  };
};
