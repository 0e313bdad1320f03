"""Doing an assignment."""

from collections.abc import Sequence

from engine.formats.text import listed_briefly
from engine.lab.course.contents import STEPS
from engine.lab.course.progress import StepProgress
from engine.lab.grading.assignment import Assignment
from engine.lab.grading.comparison import Comparison
from engine.lab.grading.step_results import StepResult
from engine.lab.programs.bundle import Program
from engine.lab.runs.results import PassMark
from engine.messages import joined, msg, msg_in, plural, sentences
from web.lab.words import figure

HEADING = msg("Homework")
STARTER = msg("The starter, as given")
WHICH_FILE = msg("Which file is the mouse?")
NEEDS_NAME = msg("Give your name, so that your teacher knows whose it is.")


def revision(assignment: Assignment) -> str:
    return msg("Correction {number}", number=assignment.revision) if assignment.revision else ""


def opened(program: Program, left_out: Sequence[str]) -> str:
    return sentences(
        msg("Opened {program}. Check and Hand in now use it.", program=program.name),
        msg("Left out {files}.", files=listed_briefly(left_out)) if left_out else "",
    )


def which_file(likeliest: str) -> str:
    return msg(
        "More than one of its files could be run. Until you choose, it is {file}.", file=likeliest
    )


def task(assignment: Assignment) -> str:
    target = _target(assignment)
    if assignment.rules.timing:
        passing = msg(
            "To pass a maze, reach its goal with a contest score of {target} or less.",
            target=target,
        )
    else:
        passing = msg(
            "To pass a maze, reach its goal with a score of {target} or less.", target=target
        )
    worth = msg("Passing every maze is worth {points} points.", points=figure(assignment.points))
    return sentences(passing, worth)


def steps_task(assignment: Assignment) -> str:
    return sentences(
        msg("Each step has an equal share of the points.") if assignment.steps[1:] else "",
        msg("Choose a step to work on it in the course. Its code there is what you hand in."),
    )


def figures(assignment: Assignment) -> list[tuple[object, str]]:
    """Each label goes under its figure."""
    points = (
        figure(assignment.points),
        msg_in("under a number", "point")
        if assignment.points == 1
        else msg_in("under a number", "points"),
    )
    if count := len(assignment.steps):
        steps = (
            msg_in("of the course, under a number", "step")
            if count == 1
            else msg_in("of the course, under a number", "steps")
        )
        return [(count, steps), points]
    count = len(assignment.courses)
    mazes = msg_in("under a number", "maze") if count == 1 else msg_in("under a number", "mazes")
    return [(count, mazes), (_target(assignment), msg("or less to pass")), points]


def summary(assignment: Assignment) -> str:
    if count := len(assignment.steps):
        return plural("{count} step of the course", "{count} steps of the course", count)
    mazes = plural("{count} maze", "{count} mazes", len(assignment.courses))
    return joined(" · ", (mazes, msg("target {score}", score=_target(assignment))))


def progress(state: StepProgress) -> str:
    if state.is_passed:
        return msg("Passed in the course")
    return msg("Not begun") if state.code is None else msg("Begun")


def steps_report(
    assignment: Assignment, results: Sequence[StepResult], points: float | None, *, is_running: bool
) -> str:
    total = len(assignment.steps)
    if is_running:
        return plural("Checking {count} step.", "Checking {count} steps.", total)
    if points is not None:
        return plural(
            "Passed {passed} of {count} step, for {points} of {most} points.",
            "Passed {passed} of {count} steps, for {points} of {most} points.",
            total,
            passed=sum(result.passes() for result in results),
            points=figure(points),
            most=figure(assignment.points),
        )
    if results:
        return plural(
            "{done} of {count} step checked as they are now. Check again for your points.",
            "{done} of {count} steps checked as they are now. Check again for your points.",
            total,
            done=len(results),
        )
    return msg("Work through the steps, then check them for your points.")


def handing_in_steps(assignment: Assignment, points: float | None, seen: Sequence[str]) -> str:
    said = [
        plural(
            "This saves your code for {count} step as a zip, for you to send to your teacher.",
            "This saves your code for {count} steps as a zip, for you to send to your teacher.",
            len(assignment.steps),
        )
    ]
    if points is None:
        said.append(msg("It has not been checked as it is now."))
    else:
        said.append(
            msg(
                "Its check gave {points} of {most} points.",
                points=figure(points),
                most=figure(assignment.points),
            )
        )
    if seen:
        titles = listed_briefly([STEPS[step].title for step in seen])
        said.append(
            msg(
                "It notes that you saw the model answer to {steps}, which costs no points.",
                steps=titles,
            )
        )
    return sentences(*said)


def report(check: Comparison | None, target: PassMark, *, is_running: bool, is_old: bool) -> str:
    if check is None:
        return msg("Edit the program, then check it on every maze.")
    done, total = len(check.results), check.run_count
    if is_running:
        return plural("Checking {count} maze.", "Checking {count} mazes.", total)
    passed = plural(
        "Passed {passed} of {count} maze.",
        "Passed {passed} of {count} mazes.",
        total,
        passed=sum(result.passes(target) for result in check.results_of(0)),
    )
    if is_old:
        return sentences(passed, msg("That was before the program changed, so check it again."))
    if done == total:
        return passed
    return plural(
        "Stopped after {done} of {count} maze.",
        "Stopped after {done} of {count} mazes.",
        total,
        done=done,
    )


def handing_in(program: Program, assignment: Assignment, report: str) -> str:
    saves = msg(
        "This saves “{program}” as a zip, for you to send to your teacher.", program=program.name
    )
    if program.bundle == assignment.starter:
        return sentences(saves, msg("It is the starter, unchanged."))
    return sentences(saves, report or msg("It is not checked yet."))


def name_too_long(most: int) -> str:
    return msg(
        "A name may have {most} characters at most. Give it as your teacher’s list has it.",
        most=most,
    )


def handed_in(file_name: str) -> str:
    return msg("Saved {file}. Send that file to your teacher.", file=file_name)


def _target(assignment: Assignment) -> str:
    target = figure(assignment.target)
    return msg("{seconds} s", seconds=target) if assignment.rules.timing else target
