"""An editor's draft, saved with its undo and redo."""

from typing import Generic, NamedTuple, TypeVar

from engine import history
from engine.addresses import Address
from engine.errors import InputError
from engine.formats.versions import Codec
from engine.grid import Grid, Square
from engine.saves.formats import Section
from web.shell.actions import Say
from web.shell.context import Context
from web.shell.games import words
from web.shell.keys import EXPLORING, LETTERS, UNDOING, by_direction, key_map
from web.shell.saves import Entry
from web.shell.screen import Status

T = TypeVar("T")

EDITOR_KEYS = key_map(EXPLORING, UNDOING, by_direction(LETTERS, "switch_wall"))


def cursor_square(context: Context, grid: Grid) -> Square:
    square = context.foreground.cursor
    if square is None or square not in grid.squares:
        raise InputError(words.CHOOSE_A_SQUARE)
    return square


class DraftView(NamedTuple):
    can_undo: bool
    can_redo: bool


class Draft(Generic[T]):
    def __init__(self, context: Context, address: Address, first: T, codec: Codec[T]) -> None:
        """A code in the address is taken in as an edit, so it can be undone."""
        self._first, self._codec, key = first, codec, address.route
        self._value = Entry(context.saves, Section.DRAFTS, key, codec)
        self._history = Entry(context.saves, Section.DRAFTS, f"{key} history", history.FORMAT.codec)
        self._opened = codec.read(address.argument) if address.argument else None
        if self._opened:
            self.edit(self._opened)

    @property
    def value(self) -> T:
        return self._value.value or self._first

    @property
    def is_begun(self) -> bool:
        return self._value.value is not None

    def begin(self, value: T) -> None:
        """Takes the place of the first draft, which undo will not bring back."""
        self._value.put(value)

    def edit(self, value: T) -> None:
        before = self._so_far()
        self._keep(before, before.edit(self._codec.write(value)), value)

    def do_undo(self) -> Say | None:
        return self._step(self._so_far().undo(), words.UNDONE)

    def do_redo(self) -> Say | None:
        return self._step(self._so_far().redo(), words.REDONE)

    def status(self, otherwise: str, opened: str = words.OPENED) -> Status:
        return Status(opened if self.value is self._opened else otherwise)

    def view(self) -> DraftView:
        steps = self._history.value or history.History("")
        return DraftView(bool(steps.earlier), bool(steps.later))

    def _so_far(self) -> history.History:
        """An import or an older release may have changed the draft and not its history."""
        code = self._codec.write(self.value)
        return (self._history.value or history.History(code)).edit(code)

    def _step(self, after: history.History, report: str) -> Say | None:
        if after == (before := self._so_far()):
            return None
        self._keep(before, after, self._codec.read(after.present))
        return Say(report)

    def _keep(self, before: history.History, after: history.History, value: T) -> None:
        if after is not before:
            self._history.put(after)
            self._value.put(value)
