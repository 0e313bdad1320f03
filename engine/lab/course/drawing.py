"""How a search, and the answer that was expected, look on a maze or a board."""

from collections import defaultdict
from collections.abc import Mapping
from types import MappingProxyType

from engine import picture
from engine.game import Game
from engine.grid import Grid, Square
from engine.lab.course.model import Case, Expected, Stage
from engine.maze import drawing as maze_drawing
from engine.maze.library import maze_from
from engine.picture import Label, Picture, Point, Scene, Shape, centre_of
from engine.ricochet import drawing as board_drawing
from engine.ricochet import read_puzzle

# These are colours of the overlay.
EXPANDED, FRONTIER, ROUTE = "v", "Y", "G"
TONES = MappingProxyType({EXPANDED: "violet", FRONTIER: "yellow", ROUTE: "green"})
# Each has a fill and an opacity. The frontier is bold, since that is where the search is.
_COATS = MappingProxyType(
    {EXPANDED: ("brand", 0.22), FRONTIER: ("yellow", 0.85), ROUTE: ("green", 0.4)}
)


def search_colours(grid: Grid, letters: Mapping[Square, str], backdrop: Picture) -> Picture:
    """The backdrop's walls are drawn again, so that the colours do not tint them."""
    squares: dict[str, list[Square]] = defaultdict(list)
    for square, letter in letters.items():
        squares[letter].append(square)
    coats = (
        Shape(picture.tiles(grid, squares[letter]), fill, opacity=opacity)
        for letter, (fill, opacity) in _COATS.items()
    )
    walls = (s for s in backdrop if isinstance(s, Shape) and s.stroke == "wall" and not s.fill)
    return (*coats, *walls) if letters else ()


def search_numbers(
    grid: Grid, texts: Mapping[Square, str], letters: Mapping[Square, str]
) -> Picture:
    labels = (
        Label(
            text,
            centre_of(grid, square),
            min(0.42, 1.2 / len(text)),
            "on-yellow" if letters.get(square) == FRONTIER else "ink",
        )
        for square, text in texts.items()
    )
    return tuple(sorted(labels, key=lambda label: (label.colour, label.size)))


def with_rulers(scene: Scene, grid: Grid) -> Scene:
    """Numbers the rows and the columns of a board, since programs and faults speak of them."""
    rulers = maze_drawing.numbers(grid, from_the_top=True)
    return scene._replace(frame=maze_drawing.frame(grid), backdrop=(*scene.backdrop, *rulers))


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
    labels: list[Shape | Label] = []
    for square, number in answer.numbers:
        x, y = centre_of(grid, square)
        corner = Point(x + 0.28, y - 0.28)
        labels.append(Shape(picture.circle(corner, 0.2), "green"))
        labels.append(Label(str(number), corner, min(0.28, 0.5 / len(str(number))), "on-green"))
    return (*(shape for shape in shapes if shape.path), *labels)


def thumbnail(case: Case) -> Scene:
    if case.stage in (Stage.MOUSE, Stage.MAZE, Stage.MAZE_GAME):
        return maze_drawing.thumbnail(maze_from(case.layout))
    return board_drawing.thumbnail(Game.begin(read_puzzle(case.layout)))
