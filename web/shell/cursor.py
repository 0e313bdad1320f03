"""Exploring a board square by square, and clicking there, from the keyboard."""

from engine.grid import Direction, Square
from engine.picture import Box, Scene, Shape, rounded, square_box
from web.shell.actions import Action, FollowUp, Say
from web.shell.context import Foreground
from web.shell.keys import ARROWS, by_direction, key_map
from web.shell.screen import Squares

SHIFTED_ARROWS = by_direction((f"shift+{arrow}" for arrow in ARROWS), "explore")
AT_CURSOR = key_map({"enter": "tap_at_cursor", " ": "tap_at_cursor", "escape": "hide_cursor"})


class Cursor:
    def __init__(self, foreground: Foreground, squares: Squares | None) -> None:
        self._foreground, self._squares = foreground, squares

    def do_explore(self, direction: Direction) -> FollowUp:
        at, squares = self._foreground.cursor, self._squares
        if squares is None or at is None or at not in squares.grid.squares:
            return self._move_to(squares.first if squares else None)
        beyond = squares.grid.beside(at, direction)
        return self._move_to(at if beyond is None else beyond)

    def do_tap_at_cursor(self) -> FollowUp:
        at, squares = self._foreground.cursor, self._squares
        if squares is None or at is None or at not in squares.grid.squares:
            return self._move_to(squares.first if squares else None)
        return Action("tap", _box(squares, at).middle)

    def do_hide_cursor(self) -> None:
        self._foreground.cursor = None

    def _move_to(self, square: Square | None) -> Say | None:
        self._foreground.cursor = square
        if square is None or self._squares is None:
            return None
        return Say(self._squares.describe(square), seen="")


def drawn_on(scene: Scene, cursor: Square | None, squares: Squares | None) -> Scene:
    if squares is None or cursor is None or cursor not in squares.grid.squares:
        return scene
    box = _box(squares, cursor)
    ring = Shape(
        rounded(box, box.width / 6),
        stroke="focus",
        width=min(scene.frame.width / 140, box.width / 4),
    )
    return scene._replace(cues=(*scene.cues, ring), focus=box.middle)


def _box(squares: Squares, square: Square) -> Box:
    return squares.box(square) if squares.box else square_box(squares.grid, square)
