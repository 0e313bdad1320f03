"""Where a mouse can be: a lattice of half cells, with eight headings.

Points are (x, y) from the bottom left. Cell centres are odd/odd, posts even/even, and the rest
are the middles of sides. With posts and walls marked solid, every rule about which half-steps
are blocked comes down to one: a mouse may not enter a solid point.
"""

from typing import TypeAlias

from engine.grid import Square
from engine.maze.model import Maze, cell_of, square_of

Spot: TypeAlias = int  # A spot is a point as one number: y times the points in a row, plus x.
Heading: TypeAlias = int  # eighths of a turn clockwise from north

HEADINGS = range(8)
NORTH = 0
HALF_STEPS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))


def opposite(heading: Heading) -> Heading:
    return (heading + 4) % len(HEADINGS)


class Lattice:
    def __init__(self, maze: Maze) -> None:
        self.maze = maze
        self._grid = grid = maze.grid
        self._span = span = 2 * grid.width + 1
        self.strides = tuple(span * up + across for across, up in HALF_STEPS)
        self.solid = bytearray(b"\x01" * span * (2 * grid.height + 1))
        for square in grid.squares:
            middle = self.middle_of(square)
            self.solid[middle] = False
            for way, _ in grid.exits(square):
                self.solid[middle + self.strides[2 * way]] = False
        self.start = self.middle_of(maze.start)
        self.in_start = frozenset(self._spots_of(maze.start))
        self.in_goal = frozenset(spot for goal in maze.goals for spot in self._spots_of(goal))

    def middle_of(self, square: Square) -> Spot:
        x, y = cell_of(self._grid, square)
        return self._span * (2 * y + 1) + 2 * x + 1

    def point(self, spot: Spot) -> tuple[int, int]:
        y, x = divmod(spot, self._span)
        return x, y

    def square_ahead(self, spot: Spot, heading: Heading) -> Square:
        """The one cell that a half-step lies within."""
        (x, y), (across, up) = self.point(spot), HALF_STEPS[heading]
        return square_of(self._grid, (2 * x + across) // 4, (2 * y + up) // 4)

    def room(self, spot: Spot, heading: Heading, wanted: int) -> int:
        """How many of the wanted half-steps can be taken."""
        stride = self.strides[heading]
        for taken in range(wanted):
            spot += stride
            if self.solid[spot]:
                return taken
        return wanted

    def _spots_of(self, square: Square) -> list[Spot]:
        """Returns the open spots that a cell owns: its middle, and its west and south sides."""
        middle = self.middle_of(square)
        return [spot for spot in (middle, middle - 1, middle - self._span) if not self.solid[spot]]
