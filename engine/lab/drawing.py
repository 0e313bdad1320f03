"""How a mouse, its marks on the maze and its visits look."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from functools import lru_cache

from engine import picture
from engine.grid import BY_COMPASS, Grid, Square
from engine.maze import drawing
from engine.maze.model import Maze
from engine.maze.mouse.overlay import COLOUR
from engine.picture import Label, Picture, Point, Shape, centre_of

MOST_TEXTS = 1100  # In a larger maze the cells' texts are too small to read.
HEAT_STEPS = (1, 2, 3, 5, 9)  # A square gains a coat of colour at each of these counts of visits.
BODY = "M0 -.42Q.3 -.1 .28 .16Q.25 .38 0 .38Q-.25 .38 -.28 .16Q-.3 -.1 0 -.42z"

_COLOURS = dict(
    zip(
        "kbacgorwyv",
        ("wall", "blue", "silver", "cyan", "green", "orange", "red", "grid", "yellow", "violet"),
        strict=True,
    )
)


@lru_cache(maxsize=1)
def arena(maze: Maze, wall_opacity: float = 0.38) -> Picture:
    """Draws the maze. Its walls are usually faint, so that those the mouse knows stand out."""
    floor = *drawing.ground(maze), *drawing.small_stars(maze)
    return (*floor, *drawing.numbers(maze.grid), *drawing.walls(maze, wall_opacity))


def mouse() -> Picture:
    """Returns the picture of a mouse that faces north."""
    ears = "".join(picture.circle(Point(x, 0.04), 0.15) for x in (-0.25, 0.25))
    inner_ears = "".join(picture.circle(Point(x, 0.06), 0.085) for x in (-0.26, 0.26))
    eyes = "".join(picture.circle(Point(x, -0.14), 0.045) for x in (-0.07, 0.07))
    return (
        Shape(BODY + "M0 .36v.11", "blue", "blue", 0.05),
        Shape(ears, "blue"),
        Shape(inner_ears, "eye", opacity=0.45),
        Shape("M-.075 -.14h.15", stroke="visor", width=0.17),
        Shape(eyes, "eye"),
    )


def place(grid: Grid, x: float, y: float) -> Point:
    """Where a point of the lattice is in the picture."""
    return Point(x / 2, grid.height - y / 2)


def marks(grid: Grid, layers: Mapping[str, Mapping[Square, str]]) -> Picture:
    by_letter: dict[str, list[Square]] = defaultdict(list)
    for square, letter in layers.get(COLOUR, {}).items():
        by_letter[letter].append(square)
    colours = (
        Shape(
            picture.tiles(grid, squares),
            _COLOURS.get(letter.lower(), ""),
            opacity=0.55 if letter.isupper() else 0.3,
        )
        for letter, squares in by_letter.items()
    )
    # Each wall is marked on both faces, so two sides of every square cover them all.
    walls = [(square, BY_COMPASS[side]) for side in "ES" for square in layers.get(side, {})]
    walls = [wall for wall in walls if grid.beside(*wall) is not None]  # The rim is always drawn.
    true = picture.wall_lines(grid, [wall for wall in walls if grid.is_walled(*wall)])
    wrong = picture.wall_lines(grid, [wall for wall in walls if not grid.is_walled(*wall)])
    return (
        *colours,
        Shape(true, stroke="wall", width=picture.wall_width(grid)),
        Shape(wrong, stroke="red", width=picture.wall_width(grid)),
    )


def texts(grid: Grid, by_square: Mapping[Square, str]) -> Picture:
    if len(by_square) > MOST_TEXTS:
        return ()
    return tuple(
        Label(text, centre_of(grid, square), min(0.34, 1.25 / len(text)), "faint")
        for square, text in by_square.items()
    )


def heat(grid: Grid, visits: Mapping[Square, int]) -> Picture:
    """Draws the heat map as coats of one colour: the more visits, the more coats."""
    coats = ([s for s, count in visits.items() if count >= least] for least in HEAT_STEPS)
    return tuple(Shape(picture.tiles(grid, coat), "orange", opacity=0.22) for coat in coats)


def racing_line(grid: Grid, points: Iterable[tuple[int, int]]) -> Picture:
    path = picture.line(place(grid, x, y) for x, y in points)
    return (Shape(path, stroke="violet", width=0.1, dash=0.16),)
