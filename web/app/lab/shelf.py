"""Mouse programs: the built-in ones, and the user's own, which are saved."""

import json
import re
from collections.abc import Sequence
from pathlib import PurePosixPath
from typing import NamedTuple

from engine.errors import InputError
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


class Program(NamedTuple):
    main: str
    files: dict[str, str]


def is_program(files: Sequence[File]) -> bool:
    return any(_is_python(name) and not _is_array(content) for name, content in files)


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
        texts = {
            name: re.sub("\r\n?", "\n", decode(content) if isinstance(content, bytes) else content)
            for name, content in files
            if _is_python(name) or len(content) <= LARGEST_DATA_FILE
        }
        texts = {name: text for name, text in texts.items() if _is_python(name) or "\0" not in text}
        main = min(filter(_is_python, texts), key=lambda name: _unlikeliness(name, texts[name]))
        stem = PurePosixPath(main if _is_python(file_name) else file_name).stem
        name = unused_name(as_title(stem, LONGEST_NAME) or "program", set(self.names()))
        return self.keep(name, Program(main, texts))

    def remove(self, name: str) -> None:
        self._shell.saves.put(Section.PROGRAMS, name, None)


def _is_python(name: str) -> bool:
    return name.lower().endswith(".py")


def _is_array(content: str | bytes) -> bool:
    """A maze saved as a Python list is a maze, not a program."""
    text = decode(content) if isinstance(content, bytes) else content
    return "[" in text and not re.search(r"\b(import|def|print|while|for)\b", text)


def _unlikeliness(name: str, text: str) -> tuple[bool, bool, bool, int, str]:
    """Of being the file to run."""
    path = PurePosixPath(name.lower())
    is_main = path.stem in ("main", "__main__")
    return path.stem == "api", not is_main, "__main__" not in text, len(path.parts), name


def _read(text: str) -> Program:
    match parsed(text):
        case {"main": str(main), "files": dict(files)} if main in files and all(
            isinstance(source, str) for source in files.values()
        ):
            return Program(main, files)
    raise ValueError("it is not a program")
