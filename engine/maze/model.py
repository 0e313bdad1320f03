"""A maze and the rules for walking it.

Mazes come in two styles. A *block maze* has open and solid squares; a *wall maze* has thin walls
between cells. Both are a grid of walls here, a solid square being one walled on all sides.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from functools import cached_property
from typing import Self, TypeAlias

from engine.errors import IllegalMoveError, InputError
from engine.game import Game
from engine.grid import DIRECTIONS, Direction, Grid, Square
from engine.messages import msg

MAX_CELLS_A_SIDE = 128


@dataclass(frozen=True)
class Maze:
    grid: Grid
    start: Square
    goals: frozenset[Square]
    solid: frozenset[Square] | None = None  # None in a wall maze
    title: str = field(default="", compare=False)

    def __post_init__(self) -> None:
        if self.solid is None:
            check_cell_count(self.grid.width, self.grid.height)
        if not self.goals:
            raise InputError(msg("the maze has no goal"))
        if self.start not in self.grid.squares:
            raise InputError(msg("the start is outside the maze"))
        if self.solid and self.start in self.solid:
            name = self.grid.name(self.start)
            raise InputError(msg("the start, {square}, is a solid square", square=name))
        for goal in self.goals:
            if goal not in self.grid.squares:
                raise InputError(msg("the end is outside the maze"))
            if self.solid and goal in self.solid:
                name = self.grid.name(goal)
                raise InputError(msg("the end, {square}, is a solid square", square=name))

    @classmethod
    def of_blocks(
        cls, size: Grid, solid: Iterable[Square], start: Square, goals: Iterable[Square]
    ) -> Self:
        """A block maze as wide and as high as the grid `size`."""
        solid = frozenset(solid)
        walls = ((square, side) for square in solid for side in DIRECTIONS)
        return cls(Grid.build(size.width, size.height, walls), start, frozenset(goals), solid)

    @classmethod
    def unmarked(cls, grid: Grid) -> Self:
        """A wall maze with the usual start, at the bottom left, and the usual goal."""
        return cls(grid, square_of(grid, 0, 0), centre(grid))

    @cached_property
    def steps_to_goal(self) -> dict[Square, int]:
        """The fewest steps from each square that can reach a goal."""
        return self.grid.distances(self.goals)

    @property
    def fewest_steps(self) -> int | None:
        return self.steps_to_goal.get(self.start)

    def after(self, position: Square, step: Direction) -> Square:
        if self.grid.is_walled(position, step):
            raise IllegalMoveError(msg("The way {direction} is blocked.", direction=step.word))
        return position + self.grid.stride(step)

    def is_solved(self, position: Square) -> bool:
        return position in self.goals

    def shortest_route(self, position: Square) -> list[Direction] | None:
        return next(self.shortest_routes(position), None)

    def shortest_routes(self, position: Square) -> Iterator[list[Direction]]:
        steps = self.steps_to_goal
        if position not in steps:
            return
        forks: list[tuple[list[Direction], Square]] = [([], position)]
        while forks:
            route, square = forks.pop()
            while steps[square]:
                nearer = (way for way in self.grid.exits(square) if steps[way[1]] < steps[square])
                (step, square), *others = nearer
                forks += [([*route, other], there) for other, there in reversed(others)]
                route.append(step)
            yield route


MazeGame: TypeAlias = Game[Maze, Square, Direction]


def check_cell_count(width: int, height: int) -> None:
    if not (0 < width <= MAX_CELLS_A_SIDE and 0 < height <= MAX_CELLS_A_SIDE):
        raise InputError(
            msg(
                "the maze is {width} by {height} cells; sides run from 1 to {most}",
                width=width,
                height=height,
                most=MAX_CELLS_A_SIDE,
            )
        )


def centre(grid: Grid) -> frozenset[Square]:
    """The middle 4, 2 or 1 squares, as the sides are even or odd."""
    rows = {(grid.height - 1) // 2, grid.height // 2}
    columns = {(grid.width - 1) // 2, grid.width // 2}
    return frozenset(grid.square(row, column) for row in rows for column in columns)


def square_of(grid: Grid, x: int, y: int) -> Square:
    """Micromouse files and programs count cells as (x, y) from the bottom left."""
    return grid.square(grid.height - 1 - y, x)


def cell_of(grid: Grid, square: Square) -> tuple[int, int]:
    row, column = grid.row_column(square)
    return column, grid.height - 1 - row
