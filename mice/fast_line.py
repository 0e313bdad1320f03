"""The fastest route in seconds, for a robot with the figures below. Change them to suit yours.

A route is a chain of straights, square or diagonal, joined by corners. A long straight is cheap
for its length, since the robot gathers speed on it, and a sharp corner is dear.
"""

import heapq
import math
from collections.abc import Callable
from functools import cache

from mouse import START, Cell, Mouse
from racing_line import HEADINGS, Point, Pose, ahead_of, middle_of, openings

# These are the kit robot's figures, in millimetres and seconds.
CELL_SIZE = 180
TOP_SPEED, DIAGONAL_SPEED = 2500, 1500
ACCELERATION = 3000
CORNER_SPEEDS = {1: 600, 2: 500, 3: 400}  # by eighths of a turn

Corner = tuple[Point, int, int]  # where it is, the heading out of it, and its speed


@cache
def straight_time(half_steps: int, is_diagonal: bool, entry: float, leaving: float) -> float:
    """Speed up, hold the top speed if there is room to, and brake for the next corner."""
    length = half_steps * CELL_SIZE / 2 * (math.sqrt(2) if is_diagonal else 1)
    reachable = math.sqrt(ACCELERATION * length + (entry**2 + leaving**2) / 2)
    peak = min(reachable, DIAGONAL_SPEED if is_diagonal else TOP_SPEED)
    return (length + ((peak - entry) ** 2 + (peak - leaving) ** 2) / (2 * ACCELERATION)) / peak


def fastest(mouse: Mouse, goal: Cell, *, hopeful: bool, haste: float = 1) -> list[Pose]:
    """An A* search from corner to corner, ending in the middle of the goal.

    With haste above 1 it thinks far less, but may settle for a slower route.
    """
    is_open, end = openings(mouse, hopeful=hopeful), middle_of(goal)
    at_least = times_at_full_speed(end, is_open)

    @cache
    def corners_at(point: Point, heading: int) -> list[Corner]:
        if point == end:
            return [(point, heading, max(CORNER_SPEEDS.values()))]
        turns = [(way * size, speed) for size, speed in CORNER_SPEEDS.items() for way in (1, -1)]
        corners = [(point, (heading + turn) % 8, speed) for turn, speed in turns]
        return [corner for corner in corners if is_open(ahead_of(point, corner[1]))]

    times: dict[Corner, float] = {(middle_of(START), heading, 0): 0 for heading in HEADINGS}
    came_from: dict[Corner, Corner] = {}
    queue = [(0.0, time, corner) for corner, time in times.items()]
    while True:
        _, time, corner = heapq.heappop(queue)
        point, heading, speed = corner
        if point == end:
            return poses_to(corner, came_from)
        half_steps = 0
        while time == times[corner] and is_open(point := ahead_of(point, heading)):
            half_steps += 1
            for after in corners_at(point, heading):
                arrival = time + straight_time(half_steps, heading % 2 == 1, speed, after[2])
                if arrival < times.get(after, math.inf):
                    times[after], came_from[after] = arrival, corner
                    heapq.heappush(queue, (arrival + haste * at_least[point], arrival, after))


def times_at_full_speed(end: Point, is_open: Callable[[Point], bool]) -> dict[Point, float]:
    """From each point to the end, for a robot that never had to slow down."""
    costs = CELL_SIZE / 2 / TOP_SPEED, CELL_SIZE / 2 * math.sqrt(2) / DIAGONAL_SPEED
    times: dict[Point, float] = {}
    queue = [(0.0, end)]
    while queue:
        time, point = heapq.heappop(queue)
        if point not in times:
            times[point] = time
            for heading in HEADINGS:
                if (beyond := ahead_of(point, heading)) not in times and is_open(beyond):
                    heapq.heappush(queue, (time + costs[heading % 2], beyond))
    return times


def poses_to(corner: Corner, came_from: dict[Corner, Corner]) -> list[Pose]:
    """Every point of every straight, from the start."""
    poses: list[Pose] = []
    while corner in came_from:
        end, corner = corner[0], came_from[corner]
        straight = [Pose(corner[0], corner[1])]
        while straight[-1].point != end:
            straight.append(Pose(ahead_of(straight[-1].point, corner[1]), corner[1]))
        poses = straight + poses
    return poses
