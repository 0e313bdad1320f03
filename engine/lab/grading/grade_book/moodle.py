"""Moodle's offline grading worksheet: one assignment, with a row for each participant.

Its headings are in the teacher's language. The English ones are found by name, and the others by
their order, which is the same in every language:

    Identifier, [Full name, Email address, ...], Status, [Group], [Marker], Grade, Maximum grade,
    [Marking workflow state], Grade can be changed, ..., Last modified (grade), ...
"""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Sequence

from engine.errors import InputError, quoted
from engine.lab.grading.course_systems import Student
from engine.lab.grading.grade_book.filling import (
    Closure,
    Filled,
    Filling,
    GradeCell,
    StudentMark,
    people,
)
from engine.lab.grading.grade_book.matching import (
    MatchedRows,
    Person,
    Register,
    name_key,
    name_words,
)
from engine.lab.grading.grade_book.sheets import Sheet, cell, number_in
from engine.lab.grading.spreadsheets import as_csv
from engine.messages import msg

_PARTICIPANT = re.compile(r"(?P<word>\D{1,60})(?P<number>[0-9]{1,20})")
_IN_BRACKETS = re.compile(r"\(([^()]{1,60})\)\Z")
_EMAIL_ADDRESS = re.compile(r"[^@\s]+@[^@\s]+")
_LOGIN_HEADINGS = ("username", "id number")
_WORDS_FOR_NO = ("no", "nein", "non", "não", "nee", "nej", "nei", "nie", "ne", "ei", "ez", "いいえ")


def is_worksheet(headings: Sequence[str], first_row: Sequence[str]) -> bool:
    keys = _keys(headings)
    if _is_english(keys):
        return True
    found = _grade_and_date_columns(keys)
    if not found or not _PARTICIPANT.fullmatch(cell(first_row, 0).strip()):
        return False
    date = cell(first_row, found[1])
    return bool(date) and number_in(date) is None


def is_course_export(headings: Sequence[str]) -> bool:
    keys = _keys(headings)
    return "first name" in keys and "last downloaded from this course" in keys


