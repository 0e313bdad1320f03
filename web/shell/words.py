"""The words that are the same on every screen."""

from types import MappingProxyType
from typing import NamedTuple

from engine.messages import joined, msg, sentences
from engine.saves.formats import Problem
from engine.wings import FILES, HOME, LAB, MAZE, RICOCHET


class Question(NamedTuple):
    title: str
    text: str
    button: str  # the text of the button that agrees


OPEN_BUTTONS = MappingProxyType(
    {
        RICOCHET: msg("Open a board…"),
        MAZE: msg("Open a maze…"),
        LAB: msg("Open files…"),
        HOME: msg("Open files…"),
    }
)
_LOADING = MappingProxyType(
    {
        RICOCHET: msg("Loading Ricochet."),
        MAZE: msg("Loading the Maze."),
        LAB: msg("Loading the Mouse lab."),
        HOME: msg("Loading Home."),
        FILES: msg("Loading the rest of the game."),
    }
)
_OUTDATED = MappingProxyType(
    {
        RICOCHET: msg("No Brakes has been updated. Reload the page to get Ricochet."),
        MAZE: msg("No Brakes has been updated. Reload the page to get the Maze."),
        LAB: msg("No Brakes has been updated. Reload the page to get the Mouse lab."),
        HOME: msg("No Brakes has been updated. Reload the page to get Home."),
        FILES: msg("No Brakes has been updated. Reload the page to get the rest of the game."),
    }
)
_NOT_LOADED = MappingProxyType(
    {
        RICOCHET: msg("Ricochet did not load."),
        MAZE: msg("The Maze did not load."),
        LAB: msg("The Mouse lab did not load."),
        HOME: msg("Home did not load."),
        FILES: msg("The rest of the game did not load."),
    }
)
PROBLEMS = MappingProxyType(
    {
        Problem.CANNOT_SAVE: (
            msg("This browser is not saving: its storage is full or blocked. Export from Settings.")
        ),
        Problem.DAMAGED: (
            msg("Some saved data was damaged. It is kept aside, and an export will include it.")
        ),
        Problem.DISPLACED: (
            msg("An older No Brakes changed the same work. Saved games has the other version.")
        ),
        Problem.NEWER: (
            msg(
                "Some saves are from a newer No Brakes. They are left alone, so this visit is"
                " not saved."
            )
        ),
    }
)

BOARD = msg("Board")
COPIED, CODE_ONLY = msg("Copied."), msg("Paste this into any copy of No Brakes.")
A_NUMBER = msg("a whole number")
BAD_LINK = msg("That link did not open")
DOWNLOAD_FAILED = msg(
    "The download failed. It needs a connection, so try again when you are online."
)
FILES_TOO_LARGE = msg("Those files are too large to open at once.")


def window_title(mode: str) -> str:
    return joined(" · ", [mode, "No Brakes"])


def back_to(section: str) -> str:
    return msg("Back to {section}", section=section)


def loading(wing: str) -> str:
    return _LOADING[wing]


def not_loaded(wing: str, *, is_outdated: bool) -> str:
    if is_outdated:
        return _OUTDATED[wing]
    return sentences(_NOT_LOADED[wing], msg("Check your connection and try again."))
