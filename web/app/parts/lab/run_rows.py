"""One program's runs as a table's rows: the maze, the score and whether it passed."""

from engine.lab.runs.courses import Course
from engine.lab.runs.model import RunRules
from engine.lab.runs.results import PassMark, RunResult
from web.app.core.view import Item
from web.words.lab import runs as words


def run_row(
    number: int, course: Course, result: RunResult | None, rules: RunRules, target: PassMark | None
) -> Item:
    if result is None:
        return Item(course.name, number, cells=("–", words.NOT_RUN))
    cells = words.score(result.graded_score, rules), words.verdict(result, target)
    tone = "green" if result.passes(target) else "red"
    return Item(course.name, number, result.fault, tone, cells=cells)
