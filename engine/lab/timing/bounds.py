"""A lower bound on the time from each corner of a maze to the goal.

It times every straight by itself, as if the corners at its ends were taken as fast as that one
straight allows. So it is exact for a robot that can reach any corner's speed in half a cell.
"""

import heapq
import math
from collections.abc import Collection, Iterable, Iterator
from functools import cache

from engine.lab.timing.motion import Straight, motions
from engine.lab.timing.profiles import SHARPEST_CORNER, Profile
from engine.lab.timing.run_ups import RunUp
from engine.maze.mouse.lattice import HEADINGS, Heading, Lattice, Spot, opposite

CORNERS_A_PAUSE = 2000


class Bounds:
    def __init__(self, lattice: Lattice, profile: Profile, turns: Collection[int]) -> None:
        self._lattice, self._profile = lattice, profile
        self._sizes = sorted({abs(turn) for turn in turns})
        # the most half-steps in a straight
        self.longest = 2 * max(lattice.maze.grid.width, lattice.maze.grid.height)
        self.straight = cache(self._straight)
        self._ways_in = cache(self._all_ways_in)
        self._seconds = [math.inf] * (len(lattice.solid) * len(HEADINGS) * SHARPEST_CORNER)

    def after(self, spot: Spot, heading: Heading, turn: int) -> float:
        """Returns the bound for a mouse that has just made this turn onto this heading."""
        return self._seconds[_index(spot, heading, abs(turn))]

    def fill(self, finishes: Iterable[RunUp]) -> Iterator[None]:
        """Fills in the bounds by Dijkstra's search, backwards from the goal.

        It yields now and then, so that the caller can pause.
        """
        queue: list[tuple[float, int]] = []
        for finish in finishes:
            self._spread(queue, finish.spot, opposite(finish.heading), finish.speed, 0)
        count = 0
        # Corners come in order of their bounds, so a later one matters only if it is faster.
        fastest = [0.0] * (len(self._lattice.solid) * len(HEADINGS))
        while queue:
            seconds, index = heapq.heappop(queue)
            if seconds == self._seconds[index]:
                pose, size = index // SHARPEST_CORNER, index % SHARPEST_CORNER + 1
                spot, heading = divmod(pose, len(HEADINGS))
                speed = self._profile.corner(size)
                for before in ((heading + turn) % len(HEADINGS) for turn in (size, -size)):
                    if speed > fastest[way_in := spot * len(HEADINGS) + before]:
                        fastest[way_in] = speed
                        self._spread(queue, spot, before, speed, seconds)
                if not (count := count + 1) % CORNERS_A_PAUSE:
                    yield

    def _spread(
        self,
        queue: list[tuple[float, int]],
        end: Spot,
        heading: Heading,
        speed: float,
        seconds: float,
    ) -> None:
        """Offers a new bound to the beginning of every straight that ends at `end`."""
        room = self._lattice.room(end, opposite(heading), self.longest)
        least, first = self._seconds, _index(end, heading, 1)
        for offset, more in self._ways_in(heading, speed)[: room * len(self._sizes)]:
            if seconds + more < least[first + offset]:
                least[first + offset] = seconds + more
                heapq.heappush(queue, (seconds + more, first + offset))

    def _all_ways_in(self, heading: Heading, speed: float) -> list[tuple[int, float]]:
        """Lists the straights that could end on a heading at a speed, the shortest first.

        Each is an offset in the table of bounds, and a time.
        """
        stride, corner = self._lattice.strides[heading], self._profile.corner
        return [
            (
                _index(-count * stride, 0, size),
                self.straight(heading % 2, count, corner(size), speed),
            )
            for count in range(1, self.longest + 1)
            for size in self._sizes
        ]

    def _straight(self, heading: Heading, half_steps: int, entry: float, leaving: float) -> float:
        """Returns the least time for a straight, given the most speed allowed at each end."""
        profile = self._profile
        straight = Straight(
            half_steps * profile.half_step(heading), profile.limit(heading), leaving
        )
        return motions([straight], profile.acceleration, entry)[0].seconds


def _index(spot: Spot, heading: Heading, size: int) -> int:
    return (spot * len(HEADINGS) + heading) * SHARPEST_CORNER + size - 1
