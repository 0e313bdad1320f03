"""The mms protocol as functions: each prints one command, and reads the reply if one is due.

Cells are (x, y) from the bottom left. A program that brings its own API.py uses that instead.
"""

import sys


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


def mazeWidth() -> int:
    return int(_ask("mazeWidth"))


def mazeHeight() -> int:
    return int(_ask("mazeHeight"))


def wallFront(half_steps_away: int | None = None) -> bool:
    """Whether any of that many half-steps is blocked; one if left out."""
    return _ask("wallFront", half_steps_away) == "true"


def wallBack(half_steps_away: int | None = None) -> bool:
    return _ask("wallBack", half_steps_away) == "true"


def wallLeft(half_steps_away: int | None = None) -> bool:
    return _ask("wallLeft", half_steps_away) == "true"


def wallRight(half_steps_away: int | None = None) -> bool:
    return _ask("wallRight", half_steps_away) == "true"


def wallFrontLeft(half_steps_away: int | None = None) -> bool:
    return _ask("wallFrontLeft", half_steps_away) == "true"


def wallFrontRight(half_steps_away: int | None = None) -> bool:
    return _ask("wallFrontRight", half_steps_away) == "true"


def wallBackLeft(half_steps_away: int | None = None) -> bool:
    return _ask("wallBackLeft", half_steps_away) == "true"


def wallBackRight(half_steps_away: int | None = None) -> bool:
    return _ask("wallBackRight", half_steps_away) == "true"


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
