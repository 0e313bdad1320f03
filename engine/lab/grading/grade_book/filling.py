"""Decides which points go in which row, and what the teacher must be told, for either system."""

import math
from collections import Counter
from collections.abc import Sequence
from enum import Enum, auto
from typing import NamedTuple

from engine.errors import InputError
from engine.formats.text import listed_briefly
from engine.lab.grading.course_systems import Student
from engine.lab.grading.grade_book.matching import MatchedRows
from engine.lab.grading.grade_book.sheets import as_points, number_in
from engine.messages import msg, plural, sentences


class StudentMark(NamedTuple):
    label: str  # the submission's name, for messages
    student: Student
    share: float | None  # This is from 0 to 1 of the full points, or None if there is no grade yet.


class Filled(NamedTuple):
    content: bytes
    rows_filled: int
    out_of: float
    unmatched: list[str]  # the labels of submissions that have no row, or no single row
    ungraded: list[str]  # the labels of submissions whose share is None
    missing: list[str]  # the names in the sheet that have no submission
    remarks: list[str]  # whole sentences

    def report(self) -> list[str]:
        """Returns all that the teacher must know, with nobody's name left out."""
        lines = [
            plural(
                "Filled in {count} row, out of {points:g} points.",
                "Filled in {count} rows, out of {points:g} points.",
                self.rows_filled,
                points=self.out_of,
            )
        ]
        if names := "; ".join(self.unmatched):
            lines.append(msg("These submissions have no row of their own: {names}.", names=names))
        if names := "; ".join(self.ungraded):
            lines.append(
                msg(
                    "These are not graded yet, or wait for your decision: {names}.",
                    names=names,
                )
            )
        if names := "; ".join(self.missing):
            lines.append(
                msg(
                    "These rows match no submission, and are left as they were: {names}.",
                    names=names,
                )
            )
        return [*lines, *self.remarks]


class Closure(Enum):
    """Why a cell must stay as it is."""

    EXCUSED = auto()
    NOT_ASSIGNED = auto()
    LOCKED = auto()

    def remark(self, names: str) -> str:
        if self is Closure.EXCUSED:
            return msg("Canvas has excused {names}.", names=names)
        if self is Closure.NOT_ASSIGNED:
            return msg("Canvas has not given this assignment to {names}.", names=names)
        return msg("Moodle has locked the grade of {names}.", names=names)


class GradeCell(NamedTuple):
    """A row's cell in the column that is being filled."""

    name: str
    text: str
    why_closed: Closure | None = None
    is_expected: bool = True  # whether to report the row if it has no submission


class Filling:
    """The new texts of a column's cells. `matches` has an entry for each mark."""

    def __init__(
        self,
        marks: Sequence[StudentMark],
        matches: Sequence[MatchedRows],
        cells: Sequence[GradeCell],
        out_of: float,
    ) -> None:
        if not (math.isfinite(out_of) and out_of > 0):
            raise InputError(msg("the full points must be a number above 0"))
        self.out_of = out_of
        self.points: dict[int, str] = {}  # the new text for each row that is filled
        self.remarks: list[str] = []
        self._unmatched: list[str] = []
        self._ungraded = [mark.label for mark in marks if mark.share is None]
        mentioned = {row for match in matches for row in match.rows}
        self._missing = [
            cell.name for row, cell in enumerate(cells) if cell.is_expected and row not in mentioned
        ]
        self._write(self._shares(marks, matches), cells)
        self.replaced = [
            cells[row].name
            for row, points in self.points.items()
            if cells[row].text.strip() and number_in(cells[row].text) != float(points)
        ]
        if names := people(self.replaced):
            self.remarks.append(
                msg("The sheet already had another grade, now replaced, for {names}.", names=names)
            )

    def as_filled(self, content: bytes) -> Filled:
        return Filled(
            content=content,
            rows_filled=len(self.points),
            out_of=self.out_of,
            unmatched=self._unmatched,
            ungraded=self._ungraded,
            missing=self._missing,
            remarks=self.remarks,
        )

    def _shares(
        self, marks: Sequence[StudentMark], matches: Sequence[MatchedRows]
    ) -> dict[int, float]:
        claims = Counter(row for match in matches if match.is_sure for row in match.rows)
        shares: dict[int, float] = {}
        rivals, unsure = [], []
        for mark, match in zip(marks, matches, strict=True):
            if not match.is_sure:
                self._unmatched.append(mark.label)
                if match.rows:
                    unsure.append(mark.label)
            elif any(claims[row] > 1 for row in match.rows):
                self._unmatched.append(mark.label)
                rivals.append(mark.label)
            elif mark.share is not None:
                shares.update(dict.fromkeys(match.rows, mark.share))
        if names := people(unsure):
            self.remarks.append(msg("More than one row could be meant by {names}.", names=names))
        if names := people(rivals):
            fact = plural(
                "{count} submission got no row because they share one: {names}.",
                "{count} submissions got no row because they share one: {names}.",
                len(rivals),
                names=names,
            )
            advice = msg("Keep one submission for each student, or enter those grades by hand.")
            self.remarks.append(sentences(fact, advice))
        return shares

    def _write(self, shares: dict[int, float], cells: Sequence[GradeCell]) -> None:
        closed: dict[Closure, list[str]] = {}
        for row, share in sorted(shares.items()):
            if reason := cells[row].why_closed:
                closed.setdefault(reason, []).append(cells[row].name)
            else:
                self.points[row] = as_points(share * self.out_of)
        for reason, names in closed.items():
            outcome = msg("No points were entered there.")
            self.remarks.append(sentences(reason.remark(people(names)), outcome))


def people(names: Sequence[str]) -> str:
    """Canvas writes "North, Ada", which in a list would read as two people."""
    return listed_briefly([f"'{name}'" if "," in name else name for name in names])
