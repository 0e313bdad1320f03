"""The built-in mouse programs, by name."""

from types import MappingProxyType

from engine.errors import InputError, quoted
from engine.formats.text import listed

FOLDER = "mice"
API = "API.py"
API_FUNCTIONS = frozenset(
    (
        *("moveForward", "moveForwardHalf", "mazeWidth", "mazeHeight", "command", "getStat"),
        *("turnLeft", "turnRight", "turnLeft90", "turnRight90", "turnLeft45", "turnRight45"),
        *("wallFront", "wallBack", "wallLeft", "wallRight", "checkWall", "wasReset", "ackReset"),
        *("wallFrontLeft", "wallFrontRight", "wallBackLeft", "wallBackRight"),
        *("setWall", "clearWall", "setColor", "clearColor", "clearAllColor"),
        *("setText", "clearText", "clearAllText"),
    )
)

# Each program lists its files, beginning with the one to run.
BUILT_IN = MappingProxyType(
    {
        "starter": ("starter.py",),
        "wall-follower": ("wall_follower.py", "mouse.py"),
        "depth-first": ("depth_first.py", "mouse.py"),
        "flood-fill": ("flood_fill.py", "mouse.py"),
        "champion": ("champion.py", "racing_line.py", "flood_fill.py", "mouse.py"),
        "racer": ("racer.py", "fast_line.py", "racing_line.py", "flood_fill.py", "mouse.py"),
    }
)


def files_of(name: str) -> tuple[str, ...]:
    """Returns a built-in program's files.

    Case, spaces, hyphens and underscores in the name make no difference.
    """
    for known, files in BUILT_IN.items():
        if _letters(known) == _letters(name):
            return files
    raise InputError(f"there is no built-in {quoted(name)}; choose {listed(list(BUILT_IN), 'or')}")


def _letters(name: str) -> str:
    return "".join(filter(str.isalpha, name.lower()))
