"""Mazes, walked by hand or by a Micromouse program."""

from engine.maze.formats import read_maze
from engine.maze.model import Maze

__all__ = ["Maze", "read_maze"]
