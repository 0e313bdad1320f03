"""A stretch of a mouse's timed moves, to play against a clock that starts at 0."""

import math
from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import accumulate, takewhile
from typing import NamedTuple

from engine.lab.timing.model import Rest, Span
from engine.maze.mouse.lattice import HALF_STEPS, HEADINGS, Lattice

MOST_SAMPLES = 2000  # About this many samples of a ghost's speed are plotted.


class GhostPose(NamedTuple):
    x: float  # `x` and `y` are on the lattice.
    y: float
    turns: float  # clockwise from north, in whole turns
    speed: float
    distance: float  # the distance travelled so far


class Ghost:
    def __init__(
        self, lattice: Lattice, timeline: Iterable[Span], began: float, ended: float
    ) -> None:
        self._lattice, self._began, self.seconds = lattice, began, ended - began
        until = takewhile(lambda span: span.began < ended or span.began == began, timeline)
        self._spans = [span for span in until if span.began >= began]
        lengths = (0 if isinstance(s.motion, Rest) else s.motion.length for s in self._spans)
        self._distances = [*accumulate(lengths, initial=0)]
        self.length = self._distances[-1]

    def at(self, clock: float) -> GhostPose:
        """Returns the ghost's pose at a time. After its stretch ends, it stays where it is."""
        index = max(self.spans_begun(clock) - 1, 0)
        span = self._spans[index]
        return self._place(
            index, min(self._began + min(clock, self.seconds) - span.began, span.seconds)
        )

    def spans_begun(self, clock: float) -> int:
        return bisect_right(self._spans, self._began + clock, key=lambda span: span.began)

    def half_steps(self) -> Iterator[tuple[GhostPose, GhostPose, float] | None]:
        """The ends and the mean speed of each span, or None for one at rest."""
        for index, span in enumerate(self._spans):
            if isinstance(span.motion, Rest):
                yield None
            else:
                ends = self._place(index, 0), self._place(index, span.seconds)
                yield *ends, span.motion.length / span.seconds

    def samples(self) -> Iterator[GhostPose]:
        """Yields enough poses to plot the ghost's speed."""
        each = max(min(MOST_SAMPLES // len(self._spans), 8), 1)
        for index, span in enumerate(self._spans):
            yield from (self._place(index, span.seconds * n / each) for n in range(each))
        yield self.at(math.inf)

    def _place(self, index: int, seconds: float) -> GhostPose:
        _, _, spot, heading, _, motion = self._spans[index]
        (x, y), turns = self._lattice.point(spot), heading / len(HEADINGS)
        if isinstance(motion, Rest):
            return GhostPose(x, y, turns, 0, self._distances[index])
        (distance, speed), (across, up) = motion.at(seconds), HALF_STEPS[heading]
        share = distance / motion.length
        return GhostPose(
            x + across * share, y + up * share, turns, speed, self._distances[index] + distance
        )
