"""Results on the daily puzzles. A puzzle's result is its first win."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import NamedTuple, Self

from engine.ricochet.daily.levels import DayPuzzle

# Earlier releases counted presses of Hint among the settings, under this and the daily's date.
OLD_HINT_COUNT = "hints "


class DailyResult(NamedTuple):
    moves: int
    fewest: int
    hints: int
    on_the_day: bool  # only such a win adds to a streak
    # This is in seconds since 1970, or 0 in a record from a release that did not keep it.
    won_at: int = 0

    @classmethod
    def read(cls, record: str) -> Self:
        moves, fewest, hints, on_the_day, *won_at = map(int, record.split())
        return cls(moves, fewest, hints, bool(on_the_day), *won_at)

    def write(self) -> str:
        fields = [self.moves, self.fewest, self.hints, self.on_the_day]
        if self.won_at:
            fields.append(self.won_at)
        return " ".join(str(int(field)) for field in fields)

    def merged(self, other: Self) -> Self:
        """Returns the earlier of two results, or this one if that is not known.

        It has the larger count of hints, so that none is forgotten.
        """
        if self.on_the_day == other.on_the_day:
            first = other if 0 < other.won_at < self.won_at else self
        else:
            first = other if other.on_the_day else self
        return first._replace(hints=max(self.hints, other.hints))

    @property
    def band(self) -> "Band":
        over = self.moves - self.fewest
        if over <= 0:
            return Band.HINTED if self.hints else Band.UNAIDED
        return {1: Band.ONE_OVER, 2: Band.TWO_OVER}.get(over, Band.MORE_OVER)


class LaterTry(NamedTuple):
    moves: int
    hints: int


class Band(Enum):
    """The bars of the chart of results. The first two took the fewest moves."""

    UNAIDED = auto()
    HINTED = auto()
    ONE_OVER = auto()
    TWO_OVER = auto()
    MORE_OVER = auto()


def results_in(records: Mapping[str, str]) -> dict[DayPuzzle, DailyResult]:
    """Reads the results. `records` has a written result under the name of each won puzzle."""
    results = {}
    for name, record in records.items():
        try:
            results[DayPuzzle.read(name)] = DailyResult.read(record)
        except ValueError:  # Someone may have edited an export of the saves.
            continue
    return results
