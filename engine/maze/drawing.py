"""How a maze and the walk through it look."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import accumulate

from engine import picture
from engine.grid import Grid, Square
from engine.maze.fog import Fog
from engine.maze.model import Maze, MazeGame
from engine.picture import Box, Label, Picture, Point, Scene, Shape, Sprite, centre_of

RIM = 0.12
WALL = 0.13
TRAIL_STEPS = 300


def frame(grid: Grid) -> Box:
    """The maze, with room for its numbers at the top and left."""
    margin = _number_size(grid) * 2.1
    return Box(-margin, -margin, grid.width + margin + RIM, grid.height + margin + RIM)


def scene(game: MazeGame, fog: Fog | None = None, just_taken: int = 0, cues: Picture = ()) -> Scene:
    """Draws a game. The robot glides through the last `just_taken` steps."""
    maze, grid, settled = game.puzzle, game.puzzle.grid, len(game.positions) - just_taken
    via = tuple(centre_of(grid, square) for square in game.positions[settled:-1])
    at = centre_of(grid, game.position)
    return Scene(
        frame=frame(grid),
        backdrop=ground(maze) if fog else board(maze),
        marks=(misty(fog) if fog else ()) + trail(grid, game.positions[:settled]),
        cues=trail(grid, game.positions[settled - 1 :]) + cues,
        sprites=(Sprite("robot", at, robot(), via),),
        celebration=at if game.solved else None,
    )


@lru_cache(maxsize=1)
def unfinished(maze: Maze, *, has_start: bool, has_goal: bool) -> Scene:
    """Draws a maze whose ends are not both placed yet."""
    grid = maze.grid
    goals = _ends(maze) if has_goal else ()
    backdrop = *picture.floor(grid, RIM), *_numbers(grid, from_bottom=False), *goals, *walls(maze)
    sprites = (Sprite("robot", centre_of(grid, maze.start), robot()),) if has_start else ()
    return Scene(frame(grid), backdrop, sprites=sprites)


@lru_cache(maxsize=2)
def board(maze: Maze) -> Picture:
    return (*ground(maze), *_ends(maze), *walls(maze))


@lru_cache(maxsize=1)
def ground(maze: Maze, *, from_bottom: bool = False) -> Picture:
    """Draws all but the walls. `from_bottom` numbers the rows as mouse programs count them."""
    grid = maze.grid
    return (*picture.floor(grid, RIM), *_landmarks(maze), *_numbers(grid, from_bottom=from_bottom))


def walls(maze: Maze, opacity: float = 1) -> Picture:
    grid = maze.grid
    if maze.solid is not None:
        return (
            Shape(picture.tiles(grid, sorted(maze.solid)), fill="wall", stroke="wall", width=0.03),
        )
    lines = picture.wall_lines(grid, grid.walls())
    return (Shape(lines, stroke="wall", width=WALL, opacity=opacity),)


def misty(fog: Fog) -> Picture:
    """What goes over the ground when the maze is in fog."""
    mist = Shape(picture.tiles(fog.maze.grid, sorted(fog.unseen)), fill="faint", opacity=0.38)
    return (mist, *_ends(fog.known), *walls(fog.known))


def robot() -> Picture:
    return picture.token("blue", "R")


def trail(grid: Grid, squares: Sequence[Square]) -> Picture:
    path = picture.route(grid, squares[-TRAIL_STEPS:])
    return (Shape(path, stroke="blue", width=0.18, opacity=0.4),)


def guide(maze: Maze, start: Square, most_steps: int | None) -> Picture:
    """Draws a shortest route to the goal, or its first `most_steps` steps."""
    steps = (maze.shortest_route(start) or [])[:most_steps]
    squares = list(accumulate(steps, maze.after, initial=start))
    return (Shape(picture.route(maze.grid, squares), stroke="green", width=0.12, dash=0.18),)


def _landmarks(maze: Maze) -> Iterator[Shape | Label]:
    grid = maze.grid
    yield Shape(picture.tiles(grid, [maze.start]), fill="blue", opacity=0.16)
    yield Shape(picture.tiles(grid, sorted(maze.goals)), fill="green", opacity=0.22)


def _ends(maze: Maze) -> Iterator[Shape | Label]:
    for goal in sorted(maze.goals):
        at = centre_of(maze.grid, goal)
        yield Shape(picture.rounded(picture.box_around(at, 0.7), 0.18), fill="green")
        yield Label("E", at, 0.44, "on-green")


def _number_size(grid: Grid) -> float:
    return max(grid.width, grid.height, 10) / 42


def _numbers(grid: Grid, *, from_bottom: bool) -> Iterator[Label]:
    size = _number_size(grid)
    every = next(step for step in (1, 2, 5, 10, 20) if step >= size * 1.7)
    for column in range(0, grid.width, every):
        yield Label(str(column), Point(column + 0.5, -1.2 * size), size, "faint")
    for row in range(0, grid.height, every):
        y = grid.height - row - 0.5 if from_bottom else row + 0.5
        yield Label(str(row), Point(-1.3 * size, y), size, "faint")
