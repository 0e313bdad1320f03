"""A month of dailies, the streaks, and a chart of all results."""

from collections import Counter
from dataclasses import dataclass
from datetime import date

from engine.addresses import Address, Mode
from engine.ricochet.daily import streaks
from engine.ricochet.daily.results import Band, DailyResult
from web.app.core.actions import Action, FollowUp, Press
from web.app.core.context import Context
from web.app.core.view import Item
from web.app.parts.dailies import Dailies
from web.words import daily as words
from web.words import playing


@dataclass(frozen=True)
class CalendarView:
    month: str
    has_later: bool
    days: list[Item]  # from a Monday. One with no value is not a link
    figures: list[Item]
    bars: list[Item]


class CalendarDialog:
    def __init__(self, context: Context, day: date) -> None:
        self._host, self._dailies = context.host, Dailies(context)
        self._in_play, self._first = day, day.replace(day=1)

    def act(self, action: Action) -> FollowUp:
        match action:
            case Press.STEP_BACK if self._first > date.min:
                self._first = (self._first - streaks.ONE_DAY).replace(day=1)
            case Press.STEP_ON if self._has_later:
                self._first = max(streaks.month_of(self._first)) + streaks.ONE_DAY
            case Press.STEP_BACK | Press.STEP_ON:
                pass
            case _:
                return action
        return None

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
            [Item(str(n), detail=name) for n, name in zip(figures, words.FIGURES, strict=True)],
            [Item(words.BANDS[b], detail=str(bands[b]), share=bands[b] / tallest) for b in Band],
        )

    @property
    def _has_later(self) -> bool:
        return self._first < self._host.today().replace(day=1)

    def _day(self, day: date, result: DailyResult | None) -> Item:
        if day > self._host.today() and not result and day != self._in_play:
            return Item(str(day.day))
        return Item(
            str(day.day),
            Address(Mode.DAILY, str(day)),
            playing.stars(result.stars) if result else "",
            tone="green" if result and result.on_the_day else "",
            label=words.day_label(day, result),
            current=day == self._in_play,
        )
