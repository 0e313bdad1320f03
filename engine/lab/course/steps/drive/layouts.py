"""The mazes that a mouse learns to drive in. Each function returns a case's layout."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import accumulate

from engine.grid import BY_COMPASS, DIRECTIONS, Direction, Grid
from engine.lab.course import mazes
from engine.lab.course.worlds.maze import Cell
from engine.maze import Maze
from engine.maze.model import square_of
from engine.seeded_random import SeededRandom

STEPS = ((0, 1), (1, 0), (0, -1), (-1, 0))  # for each heading


def beside(cell: Cell, heading: int) -> Cell:
    (x, y), (across, up) = cell, STEPS[heading % 4]
    return x + across, y + up


def cells_along(headings: Sequence[int]) -> list[Cell]:
    return list(accumulate(headings, beside, initial=(0, 0)))


def corridor(compass: str, width: int = 1, height: int = 1) -> str:
    """It leads from the bottom left to the goal by moves such as "NNE".

    The maze is as large as the corridor needs, and no smaller than is asked.
    """
    ways = [BY_COMPASS[letter] for letter in compass]
    cells = cells_along(ways)
    width, height = max(width, *(x + 1 for x, _ in cells)), max(height, *(y + 1 for _, y in cells))
    size = Grid.build(width, height)
    squares = [square_of(size, *cell) for cell in cells]
    sides = {(square, side) for square in squares for side in DIRECTIONS}
    sides -= set(zip(squares, ways, strict=False))
    sides -= {(square, way.opposite) for square, way in zip(squares[1:], ways, strict=True)}
    grid = Grid.build(width, height, sides)
    return mazes.code_of(Maze(grid, squares[0], frozenset({squares[-1]})))


def shortest_way(maze: Maze) -> list[Direction]:
    return maze.shortest_route(maze.start) or []


def winding(random: SeededRandom, side: int) -> str:
    """The corridor sets out northwards, and so its first corner is to the right."""
    ways = shortest_way(mazes.without_loops(random, side))
    return corridor("N" + "".join(way.compass for way in ways))


def with_island(random: SeededRandom, side: int) -> str:
    """No wall joins the goal's walls to the rest, so no wall follower gets in."""
    maze = mazes.without_loops(random, side)
    grid, door = maze.grid, random.choice(DIRECTIONS)
    goal = square_of(grid, 1 + random.below(grid.width - 2), 1 + random.below(grid.height - 2))
    is_wanted = {(goal, way): way != door for way in DIRECTIONS}
    for way in DIRECTIONS:
        is_wanted |= {(goal + grid.stride(way), way.turned(turn)): False for turn in (-1, 1)}
    for wall, wanted in is_wanted.items():
        if grid.is_walled(*wall) != wanted:
            grid = grid.toggled(wall)
    return mazes.code_of(replace(maze, grid=grid, goals=frozenset({goal})))
