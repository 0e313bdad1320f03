"""The slips that are looked for in every step, so that no step need list them."""

import ast

from engine.lab.course.attempt import Attempt
from engine.lab.course.model import Fault
from engine.lab.course.step import CourseStep
from engine.lab.programs import parsing, slips
from engine.lab.programs.file_text import source_of
from engine.maze.mouse.simulator import Ending


def explained(step: CourseStep, attempt: Attempt, fault: Fault) -> tuple[Fault, str]:
    """Returns the fault, with the words for the step's usual mistake if one explains it.

    A slip has a line of its own, so the fault is moved there and begins by naming it.
    """
    file = attempt.program.main
    source = source_of(attempt.program, file)
    # Missing brackets are a certain mistake, and can make a program behave like any other.
    slip = slips.missing_brackets(source)
    if slip is None:
        for mistake in step.mistakes:
            if mistake.is_made(attempt):
                return fault, mistake.message
        if attempt.end.ending is not Ending.ERROR:
            slip = _forgotten_function(step, source)
    if slip:
        message = f"Line {slip.line}: {slip.message} {fault.message}"
        fault = fault._replace(message=message, place=(file, slip.line))
    return fault, ""


def _forgotten_function(step: CourseStep, source: str) -> slips.Slip | None:
    """A function may be one for the checks to call, or one that the student was merely given."""
    for_checks = {function.name for function in slips.never_called(step.answer)}
    starter = parsing.tree_of(step.starter)
    given = set(map(ast.dump, parsing.functions_in(starter).values())) if starter else set()
    for function in slips.never_called(source):
        is_for_checks = function.name in for_checks or f"{function.name}(" in step.example.call
        if not is_for_checks and ast.dump(function) not in given:
            return slips.only_defined(function)
    return None
