"""The saved attempts at puzzles that Endless has dealt. Each puzzle has one: its first."""

from functools import lru_cache

from engine.ricochet.formats import link
from engine.ricochet.learning.rating import Attempt, Dealt, Progress
from engine.ricochet.rules import Puzzle, RicochetGame
from engine.saves.formats import Section
from engine.saves.games import dealt_key
from web.ricochet.records.help_taken import HelpTaken
from web.shell.context import Context


class Attempts:
    def __init__(self, context: Context, help_taken: HelpTaken) -> None:
        self._host, self._saves, self._help = context.host, context.saves, help_taken

    @property
    def progress(self) -> Progress:
        return _progress(tuple(self._saves.entries(Section.ATTEMPTS).values()))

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
        return is_open and bool(game.moves or game.undone or self._help.on(game.puzzle).hints())

    def end(self, game: RicochetGame) -> None:
        """Records the attempt, which a win or a skip has ended."""
        dealt = self.dealt(game.puzzle)
        if dealt and not self.ended(game.puzzle) and (dealt.showing or self.is_at_stake(game)):
            is_shortest = game.solved and len(game.moves) == dealt.assessment.fewest
            now = int(self._host.now())
            attempt = Attempt(now, is_shortest and not self._help.on(game.puzzle).hints(), dealt)
            self._saves.put(Section.ATTEMPTS, _key(game.puzzle), attempt.write())


def _key(puzzle: Puzzle) -> str:
    return link.identity(puzzle).key


@lru_cache(maxsize=1)
def _progress(records: tuple[str, ...]) -> Progress:
    return Progress(map(Attempt.read, records))
