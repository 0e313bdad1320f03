"""The program in the lab's editor, and the file of it that is shown."""

import re
from collections import defaultdict
from itertools import count

from engine.archives import zipped
from engine.errors import InputError
from engine.maze.mouse import programs
from engine.maze.mouse.bundle import Bundle, Program
from engine.text import as_title
from web.app.core.actions import (
    Action,
    AddProgram,
    DataAction,
    EditSource,
    FollowUp,
    Press,
    Say,
    unknown,
)
from web.app.core.context import Context
from web.app.core.view import SourceFile, options
from web.app.modes.watch.view import ProgramView
from web.app.parts.program_store import LONGEST_NAME, ProgramStore
from web.words import lab as words

ZIP_NAME = "program.zip"

_FILE_NAME = re.compile(r"(?:\w+/){0,3}\w+\.py", re.ASCII)


class ChooseProgram(DataAction):
    id: str


class ChooseFile(DataAction):
    file: str


class ChangeProgram(DataAction):
    name: str
    main: str
    file: str  # to add


class ProgramEditor:
    def __init__(self, context: Context) -> None:
        self._context, self.store = context, ProgramStore(context)
        self._visitor: Program | None = None  # as a comparison ran it, where it has changed since
        self._file, self._line = "", 0
        # A copy takes over the number of its original, and so its undo history.
        self._numbers: dict[str, int] = defaultdict(count().__next__)

    @property
    def program(self) -> Program:
        return self._visitor or self.store.chosen

    def visit(self, program: Program) -> None:
        stored = self.store.all().get(program.id)
        self.act(ChooseProgram(program.id if stored else self.store.chosen.id))
        if not stored or stored.bundle != program.bundle:
            self._visitor = Program("", words.as_compared(program), program.bundle)

    def point_at(self, file: str, line: int) -> None:
        if file in self.program.bundle.files:
            self._file, self._line = file, line

    def act(self, action: Action) -> FollowUp:
        program = self.program
        main, files = program.bundle
        match action:
            case ChooseProgram(key):
                self.store.choose(key)
                self._visitor, self._file, self._line = None, "", 0
            case ChooseFile(file):
                self.point_at(file, 0)
            case AddProgram(file_name, given):
                added = self.store.add(file_name, given)
                self.act(ChooseProgram(added.id))
                return Say(words.opened(added))
            case EditSource(before, text):
                if before != files[self._shown]:
                    raise InputError(words.CHANGED_ELSEWHERE)
                self._keep(program._replace(bundle=Bundle(main, files | {self._shown: text})))
            case ChangeProgram():
                self._change(action)
            case Press.FORGET:
                self._context.confirm(words.delete(program))
                self.store.remove(program)
            case Press.DOWNLOAD:
                has_api = any(name.endswith(f"/{programs.API}") for name in files)
                files = files if has_api else {programs.API: self.store.api} | files
                self._context.host.download(
                    ZIP_NAME, zipped({n: t.encode(errors="replace") for n, t in files.items()})
                )
            case _:
                unknown(action)
        return None

    def view(self) -> ProgramView:
        program = self.program
        files = {file: file for file in sorted(program.bundle.files)}
        return ProgramView(
            choices=options(self.store.names() | {program.id: program.name}, program.id),
            name=program.name,
            is_own=program.id in self.store.own(),
            files=options(files, self._shown),
            main_files=options(files, program.bundle.main),
        )

    def source(self) -> SourceFile:
        program, file = self.program, self._shown
        return SourceFile(
            f"{self._numbers[program.id]}/{file}", program.bundle.files[file], self._line
        )

    @property
    def _shown(self) -> str:
        main, files = self.program.bundle
        return self._file if self._file in files else main

    def _change(self, form: ChangeProgram) -> None:
        program, name, added = self.program, as_title(form.name, LONGEST_NAME), form.file.strip()
        if not name or (name != program.name and name in self.store.names().values()):
            raise InputError(words.NAME_IS_TAKEN)
        if added and not _FILE_NAME.fullmatch(added):
            raise InputError(words.bad_file_name(added))
        files = ({added: ""} if added else {}) | program.bundle.files
        self._keep(
            Program(
                program.id,
                name,
                Bundle(form.main if form.main in files else program.bundle.main, files),
            )
        )
        self._file = added or self._file

    def _keep(self, program: Program) -> None:
        if program != self.program:
            number, kept = self._numbers[program.id], self.store.keep(program)
            del self._numbers[program.id]
            self._numbers[kept.id], self._visitor, self._line = number, None, 0
