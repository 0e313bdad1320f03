"""Why a program failed, in words. The sandbox and the harness give only a reason and a detail."""

import re

from engine.errors import at_place
from engine.lab.runs.diagnosis import NO_CATCH
from engine.messages import msg, recalled, sentences

_CRASHED = msg("It crashed.")
_PLAIN_CAUSES = {
    "null": msg("It used a null pointer, or in C++ an item of an empty vector."),
    "depth": msg("Its calls went more than 4,000 deep. Look for a recursion that never ends."),
    "stack": msg(
        "Its stack overflowed. Look for a deep recursion, or a large array in a function."
    ),
    "memory": msg("It ran out of memory."),
    "thread": msg("It started a thread, and there are no threads here."),
    "rethrow": msg("It reached a bare `throw`. mms's API.cpp has one for a move into a wall."),
    "nesting": at_place("RecursionError", msg("its objects are nested too deeply")),
    "reading": msg("reading its variables took too long"),
}
# Each browser has words of its own for a trap.
_TRAPS = (
    (re.compile(r"(?i)by zero"), msg("It divided by zero.")),
    (re.compile(r"(?i)unrepresentable|overflow"), msg("The result of a division was too large.")),
    (
        re.compile(r"(?i)signature|null|indirect|table"),
        msg("It called a function through a bad pointer."),
    ),
    (
        re.compile(r"(?i)out of bounds"),
        msg("It used a bad pointer, or an index far outside its array."),
    ),
)
_LIBRARY_ERROR = re.compile(r"(\w+) was thrown in -fno-exceptions mode(?: with message (.*))?")
_LAST_NAME = re.compile(r"(?:N?St)?\d+([A-Za-z_]\w*?)E?")


def cause_of(reason: str, detail: str) -> str:
    """The reasons come from web/lab/compiler/runtime.c, web/lab/sandbox and nobrakes/harness."""
    if reason in ("exit", "abort"):
        return _exited_with(detail if reason == "exit" else reason)
    if reason == "assert":
        return msg("An assertion failed: {assertion}", assertion=detail)
    if reason == "trap":
        return next((cause for pattern, cause in _TRAPS if pattern.search(detail)), _CRASHED)
    if reason == "throw":
        return _thrown(detail)
    if reason == "library":
        return _thrown_by_library(detail)
    if reason == "import":
        return msg("The sandbox has no {name}.", name=detail)
    if reason == "other":
        return detail
    return _misused_prop(reason, detail) or _PLAIN_CAUSES.get(reason, _CRASHED)


def is_by_exit(cause: str) -> bool:
    """Whether the program chose to end, and its only fault is its exit status."""
    return re.fullmatch(_exited_with(r"-?\d+"), cause) is not None


def _exited_with(status: str) -> str:
    return msg("The program exited with: {status}", status=status)


def _thrown(mangled: str) -> str:
    """The usual exceptions have words of their own, since their names tell a student little."""
    if not (name := _LAST_NAME.fullmatch(mangled)):
        return sentences(msg("It threw an exception."), NO_CATCH)
    if name[1] == "MouseCrashedError":  # As in Python, the diagnosis adds which wall it was.
        return name[1]
    if name[1] == "out_of_range":
        return sentences(
            msg("An index or a key was out of range, so it threw out_of_range."), NO_CATCH
        )
    return sentences(msg("It threw {exception}.", exception=name[1]), NO_CATCH)


def _thrown_by_library(detail: str) -> str:
    if error := _LIBRARY_ERROR.match(detail):
        detail = f"{error[1]} ({error[2]})" if error[2] else error[1]
    return sentences(msg("The C++ library threw {exception}.", exception=detail), NO_CATCH)


def _misused_prop(reason: str, given: str) -> str:
    """The course's `maze` and `board` raise these. Returns "" for any other reason."""
    if reason == "refused":  # The world's own words went to the program, and have come back.
        return at_place("ValueError", recalled(given))
    if reason == "direction":
        cause = msg(
            "a direction is one of ('up', 'right', 'down', 'left'), and not {given}", given=given
        )
        return at_place("ValueError", cause)
    if reason == "cell":
        cause = msg("neighbours needs a cell, such as (0, 1), but was given {given}", given=given)
    elif reason == "square":
        cause = msg("has_wall needs a square, such as (0, 1), but was given {given}", given=given)
    elif reason == "position":
        cause = msg("moves needs a position, such as board.start, but got {given}", given=given)
    else:
        return ""
    return at_place("TypeError", cause)
