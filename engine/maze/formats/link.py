"""A maze game as a share code, in any version."""

from dataclasses import replace

from engine.errors import InputError, quoted
from engine.formats import codes
from engine.formats.identity import Identity
from engine.formats.notation import Notation
from engine.formats.versions import Codec, Format, Version
from engine.game import Game
from engine.grid import BY_LETTER, Direction
from engine.maze.formats import link_1
from engine.maze.model import Maze, MazeGame
from engine.messages import msg

LETTER = "m"
FORMAT = Format(msg("the link"), (Version(link_1.read, link_1.write),))


def is_in(text: str) -> bool:
    return codes.is_in(LETTER, text)


def write(game: MazeGame) -> str:
    return codes.write(LETTER, FORMAT, game)


def read_code(text: str) -> MazeGame:
    return codes.read(LETTER, FORMAT, text)


def identity(maze: Maze) -> Identity:
    return Identity(write(Game.begin(replace(maze, title=""))))


def _step(letter: str) -> Direction:
    if letter not in BY_LETTER:
        raise InputError(msg("{text} is not a step", text=quoted(letter)))
    return BY_LETTER[letter]


PUZZLE_CODEC = Codec(lambda text: read_code(text).puzzle, lambda p: write(Game.begin(p)))
NOTATION = Notation(
    identity, lambda steps: "".join(["URDL"[step] for step in steps]), lambda text: map(_step, text)
)
