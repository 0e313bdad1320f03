"""The table of modes. docs/architecture.md shows how to add one."""

from typing import NamedTuple

from engine.addresses import Address, no_such_page


class Mode(NamedTuple):
    route: str  # Its first word is the mode's wing.
    title: str
    folder: str  # It is in the wing's folder, and its screen.py has `open_screen`.
    tab: str | None = ""  # The title is used if this is empty. With None, no link leads to it.
    accepts: tuple[str, ...] = ()  # The first mode that names a kind of file is its home.
    resumes: str = ""  # The key of the setting for its last address, if its tab leads back there.
    draft: str = "draft"  # What an import calls the work that is saved under its route.

    @property
    def wing(self) -> str:
        return Address(self.route).wing


# fmt: off
MODES = (
    Mode("ricochet", "Classic", "classic", accepts=("puzzle",), resumes="last ricochet puzzle"),
    Mode("ricochet/learn", "Learn", "learn"),
    Mode("ricochet/daily", "Daily", "daily"),
    Mode("ricochet/endless", "Endless", "endless"),
    Mode("ricochet/friend", "Friend", "friend"),
    Mode("ricochet/table", "Table", "table", draft="table game"),
    Mode("ricochet/referee", "Referee", "referee", draft="table game"),
    Mode("ricochet/build", "Build", "build", accepts=("puzzle", "linked_puzzle")),
    Mode("maze", "Maze", "play", tab="Play", accepts=("maze",), resumes="last maze puzzle"),
    Mode("maze/build", "Build a maze", "build", tab="Build", accepts=("maze",)),
    Mode("maze/preview", "Preview", "preview", tab=None, accepts=("guessed_maze",)),
    Mode("lab", "Mouse lab", "debug", tab="Debug",
         accepts=("maze", "program", "recording"), resumes="last lab puzzle"),
    Mode("lab/compare", "Compare", "compare", accepts=("maze",), draft="comparison"),
    Mode("lab/contest", "Contest", "contest",
         accepts=("maze", "club"), resumes="last contest", draft="race"),
    Mode("lab/assignment", "Assignment", "assignment",
         accepts=("maze", "program", "assignments"), resumes="last assignment", draft="assignment"),
    Mode("lab/class", "Class", "grading",
         accepts=("maze", "mazes", "class", "assignments", "grade_book"), draft="grade sheet"),
)
# fmt: on


def mode_at(address: Address) -> Mode:
    for mode in MODES:
        if mode.route == address.route:
            return mode
    raise no_such_page(str(address))


def mode_for(kind: str, in_view: Mode) -> Mode:
    """Returns the mode in which a kind of file opens."""
    return next(mode for mode in (in_view, *MODES) if kind in mode.accepts)
