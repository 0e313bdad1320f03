"""Checking the device's clock against that of the page's own host."""

from typing import NamedTuple

from engine import clock_error
from web.shell.context import Context

SECONDS_BETWEEN_CHECKS = 180
NOTICEABLE_CHANGE = 2  # seconds


class _Clocks(NamedTuple):
    """The device's two clocks at one moment. Its owner can set only the first."""

    now: float
    uptime: float

    def were_changed_since(self, earlier: "_Clocks") -> bool:
        """Sleep may look like a change too, since it stops the uptime on some devices."""
        return abs((self.now - earlier.now) - (self.uptime - earlier.uptime)) > NOTICEABLE_CHANGE


class ClockCheck:
    def __init__(self, context: Context) -> None:
        self._host = context.host
        self._asked: _Clocks | None = None
        self._seconds_fast = 0

    @property
    def seconds_fast(self) -> int:
        """This is 0 unless the clock is known to be far out. It is negative for a slow clock."""
        return self._seconds_fast

    def want(self) -> None:
        """A screen calls this from `tick`, for as long as the time matters to it."""
        if not self._host.home:
            return
        clocks = self._read_clocks()
        if self._asked is None or clocks.were_changed_since(self._asked):
            self._seconds_fast = 0
            self._ask(clocks)
        elif clocks.uptime - self._asked.uptime >= SECONDS_BETWEEN_CHECKS:
            self._ask(clocks)

    def _ask(self, asked: _Clocks) -> None:
        def hear(date: str, age: str) -> None:
            answered = self._read_clocks()
            if asked is self._asked and not answered.were_changed_since(asked):
                self._seconds_fast = clock_error.seconds_fast(
                    date, age, asked=asked.now, answered=answered.now
                )

        self._asked = asked
        self._host.fetch_date(hear)

    def _read_clocks(self) -> _Clocks:
        return _Clocks(self._host.now(), self._host.uptime())
