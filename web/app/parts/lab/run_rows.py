"""One program's runs as a table's rows: the maze, the score and whether it passed."""

from engine.maze.mouse.courses import Course
from engine.maze.mouse.results import Result, Target
from engine.maze.mouse.runs import Rules
from web.app.core.view import Item
from web.words.lab import runs as words


def run_row(
    number: int, course: Course, result: Result | None, rules: Rules, target: Target | None
) -> Item:
    if result is None:
        return Item(course.name, number, cells=("–", words.NOT_RUN))
    cells = words.score(result.graded_score, rules), words.verdict(result, target)
    tone = "green" if result.passes(target) else "red"
    return Item(course.name, number, result.fault, tone, cells=cells)
