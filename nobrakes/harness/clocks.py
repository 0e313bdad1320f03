"""Sleeps that take no time, and clocks that run on as if they had."""

import datetime
import time
from collections.abc import Callable
from typing import Self

from nobrakes.harness import Replacement

NANOSECONDS = 10**9


def skipping_sleeps() -> list[Replacement]:
    skipped = 0.0

    def sleep(seconds: float) -> None:
        nonlocal skipped
        if not seconds >= 0:
            raise ValueError("sleep length must be non-negative")
        skipped += seconds

    def in_seconds(clock: Callable[[], float]) -> Callable[[], float]:
        return lambda: clock() + skipped

    def in_nanoseconds(clock: Callable[[], int]) -> Callable[[], int]:
        return lambda: clock() + round(skipped * NANOSECONDS)

    replacements: list[Replacement] = [(time, "sleep", sleep), (datetime, "datetime", _DateTime)]
    for name in ("time", "monotonic", "perf_counter"):
        replacements.append((time, name, in_seconds(getattr(time, name))))
        replacements.append((time, f"{name}_ns", in_nanoseconds(getattr(time, f"{name}_ns"))))
    converters = ("localtime", "gmtime", "ctime")
    return replacements + [(time, name, _of_now(getattr(time, name))) for name in converters]


def _of_now(convert: Callable[[float], object]) -> Callable[..., object]:
    return lambda seconds=None: convert(time.time() if seconds is None else seconds)


class _DateTime(datetime.datetime):
    """A datetime that asks the `time` module for the time. The original asks the system."""

    @classmethod
    def now(cls, tz: datetime.tzinfo | None = None) -> Self:
        return cls.fromtimestamp(time.time(), tz)

    @classmethod
    def utcnow(cls) -> Self:
        return cls.now(datetime.UTC).replace(tzinfo=None)
