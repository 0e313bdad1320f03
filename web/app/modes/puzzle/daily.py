"""The puzzle of the day, and its result."""

from dataclasses import replace
from datetime import date

from engine.addresses import Address, Mode
from engine.errors import InputError
from engine.game import Game
from engine.ricochet.daily import streaks
from engine.ricochet.daily.results import DailyResult
from engine.ricochet.formats import link
from engine.ricochet.rules import RicochetGame
from web.app.core.actions import Action, Copy, Dialog, FollowUp, Press, ShowDialog
from web.app.core.context import Context
from web.app.core.view import Item
from web.app.modes.puzzle.calendar import CalendarDialog
from web.app.modes.puzzle.source import Framing
from web.app.modes.puzzle.view import SourceView, starred
from web.app.parts.dailies import Dailies
from web.app.parts.saved_game import best_under
from web.words import daily as words

DAYS_LISTED = 7
HOUR = 60 * 60


class Daily:
    def __init__(self, context: Context, day: date) -> None:
        self._context, self._day, self._dailies = context, day, Dailies(context)
        if day > streaks.latest_day(context.host.today()):
            raise InputError(words.not_out_yet(day))
        rated = context.library.daily(day)
        self.address, self.greeting = Address(Mode.DAILY, str(day)), words.GREETING
        self.game: RicochetGame = Game.begin(replace(rated.puzzle, title=words.day_name(day)))
        context.solver.note(rated)

    def act(self, action: Action, _: RicochetGame) -> FollowUp:
        if action is Press.SHOW_CALENDAR:
            return ShowDialog(Dialog.CALENDAR, CalendarDialog(self._context, self._day))
        if action is not Press.NEXT:
            return action
        if (result := self._dailies.result(self._day)) is None:
            raise InputError(words.NO_RESULT)
        link = self._context.host.home and f"{self._context.host.home}{self.address}"
        text = words.shared(self._day, result, self._best, self._dailies.streak(), link)
        return Copy(text, words.RESULT_COPIED)

    def frame(self, game: RicochetGame) -> Framing:
        day, host, result = self._day, self._context.host, self._dailies.result(self._day)
        clock, today, results = host.local_time(), host.today(), self._dailies.results()
        week = [today - back * streaks.ONE_DAY for back in reversed(range(DAYS_LISTED))]
        view = SourceView(
            words.COPY_RESULT,
            days=[self._link(each, results.get(each)) for each in week],
            has_result=result is not None,
            is_past=day < today,
        )
        is_in_time = self._dailies.is_in_time(day)
        standing = words.standing(result, self._best, is_past=day < today, is_in_time=is_in_time)
        return Framing(
            view,
            words.subtitle(day, today, self._dailies.streak()),
            in_play=words.in_play(game, standing, is_warning=not result),
            on_win=words.on_win(game, result, is_past=day < today),
            next_change=host.now() + HOUR - 60 * clock.minute - clock.second,
        )

    @property
    def _best(self) -> int:
        return best_under(self._context, link.identity(self.game.puzzle).key) or 0

    def _link(self, day: date, result: DailyResult | None) -> Item:
        stars, address = result.stars if result else 0, Address(Mode.DAILY, str(day))
        return starred(words.weekday(day), words.day_name(day), stars, address, self.address)
