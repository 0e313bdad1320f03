"""Mouse programs: the built-in ones, and the user's own, which are saved."""

import json
import re
from collections.abc import Mapping, Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from engine.errors import InputError
from engine.maze.formats.source_code import without_comments
from engine.maze.mouse import programs
from engine.text import MAX_INPUT_BYTES, as_title, decode
from web.app.backup import unused_name
from web.app.saves import Section, parsed
from web.app.shell import Shell
from web.app.view import File

MOST_FILES = 200
LARGEST_DATA_FILE = 100_000
LONGEST_NAME = 40
FIRST = next(iter(programs.BUILT_IN))

_PROTOCOL = re.compile(r"\b(import API|from API|moveForward|mazeWidth|wallFront|turnLeft)")
_INSTALLED = re.compile(r"(^|/)(venv|env|site-packages|node_modules)/")


class Program(NamedTuple):
    main: str
    files: dict[str, str]


def is_program(files: Sequence[File]) -> bool:
    """A collection of mazes may come with scripts, and a maze may be saved as a Python list."""
    sources = [_text(content) for name, content in files if _is_python(name)]
    if any(map(speaks_the_protocol, sources)):
        return True
    return len(sources) == len(files) and not all(map(_is_array, sources))


def speaks_the_protocol(source: str) -> bool:
    return _PROTOCOL.search(source) is not None


class Shelf:
    def __init__(self, shell: Shell) -> None:
        self._shell = shell

    def names(self) -> list[str]:
        own = self._shell.saves.entries(Section.PROGRAMS).keys() - programs.BUILT_IN.keys()
        return [*programs.BUILT_IN, *sorted(own)]

    @property
    def chosen(self) -> str:
        name = self._shell.remembered("program")
        return name if name in self.names() else FIRST

    def choose(self, name: str) -> None:
        self._shell.remember("program", name)

    def get(self, name: str) -> Program:
        if name not in programs.BUILT_IN:
            return self._shell.saves.load(Section.PROGRAMS, name, _read) or self.get(FIRST)
        files = programs.BUILT_IN[name]
        return Program(files[0], {file: self.shipped(file) for file in files})

    def shipped(self, file: str) -> str:
        return self._shell.host.resource(f"{programs.FOLDER}/{file}").decode()

    def keep(self, name: str, program: Program) -> str:
        """Save and choose a program. A change to a built-in one becomes a copy."""
        if (
            sum(map(len, program.files.values())) > MAX_INPUT_BYTES
            or len(program.files) > MOST_FILES
        ):
            raise InputError(f"A program may have {MOST_FILES} files and 1 MB of text at most.")
        if name in programs.BUILT_IN:
            name = unused_name(f"my {name}", set(self.names()))
        self._shell.saves.put(Section.PROGRAMS, name, json.dumps(program._asdict()))
        self.choose(name)
        return name

    def add(self, file_name: str, files: Sequence[File]) -> str:
        """Keep opened files as a new program, or as a module that the chosen one lacks."""
        own = [(name, content) for name, content in files if not _INSTALLED.search(name)]
        own = own if any(_is_python(name) for name, _ in own) else list(files)
        sources = {name: _text(content) for name, content in own if _is_python(name)}
        data = {n: _text(c) for n, c in own if n not in sources and len(c) <= LARGEST_DATA_FILE}
        data = {name: text for name, text in data.items() if "\0" not in text}
        chosen = self.get(self.chosen)
        if self.chosen not in programs.BUILT_IN and all(
            name not in chosen.files and _is_imported(name, chosen.files) for name in sources
        ):
            return self.keep(self.chosen, chosen._replace(files=chosen.files | sources))
        main = min(sources, key=lambda name: _unlikeliness(name, sources))
        stem = PurePosixPath(main if _is_python(file_name) else file_name).stem
        name = unused_name(as_title(stem, LONGEST_NAME) or "program", set(self.names()))
        return self.keep(name, Program(main, sources | data))

    def remove(self, name: str) -> None:
        self._shell.saves.put(Section.PROGRAMS, name, None)


def _is_python(name: str) -> bool:
    return name.lower().endswith(".py")


def _text(content: str | bytes) -> str:
    return re.sub("\r\n?", "\n", decode(content))


def _is_array(source: str) -> bool:
    return "[" in source and not re.search(
        r"\b(import|def|print|while|for)\b", without_comments(source)
    )


def _is_imported(name: str, sources: Mapping[str, str]) -> bool:
    module = re.escape(PurePosixPath(name).stem)
    statement = re.compile(rf"^[ \t]*+(import|from) .{{0,200}}\b{module}\b", re.MULTILINE)
    return any(statement.search(text) for other, text in sources.items() if not _is_test(other))


def _is_test(name: str) -> bool:
    return "test" in name.lower().rpartition("/")[2]


def _unlikeliness(name: str, sources: Mapping[str, str]) -> tuple[int | str, ...]:
    """Of being the file to run."""
    path = PurePosixPath(name.lower())
    is_main, is_aside = path.stem in ("main", "__main__"), path.stem == "api" or _is_test(name)
    is_module = len(sources) <= MOST_FILES and _is_imported(name, sources)
    return not is_main, is_aside, is_module, "__main__" not in sources[name], len(path.parts), name


def _read(text: str) -> Program:
    match parsed(text):
        case {"main": str(main), "files": dict(files)} if main in files and all(
            isinstance(source, str) for source in files.values()
        ):
            return Program(main, files)
    raise ValueError("it is not a program")
