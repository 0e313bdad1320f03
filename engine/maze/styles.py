"""Converting between block mazes and wall mazes.

A wall maze becomes blocks by giving each cell, side and post a square of its own.
"""

from dataclasses import replace

from engine.grid import Grid, Square
from engine.maze.model import Maze


def as_blocks(maze: Maze) -> Maze:
    if maze.solid is not None:
        return maze
    grid = maze.grid
    size = Grid.build(2 * grid.width + 1, 2 * grid.height + 1)
    spread = _spread(grid, size)
    passages = {spread[s] + size.stride(way) for s in grid.squares for way, _ in grid.exits(s)}
    solid = set(size.squares) - passages - set(spread)
    blocks = Maze.of_blocks(size, solid, spread[maze.start], (spread[g] for g in maze.goals))
    return replace(blocks, title=maze.title)


def as_walls(maze: Maze) -> Maze:
    """Reverses `as_blocks` where the blocks allow. Otherwise each square becomes a cell."""
    if maze.solid is None:
        return maze
    return _gathered(maze) or replace(maze, solid=None)


def _gathered(maze: Maze) -> Maze | None:
    grid = maze.grid
    if min(grid.width, grid.height) < 3 or not grid.width % 2 == grid.height % 2 == 1:
        return None
    size = Grid.build(grid.width // 2, grid.height // 2)
    spread = _spread(size, grid)
    cell_at = {square: cell for cell, square in enumerate(spread)}
    if not {maze.start, *maze.goals} <= cell_at.keys():
        return None
    walls = [
        (cell, side) for cell, side in size.inner_sides() if grid.is_walled(spread[cell], side)
    ]
    goals = frozenset(cell_at[goal] for goal in maze.goals)
    gathered = Maze(Grid.build(size.width, size.height, walls), cell_at[maze.start], goals)
    return replace(gathered, title=maze.title) if as_blocks(gathered) == maze else None


def _spread(cells: Grid, blocks: Grid) -> list[Square]:
    """Each cell's square among the blocks."""
    places = map(cells.row_column, cells.squares)
    return [blocks.square(2 * row + 1, 2 * column + 1) for row, column in places]
