"""How fast a mouse can cross the start line, given the best run-up that the maze allows.

Driven backwards, a run-up out of the goal is the best room to brake in after the finish.
"""

import heapq
from collections.abc import Collection, Iterator
from typing import NamedTuple

from engine.grid import Square
from engine.lab.timing.profiles import Profile
from engine.maze.mouse.lattice import HEADINGS, Heading, Lattice, Spot

MOST_TRIES = 300  # The search for each run-up gives up after this many tries.


class RunUp(NamedTuple):
    spot: Spot  # where it crosses the line
    heading: Heading  # the heading onward from the line
    speed: float
    headings: bytes  # the headings of the half-steps that lead up to the line
    is_best: bool


def run_ups(
    lattice: Lattice, profile: Profile, cells: Collection[Square], turns: Collection[int]
) -> Iterator[RunUp]:
    """Yields the best run-up for each way to leave these cells.

    `turns` are the corners allowed, in eighths of a turn.
    """
    for cell in sorted(cells):
        for side in (lattice.middle_of(cell) + stride for stride in lattice.strides[::2]):
            for heading in HEADINGS[:: min(map(abs, turns))]:
                is_open = not lattice.solid[side] and lattice.room(side, heading, 1)
                if is_open and lattice.square_ahead(side, heading) not in cells:
                    yield _best(lattice, profile, RunUp(side, heading, 0, b"", True), cell, turns)


def _best(
    lattice: Lattice, profile: Profile, best: RunUp, cell: Square, turns: Collection[int]
) -> RunUp:
    """Searches for the fastest run-up, by lengthening it backwards from the line.

    Speeds are squared, since they then grow evenly with length. A run-up's speed is what it gathers
    from rest, up to the cap that its corners and limits set.
    """
    queue = [(-(profile.limit(best.heading) ** 2), -0.0, best.spot, best.heading, b"")]
    most, seen = 0.0, set()
    for _ in range(MOST_TRIES):
        if not queue or -queue[0][0] <= most:
            return best
        negative_cap, negative_gain, spot, heading, headings = heapq.heappop(queue)
        for turn in (0, *turns):
            before = (heading - turn) % len(HEADINGS)
            origin = spot - lattice.strides[before]
            if lattice.solid[origin] or not (
                headings or lattice.square_ahead(origin, before) == cell
            ):
                continue
            here = min(profile.corner(turn), profile.limit(before)) ** 2
            cap = min(-negative_cap, here - negative_gain)
            gain = 2 * profile.acceleration * profile.half_step(before) - negative_gain
            longer = bytes([before]) + headings
            if min(cap, gain) > most:
                most = min(cap, gain)
                best = best._replace(speed=most**0.5, headings=longer)
            if (state := (origin, before, round(cap), round(gain))) not in seen:
                seen.add(state)
                heapq.heappush(queue, (-cap, -gain, origin, before, longer))
    return best._replace(is_best=False)
