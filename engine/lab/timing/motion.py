"""Going as fast as the limits and a constant acceleration allow, and braking in time."""

import math
from collections.abc import Sequence
from typing import NamedTuple


class Straight(NamedTuple):
    length: float
    limit: float  # the speed limit along it
    exit_limit: float  # the speed limit at its far end


class StraightRun(NamedTuple):
    """The motion along one straight, which speeds up to its peak, holds that, and slows down."""

    length: float
    limit: float
    acceleration: float
    entry: float
    exit: float

    @property
    def peak(self) -> float:
        length, limit, acceleration, entry, leaving = self
        return min(limit, math.sqrt(acceleration * length + (entry**2 + leaving**2) / 2))

    @property
    def seconds(self) -> float:
        """The time at peak speed throughout, plus what each change of speed loses."""
        peak = self.peak
        losses = (peak - self.entry) ** 2 + (peak - self.exit) ** 2
        return (self.length + losses / (2 * self.acceleration)) / peak

    def at(self, seconds: float) -> tuple[float, float]:
        """Returns the distance and the speed after this many seconds."""
        peak, left = self.peak, self.seconds - seconds
        rising = self.entry + self.acceleration * seconds
        falling = self.exit + self.acceleration * left
        if rising < peak:
            return (self.entry + rising) / 2 * seconds, rising
        if falling < peak:
            return self.length - (self.exit + falling) / 2 * left, falling
        return peak * seconds - (peak - self.entry) ** 2 / (2 * self.acceleration), peak


def motions(
    straights: Sequence[Straight], acceleration: float, entry_limit: float
) -> list[StraightRun]:
    """Returns the fastest motion through one straight after another."""
    speeds = [entry_limit]  # the speed at each end of each straight
    for length, limit, exit_limit in straights:
        speeds[-1] = min(speeds[-1], limit)
        speeds.append(min(limit, exit_limit, gathered(speeds[-1], length, acceleration)))
    for index in reversed(range(len(straights))):
        can_brake_from = gathered(speeds[index + 1], straights[index].length, acceleration)
        speeds[index] = min(speeds[index], can_brake_from)
    return [
        StraightRun(length, limit, acceleration, speeds[index], speeds[index + 1])
        for index, (length, limit, _) in enumerate(straights)
    ]


def gathered(speed: float, length: float, acceleration: float) -> float:
    """The speed after accelerating over a length."""
    return math.sqrt(speed**2 + 2 * acceleration * length)
