"""The errors that are marked in the code: the last run's, and a mistake in Python's syntax."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from engine.lab.compiling.model import Diagnostic
from engine.lab.programs import file_text, syntax
from engine.lab.programs.bundle import Bundle, is_python
from engine.lab.programs.line_edit import LineEdit
from engine.lab.runs.model import SourceLine
from engine.lab.runs.transcript import Transcript
from engine.maze.mouse.simulator import Ending
from engine.retouched import with_code_quoted
from web.shell.screen import LineError

PAUSE_SECONDS = 1.0  # The syntax is checked once a file has been left alone for this long.

_WORD = re.compile(rb"\w+")


class _Marks(NamedTuple):
    """The errors in one file."""

    data: bytes  # The lines' numbers are for this version of the file.
    errors: tuple[LineError, ...]

    def followed_into(self, file: str, data: bytes) -> "_Marks":
        """A mark moves with its line, and goes when that is edited."""
        if data == self.data:
            return self
        before, after = (file_text.text_of(file, each) or "" for each in (self.data, data))
        edit = LineEdit.between(before, after)
        errors = (
            error._replace(line=line)
            for error in self.errors
            if not edit.changes(error.line) and (line := edit.moved(error.line))
        )
        return _Marks(data, tuple(errors))


class ErrorMarks:
    def __init__(self) -> None:
        # Each of these is by file.
        self._from_run: dict[str, _Marks] = {}
        self._mistakes: dict[str, _Marks] = {}
        self._seen: tuple[str, bytes] | None = None  # the file in view, as it last was
        self._check_at: float | None = None

    @property
    def by_file(self) -> dict[str, tuple[LineError, ...]]:
        """A mistake hides an exception in its file, since the program can no longer get there."""
        return {file: marks.errors for file, marks in (self._from_run | self._mistakes).items()}

    def note_run(self, recording: Transcript[Any]) -> None:
        """A run that has had no error clears the marks of the last one."""
        if recording.diagnostics:
            self._from_run = _compilers_marks(recording.run.program, recording.diagnostics)
            return
        end = recording.end
        place = end.place if end and end.ending is Ending.ERROR else None
        self.note(recording.run.program, place, recording.cause)

    def note(self, program: Bundle, place: SourceLine | None, message: str) -> None:
        self._from_run, files = {}, program.files
        if place is None or place[0] not in files:
            return
        file, line = place
        # A mistake in the syntax may be mended on another line, so it is checked again.
        if (mistake := _mistake_in(file, files[file])) and mistake.errors[0].line == line:
            self._mistakes[file] = mistake
        else:
            self._from_run[file] = _Marks(files[file], (LineError(line, message),))

    def tick(self, now: float, bundle: Bundle, shown: str) -> float | None:
        self._from_run = _followed(self._from_run, bundle)
        self._mistakes = _followed(self._mistakes, bundle)
        if (seen := (shown, bundle.files.get(shown, b""))) != self._seen:
            self._seen, self._check_at = seen, now + PAUSE_SECONDS
        if self._check_at is not None and now >= self._check_at:
            self._check_at = None
            files = {shown, *self._mistakes} & bundle.files.keys()
            found = {file: _mistake_in(file, bundle.files[file]) for file in files}
            self._mistakes = {file: marks for file, marks in found.items() if marks}
        return self._check_at


def _followed(by_file: dict[str, _Marks], bundle: Bundle) -> dict[str, _Marks]:
    files = by_file.keys() & bundle.files.keys()
    followed = {file: by_file[file].followed_into(file, bundle.files[file]) for file in files}
    return {file: marks for file, marks in followed.items() if marks.errors}


def _mistake_in(file: str, data: bytes) -> _Marks | None:
    text = file_text.text_of(file, data) if is_python(file) else None
    mistake = syntax.first_mistake(text) if text else None
    return _Marks(data, (LineError(*mistake),)) if mistake else None


def _compilers_marks(program: Bundle, diagnostics: Sequence[Diagnostic]) -> dict[str, _Marks]:
    """An error in a header is reported by each source that includes it, but is marked once."""
    by_file = {}
    for file in {each.file for each in diagnostics} & program.files.keys():
        data = program.files[file]
        own = dict.fromkeys(each for each in diagnostics if each.file == file)
        errors = (
            LineError(each.line, with_code_quoted(each.message), _word_at(each, data))
            for each in own
        )
        by_file[file] = _Marks(data, tuple(errors))
    return by_file


def _word_at(diagnostic: Diagnostic, data: bytes) -> tuple[int, int] | None:
    """Returns the columns to underline. The compiler counts bytes, and the editor characters."""
    file, number, column, _ = diagnostic
    line = b"".join(data.splitlines()[number - 1 : number])
    if not column or not (word := _WORD.match(line, column - 1)):
        return None
    start = len(file_text.text_of(file, line[: word.start()]) or "")
    return start, start + len(word[0])
