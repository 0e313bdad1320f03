"""Doing an assignment."""

from collections.abc import Sequence

from engine.formats.text import counted, listed_briefly
from engine.lab.grading.assignment import Assignment
from engine.lab.grading.comparison import Comparison
from engine.lab.programs.bundle import Program
from engine.lab.runs.results import PassMark
from web.lab.words import figure

HEADING = "Homework"
STARTER = "The starter, as given"
WHICH_FILE = "Which file is the mouse?"
NEEDS_NAME = "Give your name, so that your teacher knows whose it is."


def revision(assignment: Assignment) -> str:
    return f"Correction {assignment.revision}" if assignment.revision else ""


def opened(program: Program, left_out: Sequence[str]) -> str:
    more = f" Left out {listed_briefly(left_out)}." if left_out else ""
    return f"Opened {program.name}. Check and Hand in now use it.{more}"


def which_file(likeliest: str) -> str:
    return f"More than one of its files could be run. Until you choose, it is {likeliest}."


def task(assignment: Assignment) -> str:
    kind = "a contest score" if assignment.rules.timing else "a score"
    passing = f"To pass a maze, reach its goal with {kind} of {_target(assignment)} or less."
    return f"{passing} Passing every maze is worth {figure(assignment.points)} points."


def figures(assignment: Assignment) -> list[tuple[object, str]]:
    count = len(assignment.courses)
    return [
        (count, "maze" if count == 1 else "mazes"),
        (_target(assignment), "or less to pass"),
        (figure(assignment.points), "point" if assignment.points == 1 else "points"),
    ]


def summary(assignment: Assignment) -> str:
    return f"{counted(len(assignment.courses), 'maze')} · target {_target(assignment)}"


def report(check: Comparison | None, target: PassMark, *, is_running: bool, is_old: bool) -> str:
    if check is None:
        return "Edit the program, then check it on every maze."
    done, total = len(check.results), counted(check.run_count, "maze")
    if is_running:
        return f"Checking {total}."
    passed = f"Passed {sum(result.passes(target) for result in check.results)} of {total}."
    if is_old:
        return f"{passed} That was before the program changed, so check it again."
    return passed if done == check.run_count else f"Stopped after {done} of {total}."


def handing_in(program: Program, assignment: Assignment, report: str) -> str:
    is_untouched = program.bundle == assignment.starter
    state = "It is the starter, unchanged." if is_untouched else report or "It is not checked yet."
    return f"This saves “{program.name}” as a zip, for you to send to your teacher. {state}"


def name_too_long(most: int) -> str:
    return f"A name may have {most} characters at most. Give it as your teacher’s list has it."


def handed_in(file_name: str) -> str:
    return f"Saved {file_name}. Send that file to your teacher."


def _target(assignment: Assignment) -> str:
    return figure(assignment.target) + (" s" if assignment.rules.timing else "")
