"""The sandbox as the simulator's side sees it. sandbox.js is the thing itself."""

import json
from collections.abc import Callable
from typing import NamedTuple, Protocol, TypeAlias, TypeVar

from engine.formats.shapes import shaped
from engine.lab.runs.model import SourceLine, Variable
from engine.lab.worker.causes import cause_of

T = TypeVar("T")

# It hears an event, any text, and the work so far. The events are "write", "read", "log", "line",
# "beat" after each so much work, and "idle" now and then. Its answer is the text that the program
# reads, or None to halt the program for good.
Listener: TypeAlias = Callable[[str, str, int], str | None]


class Sandbox(Protocol):
    def reset(self, seed: int, work_a_second: int) -> None:
        """Put it back as it was when it had just started, with none of any program's files.

        The program's clocks then follow from the seed and from its work.
        """

    def put(self, path: str, data: bytes) -> None: ...

    def run(self, request: str, listener: Listener) -> str:
        """Gives the harness a request, and returns its answer, if it had one."""

    def run_compiled(self, wasm: bytes, request: str, listener: Listener) -> str:
        """Runs a C or C++ program, and returns how it ended, unless the listener halted it."""

    def ask(self, request: str) -> str:
        """Asks a question, during a run or after it. No work is counted meanwhile."""

    @property
    def fault(self) -> str:
        """What ended the last run from outside its Python, if anything did but the listener.

        It is a reason and its detail, as JSON.
        """


class GuestFailure(NamedTuple):
    cause: str
    report: str
    place: SourceLine | None
    reason: tuple[str, str] | None = None  # An error of our own has this, for `causes` to word.


class GuestOutcome(NamedTuple):
    failure: GuestFailure | None
    is_out_of_memory: bool
    value: str  # what a case's call returned, as a Python literal


def outcome_of(answer: str) -> GuestOutcome | None:
    return _read(GuestOutcome, answer)


def fault_in(sandbox: Sandbox) -> str:
    return cause_of(*json.loads(sandbox.fault)) if sandbox.fault else ""


def place_in(sandbox: Sandbox) -> SourceLine | None:
    return line_of(sandbox.ask('["place"]'))


def has_console(sandbox: Sandbox) -> bool:
    """Whether `print` has been set apart from the commands, as our API.py does."""
    return bool(_read(bool, sandbox.ask('["has_console"]')))


def line_of(text: str) -> SourceLine | None:
    return _read(tuple[str, int], text)


def variables_in(sandbox: Sandbox) -> list[Variable]:
    return _read(list[Variable], sandbox.ask('["variables"]')) or []


def _read(kind: type[T], answer: str) -> T | None:
    """The program shares an interpreter with whatever answered, so it could be anything."""
    try:
        return shaped(kind, json.loads(answer))
    except (RecursionError, ValueError):
        return None
