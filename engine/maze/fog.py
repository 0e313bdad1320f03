"""What a robot knows of a maze when it has sensed only the squares that it has stood on."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

from engine.grid import DIRECTIONS, Grid, Square
from engine.maze.model import Maze, MazeGame


@dataclass(frozen=True)
class Fog:
    maze: Maze
    visited: frozenset[Square] = frozenset()

    @classmethod
    def read(cls, maze: Maze, record: str) -> Self:
        """Reads what `write` wrote: a number in hex, with a bit for each visited square."""
        bits = int(record, 16)
        return cls(maze, frozenset(s for s in maze.grid.squares if bits >> s & 1))

    def write(self) -> str:
        return f"{sum(1 << square for square in self.visited):x}"

    def after(self, game: MazeGame) -> Self:
        """Adds the squares that a game has stood on.

        Undoing a step does not make the robot forget it.
        """
        return type(self)(self.maze, self.visited.union(game.positions))

    @cached_property
    def unseen(self) -> frozenset[Square]:
        """The squares not yet sensed. In a block maze, a robot also senses its neighbours."""
        grid, sides = self.maze.grid, () if self.maze.solid is None else DIRECTIONS
        around = (grid.beside(square, side) for square in self.visited for side in sides)
        return frozenset(grid.squares).difference(self.visited, around)

    @cached_property
    def known(self) -> Maze:
        """The maze with only the walls met so far, which is the most hopeful guess at it."""
        maze, grid = self.maze, self.maze.grid
        if maze.solid is not None:
            return Maze.of_blocks(grid, maze.solid - self.unseen, maze.start, maze.goals)
        walls = [(s, side) for s in self.visited for side in DIRECTIONS if grid.is_walled(s, side)]
        return Maze(Grid.build(grid.width, grid.height, walls), maze.start, maze.goals)

    def fewest_known_steps(self) -> int | None:
        """Returns the length of the shortest way that uses only passages known to be open."""
        grid = self.maze.grid
        unknown = [
            (s, side)
            for s, side in grid.inner_sides()
            if self.visited.isdisjoint((s, s + grid.stride(side)))
        ]
        cautious = Grid.build(grid.width, grid.height, [*grid.walls(), *unknown])
        return cautious.distances(self.maze.goals).get(self.maze.start)
