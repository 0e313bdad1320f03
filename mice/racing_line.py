"""The cheapest route by the simulator's score, with long straights and diagonals.

Points are in half cells: the middle of cell (x, y) is (2x + 1, 2y + 1), and its sides lie one
step away. Headings are 0 to 7, clockwise from north.
"""

import heapq
from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby
from typing import NamedTuple

import API
from mouse import Cell, Mouse

Point = tuple[int, int]

HEADINGS = range(8)
HALF_STEPS = ((0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1), (-1, 0), (-1, 1))
TURNS = {1: API.turnRight45, 2: API.turnRight, 6: API.turnLeft, 7: API.turnLeft45}


class Pose(NamedTuple):
    point: Point
    heading: int
    at_speed: bool = False


class Line(NamedTuple):
    cost: float
    poses: list[Pose]


def middle_of(cell: Cell) -> Point:
    return 2 * cell[0] + 1, 2 * cell[1] + 1


def cell_of(point: Point) -> Cell:
    return point[0] // 2, point[1] // 2


def ahead_of(point: Point, heading: int) -> Point:
    dx, dy = HALF_STEPS[heading]
    return point[0] + dx, point[1] + dy


def cells_beside(side: Point) -> tuple[Cell, Cell]:
    x, y = side
    return cell_of(side), cell_of((x - 1, y - 1))


def openings(mouse: Mouse, *, hopeful: bool) -> Callable[[Point], bool]:
    """Whether a mouse may be at a point. A hopeful one takes a side not yet sensed for open."""

    @cache
    def is_open(point: Point) -> bool:
        if point[0] % 2 == point[1] % 2:
            return point[0] % 2 == 1  # the middle of a cell, or else a post
        is_wall = mouse.walls.get(point, not hopeful)
        return not is_wall and all(map(mouse.might_exist, cells_beside(point)))

    return is_open


def cheapest(
    mouse: Mouse, starts: list[Pose], is_end: Callable[[Point], bool], *, hopeful: bool
) -> Line:
    """Dijkstra's search. There must be a route."""
    is_open = openings(mouse, hopeful=hopeful)
    queue = [(0.0, pose, pose) for pose in starts]
    came_from: dict[Pose, Pose] = {}
    while True:
        cost, pose, before = heapq.heappop(queue)
        if pose in came_from:
            continue
        came_from[pose] = before
        if is_end(pose.point):
            poses = [pose]
            while came_from[poses[-1]] != poses[-1]:
                poses.append(came_from[poses[-1]])
            return Line(cost, poses[::-1])
        for price, after in onward(pose, is_open):
            if after not in came_from:
                heapq.heappush(queue, (cost + price, after, pose))


def onward(pose: Pose, is_open: Callable[[Point], bool]) -> Iterator[tuple[float, Pose]]:
    """A turn or a lone half-step costs 1. A long move costs 1, and a half for each half-step."""
    point, heading, at_speed = pose
    if is_open(ahead := ahead_of(point, heading)):
        yield 0.5 if at_speed else 1.5, Pose(ahead, heading, at_speed=True)
        if not at_speed:
            yield 1, Pose(ahead, heading)
    for eighths in TURNS:
        yield 1, Pose(point, (heading + eighths) % 8)


def drive(poses: list[Pose], heading: int) -> int:
    """Follow a line with as few commands as it allows. Returns the heading at the end."""
    for wanted, straight in groupby(poses, key=lambda pose: pose.heading):
        while eighths := (wanted - heading) % 8:
            turn = min(eighths, 2) if eighths <= 4 else max(eighths, 6)
            TURNS[turn]()
            heading = (heading + turn) % 8
        if half_steps := len(list(straight)) - 1:
            API.moveForwardHalf(half_steps)
    return heading
