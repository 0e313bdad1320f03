"""What Daily and Home both say of the day's three puzzles."""

from types import MappingProxyType

from engine.ricochet.daily.levels import Level

LEVELS = MappingProxyType({Level.MINI: "Mini", Level.DAILY: "Daily", Level.HARD: "Hard"})


def until_tomorrow(seconds: int) -> str:
    """The hours are always there, or minutes would be taken for them."""
    minutes, seconds = divmod(seconds, 60)
    hours, minutes = divmod(minutes, 60)
    return f"New puzzles in {hours}:{minutes:02}:{seconds:02}"
