"""The sheets that a class's grades go into: our own CSV, and a course system's."""

from collections.abc import Callable

from engine.errors import InputError
from engine.formats.reading import opening
from engine.formats.text import File, file_name
from engine.lab.grading import grade_book
from engine.lab.grading.classes.terms import Terms
from engine.lab.grading.grades import Grade, grade_sheet
from web.lab.teach.grades import export_words
from web.shell.actions import Action, Dialog, Say
from web.shell.asking import Asking
from web.shell.host import Host


class GradeBooks:
    def __init__(self, host: Host, terms: Terms, grades: Callable[[], list[Grade]]) -> None:
        """`grades` gives none until the class can be exported."""
        self._host, self._terms, self._all_grades = host, terms, grades

    def do_download(self) -> Say:
        terms, name = self._terms, file_name(export_words.sheet_name(self._terms), "csv")
        names, grades = [column.heading for column in terms.columns], self._grades()
        content = grade_sheet(names, grades, terms.pass_mark, terms.points, is_timed=terms.is_timed)
        self._host.download(name, content)
        return Say(
            export_words.saved(name, [grade.name for grade in grades if not grade.has_figures])
        )

    def do_fill_grade_book(self, files: list[File]) -> Dialog:
        return self.do_fill_column(files[0], None)

    def do_fill_column(self, file: File, column: str | None) -> Dialog:
        """Asks for the column if the sheet does not settle it. Then says who did not match."""
        (name, content), terms = file, self._terms
        with opening(name):
            book = grade_book.read(content)
        marks = [grade.mark(terms.pass_mark) for grade in self._grades()]
        if (column := column or book.column_for(terms.title)) is None:
            new = terms.title or export_words.UNTITLED_COLUMN
            columns = {heading: Action("fill_column", file, heading) for heading in book.columns}
            columns[export_words.new_column(new)] = Action("fill_column", file, new)
            return Asking(
                export_words.WHICH_COLUMN, [export_words.which_column(book.system)], columns
            )
        filled = book.filled(marks, column, terms.points)
        save = Action("save_grade_book", grade_book.filled_name(name), filled.content)
        answers = {export_words.SAVE_SHEET: save} if filled.rows_filled else {}
        title = export_words.filled(book.system, column)
        return Asking(title, filled.report(), answers, name="filled")

    def do_save_grade_book(self, name: str, content: bytes) -> Say:
        self._host.download(name, content)
        return Say(export_words.saved_sheet(name))

    def _grades(self) -> list[Grade]:
        if not (grades := self._all_grades()):
            raise InputError(export_words.GRADE_FIRST)
        return grades
