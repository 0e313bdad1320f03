"""Messages as text."""

import json
from collections.abc import Callable
from typing import Any, NamedTuple, TypeAlias, get_args

from engine.shapes import shaped

LONGEST = 20_000_000

Post: TypeAlias = Callable[[str], object]


class Crashed(NamedTuple):
    """The worker has died or never started. bootstrap.js and the page's edge send this."""

    cause: str


def encode(message: tuple[object, ...]) -> str:
    return json.dumps(
        [type(message).__name__, message], default=lambda record: [*vars(record).values()]
    )


def decode(text: str, expected: Any) -> Any:
    """One of the expected messages, or None. A program in the lab could send anything."""
    kinds = {kind.__name__: kind for kind in get_args(expected) or [expected]}
    try:
        name, fields = json.loads(text[:LONGEST])
        return shaped(kinds[name], fields)
    except (KeyError, RecursionError, TypeError, ValueError):
        return None
