"""A figure to go by when choosing a target."""

from collections.abc import Sequence
from functools import lru_cache

from engine.lab.runs.courses import Course
from engine.lab.runs.ideal import ideal_run
from engine.lab.runs.model import RunRules
from engine.maze.library import maze_from

MOST_SQUARES = 4000  # The page would stall on a longer search. The graded set has fewer.


def least_target(courses: Sequence[Course], rules: RunRules) -> float | None:
    """Returns the lowest target at which every maze can be passed, if that is quick to find."""
    if rules.timing or sum(map(_squares, courses)) > MOST_SQUARES:
        return None
    scores = (_best_score(course, rules.options.count_cells) for course in courses)
    return max(filter(None, scores), default=None)


@lru_cache(maxsize=512)
def _squares(course: Course) -> int:
    return len(maze_from(course.maze).grid.squares)


@lru_cache(maxsize=512)
def _best_score(course: Course, counts_cells: bool) -> float | None:
    ideal = ideal_run(maze_from(course.maze), count_cells=counts_cells)
    return ideal.score if ideal else None
