"""What the steps that explore have in common."""

from collections.abc import Sequence

from engine.lab.course.attempt import Attempt
from engine.lab.course.steps.drive.layouts import beside
from engine.lab.course.worlds.maze import Cell


def new_ways(attempt: Attempt, path: Sequence[Cell]) -> list[int]:
    """The headings that lead from the end of a path to a cell that is not on it."""
    cell, mouse = path[-1], attempt.mouse
    return [
        way for way in range(4) if not mouse.has_wall(cell, way) and beside(cell, way) not in path
    ]
