"""From a control or a key to its action."""

from collections.abc import Callable, Mapping
from enum import Enum
from types import MappingProxyType
from typing import Any, Literal, TypeAlias

from engine.formats.text import whole_number
from engine.grid import Direction
from web.app.core.actions import Action, DataAction, Explore, Press, Steer
from web.words import page as words

Key: TypeAlias = Literal[
    "arrowup", "arrowright", "arrowdown", "arrowleft",
    "shift+arrowup", "shift+arrowright", "shift+arrowdown", "shift+arrowleft",
    "enter", " ", "escape", ",", ".", "/", "\\", "[", "]", "1", "2", "3", "4", "5",
    "u", "r", "d", "l", "z", "y", "s", "h", "w", "p",
]  # fmt: skip
Keys: TypeAlias = Mapping[Key, Action]

ARROWS: tuple[Key, ...] = ("arrowup", "arrowright", "arrowdown", "arrowleft")
LETTERS: tuple[Key, ...] = ("u", "r", "d", "l")
SHIFTED: tuple[Key, ...] = (
    "shift+arrowup",
    "shift+arrowright",
    "shift+arrowdown",
    "shift+arrowleft",
)


def by_direction(keys: tuple[Key, ...], kind: Callable[[Direction], Action]) -> dict[Key, Action]:
    return dict(zip(keys, map(kind, Direction), strict=True))


STEERING: Keys = MappingProxyType(by_direction(ARROWS, Steer) | by_direction(LETTERS, Steer))
EXPLORING: Keys = MappingProxyType(by_direction(SHIFTED, Explore))
AT_CURSOR: Keys = MappingProxyType(
    {"enter": Press.TAP_AT_CURSOR, " ": Press.TAP_AT_CURSOR, "escape": Press.HIDE_CURSOR}
)


def action_for(name: str, given: object) -> Action:
    kind = kinds()[name]
    values = given if isinstance(given, Mapping) else {f.name: given for f in kind.fields()}
    return kind(*(_typed(field.type, values.get(field.name, "")) for field in kind.fields()))


def kinds() -> dict[str, type[DataAction]]:
    return {kind.__name__: kind for kind in DataAction.__subclasses__()}


def _typed(kind: Any, value: Any) -> object:
    if kind == int | None and not value.strip():
        return None
    if kind in (int, int | None):
        return whole_number(value.strip(), words.A_NUMBER)
    is_made = kind is bool or (isinstance(kind, type) and issubclass(kind, Enum))
    return kind(value) if is_made else value
