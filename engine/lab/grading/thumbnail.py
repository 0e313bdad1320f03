"""A maze small enough to head a column, as SVG paths in a square of side 100."""

from functools import lru_cache
from itertools import groupby
from typing import NamedTuple

from engine.grid import Direction
from engine.maze.library import maze_from
from engine.maze.styles import as_walls

SIDE = 100


class Thumbnail(NamedTuple):
    walls: str
    goals: str


@lru_cache(maxsize=64)
def thumbnail(source: str | tuple[int, int]) -> Thumbnail:
    maze = as_walls(maze_from(source))
    grid = maze.grid
    cell = SIDE / max(grid.width, grid.height)
    walls = [f"M0 0h{grid.width * cell:.1f}v{grid.height * cell:.1f}H0z"]
    for row in range(1, grid.height):
        above = [grid.is_walled(grid.square(row, c), Direction.UP) for c in range(grid.width)]
        walls += (f"M{a * cell:.1f} {row * cell:.1f}H{b * cell:.1f}" for a, b in _runs(above))
    for column in range(1, grid.width):
        left = [grid.is_walled(grid.square(r, column), Direction.LEFT) for r in range(grid.height)]
        walls += (f"M{column * cell:.1f} {a * cell:.1f}V{b * cell:.1f}" for a, b in _runs(left))
    goals = (
        f"M{column * cell:.1f} {row * cell:.1f}h{cell:.1f}v{cell:.1f}h-{cell:.1f}z"
        for row, column in map(grid.row_column, sorted(maze.goals))
    )
    return Thumbnail("".join(walls), "".join(goals))


def _runs(flags: list[bool]) -> list[tuple[int, int]]:
    """Returns where each unbroken run of true flags begins and ends."""
    runs, start = [], 0
    for flag, same in groupby(flags):
        end = start + len(list(same))
        if flag:
            runs.append((start, end))
        start = end
    return runs
