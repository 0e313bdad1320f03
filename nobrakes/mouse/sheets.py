"""What a grading writes: our own CSV, and a course system's with its points filled in."""

import argparse
from collections.abc import Sequence
from pathlib import Path

from engine.errors import InputError, located
from engine.lab.grading import grade_book
from engine.lab.grading.assignment import Assignment
from engine.lab.grading.grades import USUAL_POINTS, Grade, grade_sheet
from engine.messages import listed
from nobrakes import console
from nobrakes.files import read_file, write_whole


class Sheets:
    def __init__(self, options: argparse.Namespace, assignment: Assignment | None) -> None:
        """A grade book that could not be filled in is refused now, before any run is made."""
        self.target = assignment.pass_mark if assignment else None
        self.points: float = options.points or (assignment.points if assignment else USUAL_POINTS)
        self._csv: Path | None = options.csv
        self._export: Path | None = options.grade_book
        if self._export is None:
            if options.column:
                raise InputError("--column goes with --grade-book")
            return
        if not options.submissions:
            raise InputError("--grade-book goes with --class")
        with located(str(self._export)):
            self._book = grade_book.read(read_file(self._export, grade_book.MAX_BYTES))
            self._column = self._chosen_column(options.column, assignment)
            self._book.filled([], self._column, self.points)

    def write(self, mazes: Sequence[str], grades: Sequence[Grade], *, is_timed: bool) -> None:
        if self._csv:
            sheet = grade_sheet(mazes, grades, self.target, self.points, is_timed=is_timed)
            write_whole(self._csv, sheet)
        if self._export:
            marks = [grade.mark(self.target) for grade in grades]
            filled = self._book.filled(marks, self._column, self.points)
            path = self._export.with_name(grade_book.filled_name(self._export.name))
            for line in filled.report():
                console.tell(line)
            if not filled.rows_filled:
                raise InputError(
                    f"{self._export}: no row could be filled in, so nothing was written"
                )
            write_whole(path, filled.content)
            console.tell(f"Import {path} into {self._book.system}.")

    def _chosen_column(self, given: str | None, assignment: Assignment | None) -> str:
        title = given or (assignment.title if assignment else "")
        if column := self._book.column_for(title) or given:
            return column
        choices = [*map(repr, self._book.columns), "a title for a new one"]
        raise InputError(f"say with --column which column to fill in: {listed(choices, 'or')}")
