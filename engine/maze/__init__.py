"""Mazes, walked by hand or by a Micromouse program."""

from engine.maze.formats import read_maze, write_maze
from engine.maze.generators import block_maze, contest_maze
from engine.maze.model import Maze
from engine.maze.mouse.simulator import Options, Simulator

__all__ = ["Maze", "Options", "Simulator", "block_maze", "contest_maze", "read_maze", "write_maze"]
