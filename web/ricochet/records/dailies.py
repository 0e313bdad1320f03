"""The saved dailies. A daily puzzle is known by its content, wherever it is played."""

from collections.abc import Callable, Mapping
from datetime import date, datetime, time
from functools import cache, partial

from engine.addresses import Address
from engine.game import Game
from engine.ricochet.daily import ranges, streaks
from engine.ricochet.daily.levels import DayPuzzle, puzzles_of
from engine.ricochet.daily.results import OLD_HINT_COUNT, DailyResult, LaterTry, results_in
from engine.ricochet.formats import link
from engine.ricochet.learning import help_log, review
from engine.ricochet.learning.help_log import Help
from engine.ricochet.puzzles.library import Library, comes_round_on
from engine.ricochet.rules import Puzzle, RicochetGame
from engine.saves.formats import Section
from web.ricochet.records.help_taken import HelpTaken
from web.shell.context import Context
from web.shell.games.saved_game import best_under

ROUTE = "ricochet/daily"
# Among the settings, this and a puzzle's name mark one that was opened in time and is not yet won.
BEGUN = "begun "


def address_for(which: DayPuzzle) -> Address:
    return Address(ROUTE, str(which))


class Dailies:
    def __init__(self, context: Context, library: Library, help_taken: HelpTaken) -> None:
        self._context, self._saves, self._host = context, context.saves, context.host
        self._library, self._help = library, help_taken
        self._key_of = cache(lambda which: link.identity(library.daily(which).puzzle).key)

    def address_of(self, game: RicochetGame) -> Address | None:
        """A daily's share code opens the daily, since both would play the one saved game."""
        which = None if game.moves else self._exactly(game.puzzle)
        return address_for(which) if which else None

    def is_unwon(self, puzzle: Puzzle) -> bool:
        """Whether it has the answer of a daily that the player has yet to win."""
        which = self._like(puzzle)
        return which is not None and not self._is_won(which)

    def hides_fewest(self, puzzle: Puzzle) -> bool:
        told = {Help.FEWEST, Help.ROUTE}
        return self.is_unwon(puzzle) and not told & self._help.on(puzzle).taken()

    def fewest_range(self, puzzle: Puzzle) -> range | None:
        """Returns a range that holds the fewest moves, if the puzzle is a daily."""
        which = self._like(puzzle)
        return ranges.range_for(which, self._library.daily(which).fewest) if which else None

    def range_told(self, puzzle: Puzzle) -> range | None:
        """Returns that range if the player has asked for it."""
        return self.fewest_range(puzzle) if Help.RANGE in self._help.on(puzzle).taken() else None

    def note_fewest_told(self, puzzle: Puzzle) -> bool:
        """Returns whether the figure was hidden, in which case telling it counts as a hint."""
        if was_hidden := self.hides_fewest(puzzle):
            self._help.note(Game.begin(puzzle), Help.FEWEST)
        return was_hidden

    def result(self, which: DayPuzzle) -> DailyResult | None:
        """An import may have brought help that was taken elsewhere before the win."""
        if not (record := self._saves.get(Section.DAILIES, str(which))):
            return None
        result, puzzle = DailyResult.read(record), self._library.daily(which).puzzle
        earlier = self._help.on(puzzle).hints(before=result.won_at)
        return result._replace(hints=max(result.hints, earlier))

    def stars(self, which: DayPuzzle, result: DailyResult | None) -> int:
        """A first win that followed a shown route set no best, and so has the one star."""
        if result is None:
            return 0
        if result.hints < len(help_log.LADDER):
            return review.stars(result.moves, result.fewest)
        best = self._best(which)
        return review.stars_kept(max(best, result.moves) if best else None, result.fewest)

    def later_try(self, which: DayPuzzle, result: DailyResult) -> LaterTry | None:
        """Returns the shortest win, if it is shorter than the day's result."""
        log = self._help.on(self._library.daily(which).puzzle)
        moves = min((self._best(which) or result.moves, *log.wins))
        return LaterTry(moves, log.hints_for_win(moves)) if moves < result.moves else None

    def results(self) -> dict[DayPuzzle, DailyResult]:
        return self._saves.summary(Section.DAILIES, results_in)

    def given_away_by(self, which: DayPuzzle) -> DayPuzzle | None:
        """Returns the unwon puzzle, of today or tomorrow, of which this is a turned copy."""
        today = self._host.today()
        for day in (today, streaks.latest_day(today)):
            if comes_round_on(which.day, day) and not self._is_won(which._replace(day=day)):
                return which._replace(day=day)
        return None

    def unwon(self, day: date) -> list[DayPuzzle]:
        return [which for which in puzzles_of(day) if not self._is_won(which)]

    def won_count(self, day: date) -> int:
        return sum(map(self._is_won, puzzles_of(day)))

    def is_under_way(self, which: DayPuzzle) -> bool:
        return bool(self._saves.get(Section.GAMES, self._key_of(which)))

    def to_play(self, day: date) -> DayPuzzle | None:
        """Returns the unwon puzzle that is under way, or else the easiest."""
        unwon = self.unwon(day)
        return next(filter(self.is_under_way, unwon), unwon[0]) if unwon else None

    def tomorrow_begins(self) -> float:
        """The moment of the next midnight. A change of the clocks may come before it."""
        return self._host.moment_of(datetime.combine(self._host.today() + streaks.ONE_DAY, time()))

    def streak(self) -> int:
        today = self._host.today()
        is_open = any(map(self.is_in_time, puzzles_of(today - streaks.ONE_DAY)))
        return self._saves.summary(Section.DAILIES, self._streaks_in)(
            today, yesterday_is_open=is_open
        )

    def is_in_time(self, which: DayPuzzle) -> bool:
        was_begun = bool(self._saves.get(Section.SETTINGS, f"{BEGUN}{which}"))
        return streaks.is_in_time(which.day, self._host.local_time(), was_begun=was_begun)

    def begin(self, puzzle: Puzzle) -> None:
        which = self._exactly(puzzle)
        if which and which.day >= self._host.today() and not self._is_won(which):
            self._saves.put(Section.SETTINGS, f"{BEGUN}{which}", "yes")

    def note_win(self, game: RicochetGame) -> None:
        which = self._exactly(game.puzzle)
        if which is None or self._is_won(which):
            return
        presses = self._saves.get(Section.SETTINGS, f"{OLD_HINT_COUNT}{which}")[:9]
        hints = max(
            self._help.on(game.puzzle).hints(),
            min(int(presses), len(help_log.LADDER)) if presses.isdecimal() else 0,
        )
        fewest, now = self._library.daily(which).fewest, int(self._host.now())
        result = DailyResult(len(game.moves), fewest, hints, self.is_in_time(which), now)
        self._saves.put(Section.DAILIES, str(which), result.write())
        self._saves.put(Section.SETTINGS, f"{BEGUN}{which}", None)

    def _like(self, puzzle: Puzzle) -> DayPuzzle | None:
        """Returns the daily that has this puzzle's answer, whatever its marks and its rule."""
        return self._library.daily_like(puzzle, streaks.latest_day(self._host.today()))

    def _exactly(self, puzzle: Puzzle) -> DayPuzzle | None:
        which = self._like(puzzle)
        return which if which and self._library.daily(which).puzzle == puzzle else None

    def _is_won(self, which: DayPuzzle) -> bool:
        return bool(self._saves.get(Section.DAILIES, str(which)))

    def _streaks_in(self, _records: Mapping[str, str]) -> Callable[..., int]:
        """A long streak is counted once, and not at every move."""
        return cache(partial(streaks.streak, self.results()))

    def _best(self, which: DayPuzzle) -> int | None:
        return best_under(self._context, self._key_of(which))
