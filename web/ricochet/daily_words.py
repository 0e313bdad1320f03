"""What Daily and Home both say of the day's three puzzles."""

from datetime import date
from types import MappingProxyType

from engine.messages import dated, msg, msg_in
from engine.ricochet.daily.levels import DayPuzzle, Level

LEVELS = MappingProxyType(
    {
        Level.MINI: msg_in("one of the day’s puzzles", "Mini"),
        Level.DAILY: msg_in("one of the day’s puzzles", "Daily"),
        Level.HARD: msg_in("one of the day’s puzzles", "Hard"),
    }
)


def day_name(day: date) -> str:
    return dated(day, "%A %d %B %Y")


def puzzle_name(which: DayPuzzle) -> str:
    if which.level is Level.DAILY:
        return day_name(which.day)
    return msg("{level}, {day}", level=LEVELS[which.level], day=day_name(which.day))


def until_tomorrow(seconds: int) -> str:
    """The hours are always there, or minutes would be taken for them."""
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    time = f"{hours}:{minutes:02}:{seconds:02}"
    return msg("New puzzles in {time}", time=time)
