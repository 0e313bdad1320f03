"""Telling whenever a program is about to run one of some lines."""

from collections.abc import Callable, Collection
from functools import cache
from types import CodeType, FrameType
from typing import TYPE_CHECKING, Any

from nobrakes.harness.program import HarnessedProgram, SourceLine

if TYPE_CHECKING:
    from _typeshed import TraceFunction


class LineTracer:
    def __init__(
        self,
        program: HarnessedProgram,
        lines: Collection[SourceLine],
        on_line: Callable[[SourceLine], object],
    ) -> None:
        self._program, self._lines, self._on_line = program, lines, on_line
        self._is_traced = cache(self._has_line_of_interest)

    def trace(self, frame: FrameType, event: str, _: Any) -> "TraceFunction | None":
        """This is the trace function to give to `sys.settrace`."""
        code = frame.f_code
        if event == "call" and not self._is_traced(code, code.co_filename):
            return None
        line = self._program.name_of(code.co_filename), frame.f_lineno
        if line in self._lines and _is_reached(event, code, frame.f_lineno):
            self._on_line(line)
        return self.trace

    def _has_line_of_interest(self, code: CodeType, path: str) -> bool:
        """Whether the code has one of the lines.

        The cache needs the path too, since equal code may be in two files.
        """
        file = self._program.name_of(path)
        return any((file, line) in self._lines for _, _, line in code.co_lines())


def _is_reached(event: str, code: CodeType, line: int) -> bool:
    """Whether a trace event reaches a line.

    A `def` is reached when its function is called, and not when it is defined.
    """

    def is_defined_here(value: object) -> bool:
        is_named = isinstance(value, CodeType) and value.co_name.isidentifier()
        return is_named and getattr(value, "co_firstlineno", 0) == line

    if event == "call":
        return is_defined_here(code)
    return event == "line" and not any(map(is_defined_here, code.co_consts))
