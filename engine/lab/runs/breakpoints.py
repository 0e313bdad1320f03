"""Lines to stop at. They last for the visit, and move with the text as it is edited."""

from collections import defaultdict
from itertools import takewhile


class Breakpoints:
    def __init__(self) -> None:
        self._lines: dict[str, frozenset[int]] = defaultdict(frozenset)  # by a file's ID

    def in_file(self, file: str) -> frozenset[int]:
        return self._lines[file]

    def toggle(self, file: str, line: int) -> None:
        self._lines[file] ^= {line}

    def follow_edit(self, file: str, before: str, after: str) -> None:
        if not self._lines[file]:
            return
        old, new = before.split("\n"), after.split("\n")
        same_at_top = _alike_at_start(old, new)
        same_at_foot = _alike_at_start(old[same_at_top:][::-1], new[same_at_top:][::-1])
        self._lines[file] = frozenset(
            line + len(new) - len(old) if line > len(old) - same_at_foot else line
            for line in self._lines[file]
            if not len(new) - same_at_foot
            < line
            <= len(old) - same_at_foot  # Such a line was deleted.
        )


def _alike_at_start(old: list[str], new: list[str]) -> int:
    return sum(takewhile(bool, map(str.__eq__, old, new)))
