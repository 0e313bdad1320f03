"""Several people reach for one screen, while a clock, a computer and other tabs change it."""

SETTLE_SECONDS = 0.8  # This outlasts a slow double press, or a finger that is already on its way.


class Guard:
    """Holds controls back for a moment after their meaning has changed."""

    def __init__(self, seconds: float = SETTLE_SECONDS) -> None:
        self._seconds = seconds
        self._meaning: object = None
        self._until = 0.0

    def note(self, meaning: object, now: float) -> None:
        if meaning != self._meaning:
            self._meaning = meaning
            self.hold(now)

    def hold(self, now: float) -> None:
        self._until = now + self._seconds

    def held_until(self, now: float) -> float | None:
        """Returns None once the controls may be used, or if the clock has been put back."""
        return self._until if now < self._until <= now + self._seconds else None
