"""The one way in for files and pasted text: puzzles, mazes, programs and saves."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath
from typing import NamedTuple, TypeAlias

from engine import archives, sources
from engine.errors import InputError, located
from engine.maze.model import Maze
from engine.text import as_title

File: TypeAlias = tuple[str, str | bytes]

PASTED = "That text"
MAX_FILES = archives.MAX_FILES


class Opened(NamedTuple):
    games: list[sources.AnyGame]
    refusals: list[str]


def unzipped(files: Sequence[File]) -> list[File]:
    if len(files) > MAX_FILES:
        raise InputError(f"Open {MAX_FILES:,} files at a time at most.")
    return list(archives.expanded(files))


def read_games(files: Sequence[File], resource: sources.Resource, expected: str) -> Opened:
    """Raises only if nothing could be read. A maze with no title takes its file's name."""
    games: list[sources.AnyGame] = []
    refusals = []
    for name, content in files:
        try:
            with located(f"{as_title(name)} did not open"):
                game = sources.read_source(content, resource, expected)
        except InputError as error:
            refusals.append(str(error))
            continue
        if isinstance(game.puzzle, Maze) and not game.puzzle.title and name != PASTED:
            title = as_title(PurePosixPath(name).name)
            game = replace(game, puzzle=replace(game.puzzle, title=title))
        games.append(game)
    if not games:
        raise InputError(summary(refusals))
    return Opened(games, refusals)


def summary(refusals: list[str]) -> str:
    more = f" Nor did {len(refusals) - 1} more." if len(refusals) > 1 else ""
    return f"{refusals[0].rstrip('.')}.{more}"
