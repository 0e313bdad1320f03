"""Reading a program's Python without running it."""

import ast
import io
import keyword
import re
import tokenize
import warnings
from contextlib import suppress

LONGEST_SOURCE = 100_000  # A longer file would hold up typing, so only a run checks it.
# The compiler recurses for each link in a chain such as `a + b + c`. In a browser, some thousands
# of them overflow the stack, and that would end the page's own Python.
MOST_LINKS = 500


def tree_of(source: str) -> ast.Module | None:
    try:
        tree = compiled(source, ast.PyCF_ONLY_AST)
    except SyntaxError:
        return None
    return tree if isinstance(tree, ast.Module) else None


def compiled(source: str, flags: int = 0) -> object:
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


def assigned_names(tree: ast.AST) -> set[str]:
    """The names that are given a value anywhere, other than by `def` or `import`."""
    names = set()
    for node in ast.walk(tree):
        if isinstance(node, ast.Name) and not isinstance(node.ctx, ast.Load):
            names.add(node.id)
        elif isinstance(node, ast.arg):
            names.add(node.arg)
        elif isinstance(node, ast.ClassDef | ast.ExceptHandler | ast.MatchAs) and node.name:
            names.add(node.name)
    return names


def functions_in(tree: ast.Module) -> dict[str, ast.FunctionDef]:
    """The functions by name, leaving out methods. A decorator could make one into anything."""
    nodes = list(ast.walk(tree))
    methods = {each for node in nodes if isinstance(node, ast.ClassDef) for each in node.body}
    return {
        node.name: node
        for node in nodes
        if isinstance(node, ast.FunctionDef) and node not in methods and not node.decorator_list
    }


def line_of(source: str, number: int) -> str:
    """Lines count from 1. One that the source does not have is empty."""
    lines = re.split(r"\r\n?|\n", source.removeprefix("\ufeff"))
    return lines[number - 1] if 0 < number <= len(lines) else ""
