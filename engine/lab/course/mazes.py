"""Mazes for the steps' cases."""

from dataclasses import replace
from itertools import accumulate

from engine.grid import Square
from engine.maze import Maze
from engine.maze.formats import link
from engine.maze.generators import training_maze
from engine.maze.model import square_of
from engine.seeded_random import SeededRandom

CELLS_A_LOOP = 6
CELLS_A_LOOP_IN_A_HALL = 3


def code_of(maze: Maze) -> str:
    """Returns the maze as a case's layout."""
    return link.PUZZLE_CODEC.write(maze)


def without_loops(random: SeededRandom, side: int) -> Maze:
    """It is one cell wider than it is high, so that x and y cannot be exchanged unseen.

    Its one goal is the top right cell.
    """
    maze = training_maze(side + 1, side, random.seed())
    return replace(maze, goals=frozenset({maze.grid.width - 1}))


def with_loops(random: SeededRandom, side: int, cells_a_loop: int = CELLS_A_LOOP) -> Maze:
    maze = without_loops(random, side)
    grid = maze.grid
    for wall in random.shuffled(grid.walls())[: len(grid.squares) // cells_a_loop]:
        grid = grid.toggled(wall)
    return replace(maze, grid=grid)


def with_few_walls(random: SeededRandom, side: int) -> Maze:
    return with_loops(random, side, CELLS_A_LOOP_IN_A_HALL)


def with_ends_anywhere(random: SeededRandom, side: int) -> Maze:
    """It has loops. A mouse always starts at the bottom left, so this is only for a search."""
    maze = with_loops(random, side)
    start, goal = random.sample(maze.grid.squares, 2)
    return replace(maze, start=start, goals=frozenset({goal}))


def with_goal_at(maze: Maze, x: int, y: int) -> Maze:
    return replace(maze, goals=frozenset({square_of(maze.grid, x, y)}))


def shortest_route(maze: Maze) -> list[Square]:
    """The squares from the start to a goal, or none if there is no way."""
    if (steps := maze.shortest_route(maze.start)) is None:
        return []
    return list(accumulate(map(maze.grid.stride, steps), initial=maze.start))
