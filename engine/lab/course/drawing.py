"""How a search, and the answer that was expected, look on a maze or a board."""

from engine import picture
from engine.grid import Grid, Square
from engine.lab.course.model import Expected
from engine.picture import Label, Picture, Point, Shape, centre_of

# These are colours of the overlay.
EXPANDED, FRONTIER, ROUTE = "v", "Y", "G"


def focus(grid: Grid, square: Square) -> Picture:
    """Frames the square that a search is looking at."""
    box = picture.square_box(grid, square).grown(-0.12)
    return (Shape(picture.rounded(box, 0.14), stroke="violet", width=0.07),)


def expected(grid: Grid, answer: Expected) -> Picture:
    rings = "".join(picture.circle(centre_of(grid, square), 0.4) for square in answer.squares)
    route = picture.route(grid, answer.route) if len(answer.route) > 1 else ""
    walls = picture.wall_lines(grid, answer.walls)
    shapes = (
        Shape(route, stroke="green", width=0.08, dash=0.14),
        Shape(rings, stroke="green", width=0.06, dash=0.1),
        Shape(walls, stroke="green", width=1.6 * picture.wall_width(grid)),
    )
    labels = []
    for square, number in answer.numbers:
        x, y = centre_of(grid, square)
        labels.append(Label(str(number), Point(x + 0.24, y - 0.26), 0.26, "green"))
    return (*(shape for shape in shapes if shape.path), *labels)
