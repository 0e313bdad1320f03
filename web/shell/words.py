"""The words that are the same on every screen."""

from types import MappingProxyType
from typing import NamedTuple

from engine.messages import sentence
from engine.saves.formats import Problem
from engine.wings import FILES, HOME, LAB, MAZE, RICOCHET


class Question(NamedTuple):
    title: str
    text: str
    button: str  # the text of the button that agrees


OPEN_BUTTONS = MappingProxyType(
    {RICOCHET: "Open a board…", MAZE: "Open a maze…", LAB: "Open files…", HOME: "Open files…"}
)
_IN_A_SENTENCE = MappingProxyType(
    {
        RICOCHET: "Ricochet",
        MAZE: "the Maze",
        LAB: "the Mouse lab",
        HOME: "Home",
        FILES: "the rest of the game",
    }
)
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
COPIED, CODE_ONLY = "Copied.", "Paste this into any copy of No Brakes."
A_NUMBER = "a whole number"
BAD_LINK = "That link did not open"
DOWNLOAD_FAILED = "The download failed. It needs a connection, so try again when you are online."
FILES_TOO_LARGE = "Those files are too large to open at once."


def window_title(mode: str) -> str:
    return f"{mode} · No Brakes"


def back_to(section: str) -> str:
    return f"Back to {section}"


def loading(wing: str) -> str:
    return f"Loading {_IN_A_SENTENCE[wing]}."


def not_loaded(wing: str, *, is_outdated: bool) -> str:
    if is_outdated:
        return f"No Brakes has been updated. Reload the page to get {_IN_A_SENTENCE[wing]}."
    return sentence(f"{_IN_A_SENTENCE[wing]} did not load. Check your connection and try again.")
