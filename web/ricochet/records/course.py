"""How far the player has come in Learn."""

from functools import cache

from engine.ricochet.formats import link
from engine.ricochet.learning import help_log, review
from engine.ricochet.puzzles.library import Library
from web.ricochet.records.help_taken import HelpTaken
from web.shell import settings
from web.shell.context import Context
from web.shell.games.saved_game import best_under

LAST_STEP = settings.text("last rung")


class Course:
    """Get it by `context.kept(Course)`. A step goes by the name that its address gives it."""

    def __init__(self, context: Context) -> None:
        self._context, self._help = context, HelpTaken(context)
        self._library = Library(context.host.resource)
        self._keys_and_fewest = cache(self._look_up)

    def next_step(self) -> str:
        """Returns the step that Learn opens when its address names none."""
        last, steps = self._context.settings[LAST_STEP], self._library.steps()
        return last if last in steps else steps[0]

    def note_opened(self, name: str) -> None:
        self._context.settings[LAST_STEP] = name

    def stars(self, name: str) -> int:
        key, help_key, fewest = self._keys_and_fewest(name)
        best = best_under(self._context, key)
        is_won = best or self._help.under(help_key).wins
        return review.stars_kept(best, fewest) if is_won else 0

    def _look_up(self, name: str) -> tuple[str, str, int]:
        puzzle, fewest = self._library.at("learn", name)
        return link.identity(puzzle).key, help_log.key_of(puzzle), fewest
