"""Running a user's Python program in this interpreter as if it had a process of its own.

This keeps one run from disturbing the next. What keeps a program from the network and the saves
is the worker that it runs in.
"""

import contextlib
import importlib
import io
import os
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

import engine
import harness
from engine.maze.mouse.bundle import Bundle
from harness import Replacement
from harness.program import Program

if TYPE_CHECKING:
    from _typeshed import ReadableBuffer, WriteableBuffer

OUR_HOMES = frozenset(Path(*package.__path__).resolve().parent for package in (engine, harness))


class Streams(NamedTuple):
    read: Callable[[], bytes]
    write: Callable[[bytes], None]
    log: Callable[[bytes], None]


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


@contextlib.contextmanager
def unpacked(bundle: Bundle, api: str) -> Iterator[Program]:
    """`api` is the API.py to use if the program brings none."""
    with tempfile.TemporaryDirectory(ignore_cleanup_errors=True) as name:
        root, fallback = Path(name, "program"), Path(name, "fallback")
        files = {root / n: text for n, text in bundle.files.items()} | {fallback / "API.py": api}
        for path, text in files.items():
            with contextlib.suppress(OSError, ValueError):  # the program will say what it lacks
                path.parent.mkdir(parents=True, exist_ok=True)
                path.write_text(text, encoding="utf-8", errors="replace")
        program = Program(root, bundle.main)
        home = root / bundle.home
        with (
            _own_modules(program, name, fallback),
            contextlib.chdir(home if home.is_dir() else name),
        ):
            yield program


@contextlib.contextmanager
def surrounded(program: Program, streams: Streams, seed: int) -> Iterator[None]:
    output, log = (
        io.TextIOWrapper(_Pipe(write=write), "utf-8", "replace", write_through=True)  # type: ignore[type-var]
        for write in (streams.write, streams.log)
    )
    replies = io.TextIOWrapper(io.BufferedReader(_Pipe(read=streams.read)), "utf-8")
    standard = {"stdin": replies, "stdout": output, "stderr": log}
    with _replaced(
        *((sys, name, stream) for name, stream in standard.items()),
        *((sys, f"__{name}__", stream) for name, stream in standard.items()),
        # These would end the interpreter itself, which the page would take for a failure of ours.
        (os, "_exit", sys.exit),
        (os, "abort", lambda: sys.exit("abort")),
        *program.replacements(seed),
    ):
        yield


@contextlib.contextmanager
def _own_modules(program: Program, folder: str, fallback: Path) -> Iterator[None]:
    modules, path, argv = dict(sys.modules), sys.path[:], sys.argv
    sys.path[:] = [entry for entry in path if Path(entry).resolve() not in OUR_HOMES]
    program.arrange_imports(fallback)
    importlib.invalidate_caches()
    try:
        yield
    finally:
        for name in sys.modules.keys() - modules.keys():
            if folder in repr(getattr(sys.modules[name], "__spec__", "")):
                del sys.modules[name]
        sys.modules.update(modules)
        sys.path[:], sys.argv = path, argv


@contextlib.contextmanager
def _replaced(*replacements: Replacement) -> Iterator[None]:
    before = [(owner, name, getattr(owner, name)) for owner, name, _ in replacements]
    try:
        for replacement in replacements:
            setattr(*replacement)
        yield
    finally:
        for replacement in before:
            setattr(*replacement)
