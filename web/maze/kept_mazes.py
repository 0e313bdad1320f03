"""The player's own mazes: titles by share code."""

from collections.abc import Sequence

from engine.errors import InputError
from engine.maze.formats import link
from engine.maze.model import Maze
from engine.saves.formats import Section
from web.maze import words
from web.shell.saves import Saves

MOST_KEPT = 2000


def keep_mazes(saves: Saves, mazes: Sequence[Maze]) -> None:
    """Keeps them all, or else refuses and keeps none."""
    added = {link.PUZZLE_CODEC.write(maze): maze.title for maze in mazes}
    if len(added.keys() | saves.entries(Section.MAZES).keys()) > MOST_KEPT:
        raise InputError(words.too_many(MOST_KEPT))
    saves.update(Section.MAZES, added)
