"""The words that the maze's modes share."""

from engine.maze.model import Maze
from engine.messages import msg
from web.shell.games import words as playing

COMMAND_EXAMPLE = msg("Command: uurr")
IN_FOG = msg("In fog")
NOT_MADE = msg("No maze was made")
CLASSIC, CLASSIC_SIZE = msg("Classic"), msg("17×17 blocks")
FEWEST_STEPS = msg("fewest steps")


def fewest(maze: Maze) -> str:
    return playing.NONE if maze.fewest_steps is None else str(maze.fewest_steps)


def size(width: int, height: int) -> str:
    return f"{width}×{height}"


def too_many(most: int) -> str:
    return msg("{most:,} mazes can be kept. Forget some in the gallery first.", most=most)


def own_mazes(count: int) -> str:
    if count:
        return msg("Your own mazes ({count:,})", count=count)
    return msg("Open a collection of mazes")
