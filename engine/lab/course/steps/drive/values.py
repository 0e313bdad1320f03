"""Reading what a student's function was given, and what it returned, which may be anything."""

import ast
import reprlib
from typing import Any

from engine.lab.course.attempt import Attempt
from engine.lab.course.worlds.maze import Cell


def call_in(attempt: Attempt) -> str:
    return attempt.case.call.rpartition("\n")[2]


def arguments_in(attempt: Attempt) -> list[Any]:
    call = ast.parse(call_in(attempt), mode="eval").body
    assert isinstance(call, ast.Call)
    return [ast.literal_eval(argument) for argument in call.args]


def as_cell(value: object) -> Cell | None:
    match value:
        case (int(x), int(y)):
            return x, y
    return None


def briefly(value: object) -> str:
    return f"`{reprlib.repr(value)}`"
