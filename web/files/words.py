"""The words for opening files, importing, and the list of saved games."""

from collections import Counter
from types import MappingProxyType

from engine import wings
from engine.errors import quoted
from engine.files.several import refusal
from engine.formats.text import as_title, listed_briefly
from engine.home.game_list import ListedGame
from engine.maze import formats as maze_formats
from engine.messages import listed, msg, plural, sentences
from engine.ricochet import formats as ricochet_formats
from engine.ricochet.formats import party_link
from engine.saves.formats import Problem, Section
from web.home.words import game_name
from web.lab.stores.robots import ROBOTS
from web.shell.modes import MODES, Mode
from web.shell.words import Question

WHOSE_FILES = msg("One program, or a class?")
WHOSE_FILES_TEXT = msg("These files hold more than one mouse, and could be either.")
AS_A_PROGRAM, AS_A_CLASS = msg("Open as one program"), msg("Grade as a class")
NOT_A_MAZE = msg("It is a Ricochet puzzle, not a maze.")
A_PROGRAM = msg("It is a program. If it holds a maze, open it alone.")
SWAPPED = msg("Swapped. The version that you were using is kept here instead.")
DELETE_VERSION = Question(
    msg("Delete this version?"), msg("The version in use stays."), msg("Delete")
)

_DRAFTS = MappingProxyType({mode.route: mode.draft for mode in MODES} | {ROBOTS: "robot"})
_NOUNS = MappingProxyType(
    {
        Section.GAMES: "game",
        Section.BESTS: "best result",
        Section.DAILIES: "daily result",
        Section.ATTEMPTS: "Endless result",
        Section.RUSHES: "Rush record",
        Section.STEPS: "course step",
        Section.MATCHES: "party record",
        Section.HELP: "hint record",
        Section.DRAFTS: "draft",
        Section.MAZES: "maze",
        Section.PROGRAMS: "program",
        Section.CLASSES: "grade sheet",
        Section.GRADES: "submission",
        Section.SETTINGS: "setting",
    }
)


def opened_several(maze_count: int, remarks: str) -> str:
    opened = plural("Opened {count} maze.", "Opened {count} mazes.", maze_count)
    return sentences(opened if maze_count else msg("Opened the first."), remarks)


def left_out_of_several(guessed: list[str], failed: dict[str, str]) -> str:
    """`failed` has the cause of each file's refusal."""
    parts = []
    if failed:
        first, *others = failed
        parts.append(refusal(first, failed[first]))
        if others:
            parts.append(msg("Nor did {names}.", names=listed_briefly(others)))
    if guessed:
        parts.append(
            msg(
                "Something was assumed in {names}; open one alone to see.",
                names=listed_briefly(guessed),
            )
        )
    return sentences(*parts)


def what_opens(mode: Mode) -> str:
    if mode.route == party_link.ROUTE:
        return msg(
            "Paste a party or a challenge: the link, the code, or a whole chat that holds many."
        )
    if mode.wing == wings.HOME:
        return msg(
            "Open a link, a code, a board, a maze, a mouse, an assignment or exported saves."
        )
    if mode.wing == wings.RICOCHET:
        return ricochet_formats.REGISTRY.summary
    first = msg("Paste a grid, a spreadsheet, or the whole program that holds your maze.")
    if mode.wing == wings.LAB:
        first = msg(
            "Open a mouse (Python, C or C++), a recording, an assignment, a class or a robot."
        )
    return sentences(first, maze_formats.REGISTRY.summary, msg("Open one, many or a zip."))


def not_imported(name: str) -> str:
    name = as_title(name)
    return msg("{name} was not imported", name=name) if name else msg("That text was not imported")


def noun(section: Section, key: str) -> str:
    """Returns what to call the thing that is saved under a key."""
    usual, route = _NOUNS[section], "/".join(key.split("/")[:2])
    return _DRAFTS.get(route, usual) if section is Section.DRAFTS else usual


def taken(counts: Counter[str], problem: Problem | None, *, is_all_known: bool) -> str:
    if not counts:
        return msg("You have all of it already.") if is_all_known else msg("Nothing was imported.")
    if problem in (Problem.CANNOT_SAVE, Problem.NEWER):
        return msg(
            "Opened {things}. This browser is not saving everything, so keep the file.",
            things=_things(counts),
        )
    return msg("Imported {things}.", things=_things(counts))


def not_taken(clashes: Counter[str], unknown: list[str], unlisted_games: int) -> list[str]:
    left = []
    if things := _things(clashes):
        left.append(msg("Left out, as it would replace your own: {things}.", things=things))
    if unknown:
        names = quoted(listed(unknown))
        left.append(msg("Left out, as this No Brakes does not know it: {names}.", names=names))
    return [*left, unlisted(unlisted_games)] if unlisted_games else left


def replace_own(counts: Counter[str]) -> Question:
    return Question(
        msg("Replace your own?"),
        msg("This replaces {things} of yours.", things=_things(counts)),
        msg("Replace"),
    )


def unlisted(count: int) -> str:
    if not count:
        return ""
    return plural(
        "{count} game cannot be listed: an earlier version saved only the moves. "
        "The puzzle’s link or file brings them back.",
        "{count} games cannot be listed: an earlier version saved only the moves. "
        "The puzzle’s link or file brings them back.",
        count,
    )


def name_of_work(section: Section, key: str) -> str:
    """A draft is known by its mode, whose route begins its key."""
    route = "/".join(key.split("/")[:2])
    mode = next((each for each in MODES if each.route == route), None)
    return mode.title if mode else _things(Counter([noun(section, key)]))


def delete_game(entry: ListedGame) -> Question:
    text = msg("{name}. Its moves go, and any best result stays.", name=game_name(entry))
    return Question(msg("Delete this game?"), text, msg("Delete"))


def _things(counts: Counter[str]) -> str:
    """Lists the counts, whose keys are what `noun` gives."""
    phrases = {
        "game": plural("{count} game", "{count} games", counts["game"]),
        "best result": plural("{count} best result", "{count} best results", counts["best result"]),
        "daily result": plural(
            "{count} daily result", "{count} daily results", counts["daily result"]
        ),
        "Endless result": plural(
            "{count} Endless result", "{count} Endless results", counts["Endless result"]
        ),
        "Rush record": plural("{count} Rush record", "{count} Rush records", counts["Rush record"]),
        "course step": plural("{count} course step", "{count} course steps", counts["course step"]),
        "party record": plural(
            "{count} party record", "{count} party records", counts["party record"]
        ),
        "hint record": plural("{count} hint record", "{count} hint records", counts["hint record"]),
        "draft": plural("{count} draft", "{count} drafts", counts["draft"]),
        "table game": plural("{count} table game", "{count} table games", counts["table game"]),
        "comparison": plural("{count} comparison", "{count} comparisons", counts["comparison"]),
        "race": plural("{count} race", "{count} races", counts["race"]),
        "assignment": plural("{count} assignment", "{count} assignments", counts["assignment"]),
        "grade sheet": plural("{count} grade sheet", "{count} grade sheets", counts["grade sheet"]),
        "robot": plural("{count} robot", "{count} robots", counts["robot"]),
        "maze": plural("{count} maze", "{count} mazes", counts["maze"]),
        "program": plural("{count} program", "{count} programs", counts["program"]),
        "submission": plural("{count} submission", "{count} submissions", counts["submission"]),
        "setting": plural("{count} setting", "{count} settings", counts["setting"]),
    }
    return listed(phrase for name, phrase in phrases.items() if counts[name])
