"""What the steps that explore have in common."""

from collections.abc import Sequence

from engine.lab.course.attempt import Attempt
from engine.lab.course.mishaps import was_still_driving
from engine.lab.course.steps.drive.judging import went_on_and_on
from engine.lab.course.steps.drive.layouts import beside
from engine.lab.course.worlds.maze import Cell


def spins(attempt: Attempt) -> bool:
    """Whether it turned on the spot until it was stopped, as `face` does if given no heading."""
    return went_on_and_on(attempt) and not was_still_driving(attempt)


def new_ways(attempt: Attempt, path: Sequence[Cell]) -> list[int]:
    """The headings that lead from the end of a path to a cell that is not on it."""
    cell, mouse = path[-1], attempt.mouse
    return [
        way for way in range(4) if not mouse.has_wall(cell, way) and beside(cell, way) not in path
    ]
