"""Drawing a student's search for them, from the variables that it happens to have."""

from collections.abc import Callable, Iterable
from functools import wraps
from itertools import islice
from typing import Any, TypeAlias, TypeGuard

from nobrakes.harness.program import HarnessedProgram, running

Pair: TypeAlias = tuple[int, int]
Command: TypeAlias = Callable[..., Any]  # `command` of API.py

MOST_FRAMES = 3
MOST_READ_WHOLE = 300  # Of a larger table, only the new entries are read.
LONGEST_ROUTE = 300


def is_pair(value: object) -> TypeGuard[Pair]:
    is_two = isinstance(value, tuple | list) and len(value) == 2
    return is_two and all(type(part) is int for part in value)  # type: ignore[attr-defined]


class Sketcher:
    NUMBER_COMMAND = "number"

    def __init__(self, program: HarnessedProgram, command: Command) -> None:
        self._program, self._command = program, command
        self._drawn: dict[Pair, float] = {}
        self._entries_read = 0

    def draw_numbers(self) -> None:
        """Draws the largest dictionary that gives a number for places, if there is one."""
        frames = [frame for frame, _ in islice(self._program.own(running()), MOST_FRAMES)]
        scopes = [frame.f_locals for frame in frames] + [frame.f_globals for frame in frames[:1]]
        tables = [value for scope in scopes for value in scope.values() if _is_table(value)]
        if tables:
            self._draw_table(max(tables, key=len))

    def draw_result(self, value: object) -> None:
        """Draws a table of numbers, a place, a route of cells, or a list of Ricochet moves.

        A move may come with the position after it.
        """
        if _is_table(value):
            self._draw_table(value)
        elif is_pair(value):
            self._command(["stop", *value])
        elif isinstance(value, list):
            for part in value[:LONGEST_ROUTE]:
                if is_pair(part):
                    self._command(["route", *part])
                elif isinstance(part, tuple | list) and [*map(type, part)] == [int, str]:
                    self._command(["play", *part])
                elif isinstance(part, tuple | list) and len(part) == 2 and _is_position(part[1]):
                    self._command(["position", *(n for square in part[1] for n in square)])

    def _draw_table(self, table: dict[object, object]) -> None:
        entries: Iterable[tuple[object, object]] = table.items()
        least: dict[Pair, float] = {}
        if len(table) > MOST_READ_WHOLE:
            entries = islice(reversed(table.items()), max(len(table) - self._entries_read, 0))
            least = self._drawn.copy()
        self._entries_read = len(table)
        for key, number in entries:
            if (place := _place_in(key)) and _is_number(number):
                least[place] = min(number, least.get(place, number))
        self._draw(least)

    def _draw(self, numbers: dict[Pair, float]) -> None:
        for place, number in numbers.items():
            if self._drawn.get(place) != number:
                self._drawn[place] = number
                self._command([self.NUMBER_COMMAND, *place, f"{number:.4g}"])


class MouseSketcher(Sketcher):
    """A mouse makes a new table for each move, which takes the place of the one before."""

    NUMBER_COMMAND = "setText"

    def before_each(self, move: Callable[..., None]) -> Callable[..., None]:
        @wraps(move)
        def draw_and_move(*arguments: object, **named: object) -> None:
            self.draw_numbers()
            move(*arguments, **named)

        return draw_and_move

    def draw_result(self, value: object) -> None:
        if _is_table(value):
            self._draw_table(value)

    def _draw(self, numbers: dict[Pair, float]) -> None:
        for place in sorted(self._drawn.keys() - numbers.keys()):
            del self._drawn[place]
            self._command(["clearText", *place])
        super()._draw(numbers)


def _is_table(value: object) -> TypeGuard[dict[object, object]]:
    if not isinstance(value, dict) or not value:
        return False
    key, number = next(iter(value.items()))
    return _place_in(key) is not None and _is_number(number)


def _is_position(value: object) -> bool:
    return isinstance(value, tuple | list) and all(map(is_pair, value))


def _is_number(value: object) -> TypeGuard[float]:
    return type(value) in (int, float)


def _place_in(key: object) -> Pair | None:
    """A key may be a place, or begin with one, as a cell with a heading or a position does."""
    if not isinstance(key, tuple) or not key:
        return None
    return next((place for place in (key[0], key[:2]) if is_pair(place)), None)
