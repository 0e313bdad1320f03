"""A user's Python program as a bundle of files: which are its own, and which one to run."""

import re
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import NamedTuple

from engine import foreign
from engine.archives import zipped
from engine.errors import InputError
from engine.maze import formats
from engine.maze.mouse.programs import API
from engine.text import MAX_INPUT_BYTES, File, decode

MOST_FILES = 200
LARGEST_DATA_FILE = 100_000

INSTALLED = ("venv", "env", "site-packages", "node_modules")  # folders

_STARTER = """import runpy
from pathlib import Path

runpy.run_path(str(Path(__file__).with_name({!r})), run_name="__main__")
"""
_INSTALLED = re.compile(f"(^|/)({'|'.join(INSTALLED)})/")


class Bundle(NamedTuple):
    main: str
    files: dict[str, str]

    @property
    def home(self) -> str:
        """The main file's folder, with its slash."""
        return self.main[: self.main.rfind("/") + 1]

    def with_files(self, files: Mapping[str, str]) -> "Bundle":
        return Bundle(self.main, {**self.files, **files})

    def as_zip(self, api: str) -> bytes:
        """With `api` as its API.py, unless it has its own, and with no doubt of what to run."""
        has_api = any(name.rpartition("/")[2] == API for name in self.files)
        files = self.files if has_api else {self.home + API: api} | self.files
        if _likeliest({n: text for n, text in files.items() if is_python(n)}) != self.main:
            files = {
                f"{self.home}__main__.py": _STARTER.format(self.main[len(self.home) :])
            } | files
        return zipped({name: text.encode(errors="replace") for name, text in files.items()})


NO_CODE = Bundle("", {})


class Program(NamedTuple):
    id: str  # it stays the same when the program is renamed
    name: str
    bundle: Bundle


def is_program(files: Sequence[File]) -> bool:
    """A collection of mazes may come with scripts, and a maze may be written inside a program."""
    sources = [as_source(content) for name, content in files if is_python(name)]
    if any(map(is_mouse, sources)):
        return True
    return len(sources) == len(files) and not all(map(formats.is_in, sources))


def is_mouse(source: str) -> bool:
    return foreign.speaks_the_protocol(source) and not formats.is_in(source)


def bundled(files: Sequence[File]) -> Bundle:
    """The Python files and small text files, without any packages installed beside them.

    If the text files are too many, as a collection of mazes is, it keeps those that it names.
    """
    own = [(name, content) for name, content in files if not _INSTALLED.search(name)]
    own = own if any(is_python(name) for name, _ in own) else list(files)
    sources = {name: as_source(content) for name, content in own if is_python(name)}
    if not sources:
        raise InputError("it holds no Python file")
    data = {n: as_source(c) for n, c in own if n not in sources and len(c) <= LARGEST_DATA_FILE}
    data = {name: text for name, text in data.items() if "\0" not in text}
    if not _fits(sources | data):
        check_size(sources)
        code = "\n".join(sources.values())
        data = {name: text for name, text in data.items() if name.rpartition("/")[2] in code}
        data = data if _fits(sources | data) else {}
    return Bundle(_likeliest(sources), sources | data)


def check_size(files: Mapping[str, str]) -> None:
    if not _fits(files):
        raise InputError(f"A program may have {MOST_FILES} files and 1 MB of text at most.")


def is_python(name: str) -> bool:
    return name.lower().endswith(".py")


def as_source(content: str | bytes) -> str:
    return re.sub("\r\n?", "\n", decode(content))


def is_imported(name: str, sources: Mapping[str, str]) -> bool:
    texts = (text for other, text in sources.items() if is_python(other) and not _is_test(other))
    return any(_module(name) in _imported(text) for text in texts)


@lru_cache(maxsize=2 * MOST_FILES)
def _imported(source: str) -> frozenset[str]:
    """Every word of its import statements."""
    statements = re.findall(r"(?m)^[ \t]*+(?:import|from) (.{0,200})", source)
    return frozenset(re.findall(r"\w+", " ".join(statements)))


def _fits(files: Mapping[str, str]) -> bool:
    return sum(map(len, files.values())) <= MAX_INPUT_BYTES and len(files) <= MOST_FILES


def _module(name: str) -> str:
    return name.rpartition("/")[2].rsplit(".", 1)[0]


def _is_test(name: str) -> bool:
    return "test" in _module(name).lower()


def _likeliest(sources: Mapping[str, str]) -> str:
    return min(sources, key=lambda name: _unlikeliness(name, sources))


def _unlikeliness(name: str, sources: Mapping[str, str]) -> tuple[int | str, ...]:
    """Of being the file to run."""
    module = _module(name).lower()
    rank, is_aside = {"__main__": 0, "main": 1}.get(module, 2), module == "api" or _is_test(name)
    is_module = is_imported(name, sources)
    return rank, is_aside, is_module, "__main__" not in sources[name], name.count("/"), name
