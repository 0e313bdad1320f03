"""Running a student's text game, which expects a terminal and the commands of a shell."""

import contextlib
import importlib
import os
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any, Self

from nobrakes.harness import Replacement
from nobrakes.harness.program import HarnessedProgram

TERMINAL = os.terminal_size((80, 40))


class _FinishedProcess:
    """It stands for `cls`, `clear` or any other command, and has done nothing."""

    returncode = 0

    def __init__(self, args: object, *_: object, **options: object) -> None:
        self.args = args
        self._output = "" if options.get("text") or options.get("encoding") else b""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        pass

    def wait(self, *_: object, **__: object) -> int:
        return self.returncode

    poll = wait

    def communicate(self, *_: object, **__: object) -> tuple[object, object]:
        return self._output, self._output


def play(program: HarnessedProgram) -> dict[str, object]:
    """Returns the program's globals, unless it exits."""
    try:
        with _replaced(_replacements()):
            return program.run()
    # A game may well end with `sys.exit("You win!")`, which is no fault.
    except SystemExit as leaving:
        if isinstance(leaving.code, str):
            print(leaving.code, file=sys.stderr)
        return {}
    finally:
        # The sandbox's Python never ends, so nothing else would empty a buffer of the program's.
        with contextlib.suppress(AttributeError, OSError, ValueError):
            sys.stdout.flush()


def _replacements() -> list[Replacement]:
    replacements: list[Replacement] = [
        (os, "system", lambda *_, **__: 0),
        (os, "get_terminal_size", lambda *_: TERMINAL),
    ]
    # The module is slow to import, and a check runs a game many times.
    if any(b"subprocess" in path.read_bytes() for path in Path().rglob("*.py") if path.is_file()):
        replacements.append((importlib.import_module("subprocess"), "Popen", _FinishedProcess))
    return replacements


@contextlib.contextmanager
def _replaced(replacements: list[Replacement]) -> Iterator[None]:
    usual: list[Any] = [(owner, name, getattr(owner, name)) for owner, name, _ in replacements]
    for replacement in replacements:
        setattr(*replacement)
    try:
        yield
    finally:
        for replacement in usual:
            setattr(*replacement)
