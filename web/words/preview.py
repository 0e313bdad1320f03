"""The preview of a maze whose file left something open."""

from types import MappingProxyType

from engine.maze.formats import marks
from engine.maze.formats.marks import Role
from engine.maze.model import Maze

HEADING = "Is this your maze?"
KEYS = "Shift and arrows choose a square · Enter presses it, or accepts · Esc cancels"
PLAY, USE = "Play", "Use it"
NOT_SWAPPED = "They cannot be swapped"
ENDS = MappingProxyType({Role.START: "Move start", Role.GOAL: "Move goal"})


def standing(maze: Maze, role: Role) -> str:
    route = "No route joins the start and the goal. " if maze.fewest_steps is None else ""
    place = maze.grid.name(maze.start if role is Role.START else min(maze.goals))
    return f"{route}The {marks.ENDS[role]} is on {place}. Press a square to move it."
