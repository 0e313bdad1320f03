"""What Home and the list of saved games call a game."""

from datetime import date

from engine import wings
from engine.addresses import Flag
from engine.formats.text import counted
from engine.home.game_list import ListedGame
from engine.maze.model import Maze
from engine.ricochet.daily.levels import DayPuzzle, Level
from web.maze import words as maze
from web.ricochet.daily_words import LEVELS
from web.shell.games import words as playing
from web.shell.modes import mode_at

SOLVED = "Solved"


def game_name(entry: ListedGame) -> str:
    puzzle = entry.game.puzzle
    if entry.address.route == wings.MAZE and not entry.address.argument:
        return "The classic maze"
    if entry.address.route == "ricochet/daily":
        day, level = DayPuzzle.read(entry.address.argument)
        when = f"{day:%a} {day.day} {day:%b %Y}"
        return when if level is Level.DAILY else f"{LEVELS[level]}, {when}"
    if isinstance(puzzle, Maze):
        return puzzle.title or f"A maze of {maze.size(puzzle.grid.width, puzzle.grid.height)}"
    return puzzle.title or puzzle.task


def game_detail(entry: ListedGame) -> str:
    title, flags = mode_at(entry.address).title, entry.address.flags
    remarks = {Flag.FOG: maze.IN_FOG, Flag.MINE: "From a link"}
    moves = counted(len(entry.game.moves), "move")
    return playing.subtitle(title, *(remarks.get(f, "") for f in sorted(flags)), moves)


def day_played(day: date | None, today: date) -> str:
    if day is None:
        return ""
    if day == today:
        return "Today"
    if (today - day).days == 1:
        return "Yesterday"
    return f"{day.day} {day:%b}" if day.year == today.year else f"{day.day} {day:%b %Y}"
