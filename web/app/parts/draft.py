"""An editor's draft, saved with its undo and redo."""

from collections.abc import Callable
from types import MappingProxyType
from typing import Any, Generic, NamedTuple, TypeVar

from engine import history
from engine.addresses import Address
from engine.errors import InputError
from engine.game import Game, Rules
from engine.grid import Direction, Grid, Square, Wall
from engine.picture import Point, nearest_side
from engine.saves.formats import Section
from web.app.core.actions import DataAction, Explore, Press, Say
from web.app.core.context import Context
from web.app.core.controls import ARROWS, LETTERS, Keys, by_direction
from web.app.core.saves import Entry
from web.words import editors as words

T = TypeVar("T", bound=Rules[Any, Any])


class SwitchWall(DataAction):
    side: Direction  # of the cursor's square


EDITOR_KEYS: Keys = MappingProxyType(
    by_direction(ARROWS, Explore)
    | by_direction(LETTERS, SwitchWall)
    | {"z": Press.UNDO, "y": Press.REDO}
)


class DraftView(NamedTuple):
    can_undo: bool
    can_redo: bool


class Draft(Generic[T]):
    def __init__(
        self,
        context: Context,
        address: Address,
        first: T,
        read_code: Callable[[str], Game[T, Any, Any]],
        write_code: Callable[[Any], str],
    ) -> None:
        """A code in the address is taken in as an edit, so it can be undone."""
        self._read: Callable[[str], T] = lambda code: read_code(code).puzzle
        self._write: Callable[[T], str] = lambda puzzle: write_code(Game.begin(puzzle))
        self._first, record = first, history.FORMAT
        self._value = Entry(context.saves, (Section.DRAFTS, address.mode), self._read, self._write)
        place = Section.DRAFTS, f"{address.mode} history"
        self._history = Entry(context.saves, place, record.from_text, record.as_text)
        self._opened = self._read(address.argument) if address.argument else None
        if self._opened:
            self.edit(self._opened)

    @property
    def value(self) -> T:
        return self._value.value or self._first

    def edit(self, value: T) -> None:
        if (edited := self._so_far().edit(self._write(value))) != self._so_far():
            self._history.put(edited)
            self._value.put(value)

    def step(self, press: Press) -> Say | None:
        before = self._so_far()
        if (after := before.undo() if press is Press.UNDO else before.redo()) is before:
            return None
        self._value.put(self._read(after.present))
        self._history.put(after)
        return Say(words.UNDONE if press is Press.UNDO else words.REDONE)

    def status(self, otherwise: str) -> str:
        return words.OPENED if self.value is self._opened else otherwise

    def view(self) -> DraftView:
        stored = self._history.value or history.History("")
        return DraftView(bool(stored.earlier), bool(stored.later))

    def _so_far(self) -> history.History:
        """An import or an older release may have changed the draft and not its history."""
        code = self._write(self.value)
        return (self._history.value or history.History(code)).edit(code)


def wall_at(grid: Grid, square: Square, point: Point) -> Wall:
    if (side := nearest_side(grid, square, point)) is None:
        raise InputError(words.CHOOSE_A_SIDE)
    return square, side


def cursor_square(context: Context, grid: Grid) -> Square:
    if context.overlay.cursor is None or context.overlay.cursor not in grid.squares:
        raise InputError(words.CHOOSE_A_SQUARE)
    return context.overlay.cursor
