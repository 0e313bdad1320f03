"""One program's runs as a table's rows: the maze, the score and whether it passed."""

from engine.maze.mouse.courses import Course
from engine.maze.mouse.results import Result
from web.app.core.view import Item
from web.words.lab import runs as words


def run_row(number: int, course: Course, result: Result | None, target: float | None) -> Item:
    if result is None:
        return Item(course.name, number, cells=("–", words.NOT_RUN))
    has_passed = result.reached if target is None else result.passes(target)
    cells = words.figure(result.graded_score), words.verdict(result, target)
    return Item(course.name, number, result.error, "green" if has_passed else "red", cells=cells)
