"""The saved attempts at puzzles that Endless has dealt. Each puzzle has one: its first."""

from collections.abc import Mapping
from functools import cache

from engine.ricochet.formats import link
from engine.ricochet.learning.rating import Attempt, Dealt, Progress
from engine.ricochet.rules import Puzzle, RicochetGame
from engine.saves.formats import Section
from engine.saves.games import dealt_key
from web.ricochet.records.help_taken import HelpTaken
from web.shell.context import Context

# Among the settings, this and a puzzle's key hold the code of a rated puzzle that is under way.
UNFINISHED = "unfinished "


class Attempts:
    def __init__(self, context: Context, help_taken: HelpTaken) -> None:
        self._host, self._saves, self._help = context.host, context.saves, help_taken
        self._read = cache(Attempt.read)

    @property
    def progress(self) -> Progress:
        return self._saves.summary(Section.ATTEMPTS, self._progress_in)

    def dealt(self, puzzle: Puzzle) -> Dealt | None:
        return self._saves.load(Section.GAMES, dealt_key(_key(puzzle)), Dealt.read)

    def ended(self, puzzle: Puzzle) -> Attempt | None:
        return self._saves.load(Section.ATTEMPTS, _key(puzzle), Attempt.read)

    def is_new(self, puzzle: Puzzle) -> bool:
        is_played = self._saves.get(Section.GAMES, _key(puzzle)) or self.ended(puzzle)
        return not (is_played or self.dealt(puzzle))

    def begin(self, puzzle: Puzzle, dealt: Dealt) -> None:
        self._saves.put(Section.GAMES, dealt_key(_key(puzzle)), dealt.write())

    def is_at_stake(self, game: RicochetGame) -> bool:
        """Whether it is a first attempt that is under way. One never touched is free to skip."""
        dealt = self.dealt(game.puzzle)
        is_open = dealt is not None and not dealt.showing and not self.ended(game.puzzle)
        if not is_open:
            return False
        is_noted = self._saves.get(Section.SETTINGS, _unfinished_key(game.puzzle))
        return bool(is_noted or game.moves or game.undone or self._help.on(game.puzzle).hints())

    def note_if_at_stake(self, game: RicochetGame) -> None:
        """The puzzle is then found again, however the player leaves it."""
        if self.is_at_stake(game):
            code = link.identity(game.puzzle).text
            self._saves.put(Section.SETTINGS, _unfinished_key(game.puzzle), code)

    def unfinished(self) -> Puzzle | None:
        """Returns a rated puzzle that has been begun, and neither won nor skipped."""
        keys = [key for key in self._saves.entries(Section.SETTINGS) if key.startswith(UNFINISHED)]
        for key in keys:
            game = self._saves.load(Section.SETTINGS, key, link.read_code)
            if game and self.is_at_stake(game):
                return game.puzzle
        return None

    def end(self, game: RicochetGame) -> None:
        """Records the attempt, which a win or a skip has ended."""
        dealt = self.dealt(game.puzzle)
        if dealt and not self.ended(game.puzzle) and (dealt.showing or self.is_at_stake(game)):
            is_shortest = game.solved and len(game.moves) == dealt.assessment.fewest
            now = int(self._host.now())
            attempt = Attempt(now, is_shortest and not self._help.on(game.puzzle).hints(), dealt)
            self._saves.put(Section.ATTEMPTS, _key(game.puzzle), attempt.write())
            self._saves.put(Section.SETTINGS, _unfinished_key(game.puzzle), None)

    def _progress_in(self, records: Mapping[str, str]) -> Progress:
        return Progress(map(self._read, records.values()))


def _key(puzzle: Puzzle) -> str:
    return link.identity(puzzle).key


def _unfinished_key(puzzle: Puzzle) -> str:
    return UNFINISHED + _key(puzzle)
