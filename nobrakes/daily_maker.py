"""Finding the puzzles of Mini and Hard, a week at a time, and checking that each suits its set."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from engine.ricochet.daily.levels import LENGTHS, Level
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.puzzles import dealing, library, symmetry
from engine.ricochet.rules import Puzzle
from engine.seeded_random import SeededRandom
from nobrakes import small_boards
from nobrakes.puzzle_merit import Merit, merit_of


class MiniBoard(NamedTuple):
    side: int
    robot_count: int


class Found(NamedTuple):
    puzzle: Puzzle
    merit: Merit


HEADING = "# No Brakes puzzle set, version 1: a code and its fewest moves on each line\n"
DAYS_IN_A_WEEK = 7
# These run from Monday to Sunday. Any day may have any length, so the day does not tell it.
MINI_BOARDS = (*[MiniBoard(6, 2)] * 3, *[MiniBoard(6, 3)] * 2, *[MiniBoard(7, 3)] * 2)
# Left to chance, four Minis in five would be about placing a blocker.
MINI_IDEAS = (Idea.BLOCKER, Idea.BLOCKER, Idea.BLOCKER, Idea.STANDING, Idea.CLEARING)
# A puzzle of 11 moves with one blocker and one shortest route is just above this.
LEAST_HARD_DIFFICULTY = 1740


def make_week(level: Level, week: int) -> str:
    """Hard's week is put in order, so that it gets harder towards Sunday as Daily's does."""
    days = range(week * DAYS_IN_A_WEEK, (week + 1) * DAYS_IN_A_WEEK)
    if level is Level.MINI:
        found = [_find_mini(day) for day in days]
    else:
        found = sorted(map(_find_hard, days), key=lambda each: each.merit.difficulty)
    return "".join(f"{library.write_code(puzzle)} {merit.fewest}\n" for puzzle, merit in found)


def is_right(level: Level, puzzle: Puzzle, fewest: int) -> bool:
    merit = merit_of(puzzle, LENGTHS[level])
    if merit is None or merit.fewest != fewest or dealing.is_straight_shot(puzzle):
        return False
    return level is Level.MINI or merit.difficulty >= LEAST_HARD_DIFFICULTY


def repeats(codes: Iterable[str], others: Iterable[str]) -> list[str]:
    """Returns the codes that, turned some way, are an earlier one of them or among `others`."""
    seen, repeated = set(others), []
    for code in codes:
        puzzle = library.read_code(code)
        turns = {library.write_code(symmetry.turned(puzzle, n)) for n in range(symmetry.QUARTERS)}
        if turns & seen:
            repeated.append(code)
        seen.add(code)
    return repeated


def _find_mini(day: int) -> Found:
    random = SeededRandom(f"mini {day}")
    idea = random.choice(MINI_IDEAS)
    puzzles = small_boards.candidates(random, *MINI_BOARDS[day % DAYS_IN_A_WEEK])
    return next(each for each in _with_merit(puzzles, Level.MINI) if idea in each.merit.ideas)


def _find_hard(day: int) -> Found:
    random = SeededRandom(f"hard {day}")
    found = _with_merit(iter(lambda: dealing.deal_puzzle(random), None), Level.HARD)
    return next(each for each in found if each.merit.difficulty >= LEAST_HARD_DIFFICULTY)


def _with_merit(puzzles: Iterable[Puzzle], level: Level) -> Iterator[Found]:
    for puzzle in puzzles:
        if merit := merit_of(puzzle, LENGTHS[level]):
            yield Found(puzzle, merit)
