"""Running a user's Python program in this interpreter as if it had a process of its own.

This keeps one run from disturbing the next. What keeps a program from the network and the saves
is the worker that it runs in.
"""

import contextlib
import importlib
import io
import os
import random
import runpy
import sys
import tempfile
import time
import traceback
from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import engine

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer, WriteableBuffer

OUR_HOME = Path(engine.__file__).resolve().parents[1]
OUR_PACKAGES = ("engine", "web")


class Streams(NamedTuple):
    read: Callable[[], bytes]
    write: Callable[[bytes], None]
    log: Callable[[bytes], None]


class Failure(NamedTuple):
    report: str
    file: str = ""
    line: int = 0


class _Pipe(io.RawIOBase):
    def __init__(
        self, read: Callable[[], bytes] = bytes, write: Callable[[bytes], object] = len
    ) -> None:
        self._read, self._write = read, write

    def readable(self) -> bool:
        return True

    def writable(self) -> bool:
        return True

    def readinto(self, buffer: "WriteableBuffer") -> int:
        data = self._read()
        memoryview(buffer)[: len(data)] = data
        return len(data)

    def write(self, data: "ReadableBuffer") -> int:
        self._write(written := bytes(data))
        return len(written)


def execute(
    files: Mapping[str, str], main: str, api: str, streams: Streams, seed: int
) -> Failure | None:
    """`api` is the API.py to use if the program brings none."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        folder, fallback = Path(name, "program"), Path(name, "fallback")
        for path, text in {
            **{folder / n: t for n, t in files.items()},
            fallback / "API.py": api,
        }.items():
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text, encoding="utf-8", errors="replace")
        script = folder / main
        random.seed(seed)  # so that a row of a comparison can be watched again
        with (
            _own_modules(script, [folder, fallback]),
            _redirected(streams),
            contextlib.chdir(script.parent),
        ):
            try:
                runpy.run_path(str(script), run_name="__main__")
            except SystemExit as leaving:
                return Failure(f"The program exited with: {leaving.code}") if leaving.code else None
            except Exception as error:  # noqa: BLE001  (any fault of the program's is its to see)
                return _failure(error, folder)
    return None


@contextlib.contextmanager
def _own_modules(script: Path, folders: list[Path]) -> Iterator[None]:
    """Our packages are hidden, and so is any loaded module that the program has a namesake for."""
    modules, path, argv = dict(sys.modules), sys.path[:], sys.argv
    own = {path.stem for path in script.parent.glob("[!_]*.py")}
    hidden = own.difference(sys.builtin_module_names).union(OUR_PACKAGES)
    for name in modules:
        if name.partition(".")[0] in hidden:
            del sys.modules[name]
    theirs = map(str, (script.parent, *folders))
    sys.path[:] = [*theirs, *(entry for entry in path if Path(entry).resolve() != OUR_HOME)]
    sys.argv = [str(script)]
    importlib.invalidate_caches()
    try:
        yield
    finally:
        for name in sys.modules.keys() - modules.keys():
            if str(folders[0].parent) in repr(getattr(sys.modules[name], "__spec__", "")):
                del sys.modules[name]
        sys.modules.update(modules)
        sys.path[:], sys.argv = path, argv


@contextlib.contextmanager
def _redirected(streams: Streams) -> Iterator[None]:
    before = sys.stdin, sys.stdout, sys.stderr, time.sleep, os._exit, os.abort
    sys.stdin = io.TextIOWrapper(io.BufferedReader(_Pipe(read=streams.read)), "utf-8")
    sys.stdout, sys.stderr = (
        io.TextIOWrapper(_Pipe(write=write), "utf-8", "replace", write_through=True)  # type: ignore[type-var]
        for write in (streams.write, streams.log)
    )
    time.sleep = lambda _: None
    # These would end the interpreter itself, which the page would take for a failure of ours.
    os._exit, os.abort = sys.exit, lambda: sys.exit("abort")  # type: ignore[assignment]
    try:
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr, time.sleep, os._exit, os.abort = before


def _failure(error: Exception, folder: Path) -> Failure:
    """The traceback, with only the program's own frames and its own names for its files."""
    prefix = f"{folder}{os.sep}"
    report = traceback.TracebackException.from_exception(error)
    frames = [frame for frame in report.stack if frame.filename.startswith(prefix)]
    report.stack = traceback.StackSummary.from_list(frames)
    places = [(frame.filename, frame.lineno) for frame in frames]
    if isinstance(error, SyntaxError) and error.filename:
        places.append((error.filename, error.lineno))
    outside_api = [place for place in places if not place[0].endswith("API.py")]
    file, line = (outside_api or places or [("", 0)])[-1]
    return Failure(
        "".join(report.format()).replace(prefix, ""), file.removeprefix(prefix), line or 0
    )
