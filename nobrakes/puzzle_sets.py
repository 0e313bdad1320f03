"""Makes and verifies the sets in boards/: python3 -m nobrakes.puzzle_sets make|verify [FILE...]

Every line comes from a seed of its own, so `make` writes the same files on any machine.
"""

import argparse
import sys
from collections.abc import Iterator
from concurrent.futures import Executor, ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import repeat
from typing import NamedTuple

from engine.maze.formats import drawn
from engine.maze.library import GRADED
from engine.ricochet.daily.levels import WEEKDAY_LENGTHS, Level
from engine.ricochet.formats import game_id
from engine.ricochet.learning import choosing, difficulty
from engine.ricochet.learning.course import Step
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.puzzles import dealing, library, symmetry
from engine.ricochet.rules import Puzzle
from engine.ricochet.rush import deck
from engine.seeded_random import SeededRandom
from nobrakes import console, course_maker, daily_maker, rush_maker
from nobrakes.files import DATA, resource, write_whole

STOCKS = (library.STOCK, library.BARRIER_STOCK)
SETS = (library.DAILIES, library.LADDER, *STOCKS)
LEVELS = {library.MINI_DAILIES: Level.MINI, library.HARD_DAILIES: Level.HARD}
FILES = (*SETS, *LEVELS, library.COURSE, deck.POOL)
# These are the longest puzzles known, by their fewest moves.
RECORDS = {24: "0765+42+2E21BD0F+93", 25: "7650+42+E2302B12+C9"}
LADDER_LENGTHS = (
    2,
    2,
    *sorted([*range(3, 11)] * 3),
    11,
    11,
    12,
    12,
    13,
    13,
    *range(14, 22),
    24,
    25,
)
# For each number of robots, this has how many puzzles of each grade the stock holds.
STOCK_SIZES = {4: (20, 20, 20, 40, 120), 5: (10, 10, 10, 20, 15)}
BARRIER_STOCK_SIZES = {4: (10, 10, 10, 15, 20), 5: (5, 5, 5, 8, 5)}
# The variants are puzzles with the silver robot or with barriers.
FOR_EACH_IDEA, FOR_EACH_IDEA_IN_VARIANTS = 20, 6
FOR_BEGINNERS, FOR_BEGINNERS_IN_VARIANTS = 40, 8
IDEA_LENGTHS = (range(3, 7), range(5, 9), range(7, 12))
LONGEST_IN_STOCK = {4: 18, 5: 15}
LONGEST_FOUND_BY_DEALING = 11
LONGEST_FOUND_ON_ANY_BOARD = 16
CLIMBING_STEPS = 30
HEADING = "# No Brakes puzzle set, version 1: a game ID and its fewest moves on each line\n"
STOCK_HEADING = "# No Brakes stock, version 2: a game ID, its fewest moves, difficulty and ideas\n"


class PuzzleOrder(NamedTuple):
    seed: str
    lengths: range
    robot_count: int = dealing.COLOURED_ROBOTS
    barriers: bool = False
    idea: Idea | None = None


def orders(path: str) -> Iterator[PuzzleOrder]:
    if path == library.LADDER:
        for rung, length in enumerate(LADDER_LENGTHS):
            yield PuzzleOrder(f"ladder {rung}", range(length, length + 1))
    elif path == library.DAILIES:
        for day, lengths in enumerate(WEEKDAY_LENGTHS * library.DAILY_WEEKS):
            yield PuzzleOrder(f"daily {day}", lengths)
    else:
        barriers = path == library.BARRIER_STOCK
        for robots, sizes in (BARRIER_STOCK_SIZES if barriers else STOCK_SIZES).items():
            for grade, size in zip(dealing.GRADES, sizes, strict=True):
                lengths = range(
                    grade.lengths[0], min(grade.lengths[-1], LONGEST_IN_STOCK[robots]) + 1
                )
                yield from (
                    PuzzleOrder(f"{grade.name} {robots} {n}", lengths, robots, barriers)
                    for n in range(size)
                )
            yield from _idea_orders(robots, barriers=barriers)


def _idea_orders(robots: int, *, barriers: bool) -> Iterator[PuzzleOrder]:
    is_variant = barriers or robots > dealing.COLOURED_ROBOTS
    for idea in (idea for idea in Idea if barriers or idea is not Idea.BARRIER):
        is_usual = not is_variant or (idea is Idea.BARRIER and robots == dealing.COLOURED_ROBOTS)
        # An idea that takes many moves to show is too rare in the shorter puzzles.
        least = course_maker.CHAPTERS[idea].length + 2
        bands = [lengths for lengths in IDEA_LENGTHS if lengths[-1] > least]
        for n in range(FOR_EACH_IDEA if is_usual else FOR_EACH_IDEA_IN_VARIANTS):
            yield PuzzleOrder(f"{idea} {robots} {n}", bands[n % len(bands)], robots, barriers, idea)
    for n in range(FOR_BEGINNERS_IN_VARIANTS if is_variant else FOR_BEGINNERS):
        idea = Idea.ALONE if n % 4 else Idea.STANDING
        yield PuzzleOrder(f"beginner {robots} {n}", range(2, 4), robots, barriers, idea)


def fill(path: str, order: PuzzleOrder) -> str:
    puzzle, fewest = _find(order)
    return f"{game_id.write(puzzle)} {_figures(path, puzzle, fewest)}\n"


