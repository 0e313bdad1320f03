"""The mms protocol as functions: each prints one command, and reads the reply if one is due.

Cells are (x, y) from the bottom left. A program that brings its own API.py uses that instead.
"""

import sys
from collections.abc import Iterable
from typing import Any


class MouseCrashedError(Exception):
    """A wall stopped a move. The mouse went as far as it could, and may carry on."""


def _tell(*words: object) -> None:
    sys.stdout.write(" ".join(str(word) for word in words if word is not None) + "\n")


def _ask(*words: object) -> str:
    _tell(*words)
    sys.stdout.flush()
    if not (reply := sys.stdin.readline()):
        sys.exit()  # the simulator has ended the run
    return reply.strip()


def _move(*words: object) -> None:
    if _ask(*words) == "crash":
        raise MouseCrashedError


def command(args: Iterable[object], return_type: type | None = None) -> Any:
    """Send any command, given as its words. With a type, read the reply as a value of that type."""
    if return_type is None:
        _tell(*args)
        return None
    reply = _ask(*args)
    return reply == "true" if return_type is bool else return_type(reply)


def mazeWidth() -> int:
    return int(_ask("mazeWidth"))


def mazeHeight() -> int:
    return int(_ask("mazeHeight"))


def checkWall(wallCommand: str, half_steps_away: int | None = None) -> bool:
    """Whether any of that many half-steps is blocked; one if left out."""
    return _ask(wallCommand, half_steps_away) == "true"


def wallFront(half_steps_away: int | None = None) -> bool:
    return checkWall("wallFront", half_steps_away)


def wallBack(half_steps_away: int | None = None) -> bool:
    return checkWall("wallBack", half_steps_away)


def wallLeft(half_steps_away: int | None = None) -> bool:
    return checkWall("wallLeft", half_steps_away)


def wallRight(half_steps_away: int | None = None) -> bool:
    return checkWall("wallRight", half_steps_away)


def wallFrontLeft(half_steps_away: int | None = None) -> bool:
    return checkWall("wallFrontLeft", half_steps_away)


def wallFrontRight(half_steps_away: int | None = None) -> bool:
    return checkWall("wallFrontRight", half_steps_away)


def wallBackLeft(half_steps_away: int | None = None) -> bool:
    return checkWall("wallBackLeft", half_steps_away)


def wallBackRight(half_steps_away: int | None = None) -> bool:
    return checkWall("wallBackRight", half_steps_away)


def moveForward(distance: int | None = None) -> None:
    _move("moveForward", distance)


def moveForwardHalf(num_half_steps: int | None = None) -> None:
    _move("moveForwardHalf", num_half_steps)


def turnRight() -> None:
    _ask("turnRight")


def turnLeft() -> None:
    _ask("turnLeft")


def turnRight90() -> None:
    _ask("turnRight90")


def turnLeft90() -> None:
    _ask("turnLeft90")


def turnRight45() -> None:
    _ask("turnRight45")


def turnLeft45() -> None:
    _ask("turnLeft45")


def wasReset() -> bool:
    return _ask("wasReset") == "true"


def ackReset() -> None:
    """Go back to the start, facing north."""
    _ask("ackReset")


def getStat(stat: str) -> float:
    """Such as "score" or "best-run-turns"; -1 if it has no value yet."""
    return float(_ask("getStat", stat))


def setWall(x: int, y: int, direction: str) -> None:
    _tell("setWall", x, y, direction)


def clearWall(x: int, y: int, direction: str) -> None:
    _tell("clearWall", x, y, direction)


def setColor(x: int, y: int, color: str) -> None:
    _tell("setColor", x, y, color)


def clearColor(x: int, y: int) -> None:
    _tell("clearColor", x, y)


def clearAllColor() -> None:
    _tell("clearAllColor")


def setText(x: int, y: int, text: object) -> None:
    _tell("setText", x, y, text)


def clearText(x: int, y: int) -> None:
    _tell("clearText", x, y)


def clearAllText() -> None:
    _tell("clearAllText")
