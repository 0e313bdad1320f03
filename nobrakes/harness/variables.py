"""A program's variables as rows of text, with those that have changed since the last reading."""

import contextlib
from collections import deque
from collections.abc import Collection, Iterable, Iterator, Mapping
from enum import Enum
from itertools import islice
from types import ModuleType
from typing import Any, NamedTuple, TypeAlias

LONGEST_TEXT = 80
MOST_PARTS = 300  # At most this many parts of one value are shown.
MOST_ROWS = 1000
DEEPEST = 6
MOST_COMPARED = 20_000  # At most this many values inside one variable are compared.

_ATOMS = frozenset({int, float, bool, complex, type(None)})
_BRACKETS = {list: "[]", tuple: "()", set: "{}", frozenset: "{}", dict: "{}", deque: "[]"}
_CONTAINERS = tuple(_BRACKETS)

Parts: TypeAlias = Iterable[tuple[str, object]]


class VariableRow(NamedTuple):
    """This repeats `engine.lab.runs.model.Variable`, since a program may not import the engine."""

    path: str
    depth: int
    name: str
    text: str
    has_parts: bool = False
    has_changed: bool = False


class Scope(NamedTuple):
    name: str
    place: str
    values: Mapping[str, object]


class VariableReader:
    def __init__(self, opened: Collection[str]) -> None:
        self._opened = frozenset(opened)
        self._before: dict[tuple[str, str], int] = {}  # digests, by scope and path
        self._now: dict[tuple[str, str], int] = {}
        self._digests = _Digests()

    def read(self, scopes: Iterable[Scope]) -> list[VariableRow]:
        self._before, self._now, self._digests = self._now, {}, _Digests()
        rows: list[VariableRow] = []
        for name, place, values in scopes:
            self._now[name, ""] = 0
            named = [(str(key), value) for key, value in values.items() if _is_data(key, value)]
            rows += [VariableRow("", 0, name, place)] if named or place else []
            named.sort(key=lambda pair: pair[0].isupper())  # constants last
            rows += islice(self._rows(name, "", 1, named), max(MOST_ROWS - len(rows), 0))
        return rows

    def _rows(self, scope: str, parent: str, depth: int, parts: Parts) -> Iterator[VariableRow]:
        for count, (name, value) in enumerate(parts):
            if count == MOST_PARTS:
                yield VariableRow("", depth, "…", "")
                return
            path = f"{parent}/{name}"
            try:
                text, digest = _brief(value, LONGEST_TEXT), self._digests.of_variable(value)
                has_parts = depth < DEEPEST and _hides_parts(value, text)
                inner = [*islice(_parts(value), MOST_PARTS + 1)] if path in self._opened else []
            except Exception:  # noqa: BLE001  (a program's own methods may do anything)
                text, digest, has_parts, inner = type(value).__name__, 0, False, []
            has_changed = self._has_changed(scope, parent, path, digest)
            yield VariableRow(path, depth, name, text, has_parts, has_changed)
            yield from self._rows(scope, path, depth + 1, inner if has_parts else ())

    def _has_changed(self, scope: str, parent: str, path: str, digest: int) -> bool:
        """Whether a variable differs from the last reading.

        In a function that was not running then, it is compared with a variable of the same name.
        """
        self._now.setdefault((scope, path), digest)
        self._now.setdefault(("", path), digest)
        if (scope, parent) in self._before:
            return self._before.get((scope, path)) != digest
        is_new_part = bool(parent) and ("", parent) in self._before
        return self._before.get(("", path), None if is_new_part else digest) != digest


