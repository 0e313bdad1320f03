"""An editor's draft, saved with its undo and redo."""

from types import MappingProxyType
from typing import Generic, NamedTuple, TypeVar

from engine import history
from engine.addresses import Address
from engine.errors import InputError
from engine.formats.versions import Codec
from engine.grid import Direction, Grid, Square, Wall
from engine.saves.formats import Section
from web.app.core.actions import Action, DataAction, Explore, FollowUp, Press, Say
from web.app.core.context import Context
from web.app.core.controls import ARROWS, LETTERS, Keys, by_direction
from web.app.core.saves import Entry
from web.app.core.view import Status
from web.words import editors as words

T = TypeVar("T")


class SwitchWall(DataAction):
    side: Direction

    def at_cursor(self, context: Context, grid: Grid) -> Wall:
        return cursor_square(context, grid), self.side


def cursor_square(context: Context, grid: Grid) -> Square:
    if context.overlay.cursor is None or context.overlay.cursor not in grid.squares:
        raise InputError(words.CHOOSE_A_SQUARE)
    return context.overlay.cursor


EDITOR_KEYS: Keys = MappingProxyType(
    {
        **by_direction(ARROWS, Explore),
        **by_direction(LETTERS, SwitchWall),
        "z": Press.UNDO,
        "y": Press.REDO,
    }
)


class DraftView(NamedTuple):
    can_undo: bool
    can_redo: bool


class Draft(Generic[T]):
    def __init__(self, context: Context, address: Address, first: T, codec: Codec[T]) -> None:
        """A code in the address is taken in as an edit, so it can be undone."""
        self._first, self._codec, key = first, codec, address.mode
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
        """In place of `first`, which undo will not bring back."""
        self._value.put(value)

    def edit(self, value: T) -> None:
        before = self._so_far()
        self._keep(before, before.edit(self._codec.write(value)), value)

    def act(self, action: Action) -> FollowUp:
        if action not in (Press.UNDO, Press.REDO):
            return action
        before = self._so_far()
        after = before.undo() if action is Press.UNDO else before.redo()
        self._keep(before, after, self._codec.read(after.present))
        return (
            None if after is before else Say(words.UNDONE if action is Press.UNDO else words.REDONE)
        )

    def status(self, otherwise: str, opened: str = words.OPENED) -> Status:
        return Status(opened if self.value is self._opened else otherwise)

    def view(self) -> DraftView:
        steps = self._history.value or history.History("")
        return DraftView(bool(steps.earlier), bool(steps.later))

    def _so_far(self) -> history.History:
        """An import or an older release may have changed the draft and not its history."""
        code = self._codec.write(self.value)
        return (self._history.value or history.History(code)).edit(code)

    def _keep(self, before: history.History, after: history.History, value: T) -> None:
        if after is not before:
            self._history.put(after)
            self._value.put(value)
