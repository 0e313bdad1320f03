"""Exploring a board square by square, and clicking there, from the keyboard."""

from engine.grid import Square
from engine.picture import Box, Scene, Shape, rounded, square_box
from web.app.core.actions import Action, Explore, FollowUp, Press, Say, Tap
from web.app.core.view import Squares


def after(
    action: Action, cursor: Square | None, squares: Squares | None
) -> tuple[Square | None, FollowUp]:
    if squares is None or action is Press.HIDE_CURSOR:
        return None, None
    if cursor is None or cursor not in squares.grid.squares:
        return squares.first, Say(squares.describe(squares.first))
    if not isinstance(action, Explore):
        return cursor, Tap(_box(squares, cursor).middle)
    beyond = squares.grid.beside(cursor, action.direction)
    cursor = cursor if beyond is None else beyond
    return cursor, Say(squares.describe(cursor))


def drawn_on(scene: Scene, cursor: Square | None, squares: Squares | None) -> Scene:
    if squares is None or cursor is None or cursor not in squares.grid.squares:
        return scene
    box = _box(squares, cursor)
    ring = Shape(rounded(box, box.width / 6), stroke="focus", width=scene.frame.width / 140)
    return scene._replace(cues=(*scene.cues, ring))


def _box(squares: Squares, square: Square) -> Box:
    return squares.box(square) if squares.box else square_box(squares.grid, square)
