"""What the wall formats share: cells counted as (x, y) from the bottom left, with wall bits."""

from collections.abc import Callable, Mapping
from typing import TypeAlias

from engine.errors import InputError
from engine.grid import DIRECTIONS, Grid, Square
from engine.maze.model import Maze, cell_of, check_cell_count, square_of
from engine.messages import msg, msg_in

Cell: TypeAlias = tuple[int, int]

SIDE_NAMES = (
    msg_in("side of a cell", "north"),
    msg_in("side of a cell", "east"),
    msg_in("side of a cell", "south"),
    msg_in("side of a cell", "west"),
)


def maze_of(bits: Mapping[Cell, int]) -> Maze:
    """A maze from each cell's walls: N=1, E=2, S=4, W=8. Neighbours must agree."""
    width, height = (max(cell[axis] for cell in bits) + 1 for axis in (0, 1))
    check_cell_count(width, height)
    size = Grid.build(width, height)
    cells = [cell_of(size, square) for square in size.squares]
    if missing := [cell for cell in cells if cell not in bits]:
        raise InputError(
            msg(
                "cell {cell} is missing from a maze of {width} by {height}",
                cell=min(missing),
                width=width,
                height=height,
            )
        )
    listed = Grid(width, height, bytes(bits[cell] for cell in cells))
    check_walls(listed, lambda square: str(cells[square]))
    return Maze.unmarked(listed)


def check_walls(grid: Grid, name: Callable[[Square], str]) -> None:
    """Refuses a grid that is not enclosed, or in which neighbours disagree about a wall."""
    for square in grid.squares:
        for side in DIRECTIONS:
            beyond = grid.beside(square, side)
            if grid.is_walled(square, side):
                continue
            if beyond is None:
                raise InputError(
                    msg(
                        "cell {cell} has no outer wall to the {side}",
                        cell=name(square),
                        side=SIDE_NAMES[side],
                    )
                )
            if grid.is_walled(beyond, side.opposite):
                raise InputError(
                    msg(
                        "cells {first} and {second} disagree about their wall",
                        first=name(square),
                        second=name(beyond),
                    )
                )


def bits_of(maze: Maze, form: str) -> dict[Cell, int]:
    """Each cell's walls, column by column, for a format that has no marks."""
    if maze != Maze.unmarked(maze.grid):
        raise InputError(
            msg(
                "{format} has no place for a start other than the bottom left, or a goal "
                "other than the centre",
                format=form,
            )
        )
    grid = maze.grid
    cells = ((x, y) for x in range(grid.width) for y in range(grid.height))
    return {cell: grid.sides[square_of(grid, *cell)] for cell in cells}
