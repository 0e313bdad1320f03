"""The one way in for files and pasted text: puzzles, mazes, programs and saves."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePosixPath

from engine import archives, sources
from engine.errors import InputError, located, quoted
from engine.maze.model import Maze
from engine.text import as_title, counted, listed
from web.app import backup, program_store
from web.app.maze.chooser import MazeChooser
from web.app.router import Router
from web.app.sharing import show
from web.app.shell import Shell
from web.app.view import File, Form

PASTED = "That text"


class Opener:
    def __init__(self, shell: Shell, router: Router) -> None:
        self._shell, self._router = shell, router

    def do_export_saves(self) -> None:
        self._shell.host.download(backup.FILE_NAME, backup.export(self._shell.saves))

    def do_import_saves(self, files: Sequence[File]) -> None:
        name, content = files[0]
        with located(f"{as_title(name)} was not imported"):
            unknown = backup.restore(self._shell.saves, content)
        but = f", but for {quoted(listed(unknown))}, which this No Brakes does not know"
        greeting = f"Your saves are imported{but if unknown else ''}."
        self._shell.go(self._router.screen.address, greeting=greeting)

    def do_open_text(self, form: Form) -> None:
        is_program = self._router.section == "lab" and program_store.speaks_the_protocol(
            form["text"]
        )
        self.do_open_files([("pasted.py" if is_program else PASTED, form["text"])])

    def do_open_files(self, files: Sequence[File]) -> None:
        if backup.is_backup(files[0][1]):
            self.do_import_saves(files)
            return
        contents = archives.expanded(files)
        if program_store.is_program(contents):
            programs = program_store.ProgramStore(self._shell)
            name = programs.add(files[0][0], contents)
            greeting = f"Opened {name}. {programs.get(name).main} runs only when you press Run."
            address = self._router.last_address("lab")
            self._shell.go(address, greeting=greeting, then=("choose_program", name))
        else:
            self._open_games(contents)

    def _open_games(self, files: Sequence[File]) -> None:
        games, refusals = [], []
        for file in files:
            try:
                games.append(self._read(*file))
            except InputError as error:
                refusals.append(str(error))
        if not games:
            raise InputError(_summary(refusals))
        greeting = ""
        if len(files) > 1:
            mazes = [game.puzzle for game in games if isinstance(game.puzzle, Maze)]
            MazeChooser(self._shell).keep(mazes)
            opened = f"Opened {counted(len(mazes), 'maze')}." if mazes else "Opened the first."
            greeting = f"{opened} {_summary(refusals)}".strip()
        show(self._shell, games[0], greeting)

    def _read(self, name: str, content: str | bytes) -> sources.AnyGame:
        """A maze with no title takes its file's name."""
        expected = sources.RICOCHET if self._router.section == sources.RICOCHET else sources.MAZE
        with located(f"{as_title(name)} did not open"):
            game = sources.read_source(content, self._shell.host.resource, expected)
        if isinstance(game.puzzle, Maze) and not game.puzzle.title and name != PASTED:
            title = as_title(PurePosixPath(name).name)
            return replace(game, puzzle=replace(game.puzzle, title=title))
        return game


def _summary(refusals: list[str]) -> str:
    more = f" Nor did {len(refusals) - 1} more." if len(refusals) > 1 else ""
    return f"{refusals[0].rstrip('.')}.{more}" if refusals else ""
