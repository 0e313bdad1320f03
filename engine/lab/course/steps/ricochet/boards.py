"""Boards for the chapter's cases."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.grid import Direction, Grid, Square
from engine.lab.course.steps.ricochet import survey
from engine.lab.course.worlds.board import Robots
from engine.ricochet import Puzzle
from engine.ricochet.board import Board
from engine.ricochet.formats import link
from engine.ricochet.rules import Goal
from engine.seeded_random import SeededRandom

PLACES_A_WALL = 5  # One place in this many between two squares has a wall.


class Search(NamedTuple):
    """A fresh puzzle, with what a search of it finds."""

    grid: Grid
    start: Robots
    goal: Square
    layers: Sequence[set[Robots]]  # The last is the first in which red is on the goal.

    @property
    def fewest(self) -> int:
        return len(self.layers) - 1

    @property
    def layout(self) -> str:
        return layout_of(self.grid, self.start, self.goal)


def layout_of(grid: Grid, robots: Sequence[Square], goal: Square) -> str:
    return link.PUZZLE_CODEC.write(Puzzle(Board(grid), tuple(robots), Goal(0, goal)))


def random_grid(random: SeededRandom, side: int) -> Grid:
    """It is one square wider than it is high, so that rows and columns cannot be exchanged unseen.

    No square is shut off.
    """
    places = list(Grid.build(side + 1, side).inner_sides())
    while True:
        grid = Grid.build(side + 1, side, random.sample(places, len(places) // PLACES_A_WALL))
        if len(grid.distances([0])) == len(grid.squares):
            return grid


def random_layout(random: SeededRandom, side: int, robots: int) -> str:
    """Its goal may be out of reach."""
    grid = random_grid(random, side)
    goal, *start = random.sample(grid.squares, robots + 1)
    return layout_of(grid, start, goal)


def random_slide(random: SeededRandom, grid: Grid, direction: Direction) -> list[Square]:
    """Returns a square, and the two or more that lie between it and a wall."""
    for square in random.shuffled(grid.squares):
        if len(ahead := list(grid.ray(square, direction))) > 1:
            return [square, *ahead]
    raise AssertionError("a grid has too few walls to cut every line so short")


def random_search(
    random: SeededRandom,
    side: int,
    key: survey.Key,
    positions: int,
    is_wanted: Callable[[Search], bool],
) -> Search:
    """Deals three robots and a far goal, which a search by `key` finds within `positions`."""
    while True:
        grid = random_grid(random, side)
        start = tuple(random.sample(grid.squares, 3))
        layers: list[set[Robots]] = []
        searches: dict[Square, Search] = {}  # by their goals, nearest first
        for layer in survey.layers(grid, start, key):
            layers.append(layer)
            if sum(map(len, layers)) > positions:
                break
            for goal in random.shuffled(sorted({red for red, *_ in layer} - searches.keys())):
                searches[goal] = Search(grid, start, goal, tuple(layers))
        if wanted := next(filter(is_wanted, reversed(searches.values())), None):
            return wanted
