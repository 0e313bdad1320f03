"""Setting an assignment, and doing one."""

from collections.abc import Sequence

from engine.formats.text import counted, listed_briefly
from engine.lab.grading.assignment import Assignment
from engine.lab.grading.comparison import Comparison
from engine.lab.programs.bundle import Program
from engine.lab.runs.results import PassMark
from web.lab.words import figure
from web.shell.words import CODE_ONLY, COPIED, Question

HEADING = "Assignments"
INTRODUCTION = "Open the link or the file that your teacher sent, or set an assignment yourself."
NOT_HERE = "That assignment is not in this browser. Ask for its link or its file."
NEEDS_TARGET = "Give a target, such as 150 for a score or 12.5 for a time."
NEEDS_POINTS = "Give the points as a number, such as 20, or leave them empty for 100."
CREATED = "It is saved. Copy its link, or save it as a file, to give it to your class."
SETTING = "Choose the starter, the mazes and the target. What you type is kept until you create it."
CORRECTING = (
    "Students keep their programs, and only the runs that the change affects are made again."
)
CORRECTED = "It is corrected. Give your class the new link or file, which replaces the old one."
UNCHANGED = "Nothing was changed."
STARTER, SAME_STARTER = "The starter, as given", "The starter, as it is"
WHICH_FILE = "Which file is the mouse?"
LINK_COPIED = "The link is copied."
CODE_COPIED = f"{COPIED} {CODE_ONLY}"
NEEDS_NAME = "Give your name, so that your teacher knows whose it is."


def form_heading(corrected: Assignment | None) -> str:
    return f"Correct {corrected.title}" if corrected else "Set an assignment"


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


def summary(assignment: Assignment) -> str:
    return f"{counted(len(assignment.courses), 'maze')} · target {_target(assignment)}"


def picked(count: int) -> str:
    return f"Mazes ({count} chosen)"


def more_mazes(count: int) -> str:
    return f"{counted(count, 'more maze')} of yours are not listed." if count > 0 else ""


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


def maze_added(title: str) -> str:
    return f"{title or 'That maze'} is now among the mazes that an assignment can have."


def handed_in(file_name: str) -> str:
    return f"Saved {file_name}. Send that file to your teacher."


def delete(assignment: Assignment) -> Question:
    text = "Its link or its file would bring it back. Your program stays, and so do any grades."
    return Question(f"Delete {assignment.title}?", text, "Delete")


def _target(assignment: Assignment) -> str:
    return figure(assignment.target) + (" s" if assignment.rules.timing else "")
