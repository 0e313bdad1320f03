"""Squares, directions and walls: the geometry that both games share.

A square is a number, `width * row + column`, counted from the top left.
"""

from collections.abc import Container, Iterable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum
from typing import Self, TypeAlias

from engine.errors import InputError
from engine.messages import listed, msg, msg_in, plural

Square: TypeAlias = int

MAX_SIDE = 257


class Direction(IntEnum):
    """The four directions, clockwise from the top of the screen, which is north."""

    UP = 0
    RIGHT = 1
    DOWN = 2
    LEFT = 3

    @property
    def letter(self) -> str:
        return self.name[0]

    @property
    def word(self) -> str:
        """The way that something moves. Its English is also the word in the course's code."""
        return _WAY_WORDS[self]

    @property
    def arrow(self) -> str:
        return "↑→↓←"[self]

    @property
    def compass(self) -> str:
        return "NESW"[self]

    @property
    def opposite(self) -> "Direction":
        return self.turned(2)

    def turned(self, quarters_clockwise: int) -> "Direction":
        return DIRECTIONS[(self + quarters_clockwise) % 4]


DIRECTIONS = tuple(Direction)
BY_LETTER = {direction.letter: direction for direction in DIRECTIONS}
BY_COMPASS = {direction.compass: direction for direction in DIRECTIONS}
_WAY_WORDS = (
    msg_in("the way of a move", "up"),
    msg_in("the way of a move", "right"),
    msg_in("the way of a move", "down"),
    msg_in("the way of a move", "left"),
)
_SIDE_WORDS = (
    msg_in("side of a square", "above"),
    msg_in("side of a square", "right"),
    msg_in("side of a square", "below"),
    msg_in("side of a square", "left"),
)

Wall: TypeAlias = tuple[Square, Direction]


@dataclass(frozen=True)
class Grid:
    """A rectangle of squares. Make one with `build`, which adds the rim and both faces of walls."""

    width: int
    height: int
    sides: bytes  # for each square, bit `direction` is set where that side is walled

    @classmethod
    def build(cls, width: int, height: int, walls: Iterable[Wall] = ()) -> Self:
        if not (0 < width <= MAX_SIDE and 0 < height <= MAX_SIDE):
            raise InputError(
                msg(
                    "its size is {width} by {height}; sides run from 1 to {most}",
                    width=width,
                    height=height,
                    most=MAX_SIDE,
                )
            )
        sides = bytearray(width * height)
        for column in range(width):
            sides[column] |= 1 << Direction.UP
            sides[-1 - column] |= 1 << Direction.DOWN
        for row_start in range(0, len(sides), width):
            sides[row_start] |= 1 << Direction.LEFT
            sides[row_start + width - 1] |= 1 << Direction.RIGHT
        strides = (-width, 1, width, -1)
        for square, direction in walls:
            if not sides[square] >> direction & 1:
                sides[square] |= 1 << direction
                sides[square + strides[direction]] |= 1 << (direction ^ 2)
        return cls(width, height, bytes(sides))

    @property
    def squares(self) -> range:
        return range(len(self.sides))

    def square(self, row: int, column: int) -> Square:
        return self.width * row + column

    def row_column(self, square: Square) -> tuple[int, int]:
        return divmod(square, self.width)

    def contains(self, row: int, column: int) -> bool:
        return 0 <= row < self.height and 0 <= column < self.width

    def name(self, square: Square) -> str:
        row, column = self.row_column(square)
        return msg("row {row}, column {column}", row=row, column=column)

    def stride(self, direction: Direction) -> int:
        return (-self.width, 1, self.width, -1)[direction]

    def is_walled(self, square: Square, direction: Direction) -> bool:
        return bool(self.sides[square] >> direction & 1)

    def is_boxed_in(self, square: Square) -> bool:
        return self.sides[square] == 0b1111

    def beside(self, square: Square, direction: Direction) -> Square | None:
        """Returns the next square that way, even through a wall, or None past the rim."""
        row, column = self.row_column(square)
        room = (row, self.width - 1 - column, self.height - 1 - row, column)[direction]
        return square + self.stride(direction) if room else None

    def ray(self, square: Square, direction: Direction) -> Iterator[Square]:
        """The squares ahead, nearest first, as far as the first wall."""
        stride = self.stride(direction)
        while not self.sides[square] >> direction & 1:
            square += stride
            yield square

    def exits(self, square: Square) -> Iterator[tuple[Direction, Square]]:
        for direction in DIRECTIONS:
            if not self.sides[square] >> direction & 1:
                yield direction, square + self.stride(direction)

    def heading(self, start: Square, end: Square) -> Direction | None:
        """The direction from one square to another in the same row or column."""
        (row, column), (end_row, end_column) = self.row_column(start), self.row_column(end)
        if row == end_row and column != end_column:
            return Direction.RIGHT if end_column > column else Direction.LEFT
        if column == end_column and row != end_row:
            return Direction.DOWN if end_row > row else Direction.UP
        return None

    def inner_sides(self) -> Iterator[Wall]:
        """Every place between two squares, once each, in reading order."""
        last_row_start = len(self.sides) - self.width
        for square in self.squares:
            if (square + 1) % self.width:
                yield square, Direction.RIGHT
            if square < last_row_start:
                yield square, Direction.DOWN

    def walls(self) -> list[Wall]:
        """Every wall but the rim, once each."""
        return [side for side in self.inner_sides() if self.is_walled(*side)]

    def walls_in_words(self, square: Square) -> str:
        sides = [_SIDE_WORDS[side] for side in DIRECTIONS if self.is_walled(square, side)]
        if not sides:
            return msg("No walls.")
        return plural("Wall {sides}.", "Walls {sides}.", len(sides), sides=listed(sides))

    def toggled(self, wall: Wall) -> Self:
        """The grid with one wall put up or taken down."""
        square, side = wall
        beyond = self.beside(square, side)
        if beyond is None:
            raise InputError(msg("The rim is always a wall."))
        sides = bytearray(self.sides)
        sides[square] ^= 1 << side
        sides[beyond] ^= 1 << side.opposite
        return replace(self, sides=bytes(sides))

    def distances(
        self, origins: Iterable[Square], within: Container[Square] | None = None
    ) -> dict[Square, int]:
        """Counts the steps from the nearest origin to each square within reach, nearest first."""
        allowed = self.squares if within is None else within
        steps = {origin: 0 for origin in origins if origin in allowed}
        queue, strides = list(steps), [self.stride(way) for way in DIRECTIONS]
        for square in queue:
            for way, stride in enumerate(strides):  # This is twice as fast as calling `exits`.
                beyond = square + stride
                if not self.sides[square] >> way & 1 and beyond not in steps and beyond in allowed:
                    steps[beyond] = steps[square] + 1
                    queue.append(beyond)
        return steps
