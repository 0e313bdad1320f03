"""Answering the debugger's query as a program runs: its variables, or where a breakpoint is hit."""

import sys
import traceback
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import cache
from itertools import islice
from types import CodeType, FrameType
from typing import TYPE_CHECKING, Any, TypeAlias

from engine.maze.mouse.runs import END, START, Moment, Search, Stop, Variable, Watch
from engine.maze.mouse.transcriber import Transcriber
from harness.program import Program, running
from web.worker.mouse.variables import Scope, VariableReader

if TYPE_CHECKING:
    from _typeshed import TraceFunction

MOST_FRAMES = 6

Stack: TypeAlias = Iterable[tuple[FrameType, int]]  # innermost first


class Probe:
    def __init__(
        self,
        query: Watch | Search,
        program: Program,
        transcriber: Transcriber,
        on_answered: Callable[[], None],
    ) -> None:
        self._program, self._transcriber, self._on_answered = program, transcriber, on_answered
        self._search = query if isinstance(query, Search) else None
        self._wanted = set(query.moments if isinstance(query, Watch) else [query.origin])
        self._reader = VariableReader(query.opened if isinstance(query, Watch) else ())
        self._lines = {moment.line for moment in self._wanted if moment.line}
        self._lines.update(self._search.lines if self._search else ())
        self._visits = Counter[tuple[str, int]]()
        self._is_past_origin = bool(self._search and self._search.origin == START)
        self._is_traced = cache(self._has_line_of_interest)
        self.follows_commands = bool(self._wanted - {END})
        self.is_reading = False  # the program's own methods may be running, at our request
        self.variables: list[tuple[Moment, list[Variable]]] = []
        self.found: Stop | None = None

    def begin(self) -> None:
        if self._lines:
            sys.settrace(self._trace)

    def reach(self, moment: Moment) -> None:
        if search := self._search:
            if moment == search.origin:
                self._is_past_origin = True
                if not search.is_forward:
                    self._on_answered()
            elif moment.line in search.lines and self._is_past_origin == search.is_forward:
                self.found = self._transcriber.stop(moment)
                if search.is_forward:
                    self._on_answered()
        elif moment in self._wanted:
            self._read(moment, self._scopes(running()))
            if not self._wanted:
                self._on_answered()

    def end(self, last: BaseException | Mapping[str, object] | None) -> None:
        """`last` is what the program raised, or its globals, or None if it is being stopped."""
        if self._lines:
            sys.settrace(None)
        if END not in self._wanted or self._search:
            return
        if isinstance(last, BaseException):
            self._read(END, self._scopes(reversed([*traceback.walk_tb(last.__traceback__)])))
        else:
            self._read(END, self._scopes(running()) if last is None else [self._globals(last)])

    def _read(self, moment: Moment, scopes: Iterable[Scope]) -> None:
        self._wanted.remove(moment)
        self.is_reading = True
        try:
            self.variables.append((moment, self._reader.read(scopes)))
        finally:
            self.is_reading = False

    def _scopes(self, stack: Stack) -> Iterator[Scope]:
        modules = {}
        for frame, (file, line) in islice(self._program.own(stack), MOST_FRAMES):
            modules[file] = frame.f_globals
            if frame.f_code.co_name != "<module>":
                name = f"{frame.f_code.co_name}()"
                yield Scope(name, f"{file.rpartition('/')[2]}:{line}", frame.f_locals)
        yield from map(self._globals, modules.values())

    def _globals(self, values: Mapping[str, object]) -> Scope:
        return Scope(
            self._program.name_of(str(values.get("__file__"))).rpartition("/")[2], "", values
        )

    def _has_line_of_interest(self, code: CodeType, path: str) -> bool:
        """The path is given too, since equal code may be in two files."""
        file = self._program.name_of(path)
        return any((file, line) in self._lines for _, _, line in code.co_lines())

    def _trace(self, frame: FrameType, event: str, _: Any) -> "TraceFunction | None":
        code = frame.f_code
        if event == "call" and (self.is_reading or not self._is_traced(code, code.co_filename)):
            return None
        line = self._program.name_of(code.co_filename), frame.f_lineno
        if line in self._lines and _is_reached(event, code, frame.f_lineno):
            self._visits[line] += 1
            self.reach(self._transcriber.moment._replace(line=line, visit=self._visits[line]))
        return self._trace


def _is_reached(event: str, code: CodeType, line: int) -> bool:
    """A `def` is reached when its function is called, and not when it is defined."""

    def is_defined_here(value: object) -> bool:
        is_named = isinstance(value, CodeType) and value.co_name.isidentifier()
        return is_named and getattr(value, "co_firstlineno", 0) == line

    if event == "call":
        return is_defined_here(code)
    return event == "line" and not any(map(is_defined_here, code.co_consts))
