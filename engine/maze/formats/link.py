"""A maze game as a share code, in any version."""

from dataclasses import replace

from engine import codes
from engine.game import Game
from engine.identity import Identity
from engine.maze.formats import link_1
from engine.maze.model import Maze, MazeGame
from engine.versions import Format, Version

LETTER = "m"
FORMAT = Format("the link", (Version(link_1.read, link_1.write),))


def write(game: MazeGame) -> str:
    return codes.write(LETTER, FORMAT, game)


def read_code(text: str) -> MazeGame:
    return codes.read(LETTER, FORMAT, text)


def identity(maze: Maze) -> Identity:
    return Identity(write(Game.begin(replace(maze, title=""))))
