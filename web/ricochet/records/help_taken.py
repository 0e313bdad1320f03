"""The saved log of help. It goes by the puzzle, so no other screen or link gets round it."""

from engine.ricochet.learning.help_log import Help, HelpLog, key_of
from engine.ricochet.rules import Puzzle, RicochetGame
from engine.saves.formats import Section
from web.shell.context import Context


class HelpTaken:
    def __init__(self, context: Context) -> None:
        self._saves, self._host = context.saves, context.host

    def on(self, puzzle: Puzzle) -> HelpLog:
        return self.under(key_of(puzzle))

    def under(self, key: str) -> HelpLog:
        return HelpLog.read(self._saves.get(Section.HELP, key))

    def against(self, game: RicochetGame) -> int:
        """Counts the hints that go with a result. Those taken after a win do not."""
        log = self.on(game.puzzle)
        return log.hints_for_win(len(game.moves)) if game.solved else log.hints()

    def note(self, game: RicochetGame, *kinds: Help) -> None:
        self._saves.put(Section.HELP, key_of(game.puzzle), self.after(game, *kinds).write())

    def after(self, game: RicochetGame, *kinds: Help) -> HelpLog:
        """Returns the log as it would be with this help. Nothing is saved."""
        log = self.on(game.puzzle)
        for kind in kinds:
            log = log.after(kind, game.position, self._host.now())
        return log

    def note_win(self, game: RicochetGame) -> None:
        log = self.on(game.puzzle).after_win(len(game.moves))
        self._saves.put(Section.HELP, key_of(game.puzzle), log.write())
