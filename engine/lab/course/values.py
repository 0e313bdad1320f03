"""Reading what a student's function was given, and what it returned, which may be anything."""

import ast
from typing import Any

from engine.lab.course.attempt import Attempt

LONGEST_SHOWN = 60


def call_in(attempt: Attempt) -> str:
    return attempt.case.call.rpartition("\n")[2]


def arguments_in(attempt: Attempt) -> list[Any]:
    call = ast.parse(call_in(attempt), mode="eval").body
    assert isinstance(call, ast.Call)
    return [ast.literal_eval(argument) for argument in call.args]


def pair_in(value: object) -> tuple[int, int] | None:
    """Reads a cell or a square, which may be a tuple or a list."""
    match value:
        case (int(first), int(second)):
            return first, second
    return None


def as_code(value: object) -> str:
    """Writes a value for a message, cut short if it is long."""
    text = repr(value).replace("`", "'")
    return f"`{text}`" if len(text) <= LONGEST_SHOWN else f"`{text[:LONGEST_SHOWN]}…`"
