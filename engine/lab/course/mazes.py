"""Mazes for the steps' cases."""

from dataclasses import replace

from engine.maze import Maze
from engine.maze.formats import link
from engine.maze.generators import training_maze
from engine.seeded_random import SeededRandom

CELLS_A_LOOP = 6


def code_of(maze: Maze) -> str:
    """Returns the maze as a case's layout."""
    return link.PUZZLE_CODEC.write(maze)


def without_loops(random: SeededRandom, side: int) -> Maze:
    """It is one cell wider than it is high, so that x and y cannot be exchanged unseen.

    Its one goal is the top right cell.
    """
    maze = training_maze(side + 1, side, random.seed())
    return replace(maze, goals=frozenset({maze.grid.width - 1}))


def with_loops(random: SeededRandom, side: int) -> Maze:
    maze = without_loops(random, side)
    grid = maze.grid
    for wall in random.shuffled(grid.walls())[: len(grid.squares) // CELLS_A_LOOP]:
        grid = grid.toggled(wall)
    return replace(maze, grid=grid)
