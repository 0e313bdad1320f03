"""A month of dailies, the streaks, and a chart of all results."""

from collections import Counter
from datetime import date
from typing import NamedTuple

from engine.ricochet.daily import streaks
from engine.ricochet.daily.levels import DayPuzzle, Level, puzzles_of
from engine.ricochet.daily.results import Band
from engine.ricochet.puzzles.library import FIRST_MONDAY
from web.ricochet.daily import words
from web.ricochet.records.dailies import address_for
from web.ricochet.wing import Ricochet
from web.shell.actions import Dialog
from web.shell.screen import Item, stats


class CalendarView(NamedTuple):
    month: str
    has_earlier: bool
    has_later: bool
    days: list[Item]  # They begin on a Monday. One with no value is not a link.
    figures: list[Item]
    bars: list[Item]


class CalendarDialog(Dialog):
    def __init__(self, wing: Ricochet, in_play: DayPuzzle) -> None:
        super().__init__("calendar")
        self._host, self._dailies = wing.context.host, wing.dailies
        self._in_play, self._first = in_play, max(in_play.day, FIRST_MONDAY).replace(day=1)

    def do_earlier_month(self) -> None:
        if self._has_earlier:
            self._first = (self._first - streaks.ONE_DAY).replace(day=1)

    def do_later_month(self) -> None:
        if self._has_later:
            self._first = max(streaks.month_of(self._first)) + streaks.ONE_DAY

    def view(self) -> CalendarView:
        results, today = self._dailies.results(), self._host.today()
        figures = (self._dailies.streak(), streaks.longest_streak(results, today), len(results))
        return CalendarView(
            words.month_name(self._first),
            self._has_earlier,
            self._has_later,
            [Item("")] * self._first.weekday()
            + [self._day(day) for day in streaks.month_of(self._first)],
            stats(zip(figures, words.FIGURES, strict=True)),
            self._bars(),
        )

    @property
    def _has_earlier(self) -> bool:
        return self._first > FIRST_MONDAY

    @property
    def _has_later(self) -> bool:
        return self._first < self._host.today().replace(day=1)

    def _day(self, day: date) -> Item:
        """It links to the level that is in play."""
        if day < FIRST_MONDAY:
            return Item(str(day.day))
        results = self._dailies.results()
        won = {which: results[which] for which in puzzles_of(day) if which in results}
        if day > self._host.today() and not won and day != self._in_play.day:
            return Item(str(day.day))
        stars = {which: self._dailies.stars(which, result) for which, result in won.items()}
        return Item(
            str(day.day),
            address_for(self._in_play._replace(day=day)),
            tone="green" if streaks.is_kept(results, day) else "",
            label=words.day_label(day, won, stars),
            cells=tuple(words.mark(stars.get(which, 0)) for which in puzzles_of(day) if won),
            current=day == self._in_play.day,
        )

    def _bars(self) -> list[Item]:
        """A bar is for all three levels, and has a count for each beside it."""
        results = self._dailies.results()
        counts = Counter((result.band, which.level) for which, result in results.items())
        totals = Counter(result.band for result in results.values())
        longest = max(totals.values(), default=1)
        return [
            Item(
                words.BANDS[band],
                cells=tuple(str(counts[band, level]) for level in Level),
                share=totals[band] / longest,
            )
            for band in Band
        ]
