"""Filling in a course system's sheet: asking for the column, and saying who did not match."""

from engine.errors import InputError, located
from engine.formats.text import File
from engine.lab.grading import grade_book
from engine.lab.grading.comparison import Comparison
from web.app.core.actions import Action, DataAction
from web.app.parts.lab.asking import ask
from web.words import files as file_words
from web.words.lab import grading as words


class FillColumn(DataAction):
    file: File
    column: str


class SaveGradeBook(DataAction):
    name: str
    content: bytes


def fill(saved: Comparison | None, file: File, column: str | None = None) -> Action:
    name, content = file
    with located(file_words.did_not_open(name)):
        book = grade_book.read(content)
    if saved is None or saved.runs_left():
        raise InputError(words.GRADE_FIRST)
    if (column := column or book.column_for(saved.title)) is None:
        new = saved.title or words.UNTITLED_COLUMN
        columns = {heading: FillColumn(file, heading) for heading in book.columns}
        columns[words.new_column(new)] = FillColumn(file, new)
        return ask(words.WHICH_COLUMN, [words.which_column(book.system)], columns)
    marks = [grade.mark(saved.pass_mark) for grade in saved.grades()]
    filled = book.filled(marks, column, saved.points)
    save = SaveGradeBook(grade_book.filled_name(name), filled.content)
    answers = {words.SAVE_SHEET: save} if filled.rows_filled else {}
    return ask(words.filled(book.system, column), filled.report(), answers)
