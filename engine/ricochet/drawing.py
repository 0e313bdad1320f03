"""How a Ricochet board, its robots and their routes look."""

import math
from collections.abc import Iterator
from enum import Enum, auto
from functools import lru_cache, partial

from engine import picture, pieces
from engine.grid import Grid, Square
from engine.picture import (
    ORIGIN,
    Arrival,
    Box,
    Label,
    Picture,
    Point,
    Scene,
    Shape,
    Sprite,
    centre_of,
    circle,
)
from engine.ricochet.board import COLOURS, Barrier, Board, Robot, Slant, Symbol, Target
from engine.ricochet.rules import Goal, Move, Position, Puzzle, RicochetGame, Slide, slide, slide_of

TRAIL_MOVES = 30
ASIDE = 0.22  # A second route is drawn this far from the squares' centres.
# A move's number may stand at any of these shares of the way along its slide.
TAG_PLACES = (0.5, 0.35, 0.65, 0.2, 0.8, 0.05)
# The goal's halo has this radius in squares, or this share of a large board's side.
HALO, HALO_SHARE = 0.66, 0.068


class Idle(Enum):
    """How to draw the targets that are not the goal."""

    HIDDEN = auto()
    FAINT = auto()
    COLOURED = auto()


def frame(grid: Grid) -> Box:
    return picture.extent(grid).grown(_rim(grid))


def colour_of(robot: Robot | None) -> str:
    return "violet" if robot is None else COLOURS[robot]


def scene(game: RicochetGame, selected: Robot | None = None, cues: Picture = ()) -> Scene:
    puzzle, grid = game.puzzle, game.puzzle.board.grid
    places = [centre_of(grid, square) for square in game.position.robots]
    earlier = trail(game)
    last_slide = earlier.pop() if earlier else ()
    return Scene(
        frame=frame(grid),
        backdrop=board(puzzle.board, puzzle.goal),
        marks=tuple(part for slide in earlier for part in slide),
        cues=(*last_slide, *cues),
        sprites=tuple(
            Sprite(
                str(n),
                at,
                robot(n, selected=n == selected),
                tracks=tuple(_tracks(game, n)),
                arrival=_arrival(game, n),
            )
            for n, at in enumerate(places)
        ),
        celebration=celebration(game),
        subject=puzzle.board,
        focus=next((at for n, at in enumerate(places) if n == selected), None),
    )


def set_up_scene(game: RicochetGame, selected: Robot | None, goal: Goal | None) -> Scene:
    """Draws a board that is being arranged: every target is in colour, and nothing is a win."""
    backdrop = board(game.puzzle.board, goal, Idle.COLOURED)
    return scene(game, selected)._replace(backdrop=backdrop, celebration=None)


def with_idle_targets(shown: Scene, puzzle: Puzzle) -> Scene:
    """Adds the other targets, faintly, for players who choose among them or match a real board."""
    return shown._replace(backdrop=board(puzzle.board, puzzle.goal, Idle.FAINT))


@lru_cache(maxsize=64)
def thumbnail(game: RicochetGame) -> Scene:
    """Draws a game for a picture of about 100 pixels: few shapes, bold pieces and no text."""
    layout, goal = game.puzzle.board, game.puzzle.goal
    grid, colour = layout.grid, colour_of(goal.robot)
    size, width = pieces.thumbnail_size(grid), math.sqrt(picture.longest_side(grid)) / 15
    parts = [*picture.floor(grid, 1.3 * width), *_walls(grid, width)]
    parts += (diagonal(b, centre_of(grid, b.square), 0.4, 1.5 * width) for b in layout.barriers)
    parts += (part._replace(width=size / 4) for slide in trail(game) for part in slide)
    parts.append(pieces.star(pieces.thumbnail_place(grid, goal.square), size * 0.62, colour))
    for number, square in enumerate(game.position.robots):
        parts += pieces.thumbnail_robot(grid, square, COLOURS[number])
    return Scene(picture.extent(grid).grown(1.3 * width), tuple(parts))


def target_portrait(target: Target) -> Scene:
    return Scene(picture.box_around(ORIGIN, 0.8), tuple(_target(target, ORIGIN, in_colour=True)))