def _find(order: PuzzleOrder) -> dealing.Rated:
    random, least = SeededRandom(order.seed), order.lengths[0]
    if order.idea:
        wish = choosing.Wish(None, 0, order.idea, order.robot_count, order.barriers)
        deals = map(choosing.deal_once, repeat(wish), repeat(order.lengths), repeat(random))
        puzzle, assessment = next(filter(None, deals))
        return dealing.Rated(puzzle, assessment.fewest)
    if least in RECORDS:
        return dealing.Rated(game_id.read(RECORDS[least]), least)
    if least <= LONGEST_FOUND_BY_DEALING:
        return dealing.deal_rated(random, order.lengths, order.robot_count, barriers=order.barriers)
    return _climb(random, order)


def _figures(path: str, puzzle: Puzzle, fewest: int) -> str:
    """What follows the game ID on its line. It is empty or "None" if `fewest` is wrong."""
    if path not in STOCKS:
        return str(dealing.rate(puzzle, fewest))
    assessment = difficulty.assess(puzzle, range(fewest, fewest + 1))
    return assessment.write() if assessment else ""


def _climb(random: SeededRandom, order: PuzzleOrder) -> dealing.Rated:
    """Start from a hard puzzle, and keep each shift of a robot that makes it no easier."""
    while True:
        if order.lengths[0] > LONGEST_FOUND_ON_ANY_BOARD:
            record = game_id.read(random.choice(list(RECORDS.values())))
            best = dealing.Rated(_shifted(symmetry.turned(record, random.below(4)), random), 0)
        else:
            promising = range(order.lengths[0] - 3, order.lengths[0])
            best = dealing.deal_rated(random, promising, order.robot_count, barriers=order.barriers)
        for _ in range(CLIMBING_STEPS):
            puzzle = _shifted(best.puzzle, random)
            fewest = dealing.rate(puzzle, order.lengths[-1])
            if fewest is not None and fewest >= best.fewest:
                best = dealing.Rated(puzzle, fewest)
                if fewest in order.lengths:
                    return best


def _shifted(puzzle: Puzzle, random: SeededRandom) -> Puzzle:
    squares = [s for s in dealing.free_squares(puzzle.board) if s not in puzzle.robots]
    while True:
        robots = list(puzzle.robots)
        robots[random.below(len(robots))] = random.choice(squares)
        if not dealing.is_straight_shot(shifted := replace(puzzle, robots=tuple(robots))):
            return shifted


def is_right(path: str, line: tuple[str, str]) -> bool:
    name, rest = line
    if path == library.COURSE:
        return course_maker.is_right(Step.read(name), library.Library(resource).route(name))
    if path == deck.POOL:
        return rush_maker.is_right(name, int(rest))
    if path in LEVELS:
        return daily_maker.is_right(LEVELS[path], library.read_code(name), int(rest))
    puzzle = game_id.read(name)
    if path == library.BARRIER_STOCK:
        puzzle = dealing.with_own_barriers(puzzle)
    return _figures(path, puzzle, int(rest.split()[0])) == rest


def repeats_in(path: str) -> list[str]:
    """Returns the codes in Mini's or Hard's set whose puzzles are shipped more than once."""
    others = (code for other in SETS for code in library.Library(resource).lines(other))
    # The library would read two equal lines as one.
    _heading, *lines = resource(path).decode().splitlines()
    return daily_maker.repeats((line.split()[0] for line in lines), others)


def _made(path: str, pool: Executor) -> str:
    if path == library.COURSE:
        return course_maker.HEADING + "".join(pool.map(course_maker.make_chapter, Idea))
    if path == deck.POOL:
        return rush_maker.HEADING + "".join(pool.map(rush_maker.make_line, rush_maker.LINES))
    if path in LEVELS:
        weeks = pool.map(partial(daily_maker.make_week, LEVELS[path]), range(library.DAILY_WEEKS))
        return daily_maker.HEADING + "".join(weeks)
    heading = STOCK_HEADING if path in STOCKS else HEADING
    return heading + "".join(pool.map(partial(fill, path), orders(path)))


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=("make", "verify"))
    parser.add_argument("files", nargs="*", metavar="FILE", default=FILES)
    arguments, wrong = parser.parse_args(), 0
    if unknown := set(arguments.files) - set(FILES):
        parser.error(f"{min(unknown)} is none of {', '.join(FILES)}")
    for graded in GRADED:
        drawing = drawn.write(graded.generate()) + "\n"
        if arguments.job == "make":
            write_whole(DATA / graded.path, drawing.encode())
        if (DATA / graded.path).read_text() != drawing:
            wrong += 1
    console.tell(f"boards/mazes: {len(GRADED)} mazes; wrong: {wrong or 'none'}")
    with ProcessPoolExecutor() as pool:
        for path in arguments.files:
            if arguments.job == "make":
                write_whole(DATA / path, _made(path, pool).encode())
            lines = library.Library(resource).lines(path)
            verdicts = pool.map(partial(is_right, path), lines.items())
            faulty = [name for name, ok in zip(lines, verdicts, strict=True) if not ok]
            if path in LEVELS:
                faulty += repeats_in(path)
            console.tell(f"{path}: {len(lines)} puzzles; wrong: {faulty or 'none'}")
            wrong += len(faulty)
    return console.FAILED if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