class MoodleBook:
    system = "Moodle"

    def __init__(self, sheet: Sheet) -> None:
        if not sheet.rows:
            raise InputError(msg("it lists no students"))
        self._sheet = sheet
        self._keys = _keys(sheet.headings)
        found = _grade_and_date_columns(self._keys)
        self._is_english = _is_english(self._keys)
        if self._is_english and "last modified (grade)" in self._keys:
            self._grade = self._keys.index("grade")
        elif found and not self._is_english:
            self._grade = found[0]
        else:
            raise InputError(
                msg("Moodle needs its column 'Last modified (grade)'; export it again")
            )
        self._identifier = self._column("identifier", 0)
        self._name = self._column("full name", 1)
        self._group = self._column("group", self._grade - 1)
        self._maximum = self._stated_maximum()
        self._people = [self._person(row) for row in sheet.rows]
        self._register = Register(self._people)
        self._groups: dict[str, list[int]] = defaultdict(list)
        for index, row in enumerate(sheet.rows):
            if group := name_key(cell(row, self._group)):
                self._groups[group].append(index)
        self.columns = [sheet.headings[self._grade]]

    def column_for(self, title: str) -> str | None:  # noqa: ARG002
        """Returns the only column, since a worksheet is for one assignment and lacks its title."""
        return self.columns[0]

    def filled(self, marks: Sequence[StudentMark], column: str, out_of: float) -> Filled:
        if column not in self.columns:
            raise InputError(
                msg("a Moodle worksheet cannot take a new column, {title}", title=quoted(column))
            )
        matches = [self._match(mark.student) for mark in marks]
        cells = self._cells()
        filling = Filling(marks, matches, cells, self._maximum or out_of)
        if not self._maximum:
            filling.remarks.append(
                msg("The sheet has no maximum, so points are out of {points:g}.", points=out_of)
            )
        if filling.replaced and not self._is_english:
            filling.remarks.append(
                msg(
                    "Moodle may not read its own dates in this language, and then keeps the old "
                    "grades. When you upload, allow it to update records that were modified later."
                )
            )
        zeros = [cells[row].name for row, points in filling.points.items() if float(points) == 0]
        if zeros:
            filling.remarks.append(
                msg(
                    "Some versions of Moodle skip a grade of 0, so after the import check {names}.",
                    names=people(zeros),
                )
            )
        rows = [list(row) for row in self._sheet.rows]
        for row, points in filling.points.items():
            rows[row][self._grade] = points
        return filling.as_filled(as_csv([self._sheet.headings, *rows]))

    def _column(self, english: str, usual_place: int) -> int | None:
        if not self._is_english:
            return usual_place
        return self._keys.index(english) if english in self._keys else None

    def _stated_maximum(self) -> float | None:
        column = self._column("maximum grade", self._grade + 1)
        if column is None and "scale" not in self._keys:
            return None
        maximums = {number_in(cell(row, column)) for row in self._sheet.rows}
        if len(maximums) > 1:
            raise InputError(msg("its rows do not all have the same maximum grade"))
        maximum = maximums.pop()
        if not maximum:
            raise InputError(
                msg(
                    "its assignment is graded by a scale or not at all; "
                    "set the grade type to Point in Moodle, and export it again"
                )
            )
        return maximum

    def _person(self, row: Sequence[str]) -> Person:
        participant = _PARTICIPANT.fullmatch(cell(row, self._identifier).strip())
        logins = [
            text
            for key, text in zip(self._keys[: self._grade], row, strict=False)
            if key in _LOGIN_HEADINGS or _EMAIL_ADDRESS.fullmatch(text)
        ]
        return Person(cell(row, self._name), participant["number"] if participant else "", logins)

    def _match(self, student: Student) -> MatchedRows:
        """Finds the rows of a student or a group.

        A group's folder bears the group's own number, which may also be some participant's.
        """
        match = self._register.match(student)
        if self._group is None:
            return match
        if student.id and match.is_sure and self._could_be(student, match.rows[0]):
            return match
        members = self._groups.get(name_key(student.name), [])
        if match.rows and not student.id:
            return MatchedRows([*match.rows, *members], is_sure=False) if members else match
        group_names = {cell(self._sheet.rows[row], self._group) for row in members}
        return MatchedRows(members, is_sure=len(group_names) == 1)

    def _could_be(self, student: Student, row: int) -> bool:
        """Whether the student's name fits a row.

        Older versions of Moodle give each member of a group a folder, and put the group's name
        before theirs.
        """
        person = self._people[row]
        if not student.name:
            return True
        hidden_name = cell(self._sheet.rows[row], self._identifier).replace(person.id, "")
        if name_key(student.name).endswith(name_key(hidden_name)):
            return True
        if row in self._register.named(student.name):
            return True
        return bool(person.name) and set(name_words(person.name)) <= set(name_words(student.name))

    def _cells(self) -> list[GradeCell]:
        # With blind marking in another language, the second column is a status that repeats.
        different_names = len({person.name for person in self._people})
        has_names = self._is_english or 2 * different_names > len(self._people)
        # A marking workflow adds a column before "Grade can be changed".
        lock_columns = [self._column("grade can be changed", self._grade + gap) for gap in (2, 3)]
        cells = []
        for person, row in zip(self._people, self._sheet.rows, strict=True):
            name = person.name if has_names and person.name else cell(row, self._identifier)
            answers = _keys([cell(row, column) for column in lock_columns])
            is_locked = any(answer in _WORDS_FOR_NO for answer in answers)
            why_closed = Closure.LOCKED if is_locked else None
            cells.append(GradeCell(name, row[self._grade], why_closed, bool(person.id)))
        return cells


def _keys(texts: Sequence[str]) -> list[str]:
    return [unicodedata.normalize("NFKC", text).strip().casefold() for text in texts]


def _is_english(keys: Sequence[str]) -> bool:
    return "identifier" in keys and "grade" in keys


def _grade_and_date_columns(keys: Sequence[str]) -> tuple[int, int] | None:
    """Finds the grade's column and that of "Last modified (grade)", in any language.

    Every translation of the second repeats the grade's heading in its brackets.
    """
    earlier: dict[str, int] = {}
    for column, key in enumerate(keys):
        bracketed = _IN_BRACKETS.search(key)
        if bracketed and bracketed[1] in earlier:
            return earlier[bracketed[1]], column
        if column >= 2:  # The identifier and the status always come before the grade.
            earlier[key] = column
    return None
