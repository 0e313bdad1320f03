"""The puzzle of the day, the streak and past days."""

from collections.abc import Mapping
from dataclasses import replace
from datetime import date, timedelta
from typing import NamedTuple

from engine.errors import InputError
from engine.game import Game
from engine.ricochet import hints
from engine.ricochet.library import parse_day
from engine.ricochet.rules import RicochetGame
from engine.text import counted
from web.app.ricochet.puzzle import PuzzleScreen
from web.app.ricochet.views import starred
from web.app.save_formats import Section
from web.app.view import Form, Item, Panel

DAYS_LISTED = 7
ONE_DAY = timedelta(days=1)
GREETING = "The same puzzle for everyone. They get harder from Monday to Sunday."


class Result(NamedTuple):
    moves: int
    fewest: int
    hints: int
    on_the_day: int  # 1 or 0; only such a win adds to a streak


def result_of(saved: Mapping[str, str], day: date) -> Result | None:
    record = saved.get(day.isoformat())
    return Result(*map(int, record.split())) if record else None


def streak(saved: Mapping[str, str], today: date) -> int:
    """Days in a row, each solved on the day. Today does not break it until it is over."""

    def counts(day: date) -> bool:
        result = result_of(saved, day)
        return bool(result and result.on_the_day)

    day, length = today if counts(today) else today - ONE_DAY, 0
    while counts(day):
        day, length = day - ONE_DAY, length + 1
    return length


class DailyScreen(PuzzleScreen):
    PATH = "ricochet/daily"

    def enter(self, argument: str) -> None:
        today = self.shell.host.today()
        day = parse_day(argument) if argument else today
        if day > today + ONE_DAY:  # a friend to the east may be a day ahead
            raise InputError(f"the puzzle for {day} is not out yet")
        puzzle, fewest = self.shell.library.daily(day)
        self._day, self.argument, self._opened_on = day, day.isoformat(), today
        self.begin(
            Game.begin(replace(puzzle, title=f"{day:%A} {day.day} {day:%B %Y}")), fewest, GREETING
        )

    def record_hint(self) -> None:
        self.shell.choose(f"hints {self._day}", self._hints_taken + 1)

    def record_win(self, game: RicochetGame) -> None:
        super().record_win(game)
        may_count_until = self._day + ONE_DAY  # a game begun on the day may run past midnight
        on_the_day = int(
            self._opened_on <= self._day and self.shell.host.today() <= may_count_until
        )
        result = Result(len(game.moves), self.fewest or 0, self._hints_taken, on_the_day)
        if earlier := result_of(self._saved, self._day):
            result = min(result, earlier)._replace(on_the_day=on_the_day | earlier.on_the_day)
        self.shell.saves.put(Section.DAILIES, self.argument, " ".join(map(str, result)))

    def do_choose_day(self, form: Form) -> None:
        self.shell.go(f"#/{self.PATH}/{parse_day(form['day'])}")

    def do_copy_result(self) -> None:
        if (result := result_of(self._saved, self._day)) is None:
            raise InputError("Solve it first.")
        extra = result.moves - result.fewest
        verdict = f"{counted(extra, 'move')} over the best" if extra else "the fewest moves"
        helped = f", with {counted(result.hints, 'hint')}" if result.hints else ""
        lines = [
            f"No Brakes daily {self._day}",
            f"{hints.stars(result.moves, result.fewest)} {verdict}{helped}",
            f"Streak: {streak(self._saved, self.shell.host.today())}",
        ]
        link = [home + self.address] if (home := self.shell.host.home) else []
        self.shell.host.copy("\n".join(lines + link))
        self.shell.say("Your result is copied. It gives nothing away.")

    def panel(self) -> Panel:
        today = self.shell.host.today()
        week = [today - back * ONE_DAY for back in reversed(range(DAYS_LISTED))]
        return super().panel() | {
            "daily": True,
            "streak": f"Streak: {counted(streak(self._saved, today), 'day')}",
            "days": [self._day_item(day) for day in week],
            "has_result": result_of(self._saved, self._day) is not None,
        }

    @property
    def _saved(self) -> Mapping[str, str]:
        return self.shell.saves.entries(Section.DAILIES)

    @property
    def _hints_taken(self) -> int:
        return self.shell.number(f"hints {self._day}", range(10_000), 0)

    def _day_item(self, day: date) -> Item:
        result = result_of(self._saved, day)
        stars = hints.stars(result.moves, result.fewest) if result else None
        name, address = f"{day:%A} {day.day} {day:%B}", f"#/{self.PATH}/{day}"
        return starred(f"{day:%a}", address, name, stars, current=day == self._day)
