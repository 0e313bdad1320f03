"""The puzzle of the day, and its result."""

from dataclasses import replace
from datetime import date
from typing import NamedTuple

from engine.addresses import Address
from engine.errors import InputError
from engine.game import Game
from engine.ricochet.daily import streaks
from engine.ricochet.daily.results import DailyResult
from engine.ricochet.puzzles.library import parse_day
from engine.ricochet.rules import RicochetGame
from web.ricochet.daily import words
from web.ricochet.daily.calendar import CalendarDialog
from web.ricochet.puzzle.screen import Framing, PuzzleScreen
from web.ricochet.puzzle.view import starred
from web.ricochet.wing import Ricochet
from web.shell.actions import Dialog, Go, Send
from web.shell.context import Context
from web.shell.screen import Item, earliest

DAYS_LISTED = 7
HOUR = 60 * 60


class DailyView(NamedTuple):
    days: list[Item]
    is_won: bool
    has_result: bool
    is_past: bool


class DailyScreen(PuzzleScreen):
    names_its_puzzle = True
    features_challenge = False  # The result is shared instead.

    def __init__(self, context: Context, address: Address) -> None:
        wing, today = context.kept(Ricochet), context.host.today()
        self._day = day = parse_day(address.argument) if address.argument else today
        if day > streaks.latest_day(today):
            raise InputError(words.not_out_yet(day))
        rated = wing.library.daily(day)
        game: RicochetGame = Game.begin(replace(rated.puzzle, title=words.day_name(day)))
        super().__init__(wing, Address(address.route, str(day)), game, words.GREETING)
        wing.solver.note(rated)
        self._had_result = wing.dailies.result(day) is not None

    def do_next(self) -> Go:
        return Go(Address(self.address.route if self._is_today_waiting else "ricochet/endless"))

    def do_share_result(self) -> Send:
        dailies, day = self.wing.dailies, self._day
        if (result := dailies.result(day)) is None:
            raise InputError(words.NO_RESULT)
        link = f"{home}{self.address}" if (home := self.context.host.home) else ""
        stars, later = dailies.stars(day, result), dailies.later_try(day, result)
        text = words.shared(day, result, stars, later, dailies.streak(), link)
        return Send(text, words.RESULT_COPIED)

    def do_show_calendar(self) -> Dialog:
        return CalendarDialog(self.wing, self.address, self._day)

    def tick(self, now: float) -> float | None:
        """The day and its hours of grace both end on the hour."""
        clock = self.context.host.local_time()
        return earliest(super().tick(now), now + HOUR - 60 * clock.minute - clock.second)

    def framing(self) -> Framing:
        dailies, day, today = self.wing.dailies, self._day, self.context.host.today()
        result, results, is_past = dailies.result(day), dailies.results(), day < today
        week = [today - back * streaks.ONE_DAY for back in reversed(range(DAYS_LISTED))]
        days = [self._link_to(each, results.get(each)) for each in week]
        is_in_time = dailies.is_in_time(day)
        later = dailies.later_try(day, result) if result else None
        standing = words.standing(result, later, is_past=is_past, is_in_time=is_in_time)
        game, streak = self.game, dailies.streak()
        in_play = words.in_play(game, standing, is_warning=not result)
        on_win = words.on_win(game, result, is_past=is_past)
        extends_streak = bool(result and result.on_the_day and streak) and not self._had_result
        return Framing(
            DailyView(days, game.solved, result is not None, is_past),
            words.PLAY_TODAYS if self._is_today_waiting else words.PLAY_ON,
            words.subtitle(day, today, streak),
            in_play=in_play,
            on_win=f"{on_win} {words.streak_grew(streak)}".strip() if extends_streak else on_win,
            seen=on_win if game.solved else standing,
            figures=[] if extends_streak else [words.streak_figure(streak)],
            moment=words.streak_moment(streak, is_past=is_past) if extends_streak else None,
        )

    @property
    def _is_today_waiting(self) -> bool:
        today = self.context.host.today()
        return self._day != today and today not in self.wing.dailies.results()

    def _link_to(self, day: date, result: DailyResult | None) -> Item:
        stars = self.wing.dailies.stars(day, result)
        address = self.address._replace(argument=str(day))
        return starred(words.weekday(day), words.day_name(day), stars, address, self.address)


open_screen = DailyScreen
