"""The time that is left, as a bar that burns down beside its figure."""

import math
from typing import NamedTuple

from engine.ricochet.table.clock import LAST_SECONDS
from web.ricochet import words


class CountdownView(NamedTuple):
    figure: str
    seconds_left: int
    seconds_in_all: int
    is_nearly_over: bool


def countdown(ends_at: float, seconds_in_all: int, now: float) -> CountdownView:
    left = seconds_left(ends_at, now)
    return CountdownView(words.clock_time(left), left, seconds_in_all, left <= LAST_SECONDS)


def seconds_left(ends_at: float, now: float) -> int:
    return max(math.ceil(ends_at - now), 0)


def next_change(ends_at: float, now: float) -> float:
    """When the figure next changes. A screen's `tick` returns this."""
    return ends_at - max(seconds_left(ends_at, now) - 1, 0)
