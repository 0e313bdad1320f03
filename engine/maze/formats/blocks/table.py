"""Rows of symbols that were found in a file, and how like a maze they are."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from engine.errors import InputError
from engine.formats.reading import RowColumn
from engine.grid import MAX_SIDE, Grid, Square
from engine.messages import msg

BLANK = " "  # This also stands for an empty cell or an empty string.
UNWRITTEN = "\n"  # This fills the rows above the first that is assigned. They are solid.
SMALLEST_SIDE = 3
MOST_SYMBOLS = 16
MOST_GRIDS = 50  # At most this many grids of each kind are looked at.
WALL_AND_FLOOR_SHARE = 0.55
# Reading this much is enough to show that a grid is too large, so no time is spent on the rest.
LONGEST_ROW, MOST_ROWS = 16 * MAX_SIDE, 2 * MAX_SIDE


class SymbolRow(NamedTuple):
    line: int
    symbols: Sequence[str]


class Pair(NamedTuple):
    """Two numbers that may be a square's row and column."""

    line: int
    place: RowColumn


@dataclass(frozen=True)
class SymbolTable:
    rows: Sequence[SymbolRow]
    name: str = ""  # the name of the variable that holds it
    title: str = ""
    pairs: tuple[Pair, ...] = ()  # pairs on bare lines beside it, other than its size
    doubts: tuple[str, ...] = ()  # reasons to think that the rows were not laid out as meant
    is_indexed: bool = False  # whether its rows are assigned one by one
    fault: str = ""  # This is raised only if the table turns out to be the maze.

    @cached_property
    def cells(self) -> list[str]:
        return [symbol for row in self.rows for symbol in row.symbols]

    @cached_property
    def counts(self) -> Counter[str]:
        return Counter(symbol for symbol in self.cells if symbol != UNWRITTEN)

    @cached_property
    def width(self) -> int:
        return usual_width(self.rows)

    @property
    def lines(self) -> range:
        return range(self.rows[0].line, self.rows[-1].line + 1)

    @property
    def place(self) -> str:
        first, last = self.lines[0], self.lines[-1]
        return (
            msg("line {number}", number=first)
            if first == last
            else msg("lines {first} to {last}", first=first, last=last)
        )

    @property
    def has_few_symbols(self) -> bool:
        main = sum(count for _, count in self.counts.most_common(2))
        return (
            len(self.counts) <= MOST_SYMBOLS and main >= WALL_AND_FLOOR_SHARE * self.counts.total()
        )

    @property
    def is_like_a_maze(self) -> bool:
        is_large = min(self.width, len(self.rows)) >= SMALLEST_SIDE
        return is_large and len(self.counts) > 1 and self.has_few_symbols

    @cached_property
    def size(self) -> Grid:
        if max(self.width, len(self.rows)) > MAX_SIDE:
            raise InputError(
                msg("the grid is too large; sides run from 1 to {most}", most=MAX_SIDE)
            )
        if self.fault:
            raise InputError(self.fault)
        for index, row in enumerate(self.rows):
            if len(row.symbols) != self.width:
                raise InputError(
                    msg(
                        "line {line}: row {row} has {count} squares, but others have {width}",
                        line=row.line,
                        row=index,
                        count=len(row.symbols),
                        width=self.width,
                    )
                )
        return Grid.build(self.width, len(self.rows))

    def line_of(self, square: Square) -> str:
        return msg("line {number}", number=self.rows[square // self.width].line)


def usual_width(rows: Sequence[SymbolRow]) -> int:
    """Returns the commonest width of the rows, or the greatest of those that tie."""
    widths = Counter(len(row.symbols) for row in rows)
    return max(widths, key=lambda width: (widths[width], width))


def symbol_of(word: str) -> str:
    """Strips a word of its quotes, and of the point that NumPy prints after a whole number."""
    if len(word) == 1:
        return word
    word = word.strip().strip("\"'").strip()
    if not word:
        return BLANK
    return word.removesuffix(".") if word[-2:-1].isdigit() else word
