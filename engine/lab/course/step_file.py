"""A teacher's own step, from the text of its file. Only a worker may run that text."""

import contextlib
import io
import traceback
from collections.abc import Iterator

from engine.errors import InputError, at_place
from engine.lab.course.step import CourseStep
from engine.lab.runs.diagnosis import in_one_line
from engine.messages import msg

FILE_NAME = "<step>"


def read(source: str) -> CourseStep:
    """Call this within `blamed`."""
    names: dict[str, object] = {"__name__": __name__}
    exec(compile(source, FILE_NAME, "exec", dont_inherit=True), names)
    if not isinstance(step := names.get("STEP"), CourseStep):
        raise InputError(msg("it is not a step, since it has no STEP = CourseStep(...)"))
    if not step.checks:
        raise InputError(msg("its STEP has no checks"))
    return step


@contextlib.contextmanager
def blamed() -> Iterator[None]:
    """Turns any error into an InputError that names the file's line, and drops what it prints."""
    try:
        with contextlib.redirect_stdout(io.StringIO()), contextlib.redirect_stderr(io.StringIO()):
            yield
    except (Exception, SystemExit) as error:  # noqa: BLE001  (the file may raise anything)
        raise InputError(in_one_line(_described(error))) from None


def _described(error: BaseException) -> str:
    stack = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in stack if frame.f_code.co_filename == FILE_NAME]
    line = lines[-1] if lines else None
    if isinstance(error, SyntaxError) and error.filename == FILE_NAME:
        line, cause = error.lineno, f"{type(error).__name__}: {error.msg}"
    elif isinstance(error, InputError):
        cause = str(error)
    else:
        cause = f"{type(error).__name__}: {error}"
    return at_place(msg("line {number}", number=line), cause) if line else cause
