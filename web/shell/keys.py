"""Which action each key stands for. Keys are spelt as `Keystroke.shortcut` gives them."""

from collections.abc import Iterable, Mapping
from types import MappingProxyType
from typing import TypeAlias

from engine.grid import Direction
from web.shell.actions import Action

Keys: TypeAlias = Mapping[str, Action]

ARROWS = "arrowup", "arrowright", "arrowdown", "arrowleft"
LETTERS = "u", "r", "d", "l"
# A key that is held down repeats only these actions, which cost nothing and leave no screen.
REPEATING = frozenset(
    {"undo", "redo", "explore", "nudge", "step_on", "step_back", "break_on", "break_back"}
)
# This is for a screen on which an arrow moves something by just one square.
REPEATING_WITH_STEPS = REPEATING | {"steer", "press_direction"}


def key_map(*maps: Mapping[str, Action | str]) -> Keys:
    """Joins maps of keys, in which an action with no arguments may be given by its name."""
    pairs = (pair for each in maps for pair in each.items())
    return MappingProxyType({key: Action(a) if isinstance(a, str) else a for key, a in pairs})


def by_direction(keys: Iterable[str], name: str) -> Keys:
    return {key: Action(name, direction) for key, direction in zip(keys, Direction, strict=True)}


STEERING = key_map(by_direction(ARROWS, "steer"), by_direction(LETTERS, "steer"))
UNDOING = key_map({"z": "undo", "y": "redo"})
EXPLORING = key_map(by_direction(ARROWS, "explore"))
