"""A case of the course: the program is run, and then perhaps one of its functions is called."""

import importlib
import math
import reprlib
from collections import deque
from collections.abc import Mapping
from typing import Any, NamedTuple

from nobrakes.harness import text_games
from nobrakes.harness.program import HarnessedProgram
from nobrakes.harness.props import Board, Maze, Prop
from nobrakes.harness.sketching import MouseSketcher, Sketcher

PROPS: Mapping[str, type[Prop]] = {"maze": Maze, "board": Board}
LONGEST_VALUE = 500_000  # characters
DEEPEST_VALUE = 8


class Task(NamedTuple):
    props: dict[str, dict[str, Any]]  # the facts of each object that the call may use, by its name
    call: str
    draws: bool
    is_game: bool

    def carry_out(self, program: HarnessedProgram) -> tuple[dict[str, object], str]:
        """Returns the program's globals, and the call's value as a Python literal."""
        if self.is_game:
            return text_games.play(program), ""
        api = importlib.import_module("API")
        sketcher = self._sketcher(program, api)
        if not self.call:
            return program.run(), ""
        # As in an import, what the program keeps under `if __name__ == "__main__"` is not run.
        names = program.run("program")
        props = {
            name: PROPS[name](api.command, sketcher, **facts) for name, facts in self.props.items()
        }
        *statements, expression = self.call.split("\n")
        scope = names | props
        exec("\n".join(statements), scope)
        value = _plain(eval(expression, scope), DEEPEST_VALUE)
        if sketcher:
            sketcher.draw_result(value)
        if self.draws and value is not None:
            print(f"{expression} gives {reprlib.repr(value)}")
        return names, repr(value)[:LONGEST_VALUE]

    def _sketcher(self, program: HarnessedProgram, api: Any) -> Sketcher | None:
        if not self.draws:
            return None
        if self.props:
            return Sketcher(program, api.command)
        sketcher = MouseSketcher(program, api.command)
        api.moveForward = sketcher.before_each(api.moveForward)
        return sketcher


def _plain(value: object, depth: int) -> object:
    """Returns a value that its `repr` describes in full."""
    if value is None or type(value) in (bool, int, str):
        return value
    if isinstance(value, float):
        return value if math.isfinite(value) else str(value)
    if depth and isinstance(value, Mapping):
        return {_key(key, depth - 1): _plain(part, depth - 1) for key, part in value.items()}
    if depth and isinstance(value, set | frozenset):
        return {_key(part, depth - 1) for part in value}
    if depth and isinstance(value, tuple | list | deque):
        parts = [_plain(part, depth - 1) for part in value]
        return tuple(parts) if isinstance(value, tuple) else parts
    return f"<{type(value).__name__}>"


def _key(value: object, depth: int) -> object:
    """No literal has a frozen set, so within a key or a set it becomes a tuple in a fixed order."""
    if depth and isinstance(value, frozenset):
        return tuple(sorted((_key(part, depth - 1) for part in value), key=repr))
    if depth and isinstance(value, tuple):
        return tuple(_key(part, depth - 1) for part in value)
    return _plain(value, 0)
