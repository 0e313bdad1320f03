"""A month of dailies, the streaks, and a chart of all results."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from engine.addresses import Address
from engine.ricochet.daily import streaks
from engine.ricochet.daily.results import Band, DailyResult
from web.ricochet.daily import words
from web.ricochet.wing import Ricochet
from web.shell.actions import Dialog
from web.shell.games import words as playing
from web.shell.screen import Item, stats


class CalendarView(NamedTuple):
    month: str
    has_later: bool
    days: list[Item]  # They begin on a Monday. One with no value is not a link.
    figures: list[Item]
    bars: list[Item]


class CalendarDialog(Dialog):
    def __init__(self, wing: Ricochet, address: Address, day: date) -> None:
        super().__init__("calendar")
        self._host, self._dailies, self._address = wing.context.host, wing.dailies, address
        self._in_play, self._first = day, day.replace(day=1)

    def do_earlier_month(self) -> None:
        if self._first > date.min:
            self._first = (self._first - streaks.ONE_DAY).replace(day=1)

    def do_later_month(self) -> None:
        if self._has_later:
            self._first = max(streaks.month_of(self._first)) + streaks.ONE_DAY

    def view(self) -> CalendarView:
        results, today = self._dailies.results(), self._host.today()
        bands = Counter(result.band for result in results.values())
        tallest = max(bands.values(), default=1)
        figures = (self._dailies.streak(), streaks.longest_streak(results, today), len(results))
        return CalendarView(
            words.month_name(self._first),
            self._has_later,
            [Item("")] * self._first.weekday()
            + [self._day(day, results.get(day)) for day in streaks.month_of(self._first)],
            stats(zip(figures, words.FIGURES, strict=True)),
            [Item(words.BANDS[b], detail=str(bands[b]), share=bands[b] / tallest) for b in Band],
        )

    @property
    def _has_later(self) -> bool:
        return self._first < self._host.today().replace(day=1)

    def _day(self, day: date, result: DailyResult | None) -> Item:
        if day > self._host.today() and not result and day != self._in_play:
            return Item(str(day.day))
        stars = self._dailies.stars(day, result)
        return Item(
            str(day.day),
            self._address._replace(argument=str(day)),
            tone="green" if result and result.on_the_day else "",
            label=words.day_label(day, result, stars),
            share=stars / playing.MOST_STARS,
            current=day == self._in_play,
        )
