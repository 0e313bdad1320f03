"""What Daily and Home both say of the day's three puzzles."""

from types import MappingProxyType

from engine.messages import msg, msg_in
from engine.ricochet.daily.levels import Level

LEVELS = MappingProxyType(
    {
        Level.MINI: msg_in("one of the day’s puzzles", "Mini"),
        Level.DAILY: msg_in("one of the day’s puzzles", "Daily"),
        Level.HARD: msg_in("one of the day’s puzzles", "Hard"),
    }
)


def until_tomorrow(seconds: int) -> str:
    """The hours are always there, or minutes would be taken for them."""
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    time = f"{hours}:{minutes:02}:{seconds:02}"
    return msg("New puzzles in {time}", time=time)
