"""Grading a class."""

from collections.abc import Sequence

from engine.formats.text import counted, listed_briefly
from engine.lab.grading.comparison import Comparison
from engine.lab.grading.course_systems import Student
from engine.lab.grading.grades import Cover, Grade
from engine.lab.runs.results import PassMark
from web.lab.words import figure, score
from web.shell.words import Question

HEADING = "Grade a class"
INTRODUCTION = (
    "Drop the class’s zip or folder here, as your course system exports it: "
    "a submission in each folder, zip or Python file."
)
NO_ASSIGNMENT = "No assignment"
NO_FURTHER_MAZES = "No others"
OPEN_AGAIN = "This class’s code was too large to save. Open its zip again; the results are kept."
CODE_IS_BACK = "Opened the class’s code again."
GRADE_FIRST = "Grade the class first, and then open the sheet to fill in."
WHICH_COLUMN = "Which assignment is this?"
UNTITLED_COLUMN = "Micromouse"
SAVE_SHEET = "Save the filled sheet"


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
        return f"Graded {_size(comparison)} on {mazes}. {_next_step(comparison)}"
    ready = f"{_size(comparison)} to grade. Choose the mazes, then press Grade."
    return f"Stopped after {done} of {total}." if done else ready


def count_heading(target: PassMark | None) -> str:
    return "Reached" if target is None else "Passed"


def points_heading(comparison: Comparison) -> str:
    return f"Points of {figure(comparison.points)}"


def name(name: str, rank: int | None, student: Student) -> str:
    text = f"{name} (late)" if student.is_late else name
    return f"{rank}. {text}" if rank else text


def cells(grade: Grade | None, comparison: Comparison) -> tuple[str, str, str]:
    if grade is None:
        return "–", "–", "–"
    count = f"{grade.passed(comparison.pass_mark)} of {len(grade.results)}"
    points = grade.points(comparison.pass_mark, comparison.points)
    return count, score(grade.mean_score, comparison.rules), figure(points)


def facts(cover: Cover) -> str:
    student, said = cover.student, []
    if student.id:
        said.append(f"ID {student.id}.")
    if student.is_late:
        said.append("Handed in late.")
    if cover.left_out:
        said.append(f"Left out: {', '.join(cover.left_out)}.")
    return " ".join(said)


def which_file(cover: Cover) -> str:
    if cover.mains.is_in_doubt:
        return f"Choose the file to grade. Until you do it runs {cover.main}, and has no points."
    if len(cover.mains.paths) > 1:
        return f"It runs {cover.main}. Choose another file to grade that instead."
    return ""


def which_column(system: str) -> str:
    return f"Choose the column of the {system} sheet that is to have these points."


def new_column(title: str) -> str:
    return f"A new one, called {title}"


def filled(system: str, column: str) -> str:
    return f"{system}: {column}"


def saved_sheet(file: str) -> str:
    return f"Saved {file}. Import that file into your course."


def discard(comparison: Comparison) -> Question:
    text = f"They are for {_size(comparison)}. Save the CSV first to keep a copy."
    return Question("Discard these grades?", text, "Discard")


def _size(comparison: Comparison) -> str:
    return counted(len(comparison.programs) + len(comparison.refused), "submission")


def _next_step(comparison: Comparison) -> str:
    covers = comparison.covers.items()
    if unsettled := [
        cover.student.name or name for name, cover in covers if cover.mains.is_in_doubt
    ]:
        return f"Open {listed_briefly(unsettled)} to choose the file to run."
    return "Choose one to see its runs."
