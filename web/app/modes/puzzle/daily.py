"""The puzzle of the day, the streak and past days."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date

from engine.addresses import Address, Mode
from engine.errors import InputError
from engine.game import Game
from engine.ricochet import daily, hints
from engine.ricochet.library import parse_day
from engine.ricochet.rules import RicochetGame
from engine.saves.formats import Section
from web.app.core.actions import Action, Copy, DataAction, FollowUp, Go, Press, unknown
from web.app.core.context import Context
from web.app.core.saves import Entry
from web.app.core.view import Item
from web.app.modes.puzzle.view import SourceView, starred
from web.words import puzzle_sources as words

DAYS_LISTED = 7


class ChooseDay(DataAction):
    day: str


class Daily:
    def __init__(self, context: Context, day: date) -> None:
        self._context, self._day, self._opened = context, day, context.host.today()
        if day > daily.latest_day(self._opened):
            raise InputError(words.not_out_yet(day))
        self._rated = context.library.daily(day)
        self._hints = Entry(
            context.saves, (Section.SETTINGS, f"hints {day}"), daily.hint_count, str
        )
        self.address, self.greeting = Address(Mode.DAILY, str(day)), words.DAILY_GREETING
        self.game: RicochetGame = Game.begin(replace(self._rated.puzzle, title=words.day_name(day)))
        context.solver.note(self._rated)

    def count_hint(self) -> None:
        self._hints.put((self._hints.value or 0) + 1)

    def record_win(self, game: RicochetGame) -> None:
        on_the_day = daily.is_on_the_day(self._day, self._opened, self._context.host.today())
        result = daily.Result(
            len(game.moves), self._rated.fewest, self._hints.value or 0, on_the_day
        )
        result = result.merged(daily.result_on(self._day, self._records))
        self._context.saves.put(Section.DAILIES, str(self._day), result.write())

    def act(self, action: Action) -> FollowUp:
        host = self._context.host
        match action:
            case ChooseDay(day):
                return Go(Address(Mode.DAILY, str(parse_day(day))))
            case Press.NEXT:
                if (result := daily.result_on(self._day, self._records)) is None:
                    raise InputError(words.NO_RESULT)
                streak, link = (
                    daily.streak(self._records, host.today()),
                    host.home and f"{host.home}{self.address}",
                )
                return Copy(
                    words.daily_result(self._day, result, streak, link), words.RESULT_COPIED
                )
        unknown(action)

    def view(self) -> SourceView:
        today = self._context.host.today()
        return SourceView(
            words.COPY_RESULT,
            words.daily_subtitle(self._day, daily.streak(self._records, today)),
            days=[
                self._link(today - back * daily.ONE_DAY) for back in reversed(range(DAYS_LISTED))
            ],
            latest_day=str(daily.latest_day(today)),
            has_result=str(self._day) in self._records,
        )

    @property
    def _records(self) -> Mapping[str, str]:
        return self._context.saves.entries(Section.DAILIES)

    def _link(self, day: date) -> Item:
        result = daily.result_on(day, self._records)
        stars = hints.stars(result.moves, result.fewest) if result else 0
        return starred(
            words.weekday(day),
            words.day_name(day),
            stars,
            Address(Mode.DAILY, str(day)),
            self.address,
        )
