"""Functions that are not called, and values that are not stored. Python says nothing of these."""

import ast
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.lab.programs import parsing
from engine.lab.programs.built_in import API_FUNCTIONS
from engine.messages import msg

# As a statement of its own, one of these methods does nothing without its brackets.
_METHODS = frozenset({"pop", "popleft", "clear", "reverse", "sort"})


class Slip(NamedTuple):
    name: str  # of the function, if there is one
    line: int
    message: str  # whole sentences, with `code` between backticks
    columns: tuple[int, int] | None = None  # These count from 0.


@lru_cache(maxsize=16)
def missing_brackets(source: str) -> Slip | None:
    """Finds the first function that is named where only its result would make sense."""
    if (tree := parsing.tree_of(source)) is None:
        return None
    functions, found = _function_names(tree), list[ast.expr]()
    for node in ast.walk(tree):
        found += [value for value in _values_wanted(node) if _dotted(value) in functions]
        match node:
            case ast.Expr(ast.Attribute(ast.Name(), method) as value) if method in _METHODS:
                found.append(value)
    if not found:
        return None
    first = min(found, key=lambda value: (value.lineno, value.col_offset))
    name = _dotted(first)
    message = msg(
        "`{name}` is not called here. A function runs only with brackets: `{name}()`.", name=name
    )
    return Slip(name, first.lineno, message, _columns(source, first))


def unstored_value(source: str) -> Slip | None:
    """Finds the first statement that was surely meant to change a variable, but does not."""
    if (tree := parsing.tree_of(source)) is None:
        return None
    statements = (node for node in ast.walk(tree) if isinstance(node, ast.stmt))
    for statement in sorted(statements, key=lambda node: node.lineno):
        if message := _why_unstored(statement):
            return Slip("", statement.lineno, message)
    return None


def _why_unstored(statement: ast.stmt) -> str:
    match statement:
        case ast.Expr(ast.Compare(ast.Name() | ast.Subscript(), [ast.Eq()])):
            return msg(
                "`==` only asks whether two things are equal. To store a value, write one `=`."
            )
        case ast.Expr(ast.BinOp() as value):
            if not any(isinstance(node, ast.Call) for node in ast.walk(value)):
                return msg(
                    "This sum is worked out and then lost. Store it with `=`, as in `n = n + 1`."
                )
    return ""


def never_called(source: str) -> list[ast.FunctionDef]:
    """The functions that are named nowhere but in their own `def`, from the top down."""
    if (tree := parsing.tree_of(source)) is None:
        return []
    uses = _names_used(tree)
    unused = [
        function
        for name, function in parsing.functions_in(tree).items()
        if uses.count(name) == _names_used(function).count(name)
    ]
    return sorted(unused, key=lambda function: function.lineno)


def only_defined(function: ast.FunctionDef) -> Slip:
    name = function.name
    message = msg(
        "`{name}` is defined but never called. Its lines run only when you write `{name}()`.",
        name=name,
    )
    return Slip(name, function.lineno, message)


def _names_used(tree: ast.AST) -> list[str]:
    return [node.id for node in ast.walk(tree) if isinstance(node, ast.Name)]


def _function_names(tree: ast.Module) -> set[str]:
    """Every way that the file has to name a function, such as "API.turnLeft" or "explore"."""
    names, assigned = set(parsing.functions_in(tree)), parsing.assigned_names(tree)
    for node in ast.walk(tree):
        if not isinstance(node, ast.Import | ast.ImportFrom):
            continue
        is_from_api = isinstance(node, ast.ImportFrom) and node.module == "API"
        for alias in node.names:
            name = alias.asname or alias.name
            if alias.name == "API":
                names |= {f"{name}.{function}" for function in API_FUNCTIONS}
            elif is_from_api and name == "*":
                names |= API_FUNCTIONS
            elif is_from_api and alias.name in API_FUNCTIONS:
                names.add(name)
            else:
                assigned.add(name)
    return {name for name in names if name.partition(".")[0] not in assigned}


def _values_wanted(node: ast.AST) -> Iterator[ast.expr]:
    """Yields the parts of a node in which a function itself would be of no use."""
    match node:
        case ast.If(test) | ast.While(test) | ast.IfExp(test) | ast.UnaryOp(operand=test):
            yield from _conditions(test)
        case ast.comprehension(ifs=tests):
            for test in tests:
                yield from _conditions(test)
        case ast.Expr(value) | ast.For(iter=value):
            yield value
        case ast.BinOp(
            left, ast.Add() | ast.Sub() | ast.Mult() | ast.Div() | ast.FloorDiv(), right
        ):
            yield from (left, right)
        case ast.Call(ast.Name("range"), arguments):
            yield from arguments
        case ast.Compare(value, [_], [ast.Constant(int())]):  # True and False are ints too.
            yield value


def _conditions(test: ast.expr) -> Iterator[ast.expr]:
    if isinstance(test, ast.BoolOp):
        for part in test.values:
            yield from _conditions(part)
    else:
        yield test


def _dotted(value: ast.expr) -> str:
    match value:
        case ast.Name(name):
            return name
        case ast.Attribute(ast.Name(owner), name):
            return f"{owner}.{name}"
    return ""


def _columns(source: str, value: ast.expr) -> tuple[int, int] | None:
    """The tree counts bytes, where an editor counts characters."""
    if value.end_lineno != value.lineno:
        return None
    line = parsing.line_of(source, value.lineno).encode()
    start, end = (len(line[:n].decode()) for n in (value.col_offset, value.end_col_offset))
    return start, end
