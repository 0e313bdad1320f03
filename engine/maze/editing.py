"""Changes to a maze. Each gives a valid maze, or is refused with the reason."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum, auto

from engine import strokes
from engine.errors import InputError
from engine.grid import Grid, Square, Wall
from engine.maze.model import Maze, cell_of, centre, check_cell_count, square_of
from engine.maze.styles import as_blocks, as_walls
from engine.messages import msg
from engine.picture import Point, nearest_wall

SMALLEST_WITH_RIM = 5


class MazeTool(StrEnum):
    WALLS = auto()
    START = auto()
    GOALS = auto()

    def used(self, maze: Maze, square: Square, point: Point) -> Maze:
        if self is MazeTool.START:
            return place_start(maze, square)
        if self is MazeTool.GOALS:
            return toggle_goal(maze, square)
        if maze.solid is not None:
            return toggle_solid(maze, square)
        return toggle_wall(maze, nearest_wall(maze.grid, square, point))


def blank(width: int, height: int, *, blocks: bool = False) -> Maze:
    """Returns an empty maze. A block maze gets a solid rim, if there is room for one."""
    if not blocks:
        check_cell_count(width, height)
        return Maze.unmarked(Grid.build(width, height))
    grid = Grid.build(width, height)
    has_rim = min(width, height) >= SMALLEST_WITH_RIM
    rim = [square for square in grid.squares if has_rim and grid.sides[square]]
    corner = 1 if has_rim else 0
    return Maze.of_blocks(grid, rim, square_of(grid, corner, corner), centre(grid))


def resized(maze: Maze, width: int, height: int) -> Maze:
    """Resizes a maze, keeping its bottom left corner in place.

    A start or goal past the new rim goes to its usual place.
    """
    old, new = maze.grid, Grid.build(width, height)
    cells = {square: cell_of(old, square) for square in old.squares}
    kept = {s: square_of(new, x, y) for s, (x, y) in cells.items() if new.contains(y, x)}
    start = kept.get(maze.start, square_of(new, 0, 0))
    goals = frozenset(kept[goal] for goal in maze.goals if goal in kept) or centre(new)
    goals -= {start}
    if not goals:
        goals = frozenset({new.squares[-1] if start == 0 else 0})
    if maze.solid is not None:
        solid = {kept[square] for square in maze.solid if square in kept} - {start, *goals}
        return replace(Maze.of_blocks(new, solid, start, goals), title=maze.title)
    walls = [(kept[square], side) for square, side in old.walls() if square in kept]
    return Maze(Grid.build(width, height, walls), start, goals, title=maze.title)


def set_up(maze: Maze, width: int, height: int, *, blocks: bool, clear: bool) -> Maze:
    """Returns the maze in this size and style.

    If only the style changes, the size is whatever the conversion gives.
    """
    if clear:
        # `resized` makes sure that the goal is not also the start.
        return resized(blank(width, height, blocks=blocks), width, height)
    restyled = as_blocks(maze) if blocks else as_walls(maze)
    is_same_size = (width, height) == (maze.grid.width, maze.grid.height)
    return restyled if is_same_size else resized(restyled, width, height)


def toggle_wall(maze: Maze, wall: Wall) -> Maze:
    if maze.solid is not None:
        raise InputError(msg("In a block maze, a whole square is switched at once."))
    return replace(maze, grid=maze.grid.toggled(wall))


def toggle_solid(maze: Maze, square: Square) -> Maze:
    if square == maze.start or square in maze.goals:
        raise InputError(msg("The start and the goals must stay open."))
    return _with_switched(maze, [square])


def stroke_along(maze: Maze, path: Sequence[Point]) -> strokes.WallStroke | strokes.BlockStroke:
    if maze.solid is None:
        return strokes.along_lines(maze.grid, path)
    return strokes.across_squares(maze.grid, path, maze.solid, spared={maze.start, *maze.goals})


def drawn(maze: Maze, stroke: strokes.WallStroke | strokes.BlockStroke) -> Maze:
    if isinstance(stroke, strokes.WallStroke):
        return replace(maze, grid=stroke.applied(maze.grid))
    return _with_switched(maze, stroke.changed)


def cleared(maze: Maze) -> Maze:
    """Takes down every wall but the rim. The start and the goals stay."""
    grid = Grid.build(maze.grid.width, maze.grid.height)
    if maze.solid is None:
        return replace(maze, grid=grid)
    return _with_switched(maze, [square for square in maze.solid if not grid.sides[square]])


def place_start(maze: Maze, square: Square) -> Maze:
    if square in maze.goals:
        raise InputError(msg("The start cannot be a goal."))
    return replace(_opened(maze, square), start=square)


def toggle_goal(maze: Maze, square: Square) -> Maze:
    if square == maze.start:
        raise InputError(msg("The start cannot be a goal."))
    if maze.goals == {square}:
        raise InputError(msg("A maze needs a goal. Mark another before you clear this one."))
    return replace(_opened(maze, square), goals=maze.goals ^ {square})


def move_goal(maze: Maze, goal: Square, square: Square) -> Maze:
    return maze if square in maze.goals else toggle_goal(toggle_goal(maze, square), goal)


def _with_switched(maze: Maze, squares: Sequence[Square]) -> Maze:
    solid = (maze.solid or frozenset()).symmetric_difference(squares)
    return replace(Maze.of_blocks(maze.grid, solid, maze.start, maze.goals), title=maze.title)


def _opened(maze: Maze, square: Square) -> Maze:
    return toggle_solid(maze, square) if maze.solid and square in maze.solid else maze
