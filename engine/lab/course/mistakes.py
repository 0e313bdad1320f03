"""The slips that are looked for in every step, so that no step need list them."""

import ast

from engine.lab.course.attempt import Attempt
from engine.lab.course.model import Fault
from engine.lab.course.step import CourseStep
from engine.lab.course.worlds import GameWorld
from engine.lab.programs import parsing, slips
from engine.lab.programs.file_text import source_of
from engine.maze.mouse.simulator import Ending
from engine.messages import msg, sentences

_ERRORS_OF_VALUE = ("TypeError", "ValueError", "KeyError", "IndexError")


def explained(step: CourseStep, attempt: Attempt, fault: Fault) -> tuple[Fault, str]:
    """Returns the fault, with the words for the step's usual mistake if one explains it.

    A slip has a line of its own, so the fault is moved there and begins by naming it.
    """
    file = attempt.program.main
    source = source_of(attempt.program, file)
    # These two are certain mistakes, and can make a program behave like any other.
    slip = slips.missing_brackets(source) or slips.unstored_value(source)
    if slip is None:
        for mistake in step.mistakes:
            if mistake.is_made(attempt):
                return fault, mistake.message
        # A game is written a function at a time, so some are not called yet.
        is_under_way = isinstance(attempt.world, GameWorld) and attempt.printed
        if attempt.end.ending is not Ending.ERROR and not is_under_way:
            slip = _forgotten_function(step, source)
    if slip:
        lead = msg("Line {line}: {mistake}", line=slip.line, mistake=slip.message)
        fault = fault._replace(message=sentences(lead, fault.message), place=(file, slip.line))
    elif name := _given_function_that_failed(step, attempt):
        lead = msg(
            "`{name}` was written for you, so look for a wrong value that your code gave it.",
            name=name,
        )
        fault = fault._replace(message=sentences(fault.message, lead))
    return fault, ""


def _given_function_that_failed(step: CourseStep, attempt: Attempt) -> str:
    """Names the function that a value broke, if the student has not changed it and need not."""
    (_, cause, place), program = attempt.end, attempt.program
    if not place or place[0] != program.main or not cause.startswith(_ERRORS_OF_VALUE):
        return ""
    given = _functions(step.starter).keys() & _functions(step.answer).keys()
    for dump, function in _functions(source_of(program, program.main)).items():
        if dump in given and function.lineno <= place[1] <= (function.end_lineno or 0):
            return function.name
    return ""


def _functions(source: str) -> dict[str, ast.FunctionDef]:
    """Each is listed under a text that is the same for the same code, wherever that stands."""
    tree = parsing.tree_of(source)
    return {ast.dump(each): each for each in parsing.functions_in(tree).values()} if tree else {}


def _forgotten_function(step: CourseStep, source: str) -> slips.Slip | None:
    """A function may be one for the checks to call, or one that the student was merely given."""
    for_checks = {function.name for function in slips.never_called(step.answer)}
    given = _functions(step.starter)
    for function in slips.never_called(source):
        is_for_checks = function.name in for_checks or f"{function.name}(" in step.example.call
        if not is_for_checks and ast.dump(function) not in given:
            return slips.only_defined(function)
    return None
