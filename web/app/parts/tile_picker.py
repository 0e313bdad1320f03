"""Picking the four boxed tiles of a board. Those picked so far are kept in the address."""

import re
from collections.abc import Callable
from functools import partial, reduce
from types import MappingProxyType
from typing import NamedTuple

from engine.errors import InputError
from engine.ricochet import tiles
from engine.ricochet.building import gallery
from web.app.core.actions import Action, Drag, Explore, FollowUp, Press, Tap
from web.app.core.controls import ARROWS, Keys, by_direction
from web.app.core.view import Display, Squares, Status
from web.words import tile_picker as words

ARGUMENT = "tiles"
PICKING_KEYS: Keys = MappingProxyType(
    {**by_direction(ARROWS, Explore), "z": Press.STEP_BACK, "escape": Press.LEAVE}
)


class PickerView(NamedTuple):
    can_step_back: bool
    can_cancel: bool


class TilePicker:
    def __init__(self, argument: str, on_picked: Callable[[tiles.Layout], object]) -> None:
        """It is open if the address's argument is one of its own."""
        self._on_picked = on_picked
        self._picked = _read(argument) if argument.startswith(ARGUMENT) else None

    @property
    def is_open(self) -> bool:
        return self._picked is not None

    @property
    def argument(self) -> str:
        digits = "".join(f"{tile:x}" for tile in self._picked or ())
        return f"{ARGUMENT}-{digits}" if digits else ARGUMENT * self.is_open

    def act(self, action: Action) -> FollowUp:
        """Any action that is not its own closes it."""
        if action is Press.PICK_TILES:
            self._picked = ()
            return None
        if (picked := self._picked) is None:
            return action
        match action:
            case Press.STEP_BACK:
                self._picked = picked[:-1]
            case Tap(point) if (tile := gallery.tile_under(point)) in tiles.left_in_box(picked):
                self._pick(tiles.with_tile(picked, tile))
            case Tap() | Drag():
                pass
            case _:
                self._picked = None
                return action
        return None

    def view(self, *, can_cancel: bool = True) -> PickerView | None:
        return PickerView(bool(self._picked), can_cancel) if self.is_open else None

    def display(self, view: object) -> Display | None:
        if (picked := self._picked) is None:
            return None
        corner, first = len(picked), tiles.left_in_box(picked)[0]
        return Display(
            view,
            gallery.scene(picked),
            Status(words.next_tile(corner)),
            words.HEADING,
            keys=words.KEYS,
            squares=Squares(gallery.GRID, first, partial(words.tile, picked), gallery.tile_box),
        )

    def _pick(self, picked: tiles.Layout) -> None:
        is_whole = len(picked) == len(tiles.CORNERS)
        self._picked = None if is_whole else picked
        if is_whole:
            self._on_picked(picked)


def _read(argument: str) -> tiles.Layout:
    if not (found := re.fullmatch(rf"{ARGUMENT}(?:-([0-9a-f]{{1,3}}))?", argument)):
        raise InputError(words.BAD_TILES)
    none: tiles.Layout = ()
    return reduce(tiles.with_tile, (int(digit, 16) for digit in found[1] or ""), none)
