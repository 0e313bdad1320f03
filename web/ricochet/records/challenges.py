"""The player's saved results in challenges. They go by the puzzle, wherever it is played."""

from engine.ricochet.formats import challenge_link
from engine.ricochet.friends.plays import Challenge
from engine.ricochet.friends.saved_challenges import opened_key, result_key
from engine.ricochet.learning.help_log import Help
from engine.ricochet.rules import Puzzle, RicochetGame
from engine.saves.formats import Section
from web.ricochet.records.help_taken import HelpTaken
from web.shell.context import Context


class Challenges:
    def __init__(self, context: Context) -> None:
        self._saves, self._host, self._help = context.saves, context.host, HelpTaken(context)

    def result(self, puzzle: Puzzle) -> Challenge | None:
        return self._saves.load(Section.MATCHES, result_key(puzzle), challenge_link.read)

    def begin(self, game: RicochetGame) -> None:
        """A challenge has been opened, so the next win on any screen is its result."""
        if Help.FRIEND in self._help.on(game.puzzle).taken():
            self.finish(game.restart())  # Earlier releases noted giving up only as this help.
        elif not (self.result(game.puzzle) or self._is_open(game.puzzle)):
            self._saves.put(Section.MATCHES, opened_key(game.puzzle), str(int(self._host.now())))

    def note_win(self, game: RicochetGame) -> None:
        if self._is_open(game.puzzle):
            self.finish(game)

    def finish(self, game: RicochetGame) -> Challenge:
        """Returns the result, which an earlier game may have set. A game not won is given up."""
        if result := self.result(game.puzzle):
            return result
        result = Challenge(game if game.solved else game.restart(), hints=self._help.against(game))
        code = challenge_link.write(result)
        self._saves.update(
            Section.MATCHES, {result_key(game.puzzle): code, opened_key(game.puzzle): None}
        )
        return result

    def _is_open(self, puzzle: Puzzle) -> bool:
        return bool(self._saves.get(Section.MATCHES, opened_key(puzzle)))
