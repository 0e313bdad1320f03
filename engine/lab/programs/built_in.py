"""The built-in mouse programs, by name."""

import re
from posixpath import basename
from types import MappingProxyType

from engine.errors import InputError, quoted
from engine.lab.programs import c_source
from engine.lab.programs.bundle import Bundle
from engine.lab.programs.includes import c_texts_in
from engine.lab.programs.languages import Language, language_of
from engine.messages import listed, msg

FOLDER = "mice"
API = "API.py"
API_HEADER = "API.h"
# These are paths within `FOLDER`. Each API is its header and then its source.
C_APIS = MappingProxyType(
    {Language.C: ("c/API.h", "c/API.c"), Language.CPP: ("cpp/API.h", "cpp/API.cpp")}
)
C_STARTERS = MappingProxyType({Language.C: "c/starter.c", Language.CPP: "cpp/starter.cpp"})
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
        "racer": (
            "racer.py",
            "fast_line.py",
            "corners.py",
            "robot.py",
            "racing_line.py",
            "flood_fill.py",
            "mouse.py",
        ),
    }
)
_C_CALL = re.compile(r"\bAPI_(?:move|turn|wall)")


def files_of(name: str) -> tuple[str, ...]:
    """Returns a built-in program's files.

    Case, spaces, hyphens and underscores in the name make no difference.
    """
    for known, files in BUILT_IN.items():
        if _letters(known) == _letters(name):
            return files
    raise InputError(
        msg(
            "there is no built-in {name}; choose {names}",
            name=quoted(name),
            names=listed(BUILT_IN, "or"),
        )
    )


def c_api_for(bundle: Bundle) -> dict[str, str]:
    """Returns our API's files by their paths in a program, if it includes API.h and has none."""
    language, texts = language_of(bundle.main), c_texts_in(bundle.files.items())
    if language is None or language not in C_APIS:
        return {}
    if API_HEADER.lower() in (basename(path).lower() for path in texts):
        return {}
    names = (name for text in texts.values() for name in c_source.included_names(text))
    if API_HEADER.lower() not in (basename(name.replace("\\", "/")).lower() for name in names):
        return {}
    code = "".join(map(c_source.without_comments, texts.values()))
    if _C_CALL.search(code) and "API::" not in code:  # A C++ program may call C's API.
        language = Language.C
    ours = {bundle.home + basename(file): file for file in C_APIS[language]}
    return {path: file for path, file in ours.items() if path not in texts}


def _letters(name: str) -> str:
    return "".join(filter(str.isalpha, name.lower()))