class _Digests:
    """Gives each value a digest: a number that changes whenever anything inside the value does."""

    def __init__(self) -> None:
        # Each digest is kept with its value, so that no other value can take that id.
        self._known: dict[int, tuple[int, object]] = {}
        self._left = 0

    def of_variable(self, value: object) -> int:
        self._left = MOST_COMPARED
        return self._of(value, DEEPEST)

    def _of(self, value: Any, depth: int) -> int:
        self._left -= 1
        if type(value) in _ATOMS or isinstance(value, Enum):
            return hash(_atom(value))
        if isinstance(value, str | bytes | bytearray):
            return hash(bytes(value[:MOST_COMPARED]) if isinstance(value, bytearray) else value)
        if id(value) not in self._known and depth and self._left > 0:
            # This stand-in ends the recursion if the value holds itself.
            self._known[id(value)] = 0, value
            inner = [self._of(part, depth - 1) for part in islice(_values(value), self._left)]
            ordered = sorted(inner) if isinstance(value, set | frozenset) else inner
            self._known[id(value)] = hash((type(value), *ordered)), value
        return self._known.get(id(value), (0,))[0]


def _is_data(name: object, value: object) -> bool:
    is_hidden = str(name).startswith(("__", "."))
    is_tool = isinstance(value, ModuleType) or type(value).__module__ in ("typing", "__future__")
    return not (is_hidden or is_tool or callable(value))


def _values(value: object) -> Iterator[object]:
    if isinstance(value, dict):
        return (each for pair in value.items() for each in pair)
    return iter(value if isinstance(value, _CONTAINERS) else _attributes(value).values())


def _parts(value: object) -> Parts:
    if isinstance(value, dict):
        return ((f"[{_brief(key, LONGEST_TEXT // 2)}]", part) for key, part in value.items())
    if isinstance(value, set | frozenset):
        texts = ((_brief(part, LONGEST_TEXT), part) for part in islice(value, MOST_PARTS + 1))
        return sorted(texts, key=lambda pair: pair[0])
    if isinstance(value, tuple) and hasattr(value, "_fields"):
        return zip(value._fields, value, strict=False)
    if isinstance(value, _CONTAINERS):
        return ((f"[{index}]", part) for index, part in enumerate(value))
    return _attributes(value).items()


def _attributes(value: object) -> dict[str, object]:
    if isinstance(value, Enum | ModuleType) or callable(value):
        return {}
    attributes = dict(getattr(value, "__dict__", {}))
    for name in getattr(value, "__slots__", ()):
        with contextlib.suppress(AttributeError):
            attributes[name] = getattr(value, name)
    return attributes


def _hides_parts(value: object, text: str) -> bool:
    if isinstance(value, _CONTAINERS):
        return "…" in text or any(map(_attributes, islice(_values(value), LONGEST_TEXT)))
    return bool(_attributes(value))


def _brief(value: Any, room: int) -> str:
    """Like `repr`, in about `room` characters, and quick however large the value is."""
    if isinstance(value, _CONTAINERS) and not hasattr(value, "_fields"):
        return _listed(value, room)
    if isinstance(value, str | bytes | bytearray):
        text = repr(value[:room])
    elif not any("__repr__" in vars(kind) for kind in type(value).__mro__[:-1]):
        text = type(value).__name__
    else:
        text = getattr(value, "__name__", "") if callable(value) else ""
        text = " ".join((text or _atom(value)).split())
    return text if len(text) <= max(room, 12) else f"{text[: max(room, 12)]}…"


def _listed(value: Any, room: int) -> str:
    ends = next(ends for kind, ends in _BRACKETS.items() if isinstance(value, kind))
    texts, room = [], room - 2
    for part in value:
        if room <= 0:
            texts.append("…")
            break
        text = _brief(part, room)
        texts.append(f"{text}: {_brief(value[part], room)}" if isinstance(value, dict) else text)
        room -= len(texts[-1]) + 2
    if not texts and isinstance(value, set | frozenset):
        return "set()"
    comma = "," if isinstance(value, tuple) and len(value) == 1 else ""
    return f"{ends[0]}{', '.join(texts)}{comma}{ends[1]}"


def _atom(value: object) -> str:
    return f"{type(value).__name__}.{value.name}" if isinstance(value, Enum) else repr(value)