def barrier_portrait(barrier: Barrier) -> Scene:
    return picture.portrait(tuple(_barrier(barrier, ORIGIN)))


def goal_portrait(puzzle: Puzzle) -> Scene:
    """The goal by itself, as it looks on the board."""
    return picture.portrait(tuple(_goal(puzzle.board, puzzle.goal, ORIGIN)))


def celebration(game: RicochetGame) -> Point | None:
    return centre_of(game.puzzle.board.grid, game.puzzle.goal.square) if game.solved else None


def route_scene(game: RicochetGame, selected: Robot | None) -> Scene:
    """Draws a route that is being shown, with an arrow for its next move."""
    cue = arrow(game.puzzle, game.position, game.undone[0]) if game.undone else ()
    return scene(game, selected, cue)


@lru_cache(maxsize=4)
def board(layout: Board, goal: Goal | None, idle: Idle = Idle.HIDDEN) -> Picture:
    grid = layout.grid
    floor, chequers, rim = picture.floor(grid, _rim(grid))
    parts = [floor, chequers]
    if goal is not None:
        parts += (*_halo(grid, goal), *_goal(layout, goal, centre_of(grid, goal.square)))
    for target in () if idle is Idle.HIDDEN else layout.targets:
        if goal is None or target.square != goal.square:
            at = centre_of(grid, target.square)
            parts += _target(target, at, in_colour=idle is Idle.COLOURED)
    for barrier in layout.barriers:
        parts += _barrier(barrier, centre_of(grid, barrier.square))
    parts += (rim, *_walls(grid, picture.wall_width(grid)))
    return tuple(parts)


@lru_cache
def robot(number: Robot, *, selected: bool = False) -> Picture:
    colour = COLOURS[number]
    glow = pieces.glow(colour) if selected else ()
    return (*glow, *pieces.robot(pieces.HEADS[number], colour, str(number + 1)))


def trail(game: RicochetGame) -> list[tuple[Shape, ...]]:
    """A picture for each of the latest moves, oldest first."""
    grid, count = game.puzzle.board.grid, len(game.moves)
    pictures: list[tuple[Shape, ...]] = []
    for index in range(max(count - TRAIL_MOVES, 0), count):
        made = slide_of(game, index)
        path = picture.route(grid, made.path) + circle(centre_of(grid, made.start), 0.06)
        pictures.append((Shape(path, stroke=COLOURS[made.move.robot], width=0.2, opacity=0.3),))
    return pictures


def landings(puzzle: Puzzle, position: Position, mover: Robot) -> Picture:
    """Where each legal slide of one robot would end."""
    slides = puzzle.slides(position, mover)
    return tuple(part for made in slides for part in landing(puzzle.board.grid, made))


def landing(grid: Grid, made: Slide) -> Picture:
    colour, width = COLOURS[made.move.robot], picture.wall_width(grid) / 2
    ring = circle(centre_of(grid, made.stop), 0.24)
    return (
        Shape(_short_of_ring(grid, made), stroke=colour, width=width, dash=width, opacity=0.8),
        Shape(ring, stroke=colour, width=width * 0.8, opacity=0.8),
    )


def arrow(puzzle: Puzzle, position: Position, move: Move) -> Picture:
    """One move, drawn boldly."""
    grid = puzzle.board.grid
    made = slide(puzzle.board, position.robots, move)
    path = picture.route(grid, made.path) + _arrowhead(centre_of(grid, made.stop), made, 0.36)
    return (Shape(path, stroke=COLOURS[move.robot], width=0.16),)


def key_square(grid: Grid, square: Square) -> Picture:
    outline = picture.rounded(picture.box_around(centre_of(grid, square), 1.1), 0.22)
    return Shape(outline, fill="orange", opacity=0.3), Shape(outline, stroke="orange", width=0.12)


