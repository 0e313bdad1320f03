"""What a right search of a small board would find, worked out quickly enough for fresh cases."""

from collections.abc import Callable, Iterator
from functools import lru_cache
from typing import TypeAlias

from engine.grid import DIRECTIONS, Grid, Square
from engine.lab.course.worlds.board import Robots

Key: TypeAlias = Callable[[Robots], Robots]  # A search takes positions with one key for the same.


def exact(robots: Robots) -> Robots:
    return robots


def helpers_sorted(robots: Robots) -> Robots:
    return (robots[0], *sorted(robots[1:]))


def positions_after(grid: Grid, robots: Robots) -> list[Robots]:
    """This is several times as fast as `Puzzle.options`, to which a test holds it."""
    found, rays = [], _rays(grid)
    for robot, start in enumerate(robots):
        for ray in rays[start]:
            stop = start
            for square in ray:
                if square in robots:
                    break
                stop = square
            if stop != start:
                found.append((*robots[:robot], stop, *robots[robot + 1 :]))
    return found


def layers(grid: Grid, start: Robots, key: Key) -> Iterator[set[Robots]]:
    """Yields the keys that are first reached by no moves, then by one, and so on."""
    layer, seen = {key(start)}, set[Robots]()
    while layer:
        yield layer
        seen |= layer
        layer = {key(after) for robots in layer for after in positions_after(grid, robots)} - seen


def lower_bounds(grid: Grid, goal: Square) -> dict[Square, int]:
    """The fewest slides to the goal for a robot that may stop anywhere, nearest squares first."""
    slides, queue, rays = {goal: 0}, [goal], _rays(grid)
    for square in queue:
        for ray in rays[square]:
            new = [each for each in ray if each not in slides]
            slides |= dict.fromkeys(new, slides[square] + 1)
            queue += new
    return slides


@lru_cache(maxsize=8)
def _rays(grid: Grid) -> list[list[tuple[Square, ...]]]:
    return [[tuple(grid.ray(square, way)) for way in DIRECTIONS] for square in grid.squares]
