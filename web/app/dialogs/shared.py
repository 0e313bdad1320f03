"""The actions that open a shared dialog, a file or some text."""

from engine.saves import backup
from engine.saves.formats import Section
from web.app.core.actions import (
    Action,
    Dialog,
    FollowUp,
    Go,
    ImportSaves,
    OpenDialog,
    OpenFiles,
    OpenText,
    Press,
    ShowDialog,
    unknown,
)
from web.app.core.context import Context
from web.app.core.router import Router
from web.app.dialogs import opening
from web.app.dialogs.games import GamesDialog
from web.app.dialogs.importing import ImportDialog
from web.app.dialogs.mazes import MazesDialog
from web.app.dialogs.share import ShareDialog


def act(context: Context, router: Router, action: Action) -> FollowUp:
    saves = context.saves
    match action:
        case OpenDialog(Dialog.SHARE):
            game = router.screen.show().shared
            address = router.screen.address
            return (
                ShowDialog(Dialog.SHARE, ShareDialog(context.host, game, address)) if game else None
            )
        case OpenDialog(Dialog.MAZES):
            return ShowDialog(Dialog.MAZES, MazesDialog(context, router.mode))
        case OpenDialog(Dialog.GAMES):
            return ShowDialog(Dialog.GAMES, GamesDialog(context))
        case OpenFiles(files):
            return opening.open_files(context, router, files)
        case OpenText(text):
            return opening.open_text(context, router, text)
        case ImportSaves(files):
            had_games = bool(saves.entries(Section.GAMES))
            report = ShowDialog(Dialog.IMPORTED, ImportDialog(context, files[0]))
            if had_games:
                return report
            context.settings.places.clear()  # so as to carry on where the file left off
            return Go(router.last_in(router.mode.section), report)
        case Press.EXPORT_SAVES:
            context.host.download(
                backup.FILE_NAME, backup.write(saves.everything(), saves.kept_aside())
            )
            return None
    unknown(action)
