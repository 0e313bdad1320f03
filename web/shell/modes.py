"""The table of modes. docs/contributor.md shows how to add one."""

from typing import NamedTuple

from engine.addresses import Address, no_such_page
from engine.messages import msg, msg_in


class SiteSection(NamedTuple):
    """A group of modes, with a page of its own that lists them."""

    route: str
    title: str
    icon: str


class Mode(NamedTuple):
    route: str  # Its first word is the mode's wing.
    title: str
    folder: str  # It is in the wing's folder, and its screen.py has `open_screen`.
    section: SiteSection
    about: str = ""  # Its section's page says this. Without it, no link leads to the mode.
    icon: str = ""
    accepts: tuple[str, ...] = ()  # The first mode that names a kind of file is its home.
    resumes: str = ""  # The key of the setting for its last address, if its link leads back there.
    tab_argument: str = ""  # Its tab leads to this argument, if it has one.
    draft: str = "draft"  # What an import calls the work that is saved under its route.
    is_listed_once_used: bool = False  # If so, it has a link only once it has a last address.

    @property
    def wing(self) -> str:
        return Address(self.route).wing


PLAY, TOGETHER, CODE, BUILD = SECTIONS = (
    SiteSection("home", msg_in("mode", "Play"), icon="gamepad-2"),
    SiteSection("home/together", msg("Together"), icon="users"),
    SiteSection("home/code", msg_in("mode", "Code"), icon="code-xml"),
    SiteSection("home/build", msg_in("mode", "Build"), icon="pencil-ruler"),
)

# fmt: off
MODES = (
    Mode(PLAY.route, msg_in("mode", "Home"), "front", PLAY),
    Mode("ricochet/start", msg("Warm-up"), "warm_up", PLAY),
    Mode("ricochet/daily", msg_in("mode", "Daily"), "daily", PLAY,
         msg("Three puzzles for everyone"), icon="calendar-days", tab_argument="next"),
    Mode("ricochet/learn", msg_in("mode", "Learn"), "learn", PLAY, msg("One idea at a time"),
         icon="graduation-cap"),
    Mode("ricochet/endless", msg("Endless"), "endless", PLAY, msg("At your level"),
         icon="infinity"),
    Mode("ricochet/rush", msg("Rush"), "rush", PLAY, msg("Three minutes"), icon="timer"),
    Mode("ricochet", msg("Classic"), "classic", PLAY, msg("The original"), icon="grid-3x3",
         accepts=("puzzle",), resumes="last ricochet puzzle"),
    Mode("maze", msg("Maze"), "play", PLAY, msg("Find the way"), icon="route",
         accepts=("maze",), resumes="last maze puzzle"),

    Mode(TOGETHER.route, TOGETHER.title, "section", TOGETHER),
    Mode("ricochet/party", msg("Party"), "party", TOGETHER,
         msg("One link for up to 30 friends, with a clock or without."), icon="party-popper",
         accepts=("chat",)),
    Mode("ricochet/friend", msg_in("mode", "Challenge"), "friend", TOGETHER),
    Mode("ricochet/table", msg_in("mode", "Table"), "table", TOGETHER,
         msg("Up to six at one screen. Bid, then prove it."), icon="hourglass",
         draft="table game"),
    Mode("ricochet/referee", msg("Referee"), "referee", TOGETHER,
         msg("Playing the boxed game? It knows the fewest moves."), icon="scale",
         draft="table game"),

    Mode(BUILD.route, BUILD.title, "section", BUILD),
    Mode("ricochet/build", msg("Build a board"), "build", BUILD,
         msg("Place walls, robots and a target. The solver checks it as you go."),
         icon="layout-grid", accepts=("puzzle", "linked_puzzle")),
    Mode("maze/build", msg("Build a maze"), "build", BUILD,
         msg("Draw the walls with a finger, then walk it or send in a mouse."), icon="pencil",
         accepts=("maze",)),
    Mode("maze/preview", msg("Preview"), "preview", BUILD, accepts=("guessed_maze",)),

    Mode(CODE.route, CODE.title, "section", CODE),
    Mode("lab/course", msg("Course"), "course", CODE,
         msg("Learn Python, from one move to a solver."), icon="graduation-cap",
         accepts=("step_code",), resumes="last course"),
    Mode("lab", msg("Mouse lab"), "debug", CODE,
         msg("Write a Python mouse, and step through its run."), icon="flask-conical",
         accepts=("maze", "program", "recording"), resumes="last lab puzzle"),
    Mode("lab/compare", msg_in("mode", "Compare"), "compare", CODE,
         msg("Score your mice over many mazes."), icon="chart-column",
         accepts=("maze", "recordings"), draft="comparison"),
    Mode("lab/contest", msg("Contest"), "contest", CODE,
         msg("Race them against the clock."), icon="trophy",
         accepts=("maze", "club"), resumes="last contest", draft="race"),
    Mode("lab/gallery", msg("Gallery"), "gallery", CODE, accepts=("maze",)),
    Mode("lab/assignment", msg("Homework"), "assignment", CODE,
         msg("Check your mouse, and hand it in."), icon="clipboard-list",
         is_listed_once_used=True,
         accepts=("program", "assignments"), resumes="last assignment", draft="assignment"),
    Mode("lab/teach", msg_in("mode", "Teach"), "teach", CODE,
         msg("Set an assignment, and grade the whole class."), icon="school",
         accepts=("maze", "mazes", "class", "assignments", "grade_book"), resumes="last teach"),
    # It leads to a class in Teach.
    Mode("lab/class", msg_in("mode", "Teach"), "teach", CODE, draft="grade sheet"),
)
# fmt: on


def listed_in(section: SiteSection) -> list[Mode]:
    return [mode for mode in MODES if mode.section is section and mode.about]


def mode_at(address: Address) -> Mode:
    for mode in MODES:
        if mode.route == address.route:
            return mode
    raise no_such_page(str(address))


def mode_for(kind: str, in_view: Mode) -> Mode:
    """Returns the mode in which a kind of file opens."""
    return next(mode for mode in (in_view, *MODES) if kind in mode.accepts)
