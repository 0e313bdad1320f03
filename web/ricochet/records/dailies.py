"""The saved dailies. A daily puzzle is known by its content, wherever it is played."""

from collections.abc import Callable, Mapping
from datetime import date
from functools import cache, partial

from engine.addresses import Address
from engine.game import Game
from engine.ricochet.daily import streaks
from engine.ricochet.daily.results import OLD_HINT_COUNT, DailyResult, LaterTry, results_in
from engine.ricochet.formats import link
from engine.ricochet.learning import help_log, review
from engine.ricochet.learning.help_log import Help
from engine.ricochet.puzzles.library import Library
from engine.ricochet.rules import Puzzle, RicochetGame
from engine.saves.formats import Section
from web.ricochet.records.help_taken import HelpTaken
from web.shell.context import Context
from web.shell.games.saved_game import best_under

# Among the settings, this and a date mark a daily that was opened in time and is not yet won.
BEGUN = "begun "


class Dailies:
    def __init__(self, context: Context, library: Library, help_taken: HelpTaken) -> None:
        self._context, self._saves, self._host = context, context.saves, context.host
        self._library, self._help = library, help_taken

    def day_of(self, puzzle: Puzzle) -> date | None:
        return self._library.day_of(puzzle, streaks.latest_day(self._host.today()))

    def address_of(self, game: RicochetGame) -> Address | None:
        """A daily's share code opens the daily, since both would play the one saved game."""
        day = None if game.moves else self.day_of(game.puzzle)
        return Address("ricochet/daily", str(day)) if day else None

    def is_unwon(self, puzzle: Puzzle) -> bool:
        """Whether it has the answer of a daily that the player has yet to win."""
        day = self.day_of(help_log.plain(puzzle))
        return day is not None and not self._saves.get(Section.DAILIES, str(day))

    def hides_fewest(self, puzzle: Puzzle) -> bool:
        told = {Help.FEWEST, Help.ROUTE}
        return self.is_unwon(puzzle) and not told & self._help.on(puzzle).taken()

    def note_fewest_told(self, puzzle: Puzzle) -> bool:
        """Returns whether the figure was hidden, in which case telling it counts as a hint."""
        if was_hidden := self.hides_fewest(puzzle):
            self._help.note(Game.begin(puzzle), Help.FEWEST)
        return was_hidden

    def result(self, day: date) -> DailyResult | None:
        """An import may have brought help that was taken elsewhere before the win."""
        if not (record := self._saves.get(Section.DAILIES, str(day))):
            return None
        result, puzzle = DailyResult.read(record), self._library.daily(day).puzzle
        earlier = self._help.on(puzzle).hints(before=result.won_at)
        return result._replace(hints=max(result.hints, earlier))

    def stars(self, day: date, result: DailyResult | None) -> int:
        """A first win that followed a shown route set no best, and so has the one star."""
        if result is None:
            return 0
        if result.hints < len(help_log.LADDER):
            return review.stars(result.moves, result.fewest)
        best = self._best(self._library.daily(day).puzzle)
        return review.stars_kept(max(best, result.moves) if best else None, result.fewest)

    def later_try(self, day: date, result: DailyResult) -> LaterTry | None:
        """Returns the shortest win, if it is shorter than the day's result."""
        puzzle = self._library.daily(day).puzzle
        log = self._help.on(puzzle)
        moves = min((self._best(puzzle) or result.moves, *log.wins))
        return LaterTry(moves, log.hints_for_win(moves)) if moves < result.moves else None

    def results(self) -> dict[date, DailyResult]:
        return self._saves.summary(Section.DAILIES, results_in)

    def streak(self) -> int:
        today = self._host.today()
        is_open = self.is_in_time(today - streaks.ONE_DAY)
        return self._saves.summary(Section.DAILIES, self._streaks_in)(
            today, yesterday_is_open=is_open
        )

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
            self._help.on(game.puzzle).hints(),
            min(int(presses), len(help_log.LADDER)) if presses.isdecimal() else 0,
        )
        fewest, now = self._library.daily(day).fewest, int(self._host.now())
        result = DailyResult(len(game.moves), fewest, hints, self.is_in_time(day), now)
        self._saves.put(Section.DAILIES, str(day), result.write())
        self._saves.put(Section.SETTINGS, f"{BEGUN}{day}", None)

    def _streaks_in(self, _records: Mapping[str, str]) -> Callable[..., int]:
        """A long streak is counted once, and not at every move."""
        return cache(partial(streaks.streak, self.results()))

    def _best(self, puzzle: Puzzle) -> int | None:
        return best_under(self._context, link.identity(puzzle).key)
