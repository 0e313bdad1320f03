"""The three puzzles of a day, and how addresses and saves name each."""

from datetime import date
from enum import StrEnum
from types import MappingProxyType
from typing import NamedTuple, Self

from engine.errors import InputError, quoted
from engine.messages import msg


class Level(StrEnum):
    """The levels, easiest first."""

    MINI = "mini"
    DAILY = "daily"
    HARD = "hard"


# The fewest moves that a level's puzzles may take.
LENGTHS = MappingProxyType(
    {Level.MINI: range(3, 6), Level.DAILY: range(4, 14), Level.HARD: range(10, 15)}
)
# These are the lengths of the level Daily, from Monday to Sunday.
WEEKDAY_LENGTHS = (
    range(4, 5),
    range(5, 6),
    range(6, 7),
    range(7, 8),
    range(8, 10),
    range(10, 12),
    range(12, 14),
)
MINI_SIDES = (6, 7)


class DayPuzzle(NamedTuple):
    """Names one of a day's puzzles: 2026-12-25/mini, 2026-12-25 or 2026-12-25/hard."""

    day: date
    level: Level = Level.DAILY

    @classmethod
    def read(cls, text: str) -> Self:
        day, _, level = text.partition("/")
        if level not in ("", Level.MINI, Level.HARD):
            raise InputError(
                msg("expected mini or hard after the date, found {found}", found=quoted(level))
            )
        return cls(_parse_day(day), Level(level or Level.DAILY))

    def __str__(self) -> str:
        return str(self.day) if self.level is Level.DAILY else f"{self.day}/{self.level}"


def puzzles_of(day: date) -> list[DayPuzzle]:
    return [DayPuzzle(day, level) for level in Level]


def _parse_day(text: str) -> date:
    try:
        return date.fromisoformat(text)
    except ValueError:
        raise InputError(
            msg("expected a date such as 2026-12-25, found {found}", found=quoted(text))
        ) from None
