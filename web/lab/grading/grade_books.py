"""The sheets that a class's grades go into: our own CSV, and a course system's."""

from engine.errors import InputError
from engine.formats.reading import opening
from engine.formats.text import File
from engine.lab.grading import grade_book
from engine.lab.grading.grades import grade_sheet
from engine.lab.opened import OpenedGradeBook
from web.lab.grading import words
from web.lab.runs.batch import Saved
from web.shell.actions import Action, Dialog, Say
from web.shell.asking import Asking
from web.shell.host import Host

CSV_NAME = "grades.csv"


class GradeBooks:
    def __init__(self, host: Host, saved: Saved) -> None:
        self._host, self._saved = host, saved

    def do_download(self) -> None:
        if (saved := self._saved.value) is None:
            raise InputError(words.INTRODUCTION)
        mazes, grades = [course.name for course in saved.courses], saved.grades()
        sheet = grade_sheet(mazes, grades, saved.pass_mark, saved.points, is_timed=saved.is_timed)
        self._host.download(CSV_NAME, sheet)

    def do_open_grade_book(self, opened: OpenedGradeBook) -> Dialog:
        return self.do_fill_column(opened.file, None)

    def do_fill_grade_book(self, files: list[File]) -> Dialog:
        return self.do_fill_column(files[0], None)

    def do_fill_column(self, file: File, column: str | None) -> Dialog:
        """Asks for the column if the sheet does not settle it. Then says who did not match."""
        (name, content), saved = file, self._saved.value
        with opening(name):
            book = grade_book.read(content)
        if saved is None or saved.runs_left():
            raise InputError(words.GRADE_FIRST)
        if (column := column or book.column_for(saved.title)) is None:
            new = saved.title or words.UNTITLED_COLUMN
            columns = {heading: Action("fill_column", file, heading) for heading in book.columns}
            columns[words.new_column(new)] = Action("fill_column", file, new)
            return Asking(words.WHICH_COLUMN, [words.which_column(book.system)], columns)
        marks = [grade.mark(saved.pass_mark) for grade in saved.grades()]
        filled = book.filled(marks, column, saved.points)
        save = Action("save_grade_book", grade_book.filled_name(name), filled.content)
        answers = {words.SAVE_SHEET: save} if filled.rows_filled else {}
        return Asking(words.filled(book.system, column), filled.report(), answers)

    def do_save_grade_book(self, name: str, content: bytes) -> Say:
        self._host.download(name, content)
        return Say(words.saved_sheet(name))
