"""The saved log of help. It goes by the puzzle, so no other screen or link gets round it."""

from engine.ricochet.learning import help_log
from engine.ricochet.learning.help_log import Help, HelpLog
from engine.ricochet.rules import Puzzle, RicochetGame
from engine.saves.formats import Section
from web.app.core.context import Context


def log_of(context: Context, puzzle: Puzzle) -> HelpLog:
    return HelpLog.read(context.saves.get(Section.HELP, help_log.key_of(puzzle)))


def note(context: Context, game: RicochetGame, *kinds: Help) -> None:
    log = log_of(context, game.puzzle)
    for kind in kinds:
        log = log.after(kind, game.position, context.host.now())
    _put(context, game.puzzle, log)


def note_win(context: Context, game: RicochetGame) -> None:
    _put(context, game.puzzle, log_of(context, game.puzzle).after_win(len(game.moves)))


def _put(context: Context, puzzle: Puzzle, log: HelpLog) -> None:
    context.saves.put(Section.HELP, help_log.key_of(puzzle), log.write())
