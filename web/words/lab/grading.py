"""Grading a class."""

from collections.abc import Sequence

from engine.maze.mouse.comparison import Comparison
from engine.maze.mouse.results import Grade, Target
from engine.text import counted, listed_briefly
from web.words.lab.runs import score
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


def opened(left_out: Sequence[str], comparison: Comparison) -> str:
    more = f" Left out, as no program: {listed_briefly(left_out)}." if left_out else ""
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


def count_heading(target: Target | None) -> str:
    return "Reached" if target is None else "Passed"


def name(name: str, rank: int | None) -> str:
    return f"{rank}. {name}" if rank else name


def cells(grade: Grade | None, comparison: Comparison) -> tuple[str, str]:
    if grade is None:
        return "–", "–"
    count = f"{grade.passed(comparison.pass_mark)} of {len(grade.results)}"
    return count, score(grade.mean_score, comparison.rules)


def discard(comparison: Comparison) -> Question:
    text = f"They are for {_size(comparison)}. Save the CSV first to keep a copy."
    return Question("Discard these grades?", text, "Discard")


def _size(comparison: Comparison) -> str:
    return counted(len(comparison.programs) + len(comparison.refused), "submission")
