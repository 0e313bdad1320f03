"""The errors that are marked in the code: the last run's exception, and a mistake in the syntax."""

from typing import Any, NamedTuple

from engine.lab.programs import file_text, syntax
from engine.lab.programs.bundle import Bundle, is_python
from engine.lab.programs.line_edit import LineEdit
from engine.lab.runs.model import SourceLine
from engine.lab.runs.transcript import Transcript
from engine.maze.mouse.simulator import Ending
from web.shell.screen import LineError

PAUSE_SECONDS = 1.0  # The syntax is checked once a file has been left alone for this long.


class _Mark(NamedTuple):
    file: str
    data: bytes  # The line's number is for this version of the file.
    error: LineError

    def followed_into(self, bundle: Bundle) -> "_Mark | None":
        """A mark moves with its line, and goes when that is edited."""
        if (data := bundle.files.get(self.file)) is None:
            return None
        if data == self.data:
            return self
        before, after = (file_text.text_of(self.file, each) or "" for each in (self.data, data))
        edit = LineEdit.between(before, after)
        if edit.changes(self.error.line) or not (line := edit.moved(self.error.line)):
            return None
        return _Mark(self.file, data, self.error._replace(line=line))


class ErrorMarks:
    def __init__(self) -> None:
        self._raised: _Mark | None = None
        self._mistakes: dict[str, _Mark] = {}  # by file
        self._seen: tuple[str, bytes] | None = None  # the file in view, as it last was
        self._check_at: float | None = None

    @property
    def by_file(self) -> dict[str, LineError]:
        """A mistake hides an exception in its file, since the program can no longer get there."""
        raised = [self._raised] if self._raised else []
        return {mark.file: mark.error for mark in (*raised, *self._mistakes.values())}

    def note_run(self, recording: Transcript[Any]) -> None:
        """A run that has not raised an exception clears the mark of the last one."""
        end = recording.end
        place = end.place if end and end.ending is Ending.ERROR else None
        self.note(recording.run.program, place, recording.cause)

    def note(self, program: Bundle, place: SourceLine | None, message: str) -> None:
        self._raised, files = None, program.files
        if place is None or place[0] not in files:
            return
        file, line = place
        # A mistake in the syntax may be mended on another line, so it is checked again.
        if (mistake := _mistake_in(file, files[file])) and mistake.error.line == line:
            self._mistakes[file] = mistake
        else:
            self._raised = _Mark(file, files[file], LineError(line, message))

    def tick(self, now: float, bundle: Bundle, shown: str) -> float | None:
        self._raised = self._raised and self._raised.followed_into(bundle)
        followed = (mark.followed_into(bundle) for mark in self._mistakes.values())
        self._mistakes = {mark.file: mark for mark in followed if mark}
        if (seen := (shown, bundle.files.get(shown, b""))) != self._seen:
            self._seen, self._check_at = seen, now + PAUSE_SECONDS
        if self._check_at is not None and now >= self._check_at:
            self._check_at = None
            files = {shown, *self._mistakes} & bundle.files.keys()
            found = (_mistake_in(file, bundle.files[file]) for file in files)
            self._mistakes = {mark.file: mark for mark in found if mark}
        return self._check_at


def _mistake_in(file: str, data: bytes) -> _Mark | None:
    text = file_text.text_of(file, data) if is_python(file) else None
    mistake = syntax.first_mistake(text) if text else None
    return _Mark(file, data, LineError(*mistake)) if mistake else None
