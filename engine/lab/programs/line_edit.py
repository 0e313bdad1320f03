"""Where a file's lines are after an edit, so that what marks them can follow."""

from itertools import takewhile
from typing import NamedTuple


class LineEdit(NamedTuple):
    """One stretch of lines was replaced by another. Lines count from 1."""

    first: int
    old_last: int
    new_last: int

    @classmethod
    def between(cls, before: str, after: str) -> "LineEdit":
        old, new = before.split("\n"), after.split("\n")
        same_at_top = _alike_at_start(old, new)
        same_at_foot = _alike_at_start(old[same_at_top:][::-1], new[same_at_top:][::-1])
        return cls(same_at_top + 1, len(old) - same_at_foot, len(new) - same_at_foot)

    def changes(self, line: int) -> bool:
        return self.first <= line <= self.old_last

    def moved(self, line: int) -> int | None:
        """Returns the line's new number, or None if it was deleted."""
        if line > self.old_last:
            return line + self.new_last - self.old_last
        return line if line <= self.new_last else None


def _alike_at_start(old: list[str], new: list[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, old, new)))
