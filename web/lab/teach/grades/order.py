"""The order of the grid's rows."""

from collections.abc import Mapping
from typing import NamedTuple, Self, TypeAlias

from web.shell.context import Context

NAME, MEAN, POINTS, REMARKS = "name", "mean", "points", "remarks"  # A maze's column has its key.

# For each column in which a row is not blank, this has a figure and a text to sort the row by.
SortKeys: TypeAlias = Mapping[str, tuple[float, str]]


class Order(NamedTuple):
    column: str
    is_descending: bool = False

    def after_pressing(self, column: str) -> Self:
        return type(self)(column, column == self.column and not self.is_descending)

    def aria_sort(self, column: str) -> str:
        if column != self.column:
            return ""
        return "descending" if self.is_descending else "ascending"

    def sorted_names(self, rows: Mapping[str, SortKeys]) -> list[str]:
        """Blank cells come last either way, and equal ones are in order of name."""
        names = sorted(rows, key=lambda name: rows[name][NAME])
        filled = [name for name in names if self.column in rows[name]]
        filled.sort(key=lambda name: rows[name][self.column], reverse=self.is_descending)
        return filled + [name for name in names if self.column not in rows[name]]


class ChosenOrders(dict[str, Order]):
    """The order that each class was last given. It outlasts a visit to the debugger."""

    def __init__(self, _context: Context) -> None:
        super().__init__()
