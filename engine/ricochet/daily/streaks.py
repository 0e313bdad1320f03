"""Which days may be played, which wins are in time, and the streaks that they make."""

from collections.abc import Iterable, Mapping
from datetime import date, datetime, timedelta

from engine.ricochet.daily.levels import DayPuzzle, puzzles_of
from engine.ricochet.daily.results import DailyResult

ONE_DAY = timedelta(days=1)
GRACE = timedelta(hours=3)  # A puzzle that was begun before midnight may be won this long after it.


def latest_day(today: date) -> date:
    """The last date that may be played. A friend to the east may be a day ahead."""
    return today + ONE_DAY


def is_in_time(day: date, now: datetime, *, was_begun: bool) -> bool:
    """Whether a win at `now`, by the player's own clock, counts as being on the day.

    `was_begun` says whether the puzzle was opened by its date.
    """
    return (now - GRACE if was_begun else now).date() <= day


def is_kept(results: Mapping[DayPuzzle, DailyResult], day: date) -> bool:
    """Whether a day counts in a streak, as it does if any of its three was won on the day."""
    return any(results[which].on_the_day for which in puzzles_of(day) if which in results)


def streak(
    results: Mapping[DayPuzzle, DailyResult], today: date, *, yesterday_is_open: bool = False
) -> int:
    """Counts the days in a row won on the day. A day that can still be won does not break it."""
    won = _won_on_the_day(results)
    days_back = (0, 1, 2) if yesterday_is_open else (0, 1)
    ends = (today - back * ONE_DAY for back in days_back)
    return next((_run_to(end, won) for end in ends if end in won), 0)


def streak_on(results: Mapping[DayPuzzle, DailyResult], day: date) -> int:
    """Counts the days in a row that end with this one. It is 0 unless that was won on the day."""
    return _run_to(day, _won_on_the_day(results))


def next_to_win(results: Mapping[DayPuzzle, DailyResult], day: date) -> date:
    """Returns the first day, from this one on, that does not yet count in a streak."""
    while is_kept(results, day):
        day += ONE_DAY
    return day


def longest_streak(results: Mapping[DayPuzzle, DailyResult], today: date) -> int:
    won = {day for day in _won_on_the_day(results) if day <= today}
    return max((_run_to(day, won) for day in won if day + ONE_DAY not in won), default=0)


def month_of(day: date) -> Iterable[date]:
    days = (day.replace(day=1) + n * ONE_DAY for n in range(31))
    return (each for each in days if each.month == day.month)


def _won_on_the_day(results: Mapping[DayPuzzle, DailyResult]) -> set[date]:
    return {day for day, _ in results if is_kept(results, day) and day > date.min}


def _run_to(end: date, won: set[date]) -> int:
    length = 0
    while end - length * ONE_DAY in won:
        length += 1
    return length
