"""The mistake that the editor marks in a file before it is run."""

from typing import NamedTuple

from engine.lab.programs import explanations, parsing, slips
from engine.retouched import with_code_quoted


class Mistake(NamedTuple):
    line: int
    message: str
    columns: tuple[int, int] | None = None  # These count from 0. Without them it is the whole line.


def first_mistake(source: str) -> Mistake | None:
    """Finds what Python would refuse, or else a function that has lost its brackets."""
    try:
        parsing.compiled(source)
    except SyntaxError as error:
        line, start, end = error.lineno or 1, error.offset or 0, error.end_offset or 0
        has_columns = error.end_lineno == line and 0 < start < end
        message = explanations.with_explanation(
            f"{type(error).__name__}: {error.msg}", source, line
        )
        return Mistake(line, message, (start - 1, end - 1) if has_columns else None)
    if slip := slips.missing_brackets(source):
        return Mistake(slip.line, with_code_quoted(slip.message), slip.columns)
    return None
