"""The rules that a Micromouse contest maze keeps."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.errors import InputError
from engine.grid import Direction, Grid, Square, Wall
from engine.maze.model import Maze, centre
from engine.maze.styles import as_walls
from engine.messages import msg

LEFT_HAND = -1
RIGHT_HAND = 1


class Rule(NamedTuple):
    text: str
    holds: bool


def contest_rules(maze: Maze) -> list[Rule]:
    """Each rule, and whether a wall maze keeps it. Every maze that can be opened is enclosed."""
    grid, middle = maze.grid, centre(maze.grid)
    ways = [beyond for square in middle for _, beyond in grid.exits(square)]
    inner_ways = sum(beyond in middle for beyond in ways)
    is_hollow = inner_ways == {1: 0, 2: 2, 4: 8}[len(middle)]
    bare_posts = [post for post in posts(grid) if is_bare(grid, post)]
    followed = any(follower_arrives(maze, hand) for hand in (LEFT_HAND, RIGHT_HAND))
    return [
        Rule(msg("The start has three walls"), len(list(grid.exits(maze.start))) == 1),
        Rule(msg("The goal is the centre"), maze.goals == middle),
        Rule(
            msg("The centre is hollow, with one entrance"),
            is_hollow and len(ways) == inner_ways + 1,
        ),
        Rule(msg("Every other post touches a wall"), set(bare_posts) <= {centre_post(grid)}),
        Rule(msg("The goal can be reached"), maze.fewest_steps is not None),
        Rule(msg("Wall followers fail"), not followed),
    ]


@lru_cache(maxsize=1)
def rules_in_any_style(maze: Maze) -> list[Rule]:
    """Checks a maze of either style. A block maze too large to be a wall maze has no rules."""
    try:
        return contest_rules(as_walls(maze))
    except InputError:
        return []


def posts(grid: Grid) -> Iterator[Square]:
    """The inner posts, each named by the square above it and to its left."""
    for row in range(grid.height - 1):
        yield from range(grid.square(row, 0), grid.square(row, grid.width - 1))


def centre_post(grid: Grid) -> Square | None:
    middle = centre(grid)
    return min(middle) if len(middle) == 4 else None


def sides_at(grid: Grid, post: Square) -> list[Wall]:
    right, down = Direction.RIGHT, Direction.DOWN
    return [(post, right), (post, down), (post + 1, down), (post + grid.width, right)]


def is_bare(grid: Grid, post: Square) -> bool:
    return not any(grid.is_walled(*side) for side in sides_at(grid, post))


def follower_arrives(maze: Maze, hand: int, facing: Direction = Direction.UP) -> bool:
    """Whether keeping one hand on the wall finds the goal."""
    square = maze.start
    seen = set()
    while square not in maze.goals and (square, facing) not in seen:
        seen.add((square, facing))
        for turn in (hand, 0, -hand, 2):
            if not maze.grid.is_walled(square, facing.turned(turn)):
                facing = facing.turned(turn)
                square = maze.after(square, facing)
                break
    return square in maze.goals
