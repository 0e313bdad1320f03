"""Reading a program's Python without running it."""

import ast
import warnings
from typing import NamedTuple

LONGEST_SOURCE = 100_000  # A longer file would hold up typing, so only a run checks it.


class Mistake(NamedTuple):
    line: int
    message: str
    columns: tuple[int, int] | None = None  # These count from 0. Without them it is the whole line.


def first_mistake(source: str) -> Mistake | None:
    try:
        _compile(source)
    except SyntaxError as error:
        line, start, end = error.lineno or 1, error.offset or 0, error.end_offset or 0
        has_columns = error.end_lineno == line and 0 < start < end
        message = f"{type(error).__name__}: {error.msg}"
        return Mistake(line, message, (start - 1, end - 1) if has_columns else None)
    return None


def tree_of(source: str) -> ast.Module | None:
    try:
        tree = _compile(source, ast.PyCF_ONLY_AST)
    except SyntaxError:
        return None
    return tree if isinstance(tree, ast.Module) else None


def _compile(source: str, flags: int = 0) -> object:
    """Returns None if the source is too much to read here."""
    if len(source) > LONGEST_SOURCE:
        return None
    with warnings.catch_warnings(action="ignore"):
        try:
            # Python skips a byte order mark in a file, but not in a string.
            return compile(source.removeprefix("\ufeff"), "", "exec", flags, dont_inherit=True)
        except (RecursionError, MemoryError, ValueError):
            return None
