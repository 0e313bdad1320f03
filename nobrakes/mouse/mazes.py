"""The mazes that the command's arguments name, and any assignment among them."""

import contextlib
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from engine import wings
from engine.errors import InputError, located, quoted
from engine.files import sources
from engine.formats import archives
from engine.formats.reading import Choices
from engine.formats.text import MAX_ZIP_BYTES, File
from engine.lab import lab_files
from engine.lab.grading import assignment
from engine.lab.grading.assignment import Assignment
from engine.maze import Maze
from engine.maze.library import maze_from
from engine.maze.styles import as_walls
from nobrakes import console
from nobrakes.files import read_argument, read_file, resource


@dataclass
class Opened:
    mazes: list[tuple[str, Maze]] = field(default_factory=list)
    assignment: Assignment | None = None
    has_failed: bool = False  # Something could not be read, and that has been said.


def open_all(arguments: Sequence[str], choices: Choices) -> Opened:
    opened = Opened()
    for argument in arguments:
        files: Sequence[File] = []
        with _reported(opened, argument):
            files = _files(argument)
        for name, content in files:
            with _reported(opened, name):
                _open(opened, name, content, choices)
    return opened


@contextlib.contextmanager
def _reported(opened: Opened, name: str) -> Iterator[None]:
    try:
        with located(console.shortened(name)):
            yield
    except InputError as error:
        console.complain(error)
        opened.has_failed = True


def _open(opened: Opened, name: str, content: str | bytes, choices: Choices) -> None:
    if lab_files.is_assignment(content):
        if opened.assignment:
            raise InputError("only one assignment can be given at a time")
        opened.assignment = assignment.read(content)
        opened.mazes += [(c.name, as_walls(maze_from(c.maze))) for c in opened.assignment.courses]
        return
    reading = sources.read(content, resource, wings.MAZE, choices)
    maze = as_walls(sources.only_maze(reading.settled()))
    console.note(console.assumed(name, reading.guesses))
    opened.mazes.append((name, maze))


def _files(argument: str) -> Sequence[File]:
    if os.path.isdir(argument):  # noqa: PTH112  (a link is too long a name for Path)
        return sources.without_notes(_files_in(Path(argument)))
    content = (
        argument if lab_files.is_assignment(argument) else read_argument(argument, MAX_ZIP_BYTES)
    )
    if isinstance(content, bytes) and archives.is_zip(content):
        files = sources.without_notes(archives.unpack(content))
        return [(f"{argument}/{name}", data) for name, data in files]
    return [(argument, content)]


def _files_in(folder: Path) -> list[File]:
    """Reads the files that a zip of the folder would hold, in the same order."""
    files: list[File] = []
    names = (path.relative_to(folder).as_posix() for path in folder.rglob("*"))
    for name in sorted(filter(archives.is_wanted, names)):
        path = folder / name
        if path.is_file() and os.access(path, os.R_OK):
            files.append((path.as_posix(), read_file(path)))
        elif path.is_symlink() or not (path.is_dir() and os.access(path, os.R_OK)):
            raise InputError(f"{quoted(name)} cannot be read, or is a link to a folder")
    if not files:
        raise InputError("the folder holds no files")
    return files
