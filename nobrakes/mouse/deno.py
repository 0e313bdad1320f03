"""The page's workers as child processes: Deno runs them, and denies them the whole machine."""

import base64
import contextlib
import json
import os
import platform
import queue
import subprocess
import sys
import tempfile
import threading
import time
from collections.abc import Callable
from dataclasses import replace
from pathlib import Path

from engine.wire import Crashed, encode
from nobrakes import console, runtime
from nobrakes.files import cache_folder
from nobrakes.site import Files, assets, build, precompile

PINS = Path(__file__).with_name("deno.toml")
SCRIPT = Path(__file__).with_name("deno_worker.mjs")
# No flag here allows anything, and `--no-prompt` keeps Deno from asking.
RUN = ("run", "--quiet", "--no-prompt", "--no-config", "--no-lock", "--no-remote", "--no-npm")
WHAT_TO_DO = (
    "Nothing was run. Grade on the page instead, under Mouse lab and Class: "
    "it has the same sandbox, and needs no Deno."
)

_PROCESSORS = {"x86_64": "x64", "amd64": "x64", "aarch64": "arm64", "arm64": "arm64"}
# By the names that web/worker/bootstrap.js knows them by: the ends of their paths in the site
_KIT = {
    "loader": "pyodide.mjs",
    "glue": "pyodide.asm.mjs",
    "wasm": "pyodide.asm.wasm",
    "lock": "pyodide-lock.json",
    "firstLibrary": "python_stdlib.zip",
    "app": assets.APP,
    "lab": assets.LAB,
    "library": assets.LIBRARY,
}


def refusal(cause: object) -> console.SetupError:
    return console.SetupError(f"the sandbox cannot start: {str(cause).rstrip('.')}. {WHAT_TO_DO}")


class DenoMachine:
    """Its workers' replies are heard only within `listen`, and so on the caller's own thread."""

    def __init__(self, cores: int) -> None:
        self.cores = cores
        try:
            self._deno = obtain()
            self._kit = _kit(self._deno)
        except (console.SetupError, OSError) as error:
            raise refusal(error) from None
        self._replies: queue.SimpleQueue[tuple[_Worker, str]] = queue.SimpleQueue()

    def now(self) -> float:
        return time.monotonic()

    def start_worker(self, listener: Callable[[str], None], *, for_mice: bool) -> "_Worker":
        assert for_mice
        worker = _Worker(self._deno, listener, self._replies)
        worker.send(self._kit)
        return worker

    def listen(self, seconds: float) -> None:
        """Pass on one reply, if one comes within this time."""
        with contextlib.suppress(queue.Empty):
            worker, reply = self._replies.get(timeout=seconds)
            if worker.is_wanted:
                worker.listener(reply)


class _Worker:
    is_responsive = True  # the death of a process is seen at once

    def __init__(
        self,
        deno: Path,
        listener: Callable[[str], None],
        replies: "queue.SimpleQueue[tuple[_Worker, str]]",
    ) -> None:
        self.listener, self.is_wanted = listener, True
        self._jobs: queue.SimpleQueue[str | None] = queue.SimpleQueue()
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115  (it is closed as the process ends)
        try:
            self._process = subprocess.Popen(
                [deno, *RUN, SCRIPT],
                env=environment(),
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=self._errors,
                start_new_session=True,  # Ctrl+C is for the command, which then ends its workers
            )
        except OSError as error:
            raise refusal(error) from None
        threading.Thread(target=self._write, daemon=True).start()
        threading.Thread(target=self._read, args=(replies,), daemon=True).start()

    def send(self, job: str) -> None:
        self._jobs.put(job)

    def terminate(self) -> None:
        self.is_wanted = False
        self._jobs.put(None)
        self._process.kill()
        self._process.wait()

    def _write(self) -> None:
        assert self._process.stdin
        # A write fails if the process has died, and `_read` tells of that.
        with contextlib.suppress(OSError), self._process.stdin as jobs:
            while job := self._jobs.get():
                jobs.write(f"{job}\n".encode())
                jobs.flush()

    def _read(self, replies: "queue.SimpleQueue[tuple[_Worker, str]]") -> None:
        assert self._process.stdout
        with self._process.stdout as lines, self._errors as errors:
            for line in lines:
                replies.put((self, line.decode(errors="replace")))
            status = self._process.wait()
            errors.seek(0)
            first_words = errors.read(1000).decode(errors="replace").strip().partition("\n")[0]
        replies.put((self, encode(Crashed(first_words or f"Deno ended with status {status}"))))


def obtain() -> Path:
    system = f"{sys.platform}-{_PROCESSORS.get(platform.machine().lower(), platform.machine())}"
    if (package := runtime.pinned_packages(PINS).get(f"deno-{system}")) is None:
        raise console.SetupError(f"Deno has no build for {system}")
    (name,) = runtime.obtain(replace(package, is_executable=True), cache_folder())
    return (cache_folder() / name).resolve()


def _kit(deno: Path) -> str:
    """The files that the page gives its workers, built as they are for the page."""

    def make() -> Files:
        # Only our own compiling runs with these permissions.
        command = [str(deno), *RUN, "--allow-read", "--allow-write", "--allow-env"]
        javascript = precompile.Interpreter(command, environment())
        files = assets.for_workers("Preparing the sandbox", javascript)
        return {
            key: next(d for n, d in files.items() if n.endswith(end)) for key, end in _KIT.items()
        }

    kit = build.cached("sandboxes", make) | {"bootstrap": assets.text(assets.BOOTSTRAP).encode()}
    return json.dumps({name: base64.b64encode(data).decode() for name, data in kit.items()})


def environment() -> dict[str, str]:
    """None of the user's own, but for what Windows needs to start any program."""
    needed = {name: os.environ[name] for name in ["SYSTEMROOT"] if name in os.environ}
    ours = {"DENO_DIR": str(cache_folder() / "deno"), "DENO_NO_UPDATE_CHECK": "1", "NO_COLOR": "1"}
    return needed | ours
