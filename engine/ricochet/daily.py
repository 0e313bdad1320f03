"""Results on the daily puzzles, and the streak."""

from collections.abc import Mapping
from datetime import date, timedelta
from typing import NamedTuple, Self

from engine.text import whole_number
from engine.versions import Codec

ONE_DAY = timedelta(days=1)
MOST_HINTS = 9999  # a written result has no room for more
HINT_COUNT = Codec(lambda record: min(whole_number(record, "a number"), MOST_HINTS), str)


class Result(NamedTuple):
    moves: int
    fewest: int
    hints: int
    on_the_day: bool  # only such a win adds to a streak

    @classmethod
    def read(cls, record: str) -> Self:
        moves, fewest, hints, on_the_day = map(int, record.split())
        return cls(moves, fewest, hints, bool(on_the_day))

    def write(self) -> str:
        return " ".join(str(int(field)) for field in self)

    def merged(self, other: Self | None) -> Self:
        """The better of two wins. The day counts if either was won on it."""
        other = other or self
        return min(self, other)._replace(on_the_day=self.on_the_day or other.on_the_day)


def result_on(day: date, records: Mapping[str, str]) -> Result | None:
    """`records` has a written result under each date that has one."""
    record = records.get(day.isoformat())
    return Result.read(record) if record else None


def latest_day(today: date) -> date:
    """The last date that may be played. A friend to the east may be a day ahead."""
    return today + ONE_DAY


def is_on_the_day(day: date, opened: date, won: date) -> bool:
    """A game begun on the day may run past midnight."""
    return opened <= day and won <= day + ONE_DAY


def streak(records: Mapping[str, str], today: date) -> int:
    """Days in a row, each solved on the day. Today does not break it until it is over."""

    def counts(day: date) -> bool:
        result = result_on(day, records)
        return result is not None and result.on_the_day

    day, length = today if counts(today) else today - ONE_DAY, 0
    while counts(day):
        day, length = day - ONE_DAY, length + 1
    return length
