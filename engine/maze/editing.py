"""Changes to a maze. Each gives a valid maze, or is refused with the reason."""

from dataclasses import replace

from engine.errors import InputError
from engine.grid import Grid, Square, Wall
from engine.maze.model import Maze, check_cell_count


def blank(width: int, height: int) -> Maze:
    check_cell_count(width, height)
    return Maze.unmarked(Grid.build(width, height))


def toggle_wall(maze: Maze, wall: Wall) -> Maze:
    return replace(maze, grid=maze.grid.toggled(wall))


def toggle_solid(maze: Maze, square: Square) -> Maze:
    if square == maze.start or square in maze.goals:
        raise InputError("The start and the goals must stay open.")
    solid = (maze.solid or frozenset()) ^ {square}
    return replace(Maze.of_blocks(maze.grid, solid, maze.start, maze.goals), title=maze.title)


def place_start(maze: Maze, square: Square) -> Maze:
    if square in maze.goals:
        raise InputError("The start cannot be a goal.")
    return replace(_opened(maze, square), start=square)


def toggle_goal(maze: Maze, square: Square) -> Maze:
    if square == maze.start:
        raise InputError("The start cannot be a goal.")
    if maze.goals == {square}:
        raise InputError("A maze needs a goal. Mark another before you clear this one.")
    return replace(_opened(maze, square), goals=maze.goals ^ {square})


def _opened(maze: Maze, square: Square) -> Maze:
    return toggle_solid(maze, square) if maze.solid and square in maze.solid else maze
