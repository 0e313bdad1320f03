"""A clock for limits, which does not run while the machine sleeps."""

BEAT_SECONDS = 1  # A stopwatch must be advanced at least this often.
_LONGEST_BEAT = 2 * BEAT_SECONDS  # A longer gap than this means that the machine was asleep.


class Stopwatch:
    def __init__(self, now: float) -> None:
        self.seconds, self._looked_at = 0.0, now

    def advance(self, now: float, *, counts: bool = True) -> float:
        gap, self._looked_at = now - self._looked_at, now
        if counts:
            self.seconds += min(max(gap, 0), _LONGEST_BEAT)
        return self.seconds
