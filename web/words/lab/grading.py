"""Grading a class."""

from collections.abc import Sequence

from engine.maze.mouse.comparison import Comparison
from engine.maze.mouse.results import Grade
from engine.text import as_title, counted, listed
from web.words.lab.runs import figure
from web.words.page import Question

HEADING = "Grade a class"
INTRODUCTION = (
    "Drop the class’s zip or folder here, as your course system exports it: "
    "a submission in each folder, zip or Python file."
)
NO_ASSIGNMENT = "No assignment"
NO_FURTHER_MAZES = "No others"
OPEN_AGAIN = "This class’s code was too large to save. Open its zip again; the results are kept."
CODE_IS_BACK = "Opened the class’s code again."
MOST_NAMES = 3


def opened(left_out: Sequence[str], comparison: Comparison) -> str:
    names = [*map(as_title, left_out[:MOST_NAMES]), *["others"] * (len(left_out) > MOST_NAMES)]
    more = f" Left out, as no program: {listed(names)}." if left_out else ""
    return f"Opened {_size(comparison)}. Choose the mazes, then press Grade.{more}"


def report(comparison: Comparison | None, *, is_running: bool) -> str:
    if comparison is None:
        return INTRODUCTION
    done, total = len(comparison.results), counted(comparison.run_count, "run")
    if is_running:
        return f"Grading: {done} of {total}."
    if done == comparison.run_count:
        mazes = counted(len(comparison.courses), "maze")
        return f"Graded {_size(comparison)} on {mazes}. Choose one to see its runs."
    ready = f"{_size(comparison)} to grade. Choose the mazes, then press Grade."
    return f"Stopped after {done} of {total}." if done else ready


def count_heading(target: float | None) -> str:
    return "Reached" if target is None else "Passed"


def cells(grade: Grade | None, target: float | None) -> tuple[str, str]:
    if grade is None:
        return "–", "–"
    count = grade.reached if target is None else grade.passed(target)
    return f"{count} of {len(grade.results)}", figure(grade.mean_score)


def discard(comparison: Comparison) -> Question:
    text = f"They are for {_size(comparison)}. Save the CSV first to keep a copy."
    return Question("Discard these grades?", text, "Discard")


def _size(comparison: Comparison) -> str:
    return counted(len(comparison.programs) + len(comparison.refused), "submission")
