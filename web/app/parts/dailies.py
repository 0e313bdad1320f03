"""The saved dailies. A daily puzzle is known by its content, wherever it is played."""

from datetime import date

from engine.game import Game
from engine.ricochet.daily import streaks
from engine.ricochet.daily.results import DailyResult, results_in
from engine.ricochet.learning import help_log
from engine.ricochet.learning.help_log import Help
from engine.ricochet.rules import Puzzle, RicochetGame
from engine.saves.formats import Section
from engine.saves.places import BEGUN, OLD_HINT_COUNT
from web.app.core.context import Context
from web.app.parts import help_taken


class Dailies:
    def __init__(self, context: Context) -> None:
        self._context, self._saves, self._host = context, context.saves, context.host

    def day_of(self, puzzle: Puzzle) -> date | None:
        return self._context.library.day_of(puzzle, streaks.latest_day(self._host.today()))

    def is_unwon(self, puzzle: Puzzle) -> bool:
        """Whether it has the answer of a daily that the player has yet to win."""
        day = self.day_of(help_log.plain(puzzle))
        return day is not None and not self._saves.get(Section.DAILIES, str(day))

    def hides_fewest(self, puzzle: Puzzle) -> bool:
        told = {Help.FEWEST, Help.ROUTE}
        return self.is_unwon(puzzle) and not told & help_taken.log_of(self._context, puzzle).taken()

    def note_fewest_told(self, puzzle: Puzzle) -> bool:
        """Whether it was hidden, and so counts as a hint."""
        if was_hidden := self.hides_fewest(puzzle):
            help_taken.note(self._context, Game.begin(puzzle), Help.FEWEST)
        return was_hidden

    def result(self, day: date) -> DailyResult | None:
        """An import may have brought help that was taken elsewhere before the win."""
        if not (record := self._saves.get(Section.DAILIES, str(day))):
            return None
        result, puzzle = DailyResult.read(record), self._context.library.daily(day).puzzle
        earlier = help_taken.log_of(self._context, puzzle).hints(before=result.won_at)
        return result._replace(hints=max(result.hints, earlier))

    def results(self) -> dict[date, DailyResult]:
        return results_in(self._saves.entries(Section.DAILIES))

    def streak(self) -> int:
        today = self._host.today()
        is_open = self.is_in_time(today - streaks.ONE_DAY)
        return streaks.streak(self.results(), today, yesterday_is_open=is_open)

    def is_in_time(self, day: date) -> bool:
        was_begun = bool(self._saves.get(Section.SETTINGS, f"{BEGUN}{day}"))
        return streaks.is_in_time(day, self._host.local_time(), was_begun=was_begun)

    def begin(self, puzzle: Puzzle) -> None:
        if (day := self.day_of(puzzle)) and day >= self._host.today() and self.is_unwon(puzzle):
            self._saves.put(Section.SETTINGS, f"{BEGUN}{day}", "yes")

    def note_win(self, game: RicochetGame) -> None:
        if not ((day := self.day_of(game.puzzle)) and self.is_unwon(game.puzzle)):
            return
        presses = self._saves.get(Section.SETTINGS, f"{OLD_HINT_COUNT}{day}")[:9]
        hints = max(
            help_taken.log_of(self._context, game.puzzle).hints(),
            min(int(presses), len(help_log.LADDER)) if presses.isdecimal() else 0,
        )
        fewest, now = self._context.library.daily(day).fewest, int(self._host.now())
        result = DailyResult(len(game.moves), fewest, hints, self.is_in_time(day), now)
        self._saves.put(Section.DAILIES, str(day), result.write())
        self._saves.put(Section.SETTINGS, f"{BEGUN}{day}", None)
