"""The words for opening files, importing, and the list of saved games."""

from collections import Counter
from types import MappingProxyType

from engine import wings
from engine.errors import quoted
from engine.files.several import refusal
from engine.formats.text import as_title, counted, listed_briefly
from engine.home.game_list import ListedGame
from engine.maze import formats as maze_formats
from engine.messages import listed
from engine.ricochet import formats as ricochet_formats
from engine.ricochet.formats import party_link
from engine.saves.formats import Problem, Section
from web.home.words import game_name
from web.lab.stores.robots import ROBOTS
from web.shell.modes import MODES, Mode
from web.shell.words import Question

WHOSE_FILES = "One program, or a class?"
WHOSE_FILES_TEXT = "These files hold more than one mouse, and could be either."
AS_A_PROGRAM, AS_A_CLASS = "Open as one program", "Grade as a class"
NOT_A_MAZE = "It is a Ricochet puzzle, not a maze."
A_PROGRAM = "It is a program. If it holds a maze, open it alone."

_DRAFTS = MappingProxyType({mode.route: mode.draft for mode in MODES} | {ROBOTS: "robot"})
# What an import calls the things in each section, in the order in which it names them.
_NOUNS = MappingProxyType(
    {
        Section.GAMES: ("game",),
        Section.BESTS: ("best result",),
        Section.DAILIES: ("daily result",),
        Section.ATTEMPTS: ("Endless result",),
        Section.RUSHES: ("Rush record",),
        Section.STEPS: ("course step",),
        Section.MATCHES: ("party record",),
        Section.HELP: ("hint record",),
        Section.DRAFTS: tuple(dict.fromkeys(_DRAFTS.values())),
        Section.MAZES: ("maze",),
        Section.PROGRAMS: ("program",),
        Section.CLASSES: ("grade sheet",),
        Section.GRADES: ("submission",),
        Section.SETTINGS: ("setting",),
    }
)


def opened_several(maze_count: int, remarks: str) -> str:
    opened = f"Opened {counted(maze_count, 'maze')}." if maze_count else "Opened the first."
    return f"{opened} {remarks}".rstrip()


def left_out_of_several(guessed: list[str], failed: dict[str, str]) -> str:
    """`failed` has the cause of each file's refusal."""
    parts = []
    if failed:
        first, *others = failed
        parts.append(f"{refusal(first, failed[first])}.")
        if others:
            parts.append(f"Nor did {listed_briefly(others)}.")
    if guessed:
        parts.append(f"Something was assumed in {listed_briefly(guessed)}; open one alone to see.")
    return " ".join(parts)


def what_opens(mode: Mode) -> str:
    if mode.route == party_link.ROUTE:
        return "Paste a party or a challenge: the link, the code, or a whole chat that holds many."
    if mode.wing == wings.HOME:
        return "Open a link, a code, a board, a maze, a mouse, an assignment or exported saves."
    if mode.wing == wings.RICOCHET:
        return ricochet_formats.REGISTRY.summary
    first = "Paste a grid, a spreadsheet, or the whole program that holds your maze."
    if mode.wing == wings.LAB:
        first = "Open a mouse (Python, C or C++), a recording, an assignment, a class or a robot."
    return f"{first} {maze_formats.REGISTRY.summary} Open one, many or a zip."


def not_imported(name: str) -> str:
    return f"{as_title(name) or 'That text'} was not imported"


def noun(section: Section, key: str) -> str:
    """Returns what to call the thing that is saved under a key."""
    usual, route = _NOUNS[section][0], "/".join(key.split("/")[:2])
    return _DRAFTS.get(route, usual) if section is Section.DRAFTS else usual


def taken(counts: Counter[str], problem: Problem | None, *, is_all_known: bool) -> str:
    if not counts:
        return "You have all of it already." if is_all_known else "Nothing was imported."
    if problem in (Problem.CANNOT_SAVE, Problem.NEWER):
        return f"Opened {_things(counts)}. This browser is not saving everything, so keep the file."
    return f"Imported {_things(counts)}."


def not_taken(clashes: Counter[str], unknown: list[str], unlisted_games: int) -> list[str]:
    reasons = {
        "it would replace your own": _things(clashes),
        "this No Brakes does not know it": quoted(listed(unknown)) if unknown else "",
    }
    left = [f"Left out, as {reason}: {what}." for reason, what in reasons.items() if what]
    return [*left, unlisted(unlisted_games)] if unlisted_games else left


def replace_own(counts: Counter[str]) -> Question:
    return Question("Replace your own?", f"This replaces {_things(counts)} of yours.", "Replace")


def unlisted(count: int) -> str:
    reason = "an earlier version saved only the moves. The puzzle’s link or file brings them back"
    return f"{counted(count, 'game')} cannot be listed: {reason}." if count else ""


def delete_game(entry: ListedGame) -> Question:
    text = f"{game_name(entry)}. Its moves go, and any best result stays."
    return Question("Delete this game?", text, "Delete")


def _things(counts: Counter[str]) -> str:
    order = dict.fromkeys(name for names in _NOUNS.values() for name in names)
    return listed([counted(counts[name], name) for name in order if counts[name]])
