"""Canvas's gradebook export: a row for each student, and a column for each assignment.

Canvas imports every cell that differs from what it holds, a blank one too. Any cell of the export
could undo grading done since, or a group's new grade, so the filled sheet has only the new points.
"""

import re
from collections.abc import Sequence

from engine.errors import InputError, quoted
from engine.formats.text import as_title
from engine.lab.grading.grade_book.filling import (
    Closure,
    Filled,
    Filling,
    GradeCell,
    StudentMark,
    people,
)
from engine.lab.grading.grade_book.matching import MatchedRows, Person, Register, name_key
from engine.lab.grading.grade_book.sheets import Sheet, as_points, cell, number_in
from engine.lab.grading.spreadsheets import as_csv
from engine.messages import msg, sentences

LONGEST_TITLE = 255

# Canvas writes these in English whatever the teacher's language is.
_NAME_HEADINGS = (["Student"], ["LastName", "FirstName"])
_ID_HEADINGS = (
    ["ID"],
    ["ID", "SIS Login ID"],
    ["ID", "SIS User ID", "SIS Login ID"],
    ["ID", "SIS User ID", "SIS Login ID", "Integration ID"],
    ["ID", "SIS User ID", "SIS Login ID", "Root Account"],
    ["ID", "SIS User ID", "SIS Login ID", "Integration ID", "Root Account"],
)
_LOGIN_HEADINGS = ("SIS User ID", "SIS Login ID")
_POINTS_POSSIBLE = "Points Possible"
_TOTAL = re.compile("(Current|Final) (Score|Points|Grade)|Override (Score|Grade|Status)")
_ASSIGNMENT_ID = re.compile(r"\s\([0-9]{1,20}\)\Z")
_POSTING_POLICY = re.compile("(?i)Muted|Manual Posting")
_ANONYMOUS_POLICY = "Manual Posting ("  # The rest is translated, and says that scores are hidden.
_CLOSED = {"EX": Closure.EXCUSED, "N/A": Closure.NOT_ASSIGNED}


def is_export(headings: Sequence[str]) -> bool:
    return any(list(headings[: len(names) + 1]) == [*names, "ID"] for names in _NAME_HEADINGS)


