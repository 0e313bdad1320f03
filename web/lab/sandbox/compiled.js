// A compiled C or C++ program in the sandbox. web/lab/compiler/runtime.c is linked into each, and is the
// other end of these imports. engine/lab/worker/causes.py puts each ending into words.
const LONGEST_C_STRING = 1000;
const DEEP_IN_CALLS = 100;

// `sandbox` has what a Python program has too: its files, its clocks, the count of work, and the listener.
function compiledProgram(wasm, { name, folder, lines }, sandbox) {
  const { FS, outside, poll, tell, hasRoom } = sandbox;
  const wanted = new Set(lines.map((line) => JSON.stringify(line)));
  const isWanted = new Map(); // Each answer is filed under the address of its line's text.
  let process = null;

  function cString(start) {
    const room = process.exports.memory.buffer.byteLength - (start >>> 0);
    if (!start || room <= 0) return "";
    const end = process.memory.bytes(start, Math.min(room, LONGEST_C_STRING)).indexOf(0);
    return process.memory.text(start, Math.max(end, 0));
  }

  const variable = (symbol) => process.memory.get32(process.exports[symbol].value);

  const ownImports = {
    nobrakes: {
      poll,
      has_room: (bytes) => hasRoom(bytes >>> 0),
      reach(line) {
        if (!isWanted.has(line)) isWanted.set(line, wanted.has(cString(line)));
        if (isWanted.get(line)) tell("line", cString(line));
      },
      is_watched: () => wanted.size > 0,
      stop(reason, detail) {
        throw new Stopped(cString(reason), cString(detail));
      },
    },
  };

  function run() {
    try {
      process = wasiProcess(new WebAssembly.Module(wasm), {
        FS,
        root: "/",
        standardPaths: ["/dev/stdin", "/dev/stdout", "/dev/stderr"],
        args: [name],
        environment: [`PWD=${folder}`, "HOME=/tmp"],
        outside,
        onCall: poll,
        ownImports,
      });
      return ["exit", String(process.run())];
    } catch (error) {
      if (error instanceof Stopped) return error.ending;
      if (sandbox.isOwn(error)) throw error;
      if (isStackOverflow(error)) return ["stack", ""];
      return ["trap", String(error.message)]; // A call with arguments that make no sense may throw anything.
    }
  }

  return {
    run,
    place: () => (process ? cString(variable("__nobrakes_line")) : ""),
    heapBytes: () => process?.exports.memory.buffer.byteLength ?? 0,
    isDeep: () => Boolean(process) && variable("__nobrakes_depth") > DEEP_IN_CALLS,
  };
}
