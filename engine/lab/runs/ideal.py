"""The best run that a maze allows: what a mouse that knew everything would do."""

import heapq
from collections.abc import Iterator
from typing import NamedTuple, TypeAlias

from engine.maze.model import Maze
from engine.maze.mouse.lattice import HEADINGS, Heading, Lattice, Spot
from engine.maze.mouse.scoring import TOTAL_SHARE, effective
from engine.maze.mouse.simulator import TURNS
from engine.maze.styles import as_walls

_Pose: TypeAlias = tuple[Spot, Heading, bool]  # The flag is set part-way through a long move.

_EIGHTHS = sorted(set(TURNS.values()))
_LONG = 1000  # A move of this many half-steps is sure to be charged at the long rate.


class IdealRun(NamedTuple):
    cost: float  # turns plus effective distance
    points: list[tuple[int, int]]  # the route, as points of the lattice

    @property
    def score(self) -> float:
        """The lowest score that any program can get.

        With no exploring, the run is also the total.
        """
        return round(self.cost * (1 + TOTAL_SHARE), 3)


def ideal_run(maze: Maze, *, count_cells: bool = False) -> IdealRun | None:
    """Runs Dijkstra's search over spots and headings. Returns None if no goal can be reached."""
    lattice, unit = Lattice(as_walls(maze)), 0.5 if count_cells else 1
    # A long move's price is a fee to begin and a rate for each half-step.
    rate = effective(unit * (_LONG + 1)) - effective(unit * _LONG)
    fee = effective(unit * _LONG) - rate * _LONG

    def onward(pose: _Pose) -> Iterator[tuple[float, _Pose]]:
        spot, heading, is_moving = pose
        ahead = spot + lattice.strides[heading]
        if not lattice.solid[ahead]:
            yield rate if is_moving else fee + rate, (ahead, heading, True)
            if not is_moving:
                yield effective(unit), (ahead, heading, False)
        if is_moving:
            yield 0, (spot, heading, False)
        else:
            yield from ((1, (spot, (heading + turn) % len(HEADINGS), False)) for turn in _EIGHTHS)

    starts = [(spot, heading, False) for spot in sorted(lattice.in_start) for heading in HEADINGS]
    queue: list[tuple[float, _Pose, _Pose]] = [(0, pose, pose) for pose in starts]
    came_from: dict[_Pose, _Pose] = {}
    while queue:
        cost, pose, before = heapq.heappop(queue)
        if pose in came_from:
            continue
        came_from[pose] = before
        if pose[0] in lattice.in_goal:
            return IdealRun(cost, [lattice.point(spot) for spot in _spots_to(pose, came_from)])
        for price, after in onward(pose):
            if after not in came_from:
                heapq.heappush(queue, (cost + price, after, pose))
    return None


def _spots_to(end: _Pose, came_from: dict[_Pose, _Pose]) -> list[Spot]:
    poses = [end]
    while came_from[poses[-1]] != poses[-1]:
        poses.append(came_from[poses[-1]])
    return list(dict.fromkeys(spot for spot, _, _ in reversed(poses)))