class CanvasBook:
    system = "Canvas"

    def __init__(self, sheet: Sheet) -> None:
        self._headings = sheet.headings
        self._id_column = sheet.headings.index("ID")
        self._student_width = self._width_of_student_columns()
        self._policies: list[str] = []
        self._maximums: list[str] = []
        self._rows: list[list[str]] = []
        for row in sheet.rows:
            if _POINTS_POSSIBLE in row[0]:
                self._maximums = row
            elif all(_POSTING_POLICY.match(text.strip()) for text in row if text.strip()):
                self._policies = row
            else:
                self._rows.append(row)
        if not self._rows:
            raise InputError(msg("it lists no students"))
        self._people = [self._person(row) for row in self._rows]
        self._register = Register(self._people)
        others = range(self._student_width, len(self._headings))
        self.columns = [self._headings[index] for index in others if self._is_assignment(index)]

    def column_for(self, title: str) -> str | None:
        wanted = _title_key(title)
        fitting = [heading for heading in self.columns if _title_key(heading) == wanted]
        if not fitting:
            fitting = [heading for heading in self.columns if _title_key(_title(heading)) == wanted]
        return fitting[0] if len(fitting) == 1 else None

    def filled(self, marks: Sequence[StudentMark], column: str, out_of: float) -> Filled:
        index = self._headings.index(column) if column in self.columns else None
        if index is None:
            column = self._checked_new_title(column)
        elif cell(self._policies, index).startswith(_ANONYMOUS_POLICY):
            raise InputError(
                msg(
                    "{column} is graded anonymously, and Canvas imports no grades for it "
                    "until it is posted or no longer anonymous; then download everything again",
                    column=quoted(column),
                )
            )
        maximum = number_in(cell(self._maximums, index))
        matches = [self._register.match(mark.student) for mark in marks]
        filling = Filling(marks, matches, self._cells(index), maximum or out_of)
        if index is None:
            filling.remarks.append(
                msg("Canvas will offer to create the assignment {title}.", title=quoted(column))
            )
        elif not maximum:
            filling.remarks.append(
                msg(
                    "The sheet gives this assignment no points, so these are out of {points:g}.",
                    points=out_of,
                )
            )
        if any(_is_anonymous(mark) for mark in marks):
            filling.remarks.append(
                msg(
                    "Canvas's sheet does not hold the codes of anonymous submissions. "
                    "Download them again once the names are shown."
                )
            )
        filled = [
            (mark, match)
            for mark, match in zip(marks, matches, strict=True)
            if filling.points.keys() & match.rows
        ]
        groups = self._groups([mark for mark, _ in filled], [match for _, match in filled])
        if groups:
            filling.remarks.append(_about_groups(groups, is_new_column=index is None))
        rows = self._top_rows(column, index, filling.out_of)
        for row, points in filling.points.items():
            rows.append([*self._rows[row][: self._student_width], points])
        # The importer does not remove a byte order mark, which would hide a "LastName" heading.
        return filling.as_filled(as_csv(rows, "utf-8"))

    def _width_of_student_columns(self) -> int:
        for ids in _ID_HEADINGS:
            end = self._id_column + len(ids) + 1
            if self._headings[self._id_column : end] == [*ids, "Section"]:
                return end
        raise InputError(msg("Canvas needs its columns from ID to Section as they were exported"))

    def _person(self, row: Sequence[str]) -> Person:
        name = ", ".join(text for text in row[: self._id_column] if text)
        known = zip(self._headings[: self._student_width], row, strict=False)
        logins = [text for heading, text in known if heading in _LOGIN_HEADINGS]
        return Person(name, row[self._id_column], logins)

    def _is_assignment(self, index: int) -> bool:
        heading, maximum = self._headings[index], cell(self._maximums, index).strip()
        if not heading or _TOTAL.search(heading):
            return False
        if maximum:
            return number_in(maximum) is not None  # Otherwise it says "(read only)".
        return bool(_ASSIGNMENT_ID.search(heading))

    def _checked_new_title(self, text: str) -> str:
        title = as_title(text, LONGEST_TITLE)
        if not title:
            raise InputError(msg("a new column needs a title"))
        if any(title in (heading, _title(heading)) for heading in self._headings):
            cause = msg("the sheet already has one of that name")
        elif _TOTAL.search(title):
            cause = msg("Canvas would take it for a total and ignore it")
        elif _ASSIGNMENT_ID.search(title):
            cause = msg("Canvas would take its number for another assignment's ID")
        else:
            return title
        raise InputError(
            msg("a new column cannot be called {title}: {cause}", title=quoted(title), cause=cause)
        )

    def _cells(self, index: int | None) -> list[GradeCell]:
        cells = []
        for person, row in zip(self._people, self._rows, strict=True):
            text = cell(row, index)
            why_closed = _CLOSED.get(text.strip().upper())
            is_test_student = name_key(person.name) in ("studenttest", "teststudent")
            is_expected = not (why_closed or is_test_student)
            cells.append(GradeCell(person.name or person.id, text, why_closed, is_expected))
        return cells

    def _groups(self, marks: Sequence[StudentMark], matches: Sequence[MatchedRows]) -> list[str]:
        """Returns the labels of work that matched a row by its ID but not by its name.

        Such work is a group's, whose files bear the group's name and one member's ID.
        """
        return [
            mark.label
            for mark, match in zip(marks, matches, strict=True)
            if match.is_sure
            and mark.student.name
            and mark.student.id == self._people[match.rows[0]].id
            and match.rows[0] not in self._register.named(mark.student.name)
        ]

    def _top_rows(self, column: str, index: int | None, out_of: float) -> list[list[str]]:
        blanks = [""] * self._student_width
        rows = [[*self._headings[: self._student_width], column]]
        if policy := cell(self._policies, index):
            rows.append([*blanks, policy])
        maximum = as_points(out_of) if index is None else cell(self._maximums, index)
        if self._maximums:
            rows.append([*self._maximums[: self._student_width], maximum])
        elif index is None:
            rows.append([_POINTS_POSSIBLE, *blanks[1:], maximum])
        return rows


def _title(heading: str) -> str:
    return _ASSIGNMENT_ID.sub("", heading)


def _title_key(title: str) -> str:
    return "".join(title.casefold().split())


def _is_anonymous(mark: StudentMark) -> bool:
    student = mark.student
    return bool(student.id) and not student.name and not student.id.isdecimal()


def _about_groups(groups: Sequence[str], *, is_new_column: bool) -> str:
    if is_new_column:
        outcome = msg("A new column is no group assignment, so the other members get no grade.")
    else:
        outcome = msg(
            "Canvas gives the others the same grade, unless the assignment grades each alone."
        )
    fact = msg(
        "A row with another name was filled, by its ID, for {names}. "
        "A group's files carry one member's ID.",
        names=people(groups),
    )
    return sentences(fact, outcome)
