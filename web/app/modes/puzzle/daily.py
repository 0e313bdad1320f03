"""The puzzle of the day, the streak and past days."""

from dataclasses import replace
from datetime import date

from engine.addresses import Address, Mode
from engine.errors import InputError
from engine.game import Game
from engine.ricochet import daily, hints
from engine.ricochet.library import parse_day
from engine.ricochet.rules import RicochetGame
from engine.saves.formats import Section
from web.app.core.actions import Action, Copy, DataAction, FollowUp, Go, Press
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
        self._hints = Entry(context.saves, Section.SETTINGS, f"hints {day}", daily.HINT_COUNT)
        self.address, self.greeting = Address(Mode.DAILY, str(day)), words.DAILY_GREETING
        self.game: RicochetGame = Game.begin(replace(self._rated.puzzle, title=words.day_name(day)))
        context.solver.note(self._rated)

    def count_hint(self) -> None:
        self._hints.put((self._hints.value or 0) + 1)

    def record_win(self, game: RicochetGame) -> None:
        on_the_day = daily.is_on_the_day(self._day, self._opened, self._context.host.today())
        won = daily.Result(len(game.moves), self._rated.fewest, self._hints.value or 0, on_the_day)
        best = won.merged(self._result(self._day))
        self._context.saves.put(Section.DAILIES, str(self._day), best.write())

    def act(self, action: Action) -> FollowUp:
        if isinstance(action, ChooseDay):
            return Go(Address(Mode.DAILY, str(parse_day(action.day))))
        if action is not Press.NEXT:
            return action
        if (result := self._result(self._day)) is None:
            raise InputError(words.NO_RESULT)
        link = self._context.host.home and f"{self._context.host.home}{self.address}"
        return Copy(words.daily_result(self._day, result, self._streak, link), words.RESULT_COPIED)

    def view(self) -> SourceView:
        today = self._context.host.today()
        return SourceView(
            words.COPY_RESULT,
            words.daily_subtitle(self._day, today, self._streak),
            days=[self._link(today - back * daily.ONE_DAY) for back in range(DAYS_LISTED)][::-1],
            latest_day=str(daily.latest_day(today)),
            has_result=self._result(self._day) is not None,
        )

    @property
    def _streak(self) -> int:
        results = self._context.saves.entries(Section.DAILIES)
        return daily.streak(results, self._context.host.today())

    def _result(self, day: date) -> daily.Result | None:
        return daily.result_on(day, self._context.saves.entries(Section.DAILIES))

    def _link(self, day: date) -> Item:
        result, address = self._result(day), Address(Mode.DAILY, str(day))
        stars = hints.stars(result.moves, result.fewest) if result else 0
        return starred(words.weekday(day), words.day_name(day), stars, address, self.address)
