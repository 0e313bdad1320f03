"""Messages to and from a worker.

Each is a named tuple, and travels as JSON: its class's name, and its fields in order. Words in it
travel with the parts that they were made from, so that the page can still translate them.
"""

import base64
import json
from collections.abc import Callable
from dataclasses import is_dataclass
from enum import Enum, auto
from typing import Any, NamedTuple, Protocol, TypeAlias, get_args

from engine.formats.shapes import shaped
from engine.messages import Message

WORKER_ATTEMPTS = 2  # A job gets this many.
LONGEST = 60_000_000  # The largest program fits, in base 64.

# The files that each kind of worker is given. web/worker/bootstrap.js knows them by these names.
_PYTHON = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide-lock.json", "python_stdlib.zip", "app.zip")
SOLVER_KIT = (*_PYTHON, "ricochet.zip")
MOUSE_KIT = (*_PYTHON, "ricochet.zip", "maze.zip", "lab.zip", "library.zip")

_WORDS = (
    "\0"  # No dictionary has this key, but the one that stands for an `engine.messages.Message`.
)
_SIMPLE = frozenset({str, int, float, bool, type(None)})

Post: TypeAlias = Callable[[str], object]


class WorkerKind(Enum):
    SOLVER = auto()
    MOUSE = auto()
    COMPILER = auto()  # It has a mouse's kit, and also `clang` and `sysroot`.


class Worker(Protocol):
    @property
    def is_responsive(self) -> bool:
        """False while it is suspected of having died."""

    def send(self, job: str) -> None:
        """Jobs sent while it is still starting wait for it."""

    def terminate(self) -> None:
        """Nothing more is heard from it."""


class Crashed(NamedTuple):
    """The worker has died or never started. bootstrap.js, or whoever started it, sends this."""

    cause: str


def encode(message: tuple[object, ...]) -> str:
    return json.dumps([type(message).__name__, _plain(message)])


def _plain(value: object) -> object:
    """Writes a value in the way that `decode` reads it."""
    if isinstance(value, tuple | list):
        return value if _SIMPLE.issuperset(map(type, value)) else [_plain(item) for item in value]
    if isinstance(value, Message):
        return {_WORDS: [type(value).__name__, _plain(value.parts)]}
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    if isinstance(value, bytes):
        return base64.b64encode(value).decode()
    return _plain([*vars(value).values()]) if is_dataclass(value) else value


def _with_words(plain: dict[str, Any]) -> object:
    if not isinstance(plain.get(_WORDS), list):
        return plain
    name, parts = plain[_WORDS]
    return {kind.__name__: kind for kind in Message.__subclasses__()}[name](*parts)


def decode(text: str, expected: Any) -> Any:
    """Returns one of the expected messages, or None if the text is none of them."""
    kinds = {kind.__name__: kind for kind in get_args(expected) or [expected]}
    try:
        name, fields = json.loads(text[:LONGEST], object_hook=_with_words)
        return shaped(kinds[name], fields)
    except (AttributeError, LookupError, RecursionError, TypeError, ValueError):
        return None
