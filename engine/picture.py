"""Pictures as plain data, so that a canvas and an SVG file can show the same board.

One unit is one square. Outlines are SVG path data, and colours are names that the page's
style sheet defines.
"""

import math
from collections.abc import Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from engine.errors import InputError
from engine.grid import Direction, Grid, Square, Wall
from engine.messages import msg


class Point(NamedTuple):
    x: float
    y: float


class Box(NamedTuple):
    left: float
    top: float
    width: float
    height: float

    @property
    def middle(self) -> Point:
        return Point(self.left + self.width / 2, self.top + self.height / 2)

    def holds(self, point: Point) -> bool:
        return 0 <= point.x - self.left <= self.width and 0 <= point.y - self.top <= self.height

    def grown(self, margin: float) -> "Box":
        left, top, width, height = self
        return Box(left - margin, top - margin, width + 2 * margin, height + 2 * margin)


class Shape(NamedTuple):
    path: str
    fill: str = ""
    stroke: str = ""
    width: float = 0.0
    dash: float = 0.0
    opacity: float = 1.0

    @property
    def dashes(self) -> tuple[float, float]:
        """The lengths of a dash and of the gap after it."""
        return self.dash, self.dash * 1.3


class Label(NamedTuple):
    text: str
    at: Point
    size: float
    colour: str


Picture: TypeAlias = tuple[Shape | Label, ...]

ORIGIN = Point(0, 0)


class Arrival(NamedTuple):
    """The move that brought a piece here. It is felt only if the piece was last at `start`."""

    start: Point
    knocks: bool = False  # A slide ends in a knock, and a walk does not.
    blocker: str = ""  # the key of the piece that it knocks against, if that is not a wall


@dataclass(frozen=True, eq=False)
class Bump:
    """A move that was refused. No two are equal, so each try is felt."""

    key: str
    direction: Direction


class Tune(Enum):
    GO = auto()
    SOLVED = auto()
    MISSED = auto()
    OVER = auto()
    TRIUMPH = auto()


class Chime(NamedTuple):
    """A sound that no piece makes. It is heard once, when it first appears in a scene."""

    tune: Tune
    moment: float  # This tells it from the last chime with the same tune.


class Sprite(NamedTuple):
    """A piece that glides when its place changes."""

    key: str
    at: Point
    picture: Picture
    via: tuple[Point, ...] = ()  # the stops on its way here, if it did not come straight
    turns: float = 0.0  # clockwise, in whole turns
    # These are the ways here. The sprite takes one that starts where it last was.
    tracks: tuple[tuple[Point, ...], ...] = ()
    arrival: Arrival | None = None


class Scene(NamedTuple):
    frame: Box
    backdrop: Picture  # when this changes it is a new board, and nothing glides
    marks: Picture = ()
    notes: Picture = ()  # These go over the marks, and are kept apart since text is slow to draw.
    cues: Picture = ()  # These are held back until the pieces are at rest.
    sprites: tuple[Sprite, ...] = ()
    celebration: Point | None = None
    glides: bool = True
    bump: Bump | None = None
    chime: Chime | None = None
    # A scene with a subject can be zoomed, and stays so until its subject or its frame changes.
    subject: object = None
    focus: Point | None = None  # A zoomed view goes here whenever this changes.


NO_SCENE = Scene(Box(0, 0, 1, 1), ())


def portrait(piece: Picture) -> Scene:
    """One piece by itself, for a button or a heading."""
    return Scene(box_around(ORIGIN, 1), piece)


def extent(grid: Grid) -> Box:
    return Box(0, 0, grid.width, grid.height)


def centre_of(grid: Grid, square: Square) -> Point:
    row, column = grid.row_column(square)
    return Point(column + 0.5, row + 0.5)


def square_at(grid: Grid, point: Point) -> Square | None:
    row, column = math.floor(point.y), math.floor(point.x)
    return grid.square(row, column) if grid.contains(row, column) else None


def square_box(grid: Grid, square: Square) -> Box:
    return box_around(centre_of(grid, square), 1)


def nearest_wall(grid: Grid, square: Square, point: Point) -> Wall:
    middle = centre_of(grid, square)
    if point == middle:  # A click made with the keyboard lands exactly in the middle.
        raise InputError(msg("Press U, R, D or L for the side to switch."))
    across, down = point.x - middle.x, point.y - middle.y
    nearness = (-down, across, down, -across)
    return square, max(Direction, key=lambda side: nearness[side])


def aimed_at(grid: Grid, point: Point, *, is_wall: bool) -> set[Square | None]:
    """Returns the square under a point, or else the squares on both sides of the nearest wall."""
    square = square_at(grid, point)
    if square is None or not is_wall or point == centre_of(grid, square):
        return {square}
    return {square, grid.beside(*nearest_wall(grid, square, point))}


