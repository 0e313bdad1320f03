"""How a maze and the walk through it look."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate

from engine import picture, pieces
from engine.grid import Direction, Grid, Square
from engine.maze.fog import Fog
from engine.maze.model import Maze, MazeGame
from engine.picture import Arrival, Box, Label, Picture, Point, Scene, Shape, Sprite, centre_of

ROBOT_KEY = "robot"
TRAIL_STEPS = 300
THUMBNAIL_STARS = 4


def frame(grid: Grid) -> Box:
    """The maze, with room for its numbers at the top and left."""
    margin, rim = _number_size(grid) * 2.1, _rim(grid)
    return Box(-margin, -margin, grid.width + margin + rim, grid.height + margin + rim)


def bare_frame(grid: Grid) -> Box:
    """The maze without its numbers."""
    return picture.extent(grid).grown(_rim(grid))


def scene(game: MazeGame, fog: Fog | None = None, just_taken: int = 0, cues: Picture = ()) -> Scene:
    """Draws a game. The robot glides through the last `just_taken` steps."""
    maze, grid, settled = game.puzzle, game.puzzle.grid, len(game.positions) - just_taken
    via = tuple(centre_of(grid, square) for square in game.positions[settled:-1])
    at = centre_of(grid, game.position)
    arrival = Arrival(centre_of(grid, game.positions[settled - 1])) if just_taken else None
    return Scene(
        frame=bare_frame(grid),
        backdrop=ground(maze) if fog else board(maze),
        marks=(misty(fog) if fog else ()) + trail(grid, game.positions[:settled]),
        cues=trail(grid, game.positions[settled - 1 :]) + cues,
        sprites=(Sprite(ROBOT_KEY, at, robot(), via, arrival=arrival),),
        celebration=at if game.solved else None,
        subject=maze,
    )


@lru_cache(maxsize=1)
def unfinished(maze: Maze, *, has_start: bool, has_goal: bool) -> Scene:
    """Draws a maze whose ends are not both placed yet."""
    grid = maze.grid
    goals = _ends(maze) if has_goal else ()
    backdrop = *picture.floor(grid, _rim(grid)), *goals, *walls(maze)
    sprites = (Sprite(ROBOT_KEY, centre_of(grid, maze.start), robot()),) if has_start else ()
    return Scene(bare_frame(grid), backdrop, sprites=sprites, subject=maze)


@lru_cache(maxsize=64)
def thumbnail(shown: Maze | MazeGame) -> Scene:
    """Draws a maze, or a walk in one, for a picture of about 100 pixels."""
    maze, squares = (
        (shown, [shown.start]) if isinstance(shown, Maze) else (shown.puzzle, shown.positions)
    )
    grid, size = maze.grid, pieces.thumbnail_size(maze.grid)
    rim = picture.longest_side(grid) / 45
    floor, _, edge = picture.floor(grid, rim)
    parts = [floor, *_landmarks(maze), edge, *walls(maze, width=min(rim * 0.7, 0.3))]
    parts.append(Shape(picture.route(grid, squares[-TRAIL_STEPS:]), stroke="blue", width=0.35))
    parts += (pieces.star(at, size * 0.7, "green") for at in _star_places(maze)[:THUMBNAIL_STARS])
    parts += pieces.thumbnail_robot(grid, squares[-1], "blue")
    return Scene(picture.extent(grid).grown(rim), tuple(parts))


def goal_portrait() -> Scene:
    return picture.portrait((pieces.star(picture.ORIGIN, 0.46, "green"),))


@lru_cache(maxsize=2)
def board(maze: Maze) -> Picture:
    return (*ground(maze), *_ends(maze), *walls(maze))


@lru_cache(maxsize=1)
def ground(maze: Maze) -> Picture:
    """Draws all but the walls."""
    floor, chequers, rim = picture.floor(maze.grid, _rim(maze.grid))
    return (floor, chequers, *_landmarks(maze), rim)


def walls(maze: Maze, opacity: float = 1, width: float | None = None) -> Picture:
    grid = maze.grid
    if maze.solid is not None:
        return (picture.blocks(grid, maze.solid, "block"),)
    lines = picture.wall_lines(grid, grid.walls())
    return (Shape(lines, stroke="wall", width=width or picture.wall_width(grid), opacity=opacity),)


def small_stars(maze: Maze) -> Picture:
    """Marks the goals, but leaves the middle of each square clear for its text."""
    places = _star_places(maze)
    if _has_goal_room(maze):
        return (pieces.star(places[0], 0.36, "green"),)
    return tuple(pieces.star(Point(x + 0.27, y - 0.29), 0.15, "green") for x, y in places)


def misty(fog: Fog) -> Picture:
    """What goes over the ground when the maze is in fog."""
    mist = Shape(picture.tiles(fog.maze.grid, sorted(fog.unseen)), fill="fog")
    *_, rim = picture.floor(fog.maze.grid, _rim(fog.maze.grid))
    return (mist, rim, *_ends(fog.known), *walls(fog.known))


def robot() -> Picture:
    return pieces.robot(pieces.AERIAL, "blue")


def trail(grid: Grid, squares: Sequence[Square]) -> Picture:
    path = picture.route(grid, squares[-TRAIL_STEPS:])
    return (Shape(path, stroke="trail", width=0.24),)


def guide(maze: Maze, start: Square, most_steps: int | None) -> Picture:
    """Draws a shortest route to the goal, or its first `most_steps` steps."""
    steps = (maze.shortest_route(start) or [])[:most_steps]
    squares = list(accumulate(steps, maze.after, initial=start))
    return (Shape(picture.route(maze.grid, squares), stroke="green", width=0.12, dash=0.18),)


def _landmarks(maze: Maze) -> Iterator[Shape | Label]:
    grid = maze.grid
    yield Shape(picture.tiles(grid, [maze.start]), fill="blue", opacity=0.16)
    yield Shape(picture.tiles(grid, sorted(maze.goals)), fill="green", opacity=0.22)


def _ends(maze: Maze) -> Iterator[Shape]:
    radius = 0.72 if _has_goal_room(maze) else 0.38
    return (pieces.star(at, radius, "green") for at in _star_places(maze))


def _star_places(maze: Maze) -> list[Point]:
    centres = [centre_of(maze.grid, goal) for goal in sorted(maze.goals)]
    return [Point(centres[0].x + 0.5, centres[0].y + 0.5)] if _has_goal_room(maze) else centres


def _has_goal_room(maze: Maze) -> bool:
    """Whether the goals are four squares around one post, with no wall between them."""
    grid, first = maze.grid, min(maze.goals)
    last = first + grid.width + 1
    if maze.goals != {first, first + 1, last - 1, last}:
        return False
    inner = (
        (first, Direction.RIGHT),
        (first, Direction.DOWN),
        (last, Direction.LEFT),
        (last, Direction.UP),
    )
    return not any(grid.is_walled(*wall) for wall in inner)


def _rim(grid: Grid) -> float:
    return max(1.25 * picture.wall_width(grid), picture.longest_side(grid) / 130)


def _number_size(grid: Grid) -> float:
    return max(grid.width, grid.height, 10) / 42


def numbers(grid: Grid, *, from_the_top: bool = False) -> Iterator[Label]:
    """Numbers the columns and the rows. Mouse programs count rows from the bottom."""
    size = _number_size(grid)
    every = next(step for step in (1, 2, 5, 10, 20) if step >= size * 1.7)
    for column in range(0, grid.width, every):
        yield Label(str(column), Point(column + 0.5, -1.2 * size), size, "faint")
    for row in range(0, grid.height, every):
        y = row + 0.5 if from_the_top else grid.height - row - 0.5
        yield Label(str(row), Point(-1.3 * size, y), size, "faint")
