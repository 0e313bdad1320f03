"""A user's Python program as a bundle of files: which are its own, and which one to run."""

import re
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine import foreign
from engine.archives import zipped
from engine.errors import InputError, quoted
from engine.maze import formats
from engine.maze.mouse.programs import API
from engine.text import MAX_INPUT_BYTES, decode

MOST_FILES = 200
LARGEST_DATA_FILE = 100_000

_FILE_NAME = re.compile(r"(?:\w+/){0,3}\w+\.py", re.ASCII)
_INSTALLED = re.compile(r"(^|/)(venv|env|site-packages|node_modules)/")


class Bundle(NamedTuple):
    main: str
    files: dict[str, str]

    def with_files(self, files: Mapping[str, str]) -> "Bundle":
        return Bundle(self.main, {**self.files, **files})

    def with_new_file(self, name: str) -> "Bundle":
        if not _FILE_NAME.fullmatch(name):
            raise InputError(f"{quoted(name)} is not a file name such as helpers.py.")
        return self.with_files({name: self.files.get(name, "")})

    def completed_by(self, other: "Bundle") -> "Bundle | None":
        """With the other's Python files, if all are modules that this one imports and lacks."""
        sources = {name: text for name, text in other.files.items() if is_python(name)}
        is_wanted = all(
            name not in self.files and is_imported(name, self.files) for name in sources
        )
        return self.with_files(sources) if is_wanted else None

    def as_zip(self, api: str) -> bytes:
        """With `api` as its API.py, unless it has its own."""
        has_api = any(name.rpartition("/")[2] == API for name in self.files)
        files = self.files if has_api else {API: api} | self.files
        return zipped({name: text.encode(errors="replace") for name, text in files.items()})


class Program(NamedTuple):
    id: str  # it stays the same when the program is renamed
    name: str
    bundle: Bundle


def is_program(files: Sequence[tuple[str, str | bytes]]) -> bool:
    """A collection of mazes may come with scripts, and a maze may be written inside a program."""
    sources = [as_source(content) for name, content in files if is_python(name)]
    if any(map(is_mouse, sources)):
        return True
    return len(sources) == len(files) and not all(map(formats.is_in, sources))


def is_mouse(source: str) -> bool:
    return foreign.speaks_the_protocol(source) and not formats.is_in(source)


def bundled(files: Sequence[tuple[str, str | bytes]]) -> Bundle:
    """The Python files and small text files, without any packages installed beside them."""
    own = [(name, content) for name, content in files if not _INSTALLED.search(name)]
    own = own if any(is_python(name) for name, _ in own) else list(files)
    sources = {name: as_source(content) for name, content in own if is_python(name)}
    if not sources:
        raise InputError("it holds no Python file")
    data = {n: as_source(c) for n, c in own if n not in sources and len(c) <= LARGEST_DATA_FILE}
    data = {name: text for name, text in data.items() if "\0" not in text}
    check_size(sources | data)
    return Bundle(min(sources, key=lambda name: _unlikeliness(name, sources)), sources | data)


def check_size(files: Mapping[str, str]) -> None:
    if sum(map(len, files.values())) > MAX_INPUT_BYTES or len(files) > MOST_FILES:
        raise InputError(f"A program may have {MOST_FILES} files and 1 MB of text at most.")


def is_python(name: str) -> bool:
    return name.lower().endswith(".py")


def as_source(content: str | bytes) -> str:
    return re.sub("\r\n?", "\n", decode(content))


def is_imported(name: str, sources: Mapping[str, str]) -> bool:
    module = re.escape(_module(name))
    statement = re.compile(rf"^[ \t]*+(import|from) .{{0,200}}\b{module}\b", re.MULTILINE)
    return any(statement.search(text) for other, text in sources.items() if not _is_test(other))


def _module(name: str) -> str:
    return name.rpartition("/")[2].rsplit(".", 1)[0]


def _is_test(name: str) -> bool:
    return "test" in _module(name).lower()


def _unlikeliness(name: str, sources: Mapping[str, str]) -> tuple[int | str, ...]:
    """Of being the file to run."""
    module = _module(name).lower()
    is_main, is_aside = module in ("main", "__main__"), module == "api" or _is_test(name)
    is_module = is_imported(name, sources)
    return not is_main, is_aside, is_module, "__main__" not in sources[name], name.count("/"), name
