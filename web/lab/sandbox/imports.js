// WebAssembly can call only its imports, so these lists are the whole of a program's world.
const EACCES = 2;
const EAI_FAIL = -4;

// These work on the sandbox's own memory, or on the files that files.js keeps in memory.
const ALLOWED = `
  _PyEM_TrampolineCall_JS __call_sighandler _emscripten_get_progname _gmtime_js _maybe_poll_async _mmap_js
  _msync_js _munmap_js _timegm_js _try_fcntl64 clock_res_get emscripten_get_heap_max environ_get environ_sizes_get
  fd_close fd_fdstat_get fd_pread fd_pwrite fd_read fd_seek fd_sync fd_write`;
const ALLOWED_CALLS = `
  chdir chmod dup dup3 faccessat fadvise64 fallocate fchdir fchmod fchmodat2 fchown32 fchownat fcntl64 fdatasync
  fstat64 fstatfs64 ftruncate64 getcwd getdents64 ioctl lstat64 mkdirat newfstatat openat poll readlinkat renameat
  rmdir stat64 statfs64 symlinkat truncate64 unlinkat utimensat`;

// These fail as they might on any machine, so that Python raises an error that a program can catch.
const RESULTS = {
  __hiwire_deduplicate_new: null,
  __syscall_getuid32_js: 0,
  __syscall_umask_js: 0,
  _dlopen_js: 0,
  _dlsym_js: 0,
  _emscripten_runtime_keepalive_clear: undefined,
  _emscripten_system: -EACCES,
  _setitimer_js: 0,
  ffi_closure_free_js: undefined,
  getaddrinfo: EAI_FAIL,
  getnameinfo: EAI_FAIL,
};

// This ends a run. engine/lab/worker/causes.py puts its reason into words.
class Stopped extends Error {
  constructor(reason, detail) {
    super(`${reason} ${detail}`);
    this.ending = [reason, detail];
  }
}

const namesIn = (list, prefix = "") => list.trim().split(/\s+/).map((name) => prefix + name);

// Any other import ends the run.
function guarded(name, usual) {
  if (namesIn(ALLOWED).includes(name) || namesIn(ALLOWED_CALLS, "__syscall_").includes(name)) return usual;
  if (name in RESULTS) return () => RESULTS[name];
  if (name.startsWith("__syscall_")) return () => -EACCES;
  return (status) => {
    if (name.endsWith("exit")) throw new Stopped("exit", String(status));
    throw name === "_abort_js" ? new Stopped("abort", "") : new Stopped("import", name);
  };
}

// `ownImports` is given the module and its usual imports, and returns those that are ours.
function instantiated(wasm, createModule, environment, ownImports) {
  return new Promise((resolve, reject) => {
    const module = {
      API: { config: {}, runtimeEnv: {} },
      noInitialRun: true, // Pyodide's own start would build its bridge to JavaScript.
      noFSInit: true,
      thisProgram: "python",
      print() {},
      printErr() {},
      preRun: [() => Object.assign(module.ENV, environment)],
      instantiateWasm(imports, receive) {
        const own = ownImports(module, imports.env);
        const env = {};
        for (const { name, kind } of WebAssembly.Module.imports(wasm)) {
          if (kind === "function") env[name] = own[name] ?? guarded(name, imports.env[name]);
        }
        const limited = { ...imports, env, wasi_snapshot_preview1: env };
        WebAssembly.instantiate(wasm, limited).then((instance) => receive(instance, wasm), reject);
        return {};
      },
    };
    createModule(module).then(resolve, reject);
  });
}
