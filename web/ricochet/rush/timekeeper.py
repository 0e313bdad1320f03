"""Keeping a run to its three minutes when the device's clock is put back."""

import math
from typing import NamedTuple

from engine.ricochet.rush.run import Run
from engine.saves.formats import Section
from web.shell.context import Context

SECONDS_LEFT = "rush_seconds_left"  # This setting holds a run's seed, and its last reading.
SECONDS_OF_JITTER = 0.25  # Some browsers blur their clocks, to hinder tracking.


class _Deadline(NamedTuple):
    seed: int
    ends_at: float
    uptime: float  # when the run ends, by the clock that nobody can set


class Timekeeper:
    """The time left never rises. The uptime sees to that in a tab, and the saves over a reload."""

    def __init__(self, context: Context) -> None:
        self._host, self._saves = context.host, context.saves
        self._deadline: _Deadline | None = None

    def corrected(self, run: Run) -> Run:
        """Takes a reading of a run that is going. Two tabs that both do so correct it only once."""
        now, uptime, seed = self._host.now(), self._host.uptime(), run.deck.seed
        by_clock, saved = run.ends_at - now, self._saved_seconds(seed)
        left = min(by_clock, saved)
        # A later end means that another tab has begun the same puzzles again.
        if (known := self._deadline) and known.seed == seed and run.ends_at <= known.ends_at:
            left = min(left, known.uptime - uptime)
        if by_clock - left > SECONDS_OF_JITTER:
            run = run.moved_back(by_clock - left)
        self._deadline = _Deadline(seed, run.ends_at, uptime + left)
        if 0 < math.ceil(left) < saved:
            self._saves.put(Section.SETTINGS, SECONDS_LEFT, f"{seed} {math.ceil(left)}")
        return run

    def forget(self) -> None:
        self._deadline = None
        self._saves.put(Section.SETTINGS, SECONDS_LEFT, None)

    def _saved_seconds(self, seed: int) -> float:
        saved_seed, _, seconds = self._saves.get(Section.SETTINGS, SECONDS_LEFT).partition(" ")
        is_usable = saved_seed == str(seed) and seconds.isdecimal()
        return float(seconds) if is_usable else math.inf
