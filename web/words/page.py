"""What is the same on every screen."""

from types import MappingProxyType
from typing import NamedTuple

from engine.addresses import Mode
from engine.saves.formats import Problem


class Question(NamedTuple):
    title: str
    text: str
    button: str  # the one that agrees


TITLES = MappingProxyType(
    {
        Mode.CLASSIC: "Classic",
        Mode.LEARN: "Learn",
        Mode.DAILY: "Daily",
        Mode.ENDLESS: "Endless",
        Mode.FRIEND: "Friend",
        Mode.TABLE: "Table",
        Mode.REFEREE: "Referee",
        Mode.BOARD_EDITOR: "Build",
        Mode.MAZE: "Maze",
        Mode.MAZE_EDITOR: "Build a maze",
        Mode.LAB: "Mouse lab",
        Mode.COMPARE: "Compare",
        Mode.CONTEST: "Contest",
        Mode.ASSIGNMENT: "Assignment",
        Mode.CLASS: "Class",
    }
)
SECTIONS = MappingProxyType({Mode.CLASSIC: "Ricochet", Mode.MAZE: "Maze", Mode.LAB: "Mouse lab"})
TABS = MappingProxyType(TITLES | {Mode.MAZE: "Play", Mode.MAZE_EDITOR: "Build", Mode.LAB: "Debug"})
PROBLEMS = MappingProxyType(
    {
        Problem.CANNOT_SAVE: (
            "This browser is not saving: its storage is full or blocked. Export from Settings."
        ),
        Problem.DAMAGED: (
            "Some saved data was damaged. It is kept aside, and an export will include it."
        ),
        Problem.NEWER: (
            "Some saves are from a newer No Brakes. They are left alone, so this visit is "
            "not saved."
        ),
    }
)

BOARD = "Board"
A_NUMBER = "a whole number"
BAD_LINK = "That link did not open"
LAB_IS_COMING = "Loading the Mouse lab."
LAB_FAILED = "The Mouse lab did not load. Check your connection and try again."
DOWNLOAD_FAILED = "The download failed. It needs a connection, so try again when you are online."
FILES_TOO_LARGE = "Those files are too large to open at once."


def sentence(message: str) -> str:
    """An error's message may be only a clause. A file's name at its start keeps its case."""
    text = message[0].upper() + message[1:] if message.partition(" ")[0].isalpha() else message
    return text if text.endswith((".", "?")) else f"{text}."


def solver_failure(cause: str) -> str:
    return f"The solver stopped working: {cause}." if cause else ""
