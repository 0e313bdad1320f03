"""The contest's clock, which plays in real time, or at a multiple of it."""

import math

RATES = (0.25, 1, 4, 16)


class Clock:
    def __init__(self) -> None:
        self.seconds = math.inf  # Until it is played, it shows the end.
        self.rate: float = 1
        self._read_at: float | None = None  # It is None while the clock is paused.

    @property
    def is_playing(self) -> bool:
        return self._read_at is not None

    def play_or_pause(self, now: float) -> None:
        self.seconds = self.seconds if self.seconds < math.inf else 0
        self._read_at = None if self.is_playing else now

    def seek(self, seconds: float) -> None:
        self.seconds, self._read_at = max(seconds, 0), None

    def rewind(self) -> None:
        """Goes back to the start. A clock that is playing plays on from there."""
        self.seconds = 0

    def advance(self, now: float, end: float) -> None:
        if self._read_at is not None:
            self.seconds += max(now - self._read_at, 0) * self.rate
            self._read_at = now
        if self.seconds >= end:
            self.seek(math.inf)
