"""Opening a dialog, and the one way in for files and pasted text."""

from collections.abc import Sequence

from engine.addresses import Mode
from engine.errors import InputError, located
from engine.files import sources
from engine.formats import archives
from engine.formats.foreign import SOURCE_SUFFIXES
from engine.formats.text import File, decode
from engine.lab import lab_files
from engine.lab.programs import bundle
from engine.maze.model import Maze
from engine.saves import backup
from engine.saves.formats import Section
from web.app.core import actions
from web.app.core.actions import Action, Dialog, FollowUp, Go, OpenDialog, Press, ShowDialog
from web.app.core.context import Context
from web.app.core.router import Router
from web.app.core.settings import Switch
from web.app.dialogs.games import GamesDialog
from web.app.dialogs.importing import ImportDialog
from web.app.dialogs.mazes import MazesDialog
from web.app.dialogs.share import ShareDialog
from web.app.parts.kept_mazes import keep_mazes
from web.words import files as words


def act(context: Context, router: Router, action: Action) -> FollowUp:
    host, saves = context.host, context.saves
    match action:
        case OpenDialog(Dialog.SHARE):
            if (game := router.screen.show().shared) is None:
                return None
            is_in_fog = router.mode is Mode.MAZE and context.settings.is_on(Switch.FOG)
            share = ShareDialog(context, game, router.screen.address, is_in_fog=is_in_fog)
            return ShowDialog(Dialog.SHARE, share)
        case OpenDialog(Dialog.OPEN):
            return ShowDialog(Dialog.OPEN, text=words.openable(router.mode))
        case OpenDialog(Dialog.MAZES):
            return ShowDialog(Dialog.MAZES, MazesDialog(context, router.mode))
        case OpenDialog(Dialog.GAMES):
            return ShowDialog(Dialog.GAMES, GamesDialog(context))
        case actions.OpenText(text):
            return actions.OpenFiles([("", text)])  # pasted text is a file with no name
        case actions.OpenFiles(files):
            return _open(context, router, files)
        case actions.ImportSaves(files):
            had_games = bool(saves.entries(Section.GAMES))
            report = ShowDialog(Dialog.IMPORTED, ImportDialog(context, files[0]))
            if had_games:
                return report
            context.settings.places.clear()  # so as to carry on where the file left off
            return Go(router.last_at(router.mode), report)
        case Press.EXPORT_SAVES:
            host.download(backup.FILE_NAME, backup.write(saves.everything(), saves.kept_aside()))
            return None
    return action


def _open(context: Context, router: Router, given: Sequence[File]) -> Action:
    if backup.is_backup(given[0][1]):
        return actions.ImportSaves(given)
    if _may_be_for_lab(given, router.mode):
        if not context.host.has_lab():
            return Go(router.last_at(Mode.LAB), actions.OpenFiles(given))
        from web.app.dialogs.lab import opening as lab_opening

        if action := lab_opening.act(context, router, given):
            return action
    files, resource = archives.expanded(archives.without_folders(given)), context.host.resource
    if not files:
        raise InputError(words.EMPTY_FOLDER)
    if len(files) > 1:
        return _open_several(context, router.mode, files)
    name, content = files[0]
    with located(words.did_not_open(name)):
        if address := sources.address_in(content, router.mode):
            return Go(address)
        reading = sources.read_named(name, content, resource, router.mode)
    if reading.guesses and isinstance(reading.game.puzzle, Maze):
        return actions.Preview(content, reading, router.mode)
    report = actions.Say(words.assumed(reading.guesses)) if reading.guesses else None
    return Go(sources.address_of(reading.game, router.mode), report)


def _may_be_for_lab(given: Sequence[File], in_view: Mode) -> bool:
    """Telling for sure takes the lab's code, which may not be here yet."""
    if in_view.section is Mode.LAB or lab_files.is_any(*given[0]):
        return True
    files = [file for file in archives.expanded_where_sound(given) if file[0]]
    sources = (decode(data) for name, data in files if name.lower().endswith(SOURCE_SUFFIXES))
    has_zips = sum(archives.is_zip(data) for _, data in files) > 1
    return (
        has_zips or any(map(bundle.is_mouse, sources)) or bool(files and bundle.is_program(files))
    )


def _open_several(context: Context, in_view: Mode, files: Sequence[File]) -> Action:
    """There is no preview, so a maze that is in doubt is left out."""
    games, guessed, refusals = [], [], {}
    for name, content in files:
        try:
            with located(words.did_not_open(name)):
                reading = sources.read_named(name, content, context.host.resource, in_view)
                if reading.doubts:
                    raise InputError(words.in_doubt(reading.doubts))
            games.append(reading.game)
            guessed += [name] if reading.guesses else []
        except InputError as error:
            refusals[name] = str(error)
    if not games:
        raise InputError(words.refused([*refusals.values()]))
    mazes = [game.puzzle for game in games if isinstance(game.puzzle, Maze)]
    keep_mazes(context.saves, mazes)
    report = actions.Say(words.opened_several(len(mazes), guessed, refusals))
    return Go(sources.address_of(games[0], in_view), report)
