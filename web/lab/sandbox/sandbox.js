// The sandbox: a second Python, for a user's program and nothing else. sandbox.py is its interface.
//
// It is Pyodide's WebAssembly started as plain CPython, with no bridge to JavaScript. It can reach
// only what imports.js and files.js give it. Before each run its memory and files are put back as
// they were when it had just started, so no run can see another or be changed by it.
// A compiled program takes that Python's place, with the same files, clocks and limits.
// The files of this folder are joined into one module.
const MOST_MEMORY = 600 * 2 ** 20;
const MOST_MEMORY_KEPT = 128 * 2 ** 20; // Memory never shrinks, so a larger sandbox is replaced.
const WORK_A_BEAT = 1000;
const IDLE_MS = 100; // Beats are rare in a program that spends its time in built-in functions.
const MOST_WORK_AN_ANSWER = 1_000_000;
const PYTHON_STACK = 144 * 1024; // Every browser's own stack outlasts one this small.
const DEEP_IN_STACK = 32 * 1024;
const LISTENERS_STACK = Array(6000).fill(0);
const ENVIRONMENT = {
  HOME: "/tmp",
  LANG: "C.UTF-8",
  PYTHONDONTWRITEBYTECODE: "1",
  PYTHONHASHSEED: "0",
  PYTHONHOME: "/",
  PYTHONIOENCODING: "utf-8:replace",
  PYTHONPATH: "/library.zip",
  PYTHONUNBUFFERED: "1",
  PYTHONUTF8: "1",
};
const START = `
import gc
from nobrakes.harness.guest import Guest
guest = Guest()
gc.collect()`;

// Thrown through the program's Python, which cannot catch it.
const HALT = new Error("halted");

export async function startSandbox(kit, createModule) {
  let listener = null; // There is one only during a run.
  let listenersError = null;
  let work = 0;
  let workASecond = 1;
  let idleAt = 0;
  let answerWork = null; // It counts only while a question is being answered.
  let isBroken = false; // Python cannot go on after something has been thrown through it.
  let fault = "";
  let compiled = null; // There is one if the last program was in C or C++.

  const isDeep = () => compiled?.isDeep() ?? stackTop - python._emscripten_stack_get_current() > DEEP_IN_STACK;
  const heapBytes = () => compiled?.heapBytes() ?? python._sbrk(0);

  function tell(event, text = "") {
    if (!listener || answerWork !== null) return null; // Reading a variable may run the program's code.
    // Running out of stack in the listener's Python would be the end of it too.
    if (isDeep()) Math.max(...LISTENERS_STACK);
    let reply;
    try {
      reply = listener(event, text, work);
    } catch (error) {
      throw (listenersError = error);
    }
    if (reply === undefined || isBroken) throw HALT;
    return reply;
  }

  // Python polls for signals after a fixed amount of bytecode, so polls are a measure of work.
  function poll() {
    if (answerWork === null) {
      if (++work % WORK_A_BEAT === 0) tell("beat");
      if (performance.now() > idleAt) {
        idleAt = performance.now() + IDLE_MS;
        tell("idle");
      }
    } else if (++answerWork > MOST_WORK_AN_ANSWER) {
      throw new Stopped("reading", "");
    }
    return 0;
  }

  const outside = unchangingOutside(() => work / workASecond);
  const python = await instantiated(kit.wasm, createModule, ENVIRONMENT, (module, usual) => ({
    ...outside.imports(module, usual),
    _Py_CheckEmscriptenSignals_Helper: poll,
    ffi_closure_alloc_js: (size) => module._malloc(size), // `import ctypes` asks for this, though it can call nothing.
    emscripten_resize_heap: (size) => files.hasRoom(size >>> 0) && usual.emscripten_resize_heap(size),
  }));
  const files = fileSystem(python, kit, tell, outside.randomByte, heapBytes);
  const hashes = numberObjects(python);
  const stackTop = python._emscripten_stack_get_current();
  const pollCountdown = python.__Py_emscripten_signal_clock / 4;

  function withText(text, use) {
    const pointer = python.stringToNewUTF8(text);
    const result = use(pointer);
    python._free(pointer);
    return result;
  }

  function answer(request) {
    const lock = python._PyGILState_Ensure(); // Python lets go of its lock while it reads or writes.
    const given = withText(request, python._PyUnicode_FromString);
    const result = given && python._PyObject_CallOneArg(guest, given);
    const text = result ? python.UTF8ToString(python._PyUnicode_AsUTF8(result)) : "";
    python._PyErr_Clear();
    for (const object of [given, result]) python._Py_DecRef(object);
    python._PyGILState_Release(lock);
    return text;
  }

  function answerOrBreak(request) {
    try {
      return isBroken ? "" : answer(request);
    } catch (error) {
      if (error === listenersError) throw error;
      const isTooDeep = ["RangeError", "InternalError"].includes(error.name);
      const ending = error.ending ?? (isTooDeep ? ["nesting", ""] : ["other", error.message ?? ""]);
      if (error !== HALT) fault ||= JSON.stringify(ending);
      isBroken = true;
      return "";
    }
  }

  files.reset();
  python._Py_Initialize();
  if (withText(START, python._PyRun_SimpleString)) throw new Error("the sandbox did not start");
  const main = withText("__main__", python._PyImport_AddModule);
  const guest = withText("guest", (name) => python._PyObject_GetAttrString(main, name));
  const thread = python._PyThreadState_Get();
  python._PyUnstable_ThreadState_SetStackProtection(thread, stackTop - PYTHON_STACK, PYTHON_STACK);
  python.HEAP8[python._Py_EMSCRIPTEN_SIGNAL_HANDLING] = 1;
  const snapshot = python.HEAPU8.slice();
  hashes.keep();

  return {
    get fault() {
      return fault;
    },
    get isSwollen() {
      return python.HEAPU8.length > MOST_MEMORY_KEPT;
    },
    reset(seed, rate) {
      python.HEAPU8.set(snapshot);
      python.HEAPU8.fill(0, snapshot.length);
      python.__emscripten_stack_restore(stackTop);
      outside.reset(seed, () => (python.HEAP32[pollCountdown] = 0));
      hashes.reset();
      files.reset();
      [work, workASecond, isBroken, fault, compiled] = [0, rate, false, "", null];
    },
    put: (path, data) => files.put(`/${path}`, data.toJs()),
    run(request, onEvent) {
      listener = onEvent;
      try {
        return outside.during(() => answerOrBreak(request));
      } finally {
        listener = null;
      }
    },
    run_compiled(wasm, request, onEvent) {
      const isOwn = (error) => error === HALT || error === listenersError;
      const shared = { FS: python.FS, outside, poll, tell, hasRoom: files.hasRoom, isOwn };
      [compiled, listener] = [compiledProgram(wasm.toJs(), JSON.parse(request), shared), onEvent];
      try {
        return JSON.stringify(compiled.run());
      } catch (error) {
        if (error === HALT) return "";
        throw error;
      } finally {
        listener = null;
      }
    },
    ask(request) {
      if (compiled) return JSON.parse(request)[0] === "place" ? compiled.place() : "";
      const countdown = python.HEAP32[pollCountdown];
      answerWork = 0;
      const text = answerOrBreak(request);
      answerWork = null;
      python.HEAP32[pollCountdown] = countdown;
      return text;
    },
  };
}
