"""The one way in for files and pasted text: puzzles, mazes, addresses, programs and saves."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from engine import archives, sources
from engine.addresses import Address, Mode
from engine.errors import InputError, located
from engine.maze.model import Maze
from engine.maze.mouse import bundle
from engine.saves import backup
from engine.text import as_title
from web.app.core.actions import Action, AddProgram, File, Go, ImportSaves, Say
from web.app.core.context import Context
from web.app.core.router import Router
from web.app.parts.kept_mazes import keep_mazes
from web.words import files as words

PASTED_PROGRAM = "pasted.py"


def open_text(context: Context, router: Router, text: str) -> Action:
    if router.mode.section is Mode.LAB and bundle.speaks_the_protocol(text):
        return open_files(context, router, [(PASTED_PROGRAM, text)])
    return open_files(context, router, [("", text)])


def open_files(context: Context, router: Router, files: Sequence[File]) -> Action:
    """Pasted text is a file with no name."""
    if backup.is_backup(files[0][1]):
        return ImportSaves(files)
    contents = archives.expanded(files)
    if bundle.is_program(contents):
        bundle.bundled(contents)  # so that a refusal comes before the player is taken to the lab
        return Go(router.last_at(Mode.LAB), AddProgram(files[0][0], contents))
    if len(contents) == 1:
        return Go(_destination(context, router.mode, *contents[0]))
    games, refusals = [], []
    for file in contents:
        try:
            games.append(_read(context, router.mode, *file))
        except InputError as error:
            refusals.append(str(error))
    if not games:
        raise InputError(words.refused(refusals))
    mazes = [game.puzzle for game in games if isinstance(game.puzzle, Maze)]
    keep_mazes(context.saves, mazes)
    return Go(
        sources.address_of(games[0], router.mode), Say(words.opened_several(len(mazes), refusals))
    )


def _destination(context: Context, mode: Mode, name: str, content: str | bytes) -> Address:
    """A mode's address leads there, unless the editor in view can take its puzzle."""
    with located(words.did_not_open(name)):
        text = sources.address_in(content)
        address = Address.read(text) if text else None
    if address and address.mode is not Mode.MAZE:
        is_for_editor = mode is Mode.BOARD_EDITOR and address.mode.section is Mode.CLASSIC
        if not (is_for_editor and address.argument):
            return address
    return sources.address_of(_read(context, mode, name, content), mode)


def _read(context: Context, mode: Mode, name: str, content: str | bytes) -> sources.AnyGame:
    """A maze with no title takes its file's name."""
    expected = sources.RICOCHET if mode.section is Mode.CLASSIC else sources.MAZE
    with located(words.did_not_open(name)):
        game = sources.read_source(content, context.host.resource, expected)
    if isinstance(game.puzzle, Maze) and not game.puzzle.title:
        return replace(game, puzzle=replace(game.puzzle, title=as_title(PurePosixPath(name).name)))
    return game
