"""What a robot knows of a maze when it has sensed only the squares that it has stood on."""

from collections.abc import Set

from engine.grid import DIRECTIONS, Grid, Square
from engine.maze.model import Maze


def sensed(maze: Maze, visited: Set[Square]) -> Maze:
    """The maze with only the walls met so far, which is the most hopeful guess at it."""
    grid = maze.grid
    if maze.solid is not None:
        solid = maze.solid & in_sight(maze, visited)
        return Maze.of_blocks(grid, solid, maze.start, maze.goals)
    walls = [(s, side) for s in visited for side in DIRECTIONS if grid.is_walled(s, side)]
    return Maze(Grid.build(grid.width, grid.height, walls), maze.start, maze.goals)


def in_sight(maze: Maze, visited: Set[Square]) -> set[Square]:
    """Among blocks a robot also learns whether each neighbour is solid."""
    if maze.solid is None:
        return set(visited)
    around = (maze.grid.beside(square, side) for square in visited for side in DIRECTIONS)
    return {*visited, *(square for square in around if square is not None)}


def fewest_known_steps(maze: Maze, visited: Set[Square]) -> int | None:
    """The shortest way that uses only passages known to be open."""
    grid = maze.grid
    unknown = [
        (s, side)
        for s, side in grid.inner_sides()
        if visited.isdisjoint((s, s + grid.stride(side)))
    ]
    cautious = Grid.build(grid.width, grid.height, [*grid.walls(), *unknown])
    return cautious.distances(maze.goals).get(maze.start)
