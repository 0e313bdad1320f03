"""One of the day's three puzzles, and the day's result."""

from dataclasses import replace
from typing import NamedTuple

from engine.addresses import Address
from engine.errors import InputError
from engine.game import Game
from engine.messages import sentences
from engine.ricochet.daily import streaks
from engine.ricochet.daily.levels import DayPuzzle, Level, puzzles_of
from engine.ricochet.puzzles.library import FIRST_MONDAY
from engine.ricochet.rules import RicochetGame
from engine.saves.formats import Section
from web.ricochet import daily_words
from web.ricochet.board import countdown
from web.ricochet.daily import words
from web.ricochet.daily.calendar import CalendarDialog
from web.ricochet.puzzle.screen import Framing, PuzzleScreen
from web.ricochet.puzzle.view import starred
from web.ricochet.records.dailies import address_for
from web.ricochet.wing import Ricochet
from web.shell.actions import Dialog, Go, Send
from web.shell.context import Context
from web.shell.screen import Display, Item, earliest

HOUR = 60 * 60
TO_PLAY = "next"  # In place of a date, this opens whichever of today's three is to be played.


class DailyView(NamedTuple):
    levels: list[Item]
    until_tomorrow: str  # It is empty but on the card of one of today's wins.
    is_won: bool
    has_result: bool  # whether any of the day's three has one
    is_past: bool


class DailyScreen(PuzzleScreen):
    names_its_puzzle = True
    features_challenge = False  # The result is shared instead.

    def __init__(self, context: Context, address: Address) -> None:
        wing = context.kept(Ricochet)
        self._which = which = _named_by(address.argument, wing)
        if which.day > streaks.latest_day(context.host.today()):
            raise InputError(words.not_out_yet(which.day))
        rated = wing.library.daily(which)
        if current := wing.dailies.given_away_by(which):
            raise InputError(words.gives_away(current))
        game: RicochetGame = Game.begin(replace(rated.puzzle, title=daily_words.puzzle_name(which)))
        self._is_newcomer = not (wing.dailies.results() or context.saves.entries(Section.BESTS))
        greeting = words.FIRST_GREETING if self._is_newcomer else words.GREETING
        super().__init__(wing, address_for(which), game, greeting)
        wing.solver.note(rated)
        self._was_in_streak = streaks.is_kept(wing.dailies.results(), which.day)

    def do_next(self) -> Go:
        following = self._following()
        return Go(address_for(following) if following else Address("ricochet/endless"))

    def do_share_result(self) -> Send:
        """The link leads to the easiest puzzle that has a result."""
        dailies, day = self.wing.dailies, self._which.day
        three = puzzles_of(day) if day >= FIRST_MONDAY else [self._which]
        results = {which: dailies.result(which) for which in three}
        won = [which for which, result in results.items() if result]
        if not won:
            raise InputError(words.NO_RESULT)
        rows = [
            words.shared_row(which.level, result, dailies.stars(which, result))
            for which, result in results.items()
        ]
        link = f"{self.context.host.home}{address_for(won[0])}"
        streak = streaks.streak_on(dailies.results(), day)
        return Send(words.shared(day, streak, rows, link), words.RESULT_COPIED)

    def do_show_calendar(self) -> Dialog:
        return CalendarDialog(self.wing, self._which)

    def tick(self, now: float) -> float | None:
        """The day and its hours of grace both end on the hour."""
        clock = self.context.host.local_time()
        due = earliest(super().tick(now), now + HOUR - 60 * clock.minute - clock.second)
        if self._counts_down:
            return earliest(due, countdown.next_change(self.wing.dailies.tomorrow_begins(), now))
        return due

    def show(self) -> Display:
        level = self._which.level
        return (
            super().show()._replace(title="" if level is Level.DAILY else daily_words.LEVELS[level])
        )

    def framing(self) -> Framing:
        dailies, which, today = self.wing.dailies, self._which, self.context.host.today()
        result, is_past = dailies.result(which), which.day < today
        later = dailies.later_try(which, result) if result else None
        is_in_time = dailies.is_in_time(which)
        standing = words.standing(result, later, is_past=is_past, is_in_time=is_in_time)
        if self._is_newcomer and not is_in_time and not result:
            standing = words.LATE_FIRST_GREETING
        game, streak = self.game, dailies.streak()
        on_win = words.on_win(game, result, is_past=is_past)
        moment = self._streak_moment()
        won_count = dailies.won_count(which.day)
        figures = [] if moment else [words.streak_figure(streak)]
        figures.append(words.won_figure(won_count, is_today=which.day == today))
        news = words.spoken(moment) if moment else ""
        seen = on_win if game.solved else standing
        if game.solved and result and result.moves != len(game.moves):
            moment, seen = words.result_moment(result, dailies.stars(which, result)), ""
        levels = [self._link_to(each) for each in puzzles_of(which.day)]
        if which.day < FIRST_MONDAY:
            levels = []  # There was no Mini and no Hard.
        return Framing(
            DailyView(levels, self._until_tomorrow(), game.solved, won_count > 0, is_past),
            words.next_button(which, self._following()),
            words.subtitle(which, today, streak),
            in_play=words.in_play(game, standing, is_warning=not result),
            on_win=sentences(on_win, words.won_so_far(won_count), news),
            seen=seen,
            figures=figures,
            moment=moment,
        )

    def _streak_moment(self) -> Item | None:
        """There is one if this visit has added a day to the streak, which may reach tomorrow."""
        results, day, today = (
            self.wing.dailies.results(),
            self._which.day,
            self.context.host.today(),
        )
        if self._was_in_streak or not streaks.is_kept(results, min(day, today)):
            return None
        to_win = streaks.next_to_win(results, day)
        if to_win == day or to_win < today:
            return None
        streak = streaks.streak_on(results, to_win - streaks.ONE_DAY)
        return words.streak_moment(streak, to_win, today)

    @property
    def _counts_down(self) -> bool:
        return self.game.solved and self._which.day == self.context.host.today()

    def _until_tomorrow(self) -> str:
        if not self._counts_down:
            return ""
        seconds = countdown.seconds_left(
            self.wing.dailies.tomorrow_begins(), self.context.host.now()
        )
        return daily_words.until_tomorrow(seconds)

    def _following(self) -> DayPuzzle | None:
        """Keeping the streak comes first. Then comes the day's next unwon puzzle, harder or not."""
        dailies, which, today = self.wing.dailies, self._which, self.context.host.today()
        if which.day < FIRST_MONDAY or (which.day != today and not dailies.won_count(today)):
            return dailies.to_play(today)
        three = puzzles_of(which.day)
        place, unwon = three.index(which), dailies.unwon(which.day)
        return next((each for each in (*three[place + 1 :], *three[:place]) if each in unwon), None)

    def _link_to(self, which: DayPuzzle) -> Item:
        dailies, name = self.wing.dailies, daily_words.LEVELS[which.level]
        stars = dailies.stars(which, dailies.results().get(which))
        return starred(name, name, stars, address_for(which), self.address)


def _named_by(argument: str, wing: Ricochet) -> DayPuzzle:
    """An address with no date is for today."""
    today = wing.context.host.today()
    if argument == TO_PLAY:
        return wing.dailies.to_play(today) or DayPuzzle(today)
    if argument in ("", Level.MINI, Level.HARD):
        return DayPuzzle(today, Level(argument or Level.DAILY))
    return DayPuzzle.read(argument)


open_screen = DailyScreen
