"""The puzzles that ship with the game: the classic, the course, the ladder, dailies and stock.

A *set* is a text file with a puzzle's code and its fewest moves on each line. The code is a game
ID, or a share code for a small board. The stock's lines go on to the rest of an assessment.
"""

from collections.abc import Callable
from dataclasses import replace
from datetime import date, timedelta
from functools import cache, lru_cache

from engine.errors import InputError, quoted
from engine.formats.text import whole_number
from engine.ricochet import tiles
from engine.ricochet.formats import game_id, link, read_puzzle
from engine.ricochet.learning.course import Step
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.puzzles.dealing import Rated
from engine.ricochet.puzzles.symmetry import QUARTERS, turned
from engine.ricochet.rules import Puzzle, RicochetGame

CLASSIC = "boards/classic-board.txt"
COURSE = "boards/course.txt"
LADDER = "boards/ladder.txt"
DAILIES = "boards/daily.txt"
STOCK = "boards/stock.txt"
BARRIER_STOCK = "boards/stock-barriers.txt"  # its game IDs are meant with their barriers
LESSONS = {"slide": 1, "bounce": 3, "block": 3}  # Each lesson's name has its fewest moves.

# Changing any of these, or the dailies' file, would change the puzzle of a past date.
FIRST_MONDAY = date(2026, 1, 5)
DAILY_WEEKS = 105
WEEKDAY_LENGTHS = (
    range(4, 5),
    range(5, 6),
    range(6, 7),
    range(7, 8),
    range(8, 10),
    range(10, 12),
    range(12, 14),
)


class Library:
    def __init__(self, resource: Callable[[str], bytes]) -> None:
        """`resource` gives the bytes of a shipped file."""
        self._resource = resource
        self._classic: Puzzle | None = None
        self.lines, self.entries = cache(self._lines), cache(self._entries)
        self.day_of = lru_cache(8)(self._day_of)

    def _lines(self, path: str) -> dict[str, str]:
        """Reads a file of the library, and returns the rest of each line under its first word."""
        lines = self._resource(path).decode().splitlines()
        return dict(line.split(" ", 1) for line in lines if line[0] != "#")

    def _entries(self, path: str) -> list[tuple[str, int]]:
        """A set's codes, each with its fewest moves."""
        return [(code, int(rest.partition(" ")[0])) for code, rest in self.lines(path).items()]

    def rated(self, path: str, index: int) -> Rated:
        """A puzzle of a set, counted from 0."""
        code, fewest = self.entries(path)[index]
        return Rated(read_code(code), fewest)

    def classic(self) -> Puzzle:
        if self._classic is None:
            self._classic = read_puzzle(self._resource(CLASSIC))
        return self._classic

    def rung(self, number: int) -> Rated:
        """A puzzle of the ladder, counted from 1."""
        ladder = self.entries(LADDER)
        if not 1 <= number <= len(ladder):
            raise InputError(f"the ladder's puzzles are 1 to {len(ladder)}")
        return _rated(ladder[number - 1], 0, f"Ladder, puzzle {number}")

    def steps(self) -> list[str]:
        """Returns every step of Learn, as its addresses name them."""
        return [*self.lines(COURSE), *self.ladder()]

    def ladder(self) -> list[str]:
        """The lessons, and the rungs that follow them."""
        return [*LESSONS, *map(str, range(1, len(self.entries(LADDER)) + 1))]

    def chapter(self, idea: Idea) -> list[Step]:
        return [step for step in map(Step.read, self.lines(COURSE)) if step.idea is idea]

    def route(self, step: str) -> RicochetGame:
        """A puzzle of the course, won in the fewest moves."""
        return link.read_code(self.lines(COURSE)[step])

    def at(self, mode: str, argument: str) -> Rated:
        """The puzzle that the address `learn/N` or `daily/DATE` names."""
        if mode == "learn" and argument in self.lines(COURSE):
            route = self.route(argument)
            return Rated(route.puzzle, len(route.moves))
        if mode == "learn" and argument in LESSONS:
            puzzle = read_puzzle(self._resource(f"boards/lessons/{argument}.txt"))
            return Rated(puzzle, LESSONS[argument])
        if mode == "learn":
            return self.rung(
                whole_number(argument, "a step of the course, such as blocker-3, or a rung")
            )
        return self.daily(parse_day(argument))

    def daily(self, day: date) -> Rated:
        laps, index = divmod((day - FIRST_MONDAY).days, DAILY_WEEKS * len(WEEKDAY_LENGTHS))
        return _rated(self.entries(DAILIES)[index], laps % QUARTERS, f"Daily, {day.isoformat()}")

    def _day_of(self, puzzle: Puzzle, latest: date) -> date | None:
        """The last date, from the first Monday to `latest`, whose daily puzzle this is."""
        has_letters = any(target.symbol is None for target in puzzle.board.targets)
        if has_letters or puzzle.turn_rule or tiles.layout_of(puzzle.board.grid) is None:
            return None
        codes = [code for code, _ in self.entries(DAILIES)]
        try:
            unturned = [game_id.write(turned(puzzle, -n % QUARTERS)) for n in range(QUARTERS)]
        except InputError:  # No game ID holds it.
            return None
        for days in reversed(range((latest - FIRST_MONDAY).days + 1)):
            laps, index = divmod(days, len(codes))
            if codes[index] == unturned[laps % QUARTERS]:
                day = FIRST_MONDAY + timedelta(days)
                return day if self.daily(day).puzzle == puzzle else None
        return None


def parse_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise InputError(f"expected a date such as 2026-12-25, found {quoted(text)}") from None


def write_code(puzzle: Puzzle) -> str:
    """Writes a puzzle as a set holds it."""
    if tiles.layout_of(puzzle.board.grid) is None:
        return link.identity(puzzle).text
    return game_id.write(puzzle)


def read_code(code: str) -> Puzzle:
    return link.read_code(code).puzzle if link.is_in(code) else game_id.read(code)


def _rated(entry: tuple[str, int], quarters: int, title: str) -> Rated:
    return Rated(replace(turned(game_id.read(entry[0]), quarters), title=title), entry[1])
