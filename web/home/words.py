"""What Home and the list of saved games call a game."""

from datetime import date

from engine import wings
from engine.addresses import Flag
from engine.home.game_list import ListedGame
from engine.maze.library import shown_title
from engine.maze.model import Maze
from engine.messages import dated, msg, plural
from engine.ricochet.daily.levels import DayPuzzle, Level
from web.maze import words as maze
from web.ricochet import titles
from web.ricochet.daily_words import LEVELS
from web.shell.games import words as playing
from web.shell.modes import mode_at

SOLVED = msg("Solved")


def game_name(entry: ListedGame) -> str:
    puzzle = entry.game.puzzle
    if entry.address.route == wings.MAZE and not entry.address.argument:
        return msg("The classic maze")
    if entry.address.route == "ricochet/daily":
        day, level = DayPuzzle.read(entry.address.argument)
        when = dated(day, "%a %d %b %Y")
        return (
            when if level is Level.DAILY else msg("{level}, {day}", level=LEVELS[level], day=when)
        )
    if isinstance(puzzle, Maze):
        return shown_title(puzzle.title) or msg(
            "A maze of {size}", size=maze.size(puzzle.grid.width, puzzle.grid.height)
        )
    return titles.shown_title(puzzle.title) or puzzle.task


def game_detail(entry: ListedGame) -> str:
    title, flags = mode_at(entry.address).title, entry.address.flags
    remarks = {Flag.FOG: maze.IN_FOG, Flag.MINE: msg("From a link")}
    moves = plural("{count} move", "{count} moves", len(entry.game.moves))
    return playing.subtitle(title, *(remarks.get(f, "") for f in sorted(flags)), moves)


def day_played(day: date | None, today: date) -> str:
    if day is None:
        return ""
    if day == today:
        return msg("Today")
    if (today - day).days == 1:
        return msg("Yesterday")
    return dated(day, "%d %b") if day.year == today.year else dated(day, "%d %b %Y")
