"""The mazes that the command's arguments name, and any assignment among them."""

import contextlib
import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from engine import wings
from engine.errors import InputError, located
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
from nobrakes.files import read_argument, resource


@dataclass
class Opened:
    mazes: list[tuple[str, Maze]] = field(default_factory=list)
    assignment: Assignment | None = None
    has_failed: bool = False  # Something could not be read, and that has been said.


def open_all(arguments: Sequence[str], choices: Choices) -> Opened:
    opened = Opened()
    for argument in arguments:
        files = []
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


def _files(argument: str) -> list[File]:
    if os.path.isdir(argument):  # noqa: PTH112  (a link is too long a name for Path)
        paths = sorted(path for path in Path(argument).glob("[!.]*") if path.is_file())
        if not paths:
            raise InputError("the folder holds no files")
        return [(str(path), read_argument(str(path))) for path in paths]
    content = (
        argument if lab_files.is_assignment(argument) else read_argument(argument, MAX_ZIP_BYTES)
    )
    if isinstance(content, bytes) and archives.is_zip(content):
        return [(f"{argument}/{name}", data) for name, data in archives.unpack(content)]
    return [(argument, content)]
