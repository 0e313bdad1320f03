"""Finding the numbers in an array pasted from a C, Java or Python program."""

import re

from engine.errors import InputError
from engine.text import Line

_COMMENT = re.compile(r"/\*.*?(?:\*/|\Z)|//[^\n]*|#[^\n]*", re.DOTALL)
_BRACKET = re.compile(r"[][{}()]")
_STRING = re.compile(r""""[^"\n]*"|'[^'\n]{2,}'""")
_OPENERS = "[{("


def without_comments(text: str) -> str:
    """Comments become blank, and every line keeps its number."""
    return _COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), text)


def array_rows(text: str) -> list[Line]:
    """The rows of the largest array in the text; none if it holds no array.

    A row is an inner array, a string, or else a line.
    """
    code = without_comments(text)
    groups = _innermost_groups(code)
    if not groups:
        return []
    rows = max(groups, key=lambda group: sum(len(row.text) for row in group))
    if len(rows) > 1:
        return rows
    first_line, body = rows[0]
    lines = enumerate(body.split("\n"), first_line)
    rows = [Line(n, row) for n, line in lines for row in _STRING.findall(line) or [line]]
    rows = [row for row in rows if row.text.strip()]
    return rows if len(rows) > 1 or "," in body else []


def _innermost_groups(code: str) -> list[list[Line]]:
    """The contents of each innermost bracket pair, grouped by the pair that encloses them."""
    groups: dict[int, list[Line]] = {}
    unclosed: list[tuple[int, int]] = []  # the offset and line of each open bracket
    line, previous = 1, -1
    for bracket in _BRACKET.finditer(code):
        offset = bracket.start()
        line += code.count("\n", max(previous, 0), offset)
        if bracket[0] in _OPENERS:
            unclosed.append((offset, line))
        elif unclosed:
            opened, opened_line = unclosed.pop()
            if opened == previous:
                enclosing = unclosed[-1][0] if unclosed else -1
                parent = enclosing if _begins_a_row(code, opened) else opened
                groups.setdefault(parent, []).append(Line(opened_line, code[opened + 1 : offset]))
        previous = offset
    if unclosed and (unclosed[-1][0] in groups or "," in code[unclosed[-1][0] :]):
        raise InputError(f"line {unclosed[-1][1]}: the array is cut short; it is never closed")
    return list(groups.values())


def _begins_a_row(code: str, offset: int) -> bool:
    """A row follows a comma, a bracket or a line end. A size such as [17] follows a name."""
    return code[max(offset - 200, 0) : offset].rstrip(" \t")[-1:] in ",[{(\n"
