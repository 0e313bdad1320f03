"""Opening, sharing, importing, and the list of saved games."""

from collections import Counter
from collections.abc import Sequence
from types import MappingProxyType

from engine.addresses import Flag, Mode
from engine.errors import InputError, quoted
from engine.files.game_list import ListedGame
from engine.formats.reading import Guess
from engine.formats.text import as_title, counted, listed, listed_briefly
from engine.maze import formats as maze_formats
from engine.maze.model import Maze
from engine.ricochet import formats as ricochet_formats
from engine.saves.backup import Kind, Report
from engine.saves.formats import Problem
from web.words import maze, page, playing
from web.words.page import Question

EMPTY_FOLDER = "That folder holds no files."
COPIED = "Copied."
TOLD_FEWEST = "This format gives the daily’s fewest moves, so it counts as a hint."
CODE_ONLY = "Paste this into any copy of No Brakes."

_KINDS = MappingProxyType(
    {
        Kind.GAME: "game",
        Kind.BEST: "best result",
        Kind.DAILY: "daily result",
        Kind.ATTEMPT: "Endless result",
        Kind.MATCH: "match record",
        Kind.HELP: "hint record",
        Kind.DRAFT: "draft",
        Kind.TABLE: "table game",
        Kind.COMPARISON: "comparison",
        Kind.ASSIGNMENT: "assignment",
        Kind.CLASS: "grade sheet",
        Kind.RACE: "race",
        Kind.ROBOT: "robot",
        Kind.MAZE: "maze",
        Kind.PROGRAM: "program",
        Kind.SETTING: "setting",
    }
)


def did_not_open(name: str) -> str:
    return f"{as_title(name) or 'That text'} did not open"


def refused(errors: list[str]) -> str:
    more = f" Nor did {len(errors) - 1} more." if len(errors) > 1 else ""
    return f"{errors[0].rstrip('.')}.{more}" if errors else ""


def opened_several(maze_count: int, guessed: list[str], failed: dict[str, str]) -> str:
    """`failed` has each file's error."""
    parts = [f"Opened {counted(maze_count, 'maze')}." if maze_count else "Opened the first."]
    if failed:
        first, *others = failed
        parts.append(f"{failed[first].rstrip('.')}.")
        parts += [f"Nor did {listed_briefly(others)}."] if others else []
    if guessed:
        parts.append(f"Something was assumed in {listed_briefly(guessed)}; open one alone to see.")
    return " ".join(parts)


def in_doubt(doubts: list[str]) -> str:
    return f"{doubts[0]}; open it alone to settle that"


def assumed(guesses: Sequence[Guess]) -> str:
    return f"Assumed that {'; '.join(guess.text for guess in guesses)}."


def openable(mode: Mode) -> str:
    if mode is Mode.FRIEND:
        return "Paste a friend’s challenge or match: the link, the code, or the whole message."
    if (section := mode.section) is Mode.CLASSIC:
        return ricochet_formats.REGISTRY.summary
    first = (
        "Open a mouse (Python files or a zip), a recording, an assignment, a class or a robot."
        if section is Mode.LAB
        else "Paste a grid, a spreadsheet, or the whole program that holds your maze."
    )
    return f"{first} {maze_formats.REGISTRY.summary} Open one, many or a zip."


def does_not_fit(error: InputError) -> str:
    return f"It does not fit: {error}."


def left_out(parts: list[str]) -> str:
    return f"This format has no place for the {listed(parts, 'or')}." if parts else ""


def not_imported(name: str) -> str:
    return f"{as_title(name) or 'That text'} was not imported"


def taken(report: Report, problem: Problem | None) -> str:
    what = _things(report.taken)
    if not what:
        is_known = not (report.clashes or report.no_room)
        return "You have all of it already." if is_known else "Nothing was imported."
    if problem in (Problem.CANNOT_SAVE, Problem.NEWER):
        return f"Opened {what}. This browser is not saving everything, so keep the file."
    return f"Imported {what}."


def not_taken(report: Report, unknown: list[str]) -> list[str]:
    reasons = {
        "the browser’s storage is full": _things(report.no_room),
        "it would replace your own": _things(report.clashes),
        "this No Brakes does not know it": quoted(listed(unknown)) if unknown else "",
    }
    left = [f"Left out, as {reason}: {what}." for reason, what in reasons.items() if what]
    return [*left, unlisted(report.unlisted)] if report.unlisted else left


def replace_own(counts: Counter[Kind]) -> Question:
    return Question("Replace your own?", f"This replaces {_things(counts)} of yours.", "Replace")


def game_name(entry: ListedGame) -> str:
    puzzle = entry.game.puzzle
    if entry.address.mode is Mode.MAZE and not entry.address.argument:
        return "The classic maze"
    if isinstance(puzzle, Maze):
        return puzzle.title or f"A maze of {maze.size(puzzle.grid.width, puzzle.grid.height)}"
    return puzzle.title or puzzle.task


def game_detail(entry: ListedGame) -> str:
    mode, _, flags = entry.address
    remarks = {Flag.FOG: maze.IN_FOG, Flag.MINE: "From a link"}
    moves = counted(entry.moves_played, "move")
    return playing.subtitle(page.TITLES[mode], *(remarks.get(f, "") for f in sorted(flags)), moves)


def unlisted(count: int) -> str:
    reason = "an earlier version saved only the moves. The puzzle’s link or file brings them back"
    return f"{counted(count, 'game')} cannot be listed: {reason}." if count else ""


def delete_game(entry: ListedGame) -> Question:
    text = f"{game_name(entry)}. Its moves go, and any best result stays."
    return Question("Delete this game?", text, "Delete")


def _things(counts: Counter[Kind]) -> str:
    return listed([counted(counts[kind], name) for kind, name in _KINDS.items() if counts[kind]])
