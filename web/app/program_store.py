"""Mouse programs: the built-in ones, and the user's own, which are saved."""

import json
import re
from collections.abc import Sequence
from pathlib import PurePosixPath

from engine.maze.formats.source_code import without_comments
from engine.maze.mouse import programs
from engine.maze.mouse.bundle import Bundle, as_source, bundled, check_size, is_imported, is_python
from engine.text import as_title
from web.app.backup import unused_name
from web.app.save_formats import Section
from web.app.saves import parsed
from web.app.shell import Shell
from web.app.view import File

LONGEST_NAME = 40
FIRST = next(iter(programs.BUILT_IN))

_PROTOCOL = re.compile(r"\b(import API|from API|moveForward|mazeWidth|wallFront|turnLeft)")


def is_program(files: Sequence[File]) -> bool:
    """A collection of mazes may come with scripts, and a maze may be saved as a Python list."""
    sources = [as_source(content) for name, content in files if is_python(name)]
    if any(map(speaks_the_protocol, sources)):
        return True
    return len(sources) == len(files) and not all(map(_is_array, sources))


def speaks_the_protocol(source: str) -> bool:
    return _PROTOCOL.search(source) is not None


class ProgramStore:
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

    def get(self, name: str) -> Bundle:
        if name not in programs.BUILT_IN:
            return self._own(name) or self.get(FIRST)
        files = programs.BUILT_IN[name]
        return Bundle(files[0], {file: self.shipped(file) for file in files})

    def shipped(self, file: str) -> str:
        """Only once the lab has loaded."""
        return self._shell.host.resource(f"{programs.FOLDER}/{file}").decode()

    def keep(self, name: str, program: Bundle) -> str:
        """Save and choose a program. A change to a built-in one becomes a copy."""
        check_size(program.files)
        if name in programs.BUILT_IN:
            name = unused_name(f"my {name}", set(self.names()))
        self._shell.saves.put(Section.PROGRAMS, name, json.dumps(program._asdict()))
        self.choose(name)
        return name

    def add(self, file_name: str, files: Sequence[File]) -> str:
        """Keep opened files as a new program, or as a module that the chosen one lacks."""
        opened = bundled(files)
        sources = {name: text for name, text in opened.files.items() if is_python(name)}
        chosen = None if self.chosen in programs.BUILT_IN else self._own(self.chosen)
        if chosen and all(
            name not in chosen.files and is_imported(name, chosen.files) for name in sources
        ):
            return self.keep(self.chosen, chosen._replace(files=chosen.files | sources))
        stem = PurePosixPath(opened.main if is_python(file_name) else file_name).stem
        name = unused_name(as_title(stem, LONGEST_NAME) or "program", set(self.names()))
        return self.keep(name, opened)

    def remove(self, name: str) -> None:
        self._shell.saves.put(Section.PROGRAMS, name, None)

    def _own(self, name: str) -> Bundle | None:
        return self._shell.saves.load(Section.PROGRAMS, name, _read)


def _is_array(source: str) -> bool:
    return "[" in source and not re.search(
        r"\b(import|def|print|while|for)\b", without_comments(source)
    )


def _read(text: str) -> Bundle:
    match parsed(text):
        case {"main": str(main), "files": dict(files)} if main in files and all(
            isinstance(source, str) for source in files.values()
        ):
            return Bundle(main, files)
    raise ValueError("it is not a program")
