"""What a line drawn with a finger does in an editor: it puts up walls, or takes them down."""

import math
from collections.abc import Container, Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

from engine import picture
from engine.grid import Direction, Grid, Square, Wall
from engine.picture import Picture, Point, Shape

# The pen moves on when the finger is this many squares from it. More than a half forgives a wobble.
PULL = 0.7
SAMPLES_A_SQUARE = 4
GRIP = 0.33  # A drag that begins this near to a piece's centre moves it, and draws no wall.
SUBJECT = "draft"  # An editor's scene has this subject, so that an edit leaves it zoomed.


class WallStroke(NamedTuple):
    changed: tuple[Wall, ...]
    erases: bool

    def applied(self, grid: Grid) -> Grid:
        return Grid.build(grid.width, grid.height, set(grid.walls()) ^ set(self.changed))

    def sketch(self, grid: Grid) -> Picture:
        lines, width = picture.wall_lines(grid, self.changed), 1.4 * picture.wall_width(grid)
        if self.erases:
            return Shape(lines, "", "floor", width), Shape(lines, "", "red", width, opacity=0.3)
        return (Shape(lines, "", "focus", width),)


class BlockStroke(NamedTuple):
    changed: tuple[Square, ...]
    erases: bool

    def sketch(self, grid: Grid) -> Picture:
        tiles = picture.tiles(grid, self.changed)
        if self.erases:
            return Shape(tiles, "floor"), Shape(tiles, "red", opacity=0.2)
        return (Shape(tiles, "focus"),)


def along_lines(grid: Grid, path: Sequence[Point]) -> WallStroke:
    """The first wall touched decides whether it draws or erases. Going back changes nothing."""
    posts = list(_pen_stops(path))
    if len(posts) == 1:  # It is too short to reach a second post, as a tap that slips is.
        posts = _nearest_line(path[len(path) // 2])
    walls = dict.fromkeys(filter(None, (_wall(grid, *ends) for ends in pairwise(posts))))
    erases = bool(walls) and grid.is_walled(*next(iter(walls)))
    return WallStroke(tuple(wall for wall in walls if grid.is_walled(*wall) == erases), erases)


def across_squares(
    grid: Grid, path: Sequence[Point], solid: Container[Square], spared: Container[Square]
) -> BlockStroke:
    """The first square touched decides whether it fills or clears. It passes over the `spared`."""
    stops = _pen_stops([Point(x - 0.5, y - 0.5) for x, y in path])
    touched = dict.fromkeys(grid.square(y, x) for x, y in stops if grid.contains(y, x))
    squares = [square for square in touched if square not in spared]
    erases = bool(squares) and squares[0] in solid
    return BlockStroke(tuple(square for square in squares if (square in solid) == erases), erases)


def carrying(grid: Grid, path: Sequence[Point], colour: str) -> Picture:
    """Shows where a piece that is being dragged would be put down."""
    if (square := picture.square_at(grid, path[-1])) is None:
        return ()
    outline = picture.rounded(picture.square_box(grid, square), 0.25)
    return (
        Shape(
            picture.line([path[0], picture.centre_of(grid, square)]), "", colour, 0.08, dash=0.12
        ),
        Shape(outline, colour, opacity=0.35),
        Shape(outline, "", colour, 0.1),
    )


def _pen_stops(path: Sequence[Point]) -> Iterator[tuple[int, int]]:
    """The whole points that a pen visits as the finger pulls it along, each next to the last."""
    x, y = round(path[0].x), round(path[0].y)
    yield x, y
    for finger_x, finger_y in _filled_in(path):
        while max(abs(finger_x - x), abs(finger_y - y)) > PULL:
            if abs(finger_x - x) > abs(finger_y - y):
                x += 1 if finger_x > x else -1
            else:
                y += 1 if finger_y > y else -1
            yield x, y


def _filled_in(path: Sequence[Point]) -> Iterator[tuple[float, float]]:
    """A fast finger is reported only here and there."""
    for (x, y), end in pairwise(path):
        count = math.ceil(math.dist((x, y), end) * SAMPLES_A_SQUARE)
        for step in range(1, count + 1):
            yield x + (end.x - x) * step / count, y + (end.y - y) * step / count


def _nearest_line(point: Point) -> list[tuple[int, int]]:
    x, y = point
    if abs(x - round(x)) < abs(y - round(y)):
        return [(round(x), math.floor(y)), (round(x), math.floor(y) + 1)]
    return [(math.floor(x), round(y)), (math.floor(x) + 1, round(y))]


def _wall(grid: Grid, post: tuple[int, int], next_post: tuple[int, int]) -> Wall | None:
    """The wall between two posts, or None on the rim and beyond it."""
    x, y = min(post, next_post)
    is_upright = post[0] == next_post[0]
    row, column = (y, x - 1) if is_upright else (y - 1, x)
    if not (grid.contains(row, column) and grid.contains(y, x)):
        return None
    return grid.square(row, column), Direction.RIGHT if is_upright else Direction.DOWN
