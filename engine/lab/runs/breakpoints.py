"""Lines to stop at. They last for the visit, and move with the text as it is edited."""

from collections import defaultdict

from engine.lab.programs.line_edit import LineEdit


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
        edit = LineEdit.between(before, after)
        moved = map(edit.moved, self._lines[file])
        self._lines[file] = frozenset(line for line in moved if line)
