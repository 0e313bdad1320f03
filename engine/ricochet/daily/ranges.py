"""The gentlest hint: a range that holds a daily puzzle's fewest moves."""

from engine.ricochet.daily.levels import LENGTHS, WEEKDAY_LENGTHS, DayPuzzle, Level
from engine.seeded_random import SeededRandom

WIDTH, WIDTH_FOR_MINI = 3, 2


def range_for(which: DayPuzzle, fewest: int) -> range:
    """Returns the range that every player is told. The number may be anywhere in it.

    It keeps within the level's lengths, since a regular could rule out any figure beyond them.
    For the same reason it holds all the lengths that Daily may have on that day of the week.
    """
    lengths = LENGTHS[which.level]
    width = WIDTH_FOR_MINI if which.level is Level.MINI else WIDTH
    held = {fewest}
    if which.level is Level.DAILY:
        held.update(WEEKDAY_LENGTHS[which.day.weekday()])
    ranges = (lengths[first : first + width] for first in range(len(lengths) - width + 1))
    return SeededRandom(f"range {which}").choice([each for each in ranges if held <= set(each)])
