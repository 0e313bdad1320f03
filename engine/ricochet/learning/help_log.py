"""The help that a player has taken on one puzzle, on whichever screen and in whichever form."""

import math
from collections.abc import Mapping
from dataclasses import dataclass, field
from enum import StrEnum, auto
from functools import lru_cache
from typing import Self

from engine.formats.identity import fingerprint
from engine.ricochet import tiles
from engine.ricochet.board import Board
from engine.ricochet.formats import link
from engine.ricochet.rules import Position, Puzzle

MOVES_THAT_MAKE_A_ROUTE = 2


class Help(StrEnum):
    IDEA = auto()
    SQUARE = auto()
    MOVE = auto()
    ROUTE = auto()
    FEWEST = auto()  # the count of fewest moves, on a screen that hid it
    RANGE = auto()  # a range that holds that count
    FRIEND = auto()  # a friend's route, which was seen by giving up their challenge


LADDER = (Help.IDEA, Help.SQUARE, Help.MOVE, Help.ROUTE)  # what Hint gives, press by press
WHOLE_ROUTES = frozenset([Help.ROUTE, Help.FRIEND])


@dataclass(frozen=True)
class HelpLog:
    """When each help was first taken, and how many hints had been taken at each length of win."""

    marks: Mapping[str, int] = field(default_factory=dict)

    @classmethod
    def read(cls, record: str) -> Self:
        pairs = (mark.partition("=") for mark in record.split())
        return cls({name: int(number) for name, _, number in pairs})

    def write(self) -> str:
        return " ".join(f"{name}={number}" for name, number in sorted(self.marks.items()))

    def taken(self, before: float = math.inf) -> set[Help]:
        """Returns the kinds of help taken before a time.

        Being told the next move in more than one position counts as being told a route.
        """
        names = [name.partition("-")[0] for name, time in self.marks.items() if time < before]
        if names.count(Help.MOVE) >= MOVES_THAT_MAKE_A_ROUTE:
            names.append(Help.ROUTE)
        return {kind for kind in Help if kind in names}

    @property
    def shows_route(self) -> bool:
        return bool(self.taken() & WHOLE_ROUTES)

    @property
    def wins(self) -> list[int]:
        """The length of each win, with help or without."""
        lengths = (name.removeprefix("won-") for name in self.marks if name.startswith("won-"))
        return [int(length) for length in lengths if length.isdecimal()]

    def hints(self, before: float = math.inf) -> int:
        """Counts the hints taken before a time.

        Each kind counts once, however often it is taken. A whole route gives all four away,
        and the fewest moves give away their range.
        """
        taken = self.taken(before)
        if Help.FEWEST in taken:
            taken.discard(Help.RANGE)
        return len({*taken, *LADDER} - {Help.FRIEND} if taken & WHOLE_ROUTES else taken)

    def after(self, kind: Help, position: Position, now: float) -> Self:
        place = f"-{fingerprint(str(position.robots))[:4]}" if kind is Help.MOVE else ""
        is_new = not {kind, Help.ROUTE} <= self.taken()
        return self.merged(type(self)({kind + place: int(now)})) if is_new else self

    def after_win(self, moves: int) -> Self:
        return self.merged(type(self)({f"won-{moves}": self.hints()}))

    def hints_for_win(self, moves: int) -> int:
        """Returns the hints that count against a win. What was seen after the win does not."""
        return min(self.marks.get(f"won-{moves}", len(Help)), self.hints())

    def merged(self, other: Self) -> Self:
        both = {**self.marks, **other.marks}
        return type(self)({name: min(n, self.marks.get(name, n)) for name, n in both.items()})


@lru_cache(maxsize=8)
def plain(puzzle: Puzzle) -> Puzzle:
    """Strips a puzzle of what a file format or a switch can change without changing the answer."""
    grid, layout = puzzle.board.grid, tiles.layout_of(puzzle.board.grid)
    boxed = tiles.board_of(layout) if layout else Board(grid)
    barriers = puzzle.board.barriers
    board = Board(boxed.grid, (), barriers) if barriers else boxed
    return Puzzle(board, puzzle.robots, puzzle.goal)


def key_of(puzzle: Puzzle) -> str:
    return link.identity(plain(puzzle)).key
