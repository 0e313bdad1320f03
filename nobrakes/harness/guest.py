"""All that is ours inside the sandbox: it starts the program, and answers questions about it.

Requests and answers are JSON. A question comes while the program is in the middle of a command or
a loop, or after it has ended. The program could spoil any answer, and would only lose by that.
"""

import errno
import json
import os
import sys
import traceback
from collections.abc import Callable, Iterable, Iterator, Mapping
from itertools import islice
from pathlib import Path
from types import FrameType, ModuleType
from typing import Any

from nobrakes.harness.lines import LineTracer
from nobrakes.harness.program import HarnessedProgram, ProgramFailure, running
from nobrakes.harness.tasks import Task
from nobrakes.harness.variables import Scope, VariableReader, VariableRow

MOST_FRAMES = 6
LINES_DESCRIPTOR = 3  # web/lab/sandbox/files.js opens this descriptor.
# These two calls would end the interpreter, and with it any chance to ask how the program ended, so
# they are replaced.
EXITS = ((os, "_exit", sys.exit), (os, "abort", lambda: sys.exit("abort")))


class Guest:
    def __init__(self, top: str = "/", tell_line: Callable[[bytes], object] | None = None) -> None:
        """`top` is the folder that holds the folders `program` and `api`."""
        self._top = Path(top)
        self._tell_line = tell_line or (lambda text: os.write(LINES_DESCRIPTOR, text))
        self._program = HarnessedProgram(self._top, "")
        self._reader = VariableReader(())
        # Once the program has ended, this is what it raised, or else its globals.
        self._last: BaseException | Mapping[str, object] | None = None

    def __call__(self, request: str) -> str:
        name, *arguments = json.loads(request)
        answers: dict[str, Callable[..., object]] = {
            "run": self._run,
            "place": self._program.place,
            "variables": self._variables,
            "has_console": lambda: sys.stdout is not sys.__stdout__,
        }
        return json.dumps(answers[name](*arguments))

    def _run(
        self,
        main: str,
        seed: int,
        lines: list[tuple[str, int]],
        opened: list[str],
        task: dict[str, Any] | None,
    ) -> tuple[ProgramFailure | None, bool, str]:
        """Runs the program, with the task of a case if it is in the course.

        Returns its failure, if any, whether that was for want of memory, and the task's value.
        """
        self._program = program = HarnessedProgram(self._top / "program", main)
        self._reader = VariableReader(opened)
        for owner, name, value in [*program.replacements(seed), *EXITS]:
            setattr(owner, name, value)
        os.chdir((self._top / "program" / main).parent)
        program.arrange_imports(self._top / "api")
        # Any Pyodide that is given no JavaScript has an empty `js` module.
        sys.modules["js"] = ModuleType("js")
        if lines:
            places = {(file, number) for file, number in lines}
            tracer = LineTracer(
                program, places, lambda at: self._tell_line(json.dumps(at).encode())
            )
            sys.settrace(tracer.trace)
        try:
            self._last, value = Task(**task).carry_out(program) if task else (program.run(), "")
        except BaseException as error:  # noqa: BLE001  (any fault of the program's is its to see)
            self._last = error
            is_disk_full = isinstance(error, OSError) and error.errno == errno.ENOSPC
            return program.failure(error), is_disk_full or isinstance(error, MemoryError), ""
        finally:
            if lines:
                sys.settrace(None)
        return None, False, value

    def _variables(self) -> list[VariableRow]:
        last = self._last
        if last is None:
            return self._reader.read(self._scopes(running()))
        if isinstance(last, BaseException):
            stack = reversed(list(traceback.walk_tb(last.__traceback__)))
            return self._reader.read(self._scopes(stack))
        return self._reader.read([self._globals(last)])

    def _scopes(self, stack: Iterable[tuple[FrameType, int]]) -> Iterator[Scope]:
        """Yields the scopes of the functions, the innermost first, and then of their modules."""
        modules = {}
        for frame, (file, line) in islice(self._program.own(stack), MOST_FRAMES):
            modules[file] = frame.f_globals
            if frame.f_code.co_name != "<module>":
                name = f"{frame.f_code.co_name}()"
                yield Scope(name, f"{file.rpartition('/')[2]}:{line}", frame.f_locals)
        yield from map(self._globals, modules.values())

    def _globals(self, values: Mapping[str, object]) -> Scope:
        file = self._program.name_of(str(values.get("__file__")))
        return Scope(file.rpartition("/")[2], "", values)
