"""Makes and verifies the sets in boards/: python3 -m nobrakes.puzzle_sets make|verify

Every line comes from a seed of its own, so `make` writes the same files on any machine.
"""

import argparse
import sys
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from engine.maze.formats import drawn
from engine.maze.library import GRADED
from engine.ricochet import dealing, library
from engine.ricochet.formats import game_id
from engine.ricochet.rules import Puzzle
from engine.seeded_random import SeededRandom
from nobrakes import console
from nobrakes.files import DATA, resource, write_whole

SETS = (library.DAILIES, library.LADDER, library.STOCK, library.BARRIER_STOCK)
RECORDS = {24: "0765+42+2E21BD0F+93", 25: "7650+42+E2302B12+C9"}  # the longest known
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
STOCK_SIZES = {4: (20, 20, 20, 40, 120), 5: (10, 10, 10, 20, 15)}  # by robots, for each grade
BARRIER_STOCK_SIZES = {4: (10, 10, 10, 15, 20), 5: (5, 5, 5, 8, 5)}
LONGEST_IN_STOCK = {4: 18, 5: 15}
LONGEST_FOUND_BY_DEALING = 11
LONGEST_FOUND_ON_ANY_BOARD = 16
CLIMBING_STEPS = 30
HEADING = "# No Brakes puzzle set, version 1: a game ID and its fewest moves on each line\n"


class Order(NamedTuple):
    seed: str
    lengths: range
    robot_count: int = dealing.COLOURED_ROBOTS
    barriers: bool = False


def orders(path: str) -> Iterator[Order]:
    if path == library.LADDER:
        for rung, length in enumerate(LADDER_LENGTHS):
            yield Order(f"ladder {rung}", range(length, length + 1))
    elif path == library.DAILIES:
        for day, lengths in enumerate(library.WEEKDAY_LENGTHS * library.DAILY_WEEKS):
            yield Order(f"daily {day}", lengths)
    else:
        barriers = path == library.BARRIER_STOCK
        for robots, sizes in (BARRIER_STOCK_SIZES if barriers else STOCK_SIZES).items():
            for grade, size in zip(dealing.GRADES, sizes, strict=True):
                lengths = range(
                    grade.lengths[0], min(grade.lengths[-1], LONGEST_IN_STOCK[robots]) + 1
                )
                yield from (
                    Order(f"{grade.name} {robots} {n}", lengths, robots, barriers)
                    for n in range(size)
                )


def fill(order: Order) -> str:
    random, least = SeededRandom(order.seed), order.lengths[0]
    if least in RECORDS:
        return f"{RECORDS[least]} {least}\n"
    if least <= LONGEST_FOUND_BY_DEALING:
        puzzle, fewest = dealing.deal_rated(
            random, order.lengths, order.robot_count, barriers=order.barriers
        )
    else:
        puzzle, fewest = _climb(random, order)
    return f"{game_id.write(puzzle)} {fewest}\n"


def _climb(random: SeededRandom, order: Order) -> dealing.Rated:
    """Start from a hard puzzle, and keep each shift of a robot that makes it no easier."""
    while True:
        if order.lengths[0] > LONGEST_FOUND_ON_ANY_BOARD:
            record = game_id.read(random.choice(list(RECORDS.values())))
            best = dealing.Rated(_shifted(dealing.turned(record, random.below(4)), random), 0)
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


def is_right(path: str, entry: tuple[str, int]) -> bool:
    puzzle, fewest = game_id.read(entry[0]), entry[1]
    if path == library.BARRIER_STOCK:
        puzzle = dealing.with_own_barriers(puzzle)
    return dealing.rate(puzzle, fewest) == fewest


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("job", choices=("make", "verify"))
    job, wrong = parser.parse_args().job, 0
    for graded in GRADED:
        drawing = drawn.write(graded.generate()) + "\n"
        if job == "make":
            write_whole(DATA / graded.path, drawing.encode())
        wrong += (DATA / graded.path).read_text() != drawing
    console.tell(f"boards/mazes: {len(GRADED)} mazes; wrong: {wrong or 'none'}")
    with ProcessPoolExecutor() as pool:
        for path in SETS:
            if job == "make":
                (DATA / path).write_text(HEADING + "".join(pool.map(fill, orders(path))))
            entries = library.Library(resource).entries(path)
            verdicts = pool.map(partial(is_right, path), entries)
            faulty = [entry for entry, ok in zip(entries, verdicts, strict=True) if not ok]
            console.tell(f"{path}: {len(entries)} puzzles; wrong: {faulty or 'none'}")
            wrong += len(faulty)
    return console.FAILED if wrong else 0


if __name__ == "__main__":
    sys.exit(main())
