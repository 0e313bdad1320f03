"""Reading a program's Python without running it."""

import ast
import io
import keyword
import tokenize
import warnings
from contextlib import suppress
from typing import NamedTuple

LONGEST_SOURCE = 100_000  # A longer file would hold up typing, so only a run checks it.
# The compiler recurses for each link in a chain such as `a + b + c`. In a browser, some thousands
# of them overflow the stack, and that would end the page's own Python.
MOST_LINKS = 500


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
    source = source.removeprefix("\ufeff")  # Python skips this mark in a file, but not in a string.
    with warnings.catch_warnings(action="ignore"):
        try:
            if len(source) > LONGEST_SOURCE or _may_be_too_deep(source):
                return None
            return compile(source, "", "exec", flags, dont_inherit=True)
        except (RecursionError, MemoryError, ValueError):
            return None


def _may_be_too_deep(source: str) -> bool:
    """Counts the operators and keywords of each statement, and the file's `elif`s."""
    links = branches = 0
    # The compiler would stop at such an error too, so nothing after it counts.
    with suppress(tokenize.TokenError, SyntaxError):
        for kind, text, *_ in tokenize.generate_tokens(io.StringIO(source).readline):
            if kind == tokenize.NEWLINE:
                links = 0
            elif text == "elif":
                branches += 1
            elif keyword.iskeyword(text) or (kind == tokenize.OP and text not in ",:)]}"):
                links += 1
            if links + branches > MOST_LINKS:
                return True
    return False
