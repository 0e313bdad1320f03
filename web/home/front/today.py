"""The day's three puzzles, as Home shows them."""

from functools import cache
from typing import NamedTuple

from engine.addresses import Address
from engine.game import Game
from engine.picture import Scene
from engine.ricochet import drawing
from engine.ricochet.daily.levels import DayPuzzle, puzzles_of
from web.home.front import words
from web.ricochet import daily_words
from web.ricochet.board import countdown
from web.ricochet.records.dailies import address_for
from web.ricochet.wing import Ricochet
from web.shell.games.saved_game import star_row
from web.shell.screen import Item


class LevelView(NamedTuple):
    name: str
    about: str
    address: Address
    label: str
    picture: Scene
    stars: list[Item]  # It is empty until the puzzle is won.
    call: str  # It is empty once the puzzle is won.
    is_next: bool


class TodayView(NamedTuple):
    day: str
    levels: list[LevelView]
    streak: str
    remark: str


class Today:
    def __init__(self, wing: Ricochet) -> None:
        self._wing, self._dailies, self._host = wing, wing.dailies, wing.context.host
        self._picture = cache(self._draw)

    def next_change(self, now: float) -> float:
        midnight = self._dailies.tomorrow_begins()
        return countdown.next_change(midnight, now) if self._counts_down else midnight

    def view(self) -> TodayView:
        day, remark = self._host.today(), words.ABOUT_TODAY
        if self._counts_down:
            seconds = countdown.seconds_left(self._dailies.tomorrow_begins(), self._host.now())
            remark = daily_words.until_tomorrow(seconds)
        to_play = self._dailies.to_play(day)
        levels = [self._level(which, is_next=which == to_play) for which in puzzles_of(day)]
        return TodayView(words.day_name(day), levels, words.streak(self._dailies.streak()), remark)

    @property
    def _counts_down(self) -> bool:
        return self._dailies.won_count(self._host.today()) > 0

    def _level(self, which: DayPuzzle, *, is_next: bool) -> LevelView:
        name, result = daily_words.LEVELS[which.level], self._dailies.result(which)
        stars = self._dailies.stars(which, result)
        call = "" if result else words.call_to_play(is_begun=self._dailies.is_under_way(which))
        return LevelView(
            name,
            words.ABOUT_LEVELS[which.level],
            address_for(which),
            words.level_label(name, call, stars),
            self._picture(which),
            star_row(stars) if result else [],
            call,
            is_next,
        )

    def _draw(self, which: DayPuzzle) -> Scene:
        return drawing.thumbnail(Game.begin(self._wing.library.daily(which).puzzle))
