"""The program in the lab's editor, and the file of it that is shown."""

from collections import defaultdict
from collections.abc import Callable
from itertools import count

from engine.errors import InputError
from engine.maze.mouse.bundle import Program
from engine.text import as_title
from web.app.core.actions import Action, AddProgram, DataAction, EditSource, FollowUp, Press, Say
from web.app.core.context import Context
from web.app.core.view import SourceFile, options
from web.app.modes.watch.view import ProgramView
from web.app.parts.program_store import LONGEST_NAME, ProgramStore
from web.words import lab as words

ZIP_NAME = "program.zip"


class ChooseProgram(DataAction):
    id: str


class ChooseFile(DataAction):
    file: str


class ChangeProgram(DataAction):
    name: str
    main: str
    file: str  # to add


class ProgramEditor:
    def __init__(self, context: Context, on_other_program: Callable[[], None]) -> None:
        self._context, self.store = context, ProgramStore(context)
        self._on_other_program = on_other_program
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
        program, bundle = self.program, self.program.bundle
        match action:
            case ChooseProgram(key):
                self.store.choose(key)
                self._visitor, self._file, self._line = None, "", 0
                self._on_other_program()
            case ChooseFile(file):
                self.point_at(file, 0)
            case AddProgram(file_name, given):
                self.act(ChooseProgram(self.store.add(file_name, given).id))
                return Say(words.opened(self.program))
            case EditSource(before, text):
                if before != bundle.files[self._shown]:
                    raise InputError(words.CHANGED_ELSEWHERE)
                self._keep(program._replace(bundle=bundle.with_files({self._shown: text})))
            case ChangeProgram():
                self._change(action)
            case Press.FORGET:
                self._context.confirm(words.delete(program))
                self.store.remove(program)
                return ChooseProgram(self.store.chosen.id)
            case Press.DOWNLOAD:
                self._context.host.download(ZIP_NAME, bundle.as_zip(self.store.api))
            case _:
                return action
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
        key = f"{self._numbers[program.id]}/{file}"
        return SourceFile(key, program.bundle.files[file], self._line)

    @property
    def _shown(self) -> str:
        main, files = self.program.bundle
        return self._file if self._file in files else main

    def _change(self, form: ChangeProgram) -> None:
        program, name, added = self.program, as_title(form.name, LONGEST_NAME), form.file.strip()
        if not name or (name != program.name and name in self.store.names().values()):
            raise InputError(words.NAME_IS_TAKEN)
        bundle = program.bundle.with_new_file(added) if added else program.bundle
        main = form.main if form.main in bundle.files else bundle.main
        self._keep(Program(program.id, name, bundle._replace(main=main)))
        self._file = added or self._file

    def _keep(self, program: Program) -> None:
        if program != self.program:
            number, kept = self._numbers[program.id], self.store.keep(program)
            del self._numbers[program.id]
            self._numbers[kept.id], self._visitor, self._line = number, None, 0
