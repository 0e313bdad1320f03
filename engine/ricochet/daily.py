"""Results on the daily puzzles, and streaks. A day's result is its first win."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime, timedelta
from enum import Enum, auto
from typing import NamedTuple, Self

from engine.ricochet import review

ONE_DAY = timedelta(days=1)
GRACE = timedelta(hours=3)  # after midnight, for a puzzle that was begun before it


class Result(NamedTuple):
    moves: int
    fewest: int
    hints: int
    on_the_day: bool  # only such a win adds to a streak
    won_at: int = 0  # seconds since 1970; earlier releases did not keep it

    @classmethod
    def read(cls, record: str) -> Self:
        moves, fewest, hints, on_the_day, *won_at = map(int, record.split())
        return cls(moves, fewest, hints, bool(on_the_day), *won_at)

    def write(self) -> str:
        return " ".join(str(int(field)) for field in self).removesuffix(" 0" * (not self.won_at))

    def merged(self, other: Self) -> Self:
        """This one, unless the other is known to be the earlier. No hint is forgotten."""
        if self.on_the_day == other.on_the_day:
            first = other if 0 < other.won_at < self.won_at else self
        else:
            first = other if other.on_the_day else self
        return first._replace(hints=max(self.hints, other.hints))

    @property
    def stars(self) -> int:
        return review.stars(self.moves, self.fewest)

    @property
    def band(self) -> "Band":
        over = self.moves - self.fewest
        if over <= 0:
            return Band.HINTED if self.hints else Band.UNAIDED
        return {1: Band.ONE_OVER, 2: Band.TWO_OVER}.get(over, Band.MORE_OVER)


class Band(Enum):
    """The bars of the chart of results. The first two took the fewest moves."""

    UNAIDED = auto()
    HINTED = auto()
    ONE_OVER = auto()
    TWO_OVER = auto()
    MORE_OVER = auto()


def results_in(records: Mapping[str, str]) -> dict[date, Result]:
    """`records` has a written result under each date that has one."""
    results = {}
    for day, record in records.items():
        try:
            results[date.fromisoformat(day)] = Result.read(record)
        except ValueError:  # an edited export
            continue
    return results


def latest_day(today: date) -> date:
    """The last date that may be played. A friend to the east may be a day ahead."""
    return today + ONE_DAY


def is_in_time(day: date, now: datetime, *, was_begun: bool) -> bool:
    """`now` is the player's own clock. `was_begun` is whether it was opened by its date."""
    return (now - GRACE if was_begun else now).date() <= day


def streak(results: Mapping[date, Result], today: date, *, yesterday_is_open: bool = False) -> int:
    """Days in a row, each won on the day. A day that can still be won does not break it."""
    won = _won_on_the_day(results)
    ends = (today - back * ONE_DAY for back in range(2 + yesterday_is_open))
    return next((_run_to(end, won) for end in ends if end in won), 0)


def longest_streak(results: Mapping[date, Result], today: date) -> int:
    won = {day for day in _won_on_the_day(results) if day <= today}
    return max((_run_to(day, won) for day in won if day + ONE_DAY not in won), default=0)


def month_of(day: date) -> Iterable[date]:
    days = (day.replace(day=1) + n * ONE_DAY for n in range(31))
    return (each for each in days if each.month == day.month)


def _won_on_the_day(results: Mapping[date, Result]) -> set[date]:
    return {day for day, result in results.items() if result.on_the_day and day > date.min}


def _run_to(end: date, won: set[date]) -> int:
    length = 0
    while end - length * ONE_DAY in won:
        length += 1
    return length
