"""Picking the four boxed tiles of a board. Those picked so far are kept in the address."""

import re
from collections.abc import Callable
from functools import partial, reduce
from typing import NamedTuple

from engine.errors import InputError
from engine.picture import Point
from engine.ricochet import tiles
from engine.ricochet.building import gallery
from web.ricochet.tiles import words
from web.shell.keys import EXPLORING, key_map
from web.shell.screen import Display, Squares, Status, stats

ARGUMENT = "tiles"
PICKING_KEYS = key_map(EXPLORING, {"z": "take_back_tile", "escape": "cancel_tiles"})


class PickerView(NamedTuple):
    can_step_back: bool
    can_cancel: bool


class TilePicker:
    """A screen has one of these while tiles are being picked."""

    def __init__(self, argument: str, on_done: Callable[[tiles.Layout | None], object]) -> None:
        """`argument` is from the address. `on_done` hears None if the picking is cancelled."""
        self._picked, self._on_done = _read(argument), on_done

    @property
    def argument(self) -> str:
        digits = "".join(f"{tile:x}" for tile in self._picked)
        return f"{ARGUMENT}-{digits}" if digits else ARGUMENT

    @property
    def squares(self) -> Squares:
        first, describe = tiles.left_in_box(self._picked)[0], partial(words.tile, self._picked)
        return Squares(gallery.GRID, first, describe, gallery.tile_box)

    def do_tap(self, point: Point) -> None:
        if (tile := gallery.tile_under(point)) not in tiles.left_in_box(self._picked):
            return
        self._picked = tiles.with_tile(self._picked, tile)
        if len(self._picked) == len(tiles.CORNERS):
            self._on_done(self._picked)

    def do_drag(self, _start: Point, _end: Point) -> None:
        """A slip of the finger must not reach the board that the tiles cover."""

    def do_take_back_tile(self) -> None:
        self._picked = self._picked[:-1]

    def do_cancel_tiles(self) -> None:
        self._on_done(None)

    def view(self, *, can_cancel: bool = True) -> PickerView:
        return PickerView(bool(self._picked), can_cancel)

    def display(self, view: object) -> Display:
        status, scene = Status(words.next_tile(len(self._picked))), gallery.scene(self._picked)
        count = stats([(f"{len(self._picked)}/{len(tiles.CORNERS)}", words.PICKED)])
        return Display(view, status, words.HEADING, scene=scene, stats=count, keys=words.KEYS)


def _read(argument: str) -> tiles.Layout:
    if not (found := re.fullmatch(rf"{ARGUMENT}(?:-([0-9a-f]{{1,3}}))?", argument)):
        raise InputError(words.BAD_TILES)
    none: tiles.Layout = ()
    return reduce(tiles.with_tile, (int(digit, 16) for digit in found[1] or ""), none)
