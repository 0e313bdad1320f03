"""Fills in the sheet that a teacher exported from Canvas or Moodle, so that it can be imported.

book = read(content)
column = book.column_for("Micromouse") or "A new column"
filled = book.filled(marks, column, out_of=100)
"""

from collections.abc import Sequence
from typing import Protocol

from engine.errors import InputError
from engine.formats import archives
from engine.formats.text import check_length, decode
from engine.lab.grading.grade_book import canvas, moodle, sheets
from engine.lab.grading.grade_book.filling import Filled, StudentMark
from engine.messages import msg

__all__ = ["Filled", "GradeBook", "StudentMark", "filled_name", "is_grade_book", "read"]

MAX_BYTES = 10_000_000
_BYTES_TO_RECOGNISE = 100_000
_OLD_EXCEL_SIGNATURE = b"\xd0\xcf\x11\xe0"


class GradeBook(Protocol):
    @property
    def system(self) -> str:
        """The course system's name: Canvas or Moodle."""

    @property
    def columns(self) -> list[str]:
        """The headings of the assignments that could be filled."""

    def column_for(self, title: str) -> str | None:
        """The heading that clearly is this assignment's, or None if the teacher must be asked."""

    def filled(self, marks: Sequence[StudentMark], column: str, out_of: float) -> Filled:
        """Fills in a column, which is one of `columns` or the title of a new Canvas assignment.

        `out_of` counts only if the sheet states no maximum. InputError is raised for a column
        that the system would not import.
        """


def is_grade_book(content: str | bytes) -> bool:
    """Whether the content starts as a grade book does.

    `read` may still refuse it, and then says what to export.
    """
    return not archives.is_zip(content) and _start_of(content) is not None


def read(content: str | bytes) -> GradeBook:
    check_length(content, MAX_BYTES)
    is_old_excel = isinstance(content, bytes) and content.startswith(_OLD_EXCEL_SIGNATURE)
    if is_old_excel or archives.is_zip(content):
        raise InputError(
            msg("it is a workbook or a zip; use the CSV file, or save it as CSV UTF-8")
        )
    start = _start_of(content)
    if start is None:
        raise InputError(
            msg("it is neither a Canvas gradebook export nor a Moodle grading worksheet")
        )
    if moodle.is_course_export(start.headings):
        raise InputError(
            msg(
                "it is Moodle's export of the whole gradebook; "
                "download the assignment's grading worksheet instead"
            )
        )
    sheet = sheets.read(content, start)
    if canvas.is_export(sheet.headings):
        return canvas.CanvasBook(sheet)
    return moodle.MoodleBook(sheet)


def filled_name(name: str) -> str:
    """Names the filled sheet's file, so that the teacher's own export is never written over."""
    return f"{name.rpartition('.')[0] or name or 'grades'}-filled.csv"


def _start_of(content: str | bytes) -> sheets.SheetStart | None:
    starts = sheets.possible_starts(decode(content[:_BYTES_TO_RECOGNISE]))
    return next(filter(_is_known, starts), None)


def _is_known(start: sheets.SheetStart) -> bool:
    return (
        canvas.is_export(start.headings)
        or moodle.is_worksheet(start.headings, start.first_row)
        or moodle.is_course_export(start.headings)
    )
