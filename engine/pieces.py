"""The robots and the goal's star, which both games share. A robot is centred on the origin."""

from engine import picture
from engine.grid import Grid, Square
from engine.picture import ORIGIN, Label, Picture, Point, Shape, box_around, circle, rounded

# Each head runs from the left shoulder to the right, and gives a robot an outline of its own.
AERIAL = "V-.17q0-.17 .17-.17H-.025v-.03a.066 .066 0 1 1 .05 0v.03H.22q.17 0 .17 .17"
DOME = "V-.05a.39 .39 0 0 1 .78 0"
POINTED_EARS = "V-.41q0-.07 .06-.04L-.17-.35H.17L.33-.45q.06-.03 .06 .04"
PEAK = "V-.19q0-.08 .07-.125L-.06-.45q.06-.03 .12 0L.32-.315q.07 .045 .07 .125"
ROUND_EARS = "V-.22A.135 .135 0 1 1-.17-.35H.17A.135 .135 0 1 1 .39-.22"
HEADS = (AERIAL, DOME, POINTED_EARS, PEAK, ROUND_EARS)

_BASE = "V.23q0 .2-.2 .2H-.19q-.2 0-.2-.2z"
_SHADE = "M-.39 .16q0 .2 .2 .2H.19q.2 0 .2-.2" + _BASE
_VISOR = rounded(picture.Box(-0.28, -0.275, 0.56, 0.25), 0.125)
_EYES = circle(Point(-0.12, -0.15), 0.066) + circle(Point(0.12, -0.15), 0.066)
_SMILE = "M-.13 .13q.13 .13 .26 0"
# A thumbnail's piece is a square wide, or this share of the board's side if that is more.
THUMBNAIL_SHARE = 0.1


def robot(head: str, colour: str, number: str = "") -> Picture:
    """A robot with no number has room to smile."""
    ink = f"on-{colour}"
    smile = Shape(_SMILE, stroke=ink, width=0.06)
    return (
        Shape(f"M-.39 0{head}{_BASE}", fill=colour),
        Shape(_SHADE, fill="visor", opacity=0.22),
        Shape(_VISOR, fill="visor"),
        Shape(_EYES, fill="eye"),
        Label(number, Point(0, 0.18), 0.44, ink) if number else smile,
    )


def glow(colour: str) -> Picture:
    """Goes under the selected robot. The walls beside it show through."""
    outline = circle(ORIGIN, 0.57)
    return Shape(outline, colour, opacity=0.3), Shape(outline, stroke=colour, width=0.06)


def star(at: Point, radius: float, colour: str) -> Shape:
    """The stroke rounds its points."""
    lowered = Point(at.x, at.y + radius * 0.07)
    return Shape(picture.star(lowered, radius * 0.9), colour, colour, radius * 0.24)


def thumbnail_size(grid: Grid) -> float:
    return max(0.86, picture.longest_side(grid) * THUMBNAIL_SHARE)


def thumbnail_place(grid: Grid, square: Square) -> Point:
    """The square's centre, moved in as far as keeps a large piece off the rim."""
    (x, y), margin = picture.centre_of(grid, square), thumbnail_size(grid) / 2
    return Point(
        min(max(x, margin), grid.width - margin), min(max(y, margin), grid.height - margin)
    )


def thumbnail_robot(grid: Grid, square: Square, colour: str) -> Picture:
    at, size = thumbnail_place(grid, square), thumbnail_size(grid)
    left, right = (Point(at.x + way * size * 0.15, at.y - size * 0.12) for way in (-1, 1))
    return (
        Shape(rounded(box_around(at, size), size * 0.3), fill=colour),
        Shape(picture.line([left, right]), stroke="visor", width=size * 0.36),
        Shape(circle(left, size * 0.09) + circle(right, size * 0.09), fill="eye"),
    )
