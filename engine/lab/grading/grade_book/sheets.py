"""Reads a CSV file as a spreadsheet may have saved it, with its numbers."""

import csv
import io
import itertools
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from engine.errors import InputError, at_place
from engine.formats.text import UNDECODED, decode
from engine.messages import msg

MOST_LINES_ABOVE_HEADINGS = 20
MOST_CELLS = 5_000_000

_DELIMITERS = ",;\t"
_NUMBER = re.compile(r"[0-9][0-9.,]{0,15}")
_SURROGATE = re.compile("[\ud800-\udfff]")


class SheetStart(NamedTuple):
    """One way to read the top of a file."""

    lines_above: int
    delimiter: str
    headings: list[str]
    first_row: list[str]


class Sheet(NamedTuple):
    headings: list[str]
    rows: list[list[str]]  # No row is blank, and each is as long as the headings.


def possible_starts(text: str) -> Iterator[SheetStart]:
    """Yields each way that the sheet could start.

    Someone may have put a title above the headings, or saved it with another delimiter.
    """
    lines = list(_lines(text))
    for lines_above, line in enumerate(lines[: MOST_LINES_ABOVE_HEADINGS + 1]):
        for delimiter in _DELIMITERS:
            if delimiter not in line:
                continue
            rows = filter(_is_filled, csv.reader(lines[lines_above:], delimiter=delimiter))
            try:
                start = SheetStart(
                    lines_above, delimiter, _as_headings(next(rows, [])), next(rows, [])
                )
            except csv.Error:
                continue
            yield start


def read(content: str | bytes, start: SheetStart) -> Sheet:
    text = decode(content)
    _check_characters(text, content)
    lines = itertools.islice(_lines(text), start.lines_above, None)
    reader = csv.reader(lines, delimiter=start.delimiter, strict=True)
    width = len(start.headings)
    rows: list[list[str]] = []
    try:
        for row in filter(_is_filled, reader):
            if _is_filled(row[width:]):
                place = msg("line {number}", number=start.lines_above + reader.line_num)
                raise InputError(at_place(place, msg("it has more cells than there are headings")))
            rows.append([cell(row, column) for column in range(width)])
            if len(rows) * width > MOST_CELLS:
                raise InputError(
                    msg("it has more than the limit of {most:,} cells", most=MOST_CELLS)
                )
    except csv.Error:
        place = msg("line {number}", number=start.lines_above + reader.line_num)
        cause = msg("a cell is too long, or its quotes do not match")
        raise InputError(at_place(place, cause)) from None
    return Sheet(start.headings, rows[1:])


def cell(row: Sequence[str], column: int | None) -> str:
    return row[column] if column is not None and column < len(row) else ""


def number_in(text: str) -> float | None:
    """Reads a number as Canvas does: the last point or comma is the decimal mark."""
    digits = re.sub("[ \xa0\u202f]", "", text)  # Some languages put a space after the thousands.
    if not _NUMBER.fullmatch(digits):
        return None
    whole, mark, fraction = digits.replace(",", ".").rpartition(".")
    return float(whole.replace(".", "") + mark + fraction)


def as_points(points: float) -> str:
    """Writes points with a decimal point.

    Both systems read that in every language, but Moodle may stop at a comma.
    """
    return f"{points:.2f}"


def _lines(text: str) -> Iterator[str]:
    return io.StringIO(text.removeprefix("\ufeff"), newline="")


def _is_filled(row: Sequence[str]) -> bool:
    return any(text.strip() for text in row)


def _as_headings(row: Sequence[str]) -> list[str]:
    headings = [text.strip() for text in row]
    while headings and not headings[-1]:
        headings.pop()
    return headings


def _check_characters(text: str, content: str | bytes) -> None:
    """Refuses text that did not decode.

    Importing a damaged cell would damage the comment or name that the system holds.
    """
    # A sound file may hold the replacement character itself, in something that a student typed.
    typed = content.count(UNDECODED.encode()) if isinstance(content, bytes) else 0
    if text.count(UNDECODED) > typed or _SURROGATE.search(text):
        raise InputError(
            msg("some of its letters are not UTF-8; export it again, or save as CSV UTF-8")
        )
