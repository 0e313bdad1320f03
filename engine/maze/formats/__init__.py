"""Every way to write a maze down, told apart by content."""

from engine.maze.formats import blocks
from engine.maze.model import Maze
from engine.text import clean


def read_maze(source: str | bytes) -> Maze:
    return blocks.read(clean(source))
