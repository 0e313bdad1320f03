"""The preview of a maze whose file left something open."""

from types import MappingProxyType

from engine.maze.formats import marks
from engine.maze.formats.marks import Role
from engine.maze.model import Maze

HEADING = "Is this your maze?"
KEYS = "Shift and arrows choose a square, and Enter presses it · Enter alone accepts · Esc cancels"
ACCEPT_FIRST = "Check what is in red first. If the maze is right, press Play."
PLAY, USE = "Play", "Use it"
NOT_SWAPPED = "They cannot be swapped"
ENDS = MappingProxyType({Role.START: "Move start", Role.GOAL: "Move goal"})


def standing(maze: Maze, role: Role, *, is_in_doubt: bool) -> str:
    route = "No route joins the ends. " if maze.fewest_steps is None and not is_in_doubt else ""
    place = maze.grid.name(maze.start if role is Role.START else min(maze.goals))
    return f"{route}Press a square to move the {marks.ENDS[role]} from {place}."
