"""How the box's tiles look when they are laid out to be picked."""

import math
from collections.abc import Iterator
from functools import lru_cache

from engine import picture
from engine.grid import Direction, Grid, Square
from engine.picture import Box, Point, Scene, Shape, box_around, rounded
from engine.ricochet import drawing, tiles
from engine.ricochet.board import Symbol

_SIDE = tiles.SIDE // 2
_PITCH = _SIDE + 1
_WIDTH = tiles.CLASSES * _PITCH - 1
_DIVIDE = -1  # the tiles picked so far lie in a row above this line
_TOP = _DIVIDE - _PITCH

GRID = Grid.build(tiles.CLASSES, len(tiles.TILES) // tiles.CLASSES)  # a square for each tile
FRAME = Box(0, _TOP, _WIDTH, _WIDTH - _TOP).grown(0.4)


def tile_box(tile: tiles.Tile) -> Box:
    row, column = GRID.row_column(tile)
    return Box(column * _PITCH, row * _PITCH, _SIDE, _SIDE)


def tile_under(point: Point) -> tiles.Tile | None:
    """Returns the tile nearest to a point, or None in the row of tiles already picked."""
    nearest = min(tiles.TILES, key=lambda tile: math.dist(point, tile_box(tile).middle))
    return nearest if point.y > _DIVIDE else None


@lru_cache(maxsize=1)
def scene(picked: tiles.Layout) -> Scene:
    """Draws the tiles picked, and those that the box then allows, turned for the next corner.

    Each keeps its place, so a second press where one was picked finds nothing there.
    """
    divide = picture.line([Point(0, _DIVIDE), Point(_WIDTH, _DIVIDE)])
    parts = [Shape(divide, stroke="line", width=0.14)]
    for corner in range(len(tiles.CORNERS)):
        box = tile_box(corner)._replace(top=_TOP)
        if corner < len(picked):
            parts += _tile(picked[corner], corner, box)
        else:
            parts += _gap(corner, box, is_next=corner == len(picked))
    for tile in tiles.left_in_box(picked):
        parts += _tile(tile, len(picked), tile_box(tile))
    return Scene(FRAME, tuple(parts))


def _tile(tile: tiles.Tile, corner: int, box: Box) -> Iterator[Shape]:
    """Draws one tile. It is small, so its targets are filled in and not outlined."""
    walls, targets = tiles.laid(tile, corner)

    def at(square: Square) -> Point:
        x, y = picture.centre_of(tiles.EMPTY, square)
        return Point(box.left + x % _SIDE, box.top + y % _SIDE)

    yield Shape(rounded(box.grown(0.1), 0.5), fill="floor", stroke="line", width=0.14)
    yield Shape(rounded(box_around(at(tiles.HUB[corner]), 1.1), 0.35), fill="wall")
    for target in targets:
        colour = drawing.colour_of(target.robot)
        yield drawing.symbol_shape(target.symbol or Symbol.CIRCLE, at(target.square), 0.42, colour)
    for barrier in tiles.barriers_of(tile, corner):
        yield drawing.diagonal(barrier, at(barrier.square), 0.42, 0.3)
    yield Shape(
        "".join(_side(at(square), side) for square, side in walls), stroke="wall", width=0.2
    )


def _side(middle: Point, side: Direction) -> str:
    left, top, _, _ = box_around(middle, 1)
    corners = [Point(left + x, top + y) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))]
    return picture.line(corners[side : side + 2])


def _gap(corner: int, box: Box, *, is_next: bool) -> Iterator[Shape]:
    """Draws the gap for a tile still to be picked: a little board, with that corner filled."""
    colour, width, dash = ("brand", 0.25, 0) if is_next else ("faint", 0.08, 0.3)
    yield Shape(rounded(box, 0.6), stroke=colour, width=width, dash=dash)
    x, y = box.middle
    for quarter, (across, down) in enumerate(((-1, -1), (1, -1), (1, 1), (-1, 1))):
        path = rounded(box_around(Point(x + across, y + down), 1.7), 0.4)
        yield Shape(path, fill=colour, opacity=1 if quarter == corner else 0.2)