def heading(start: Point, end: Point) -> Direction:
    across, down = end.x - start.x, end.y - start.y
    if abs(across) > abs(down):
        return Direction.RIGHT if across > 0 else Direction.LEFT
    return Direction.DOWN if down > 0 else Direction.UP


def line(points: Iterable[Point]) -> str:
    return "M" + "L".join(f"{x:.3f} {y:.3f}" for x, y in points)


def circle(at: Point, radius: float) -> str:
    arc = f"a{radius:.3f} {radius:.3f} 0 1 0"
    return f"M{at.x - radius:.3f} {at.y:.3f}{arc} {2 * radius:.3f} 0{arc} {-2 * radius:.3f} 0z"


def polygon(at: Point, radius: float, corners: int) -> str:
    """A regular polygon with a corner at the top."""
    angles = (math.tau * corner / corners for corner in range(corners))
    points = (Point(at.x + radius * math.sin(a), at.y - radius * math.cos(a)) for a in angles)
    return line(points) + "z"


def star(at: Point, radius: float, points: int = 5, waist: float = 0.5) -> str:
    """`waist` is how far out the notches lie, as a share of the radius."""
    spokes = (
        (math.pi * n / points, radius * waist if n % 2 else radius) for n in range(2 * points)
    )
    return line(Point(at.x + r * math.sin(a), at.y - r * math.cos(a)) for a, r in spokes) + "z"


def rounded(box: Box, radius: float) -> str:
    across, down = box.width - 2 * radius, box.height - 2 * radius
    r = f"{radius:.3f}"
    arc = f"a{r} {r} 0 0 1"
    return (
        f"M{box.left + radius:.3f} {box.top:.3f}h{across:.3f}{arc} {r} {r}v{down:.3f}{arc} -{r} {r}"
        f"h{-across:.3f}{arc} -{r} -{r}v{-down:.3f}{arc} {r} -{r}z"
    )


def box_around(at: Point, side: float) -> Box:
    return Box(at.x - side / 2, at.y - side / 2, side, side)


def tiles(grid: Grid, squares: Iterable[Square]) -> str:
    return "".join(f"M{s % grid.width} {s // grid.width}h1v1h-1z" for s in squares)


def blocks(grid: Grid, squares: Collection[Square], colour: str) -> Shape:
    """Solid squares, with rounded corners. Each run along a row or a column is one rectangle."""
    radius, runs = wall_width(grid), []
    for way in (Direction.RIGHT, Direction.DOWN):
        for square in sorted(squares):
            if grid.beside(square, way.opposite) in squares:
                continue
            last = square
            while (beyond := grid.beside(last, way)) is not None and beyond in squares:
                last = beyond
            (top, left), (bottom, right) = grid.row_column(square), grid.row_column(last)
            if last != square or way is Direction.RIGHT:
                x, y = left + radius, top + radius
                runs.append(f"M{x:g} {y:g}H{right + 1 - radius:g}V{bottom + 1 - radius:g}H{x:g}z")
    return Shape("".join(runs), colour, colour, 2 * radius)


def route(grid: Grid, squares: Sequence[Square]) -> str:
    return line(centre_of(grid, square) for square in squares)


def wall_lines(grid: Grid, walls: Iterable[Wall]) -> str:
    strokes = []
    for square, side in walls:
        row, column = grid.row_column(square)
        x = column + 1 if side == Direction.RIGHT else column
        y = row + 1 if side == Direction.DOWN else row
        strokes.append(f"M{x} {y}{'v' if side % 2 else 'h'}1")
    return "".join(strokes)


def longest_side(grid: Grid) -> int:
    return max(grid.width, grid.height)


def wall_width(grid: Grid) -> float:
    """A small board has large squares, so its walls take up less of a square."""
    return round(min(0.0375 * math.sqrt(longest_side(grid)), 0.15), 3)


def floor(grid: Grid, rim: float) -> Picture:
    """The empty board: soft chequers inside a rim."""
    # The rows and the columns are wound opposite ways, so they cancel where they cross.
    rows = (f"M0 {y}h{grid.width}v1H0z" for y in range(1, grid.height, 2))
    columns = (f"M{x} 0v{grid.height}h1V0z" for x in range(1, grid.width, 2))
    return (
        Shape(rounded(extent(grid).grown(rim / 2), 1.5 * rim), fill="floor"),
        Shape("".join((*rows, *columns)), fill="grid"),
        Shape(rounded(extent(grid).grown(rim / 2), 1.5 * rim), stroke="wall", width=rim),
    )
