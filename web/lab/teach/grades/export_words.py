"""Sharing an assignment, and saving a class's grades."""

from collections.abc import Sequence

from engine.formats.text import listed_briefly
from engine.lab.grading.classes.terms import Terms
from engine.messages import msg, sentences
from web.shell.words import CODE_ONLY, COPIED

GRADE_FIRST = msg("Grade the class first.")
LINK_COPIED = msg("The link is copied.")
CODE_COPIED = sentences(COPIED, CODE_ONLY)
WHICH_COLUMN = msg("Which assignment is this?")
UNTITLED_COLUMN = "Micromouse"
SAVE_SHEET = msg("Save the filled sheet")


def sheet_name(terms: Terms) -> str:
    """A file's name is the same in every language."""
    return f"{terms.title} grades".lstrip()


def saved(file: str, ungraded: Sequence[str] = ()) -> str:
    return sentences(
        msg("Saved {file}.", file=file),
        msg("It has no grade for {names}.", names=listed_briefly(ungraded)) if ungraded else "",
    )


def which_column(system: str) -> str:
    return msg(
        "Choose the column of the {system} sheet that is to have these points.", system=system
    )


def new_column(title: str) -> str:
    return msg("A new one, called {title}", title=title)


def filled(system: str, column: str) -> str:
    return f"{system}: {column}"


def saved_sheet(file: str) -> str:
    return msg("Saved {file}. Import that file into your course.", file=file)