def beside(game: RicochetGame, other: RicochetGame) -> Picture:
    """Draws another route from where it leaves the game's: dashed, numbered, and off the trail."""
    grid, lines = other.puzzle.board.grid, []
    numbers: list[Shape | Label] = []
    taken = [centre_of(grid, square) for square in game.position.robots]
    pairs = list(zip(game.moves, other.moves, strict=False))
    shared = next((n for n, (own, theirs) in enumerate(pairs) if own != theirs), len(pairs))
    for index in range(shared, min(len(other.moves), shared + TRAIL_MOVES)):
        made, colour = slide_of(other, index), COLOURS[other.moves[index].robot]
        points = [Point(x + ASIDE, y + ASIDE) for x, y in map(partial(centre_of, grid), made.path)]
        lines.append(Shape(picture.line(points), stroke=colour, width=0.1, dash=0.16))
        lines.append(Shape(_arrowhead(points[-1], made, 0.26), stroke=colour, width=0.1))
        (x, y), (next_x, next_y), *_ = points
        places = (Point(x + (next_x - x) * n, y + (next_y - y) * n) for n in TAG_PLACES)
        at = max(places, key=lambda place: min(1, *(math.dist(place, each) for each in taken)))
        taken.append(at)
        tag = picture.rounded(picture.box_around(at, 0.56), 0.12)
        numbers += [Shape(tag, "floor", colour, 0.05), Label(str(index + 1), at, 0.42, "ink")]
    return (*lines, *numbers)


def diagonal(barrier: Barrier, at: Point, reach: float, width: float) -> Shape:
    lean = 1 if barrier.slant is Slant.RISING else -1
    ends = (Point(at.x + lean * way, at.y - way) for way in (-reach, reach))
    return Shape(picture.line(ends), stroke=COLOURS[barrier.robot], width=width)


def symbol_shape(symbol: Symbol, at: Point, radius: float, colour: str) -> Shape:
    match symbol:
        case Symbol.CIRCLE:
            return Shape(circle(at, radius * 0.92), fill=colour)
        case Symbol.TRIANGLE:
            return Shape(picture.polygon(Point(at.x, at.y + 0.03), radius * 1.2, 3), fill=colour)
        case Symbol.SQUARE:
            return Shape(picture.rounded(picture.box_around(at, radius * 1.65), 0.02), fill=colour)
        case Symbol.HEXAGON:
            return Shape(picture.polygon(at, radius * 1.05, 6), fill=colour)
        case Symbol.VORTEX:
            turns = ((step / 40 * radius, step / 40 * 2.25 * math.tau) for step in range(41))
            spiral = (Point(at.x + r * math.cos(a), at.y + r * math.sin(a)) for r, a in turns)
            return Shape(picture.line(spiral), stroke=colour, width=radius * 0.24)


def _rim(grid: Grid) -> float:
    return 1.25 * picture.wall_width(grid)


def _walls(grid: Grid, width: float) -> Picture:
    solid = {*_hub(grid), *filter(grid.is_boxed_in, grid.squares)}
    return (
        picture.blocks(grid, solid, "wall"),
        Shape(picture.wall_lines(grid, grid.walls()), stroke="wall", width=width),
    )


def _arrowhead(tip: Point, made: Slide, size: float) -> str:
    heading = math.tau * made.headings[-1] / 4
    left, right = (
        Point(tip.x - size * math.sin(heading + spread), tip.y + size * math.cos(heading + spread))
        for spread in (-0.7, 0.7)
    )
    return picture.line([left, tip, right])


def _tracks(game: RicochetGame, mover: Robot) -> Iterator[tuple[Point, ...]]:
    """The bent ways by which a robot may have just come: its last move, or the next undone."""
    board, paths = game.puzzle.board, []
    if game.moves and game.moves[-1].robot == mover:
        paths.append(slide_of(game, len(game.moves) - 1).path)
    if game.undone and game.undone[0].robot == mover:
        paths.append(slide(board, game.position.robots, game.undone[0]).path[::-1])
    return (tuple(centre_of(board.grid, s) for s in path) for path in paths if path[1:-1])


def _arrival(game: RicochetGame, mover: Robot) -> Arrival | None:
    if not game.moves or game.moves[-1].robot != mover:
        return None
    made = slide_of(game, len(game.moves) - 1)
    blocker = "" if made.blocker is None else str(made.blocker)
    return Arrival(centre_of(game.puzzle.board.grid, made.start), knocks=True, blocker=blocker)


