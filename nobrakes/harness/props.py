"""The `maze` and the `board` that a step of the course gives to a student's function.

They know no rule. Each question goes out as a command, and `engine.lab.course.worlds` answers it.
"""

from collections.abc import Sequence
from typing import Any, TypeAlias

from nobrakes.harness.program import with_reason
from nobrakes.harness.sketching import Command, Pair, Sketcher, is_pair

DIRECTIONS = ("up", "right", "down", "left")
REFUSED = "refused "

Position: TypeAlias = tuple[Pair, ...]


class Prop:
    # The debugger lists no slot of a base class, so it shows only the facts that a student may use.
    __slots__ = ("__dict__", "_command", "_sketcher", "_walls")

    def __init__(self, command: Command, sketcher: Sketcher | None, **facts: Any) -> None:
        self._command, self._sketcher = command, sketcher
        self.width: int = facts["width"]
        self.height: int = facts["height"]
        self.goal: Pair = tuple(facts["goal"])

    def __repr__(self) -> str:
        return f"<a {type(self).__name__.lower()} of {self.width} by {self.height}>"

    def _ask(self, *words: object) -> str:
        if self._sketcher:
            self._sketcher.draw_numbers()
        reply: str = self._command(words, str)
        if reply.startswith(REFUSED):
            why = reply.removeprefix(REFUSED)
            raise with_reason(ValueError(why), "refused", why)
        return reply


class Maze(Prop):
    """A cell is (x, y), from the bottom left."""

    __slots__ = ()

    def __init__(self, command: Command, sketcher: Sketcher | None, **facts: Any) -> None:
        super().__init__(command, sketcher, **facts)
        self.start: Pair = tuple(facts["start"])

    def neighbours(self, cell: Pair) -> list[Pair]:
        """The cells that are one step away, with no wall between: north, east, south, west."""
        if not is_pair(cell):
            error = TypeError(f"neighbours needs a cell, such as (0, 1), but was given {cell!r}")
            raise with_reason(error, "cell", repr(cell))
        pairs = (each.split() for each in self._ask("neighbours", *cell).split(",") if each)
        return [(int(x), int(y)) for x, y in pairs]

    neighbors = neighbours


class Board(Prop):
    """A square is (row, column), from the top left. A position has a square for each robot."""

    __slots__ = ()

    def __init__(self, command: Command, sketcher: Sketcher | None, **facts: Any) -> None:
        super().__init__(command, sketcher, **facts)
        self.start: Position = tuple(map(tuple, facts["start"]))
        # No question about a wall is asked twice. A bare board is told every answer at the start.
        self._walls: dict[tuple[Pair, str], bool] = {
            (divmod(square, self.width), direction): bool(sides >> bit & 1)
            for square, sides in enumerate(facts["sides"])
            for bit, direction in enumerate(DIRECTIONS)
        }

    def has_wall(self, square: Pair, direction: str) -> bool:
        """Whether a wall or the rim is on that side of a square."""
        try:
            return self._walls[square, direction]
        except (KeyError, TypeError):
            pass
        if not is_pair(square):
            error = TypeError(f"has_wall needs a square, such as (0, 1), but was given {square!r}")
            raise with_reason(error, "square", repr(square))
        if direction not in DIRECTIONS:
            why = f"a direction is one of {DIRECTIONS}, and not {direction!r}"
            raise with_reason(ValueError(why), "direction", repr(direction))
        wall = (square[0], square[1]), direction
        if wall not in self._walls:
            self._walls[wall] = self._ask("hasWall", *square, direction) == "true"
        return self._walls[wall]

    def moves(self, position: Sequence[Pair]) -> list[tuple[tuple[int, str], Position]]:
        """Each move that can be made, as (robot, direction), with the position after it."""
        if not isinstance(position, tuple | list) or not all(map(is_pair, position)):
            error = TypeError(f"moves needs a position, such as board.start, but got {position!r}")
            raise with_reason(error, "position", repr(position))
        before = [(row, column) for row, column in position]
        found = []
        for each in self._ask("moves", *(n for square in before for n in square)).split(","):
            if each:
                robot, direction, row, column = each.split()
                after = before.copy()
                after[int(robot)] = int(row), int(column)
                found.append(((int(robot), direction), tuple(after)))
        return found
