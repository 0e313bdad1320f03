"""The puzzles that ship with the game: the classic, the course, the ladder, dailies and stock.

A *set* is a text file with a puzzle's code and its fewest moves on each line. The code is a game
ID, or a share code for a small board. The stock's lines go on to the rest of an assessment.
"""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from datetime import date, timedelta
from functools import cache, lru_cache
from types import MappingProxyType

from engine.errors import InputError
from engine.formats.text import whole_number
from engine.messages import msg
from engine.ricochet import tiles
from engine.ricochet.board import Board, Symbol, Target
from engine.ricochet.daily.levels import MINI_SIDES, DayPuzzle, Level
from engine.ricochet.formats import game_id, link, read_puzzle
from engine.ricochet.learning.course import Step
from engine.ricochet.learning.help_log import plain
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.puzzles.dealing import Rated
from engine.ricochet.puzzles.symmetry import QUARTERS, turned
from engine.ricochet.rules import Puzzle, RicochetGame

CLASSIC = "boards/classic-board.txt"
COURSE = "boards/course.txt"
LADDER = "boards/ladder.txt"
DAILIES = "boards/daily.txt"
MINI_DAILIES = "boards/daily-mini.txt"
HARD_DAILIES = "boards/daily-hard.txt"
DAILY_SETS = MappingProxyType(
    {Level.MINI: MINI_DAILIES, Level.DAILY: DAILIES, Level.HARD: HARD_DAILIES}
)
STOCK = "boards/stock.txt"
BARRIER_STOCK = "boards/stock-barriers.txt"  # its game IDs are meant with their barriers
LESSONS = {"slide": 1, "bounce": 3, "block": 3}  # Each lesson's name has its fewest moves.
# The lessons' files have these titles too, but only in English.
LESSON_TITLES = MappingProxyType(
    {
        "slide": msg("Lesson 1 of 3: slide"),
        "bounce": msg("Lesson 2 of 3: bounce"),
        "block": msg("Lesson 3 of 3: use a blocker"),
    }
)

# Changing any of these, or the dailies' files, would change the puzzle of a past date.
FIRST_MONDAY = date(2026, 1, 5)
DAILY_WEEKS = 105
DAYS_IN_A_LAP = 7 * DAILY_WEEKS  # Each lap shows a set again, turned a quarter further.


class Library:
    def __init__(self, resource: Callable[[str], bytes]) -> None:
        """`resource` gives the bytes of a shipped file."""
        self._resource = resource
        self._classic: Puzzle | None = None
        self.lines, self.entries = cache(self._lines), cache(self._entries)
        self.daily, self.daily_like = lru_cache(8)(self._daily), lru_cache(8)(self._daily_like)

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
            raise InputError(msg("the ladder's puzzles are 1 to {last}", last=len(ladder)))
        return _titled(self.rated(LADDER, number - 1), rung_title(number))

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
        """The puzzle that the address `learn/N`, `daily/DATE` or `daily/DATE/LEVEL` names."""
        if mode == "learn" and argument in self.lines(COURSE):
            route = self.route(argument)
            return Rated(route.puzzle, len(route.moves))
        if mode == "learn" and argument in LESSONS:
            puzzle = read_puzzle(self._resource(f"boards/lessons/{argument}.txt"))
            return _titled(Rated(puzzle, LESSONS[argument]), LESSON_TITLES[argument])
        if mode == "learn":
            return self.rung(
                whole_number(argument, msg("a step of the course, such as blocker-3, or a rung"))
            )
        return self.daily(DayPuzzle.read(argument))

    def _daily(self, which: DayPuzzle) -> Rated:
        # Released addresses gave the level Daily a puzzle for every date, however early.
        if which.day < FIRST_MONDAY and which.level is not Level.DAILY:
            raise InputError(msg("Mini and Hard begin on {day}", day=FIRST_MONDAY))
        laps, index = divmod((which.day - FIRST_MONDAY).days, DAYS_IN_A_LAP)
        puzzle, fewest = self.rated(DAILY_SETS[which.level], index)
        title = f"{which.level.title()}, {which.day}"
        return _titled(Rated(turned(puzzle, laps % QUARTERS), fewest), title)

    def _daily_like(self, puzzle: Puzzle, latest: date) -> DayPuzzle | None:
        """Finds the last daily, from the first Monday to `latest`, with this puzzle's answer."""
        bare, last_lap = plain(puzzle), (latest - FIRST_MONDAY).days // DAYS_IN_A_LAP
        for lap in reversed(range(last_lap + 1)):
            for level, code in _codes_like(bare, -lap % QUARTERS):
                lines = self.lines(DAILY_SETS[level])
                if code in lines:
                    day = FIRST_MONDAY + timedelta(lap * DAYS_IN_A_LAP + list(lines).index(code))
                    if day <= latest:
                        return DayPuzzle(day, level)
        return None


def rung_title(number: int) -> str:
    return msg("Ladder, puzzle {number}", number=number)


def comes_round_on(earlier: date, day: date) -> bool:
    """Whether a day has the puzzles of an earlier one, turned or not."""
    return earlier < day and (day - earlier).days % DAYS_IN_A_LAP == 0


def write_code(puzzle: Puzzle) -> str:
    """Writes a puzzle as a set holds it."""
    if tiles.layout_of(puzzle.board.grid) is None:
        return link.identity(puzzle).text
    return game_id.write(puzzle)


def read_code(code: str) -> Puzzle:
    return link.read_code(code).puzzle if link.is_in(code) else game_id.read(code)


def _codes_like(bare: Puzzle, quarters: int) -> Iterator[tuple[Level, str]]:
    """Turns a plain puzzle, and yields each code under which a level's set could hold it."""
    grid, goal = bare.board.grid, bare.goal
    if bare.board.barriers:
        return
    if tiles.layout_of(grid) is not None:
        with suppress(InputError):  # It is raised if no game ID holds the puzzle.
            code = write_code(turned(bare, quarters))
            yield from ((Level.DAILY, code), (Level.HARD, code))
    elif grid.width == grid.height and grid.width in MINI_SIDES:
        # A Mini has one target, whose symbol a plain puzzle has lost.
        for symbol in map(Symbol, range(Symbol.VORTEX)):
            board = Board(grid, (Target(goal.square, symbol=symbol, robot=goal.robot),))
            yield Level.MINI, write_code(turned(replace(bare, board=board), quarters))


def _titled(rated: Rated, title: str) -> Rated:
    return rated._replace(puzzle=replace(rated.puzzle, title=title))