def _short_of_ring(grid: Grid, made: Slide) -> str:
    """A line that ends short of the last square's centre, to leave room for a ring."""
    *corners, (end_x, end_y) = (centre_of(grid, square) for square in made.path)
    x, y = corners[-1]
    share = 1 - 0.36 / math.dist((x, y), (end_x, end_y))
    return picture.line([*corners, Point(x + (end_x - x) * share, y + (end_y - y) * share)])


def _hub(grid: Grid) -> list[Square]:
    """The four middle squares, if they are shut off as on the boxed board."""
    corner = grid.square(grid.height // 2 - 1, grid.width // 2 - 1)
    block = {corner, corner + 1, corner + grid.width, corner + grid.width + 1}
    is_even = grid.width % 2 == grid.height % 2 == 0
    is_shut = all(beyond in block for square in block for _, beyond in grid.exits(square))
    return sorted(block) if is_even and is_shut else []


def _target(target: Target, at: Point, *, in_colour: bool) -> Iterator[Shape | Label]:
    if target.symbol is None:
        yield Label(target.letter, at, 0.5 if in_colour else 0.4, "faint")
    elif not in_colour:
        yield symbol_shape(target.symbol, at, 0.22, "faint")._replace(opacity=0.3)
    else:
        # An outline, so that a circle is never taken for a robot.
        colour = colour_of(target.robot)
        symbol = symbol_shape(target.symbol, at, 0.3, colour)
        if symbol.fill:
            yield symbol._replace(opacity=0.2)
        yield symbol._replace(fill="", stroke=colour, width=0.065)
        if target.robot is not None:
            yield Label(str(target.robot + 1), at, 0.26, "ink")


def _barrier(barrier: Barrier, at: Point) -> Iterator[Shape | Label]:
    """Draws a barrier with its robot's number beside it, for anyone who cannot tell the colour.

    The tint shows which square the number belongs to. On the bar, it would pass for a robot's.
    """
    tint = picture.rounded(picture.box_around(at, 0.94), 0.1)
    yield Shape(tint, fill=COLOURS[barrier.robot], opacity=0.16)
    yield diagonal(barrier, at, 0.36, 0.17)
    aside = -0.25 if barrier.slant is Slant.RISING else 0.25
    yield Label(str(barrier.robot + 1), Point(at.x + aside, at.y - 0.21), 0.42, "ink")


def _halo(grid: Grid, goal: Goal) -> Iterator[Shape]:
    """Where the squares are small, the halo reaches over the neighbours and has a rim."""
    radius, colour = max(HALO, picture.longest_side(grid) * HALO_SHARE), colour_of(goal.robot)
    outer, inner = (circle(centre_of(grid, goal.square), radius * share) for share in (1, 0.76))
    yield Shape(outer, colour, opacity=0.16)
    yield Shape(inner, colour, opacity=0.2)
    if radius > HALO:
        yield Shape(outer, stroke=colour, width=radius * 0.1)


def _goal(layout: Board, goal: Goal, at: Point) -> Iterator[Shape | Label]:
    """A star, or the target's own mark as large as its square, in an outline that no robot has."""
    colour, target = colour_of(goal.robot), layout.target_on(goal.square)
    outlined = partial(Shape, fill=colour, stroke="ink", width=0.07)
    if target is None:
        yield pieces.star(at, 0.42, colour)
    elif target.symbol is None:
        yield outlined(picture.star(at, 0.46, points=10, waist=0.84))
        yield Label(target.letter, at, 0.52, f"on-{colour}")
    elif target.symbol is Symbol.VORTEX:
        yield outlined(circle(at, 0.45))
        yield symbol_shape(target.symbol, at, 0.33, f"on-{colour}")
    elif target.symbol is Symbol.CIRCLE:
        yield outlined(circle(at, 0.44))
        yield Shape(circle(at, 0.2), "floor")  # A small disc would pass for the hexagon.
    else:
        drop = 0.07 if target.symbol is Symbol.TRIANGLE else 0
        yield outlined(symbol_shape(target.symbol, Point(at.x, at.y + drop), 0.44, colour).path)
