"""The program in the editor: which it is, the file that is shown, and changes to its files."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import count

from engine.errors import InputError
from engine.formats.text import File, as_title, file_name
from engine.lab.programs import file_text, program_zip, project
from engine.lab.programs.bundle import NO_CODE, Bundle, Program, is_python
from engine.lab.programs.imports import sources_in
from engine.lab.programs.unpacking import Unpacked
from engine.lab.runs.model import SourceLine
from engine.maze import formats
from web.app.core import actions
from web.app.core.actions import Action, DataAction, Dialog, FollowUp, Press, Say, ShowDialog
from web.app.core.context import Context
from web.app.core.view import Item, SourceFile, options
from web.app.modes.debug.breakpoints import Breakpoints
from web.app.modes.debug.view import ProgramView
from web.app.parts.lab.actions import AddProgram
from web.app.parts.lab.asking import ask
from web.app.parts.lab.program_store import LONGEST_NAME, ProgramStore
from web.words.lab import programs as words


class ChooseProgram(DataAction):
    id: str


class ChooseFile(DataAction):
    file: str


class ChooseMain(DataAction):
    file: str


class SetMain(DataAction):
    file: str  # in the program's dialog, which stays open


class ChangeProgram(DataAction):
    name: str
    main: str
    file: str  # to add


class AddFiles(DataAction):
    files: Sequence[File]


class AskForName(DataAction):
    file: str


class RenameFile(DataAction):
    path: str  # for the file that is shown


class DeleteFile(DataAction):
    file: str


class ProgramEditor:
    def __init__(self, context: Context, on_other_program: Callable[[], None]) -> None:
        self._context, self.store = context, ProgramStore(context)
        self._on_other_program = on_other_program
        self._visitor: Program | None = None  # from a table or a recording, and not in the saves
        self._file = ""
        self._offered: Sequence[File] = ()  # the mazes that came with it
        self._breakpoints = Breakpoints()
        # A copy takes over the number of its original, and so its undo history and breakpoints.
        self._numbers: dict[str, int] = defaultdict(count().__next__)

    @property
    def program(self) -> Program:
        return self._visitor or self.store.chosen

    @property
    def breakpoints(self) -> tuple[SourceLine, ...]:
        program, in_file = self.program, self._breakpoints.in_file
        return tuple((f, n) for f in program.bundle.files for n in in_file(self._id(program, f)))

    def visit(self, program: Program, name_if_other: str) -> None:
        stored = self.store.all().get(program.id)
        self.act(ChooseProgram(program.id if stored else self.store.chosen.id))
        if not stored or stored.bundle != program.bundle:
            self._visitor = Program("", name_if_other, program.bundle)
            self._numbers.pop("", None)

    def show_file(self, file: str) -> None:
        self._file = file

    def act(self, action: Action) -> FollowUp:
        match action:
            case ChooseProgram(key):
                self.store.choose(key)
                self._visitor, self._file, self._offered = None, "", ()
                self._on_other_program()
            case ChooseFile(file):
                self.show_file(file)
            case AddProgram(opened_as, given, program):
                return self._open(opened_as, given, program)
            case Press.ADD_MAZES | Press.LEAVE:
                mazes, self._offered = self._offered, ()
                return actions.OpenFiles(mazes) if mazes and action is Press.ADD_MAZES else None
            case _:
                return actions.offer(action, self._act_on_program, self._act_on_file)
        return None

    def view(self, program: Program) -> ProgramView:
        bundle, choices = program.bundle, self.store.names() | {program.id: program.name}
        names, shown = project.shown_names(bundle), self._shown(bundle)
        files = [
            Item(names[file], file, words.RUNS_FIRST * (file == bundle.main), current=file == shown)
            for file in sorted(names, key=lambda file: not is_python(file))
        ]
        return ProgramView(
            choices=options(choices, program.id),
            name=program.name,
            is_own=program.id in self.store.own(),
            files=files,
            main_files=options({f: name for f, name in names.items() if is_python(f)}, bundle.main),
            file_name=names.get(shown, ""),
            offer=words.offer(len(self._offered)) if self._offered else "",
        )

    def source(
        self, program: Program, lit: SourceLine | None, *, scrolls: bool
    ) -> SourceFile | None:
        if (file := self._shown(program.bundle)) not in program.bundle.files:
            return None
        key, line = self._id(program, file), lit[1] if lit and lit[0] == file else 0
        lines = self._breakpoints.in_file(key)
        text = file_text.text_of(file, data := program.bundle.files[file])
        return SourceFile(key, words.not_text(data) if text is None else text, line, lines, scrolls)

    def _id(self, program: Program, file: str) -> str:
        return f"{self._numbers[program.id]}/{file}"

    def _shown(self, bundle: Bundle) -> str:
        return self._file if self._file in bundle.files else bundle.main

    def _with_code(self) -> Program:
        if (program := self.program).bundle == NO_CODE:
            raise InputError(words.NO_CODE)
        return program

    def _act_on_program(self, action: Action) -> FollowUp:
        match action:
            case ChangeProgram():
                self._change(action)
            case Press.FORGET:
                self._context.confirm(words.delete(self.program))
                self.store.remove(self.program)
                return ChooseProgram(self.store.chosen.id)
            case Press.DOWNLOAD:
                _, name, bundle = self._with_code()
                content = program_zip.write(bundle, self.store.api)
                self._context.host.download(file_name(name, "zip"), content)
            case ChooseMain(file) | SetMain(file):
                if file in (bundle := self.program.bundle).files:
                    self._keep(bundle._replace(main=file))
                if isinstance(action, SetMain):
                    return ShowDialog(Dialog.PROGRAM)
                return Say(words.will_run(self._main_name()))
            case _:
                return action
        return None

    def _act_on_file(self, action: Action) -> FollowUp:
        program = self.program
        bundle, shown = program.bundle, self._shown(program.bundle)
        match action:
            case actions.EditSource(before, text):
                self._edit(shown, before, text)
            case actions.ToggleBreakpoint(line):
                self._breakpoints.toggle(self._id(program, shown), line)
            case AddFiles(given):
                return self._take_in(given)
            case AskForName(file):
                self.show_file(file)
                return ShowDialog(Dialog.RENAME)
            case RenameFile(typed):
                path = project.renamed_path(self._with_code().bundle, shown, typed)
                self._keep(project.renamed(bundle, shown, path))
                self.show_file(path)
            case DeleteFile(file):
                smaller = project.without(bundle, file)
                self._context.confirm(
                    words.delete_file(project.shown_names(bundle).get(file, file))
                )
                self._keep(smaller)
                return ShowDialog(Dialog.PROGRAM)
            case _:
                return action
        return None

    def _edit(self, file: str, before: str, text: str) -> None:
        bundle = self.program.bundle
        saved = file_text.text_of(file, bundle.files.get(file, b""))
        if saved is None:
            raise InputError(words.CANNOT_EDIT)
        if before != saved or file not in bundle.files:
            raise InputError(words.CHANGED_ELSEWHERE)
        self._keep(bundle.with_files({file: file_text.bytes_of(file, text)}))
        self._breakpoints.follow_edit(self._id(self.program, file), before, text)

    def _open(self, opened_as: str, given: Sequence[File], whole: Unpacked) -> FollowUp:
        """As parts of the program in view, if that is what they are. Otherwise as a new one."""
        chosen = self.program
        is_loose = is_python(opened_as) and all(is_python(name) for name, _ in given)
        is_own = chosen.id in self.store.own()
        if is_loose and is_own and project.belong_to(chosen.bundle, sources_in(given)):
            return self._take_in(given)
        bundle, left_out, mains = whole.small_enough_to_save()
        self.act(ChooseProgram(self.store.add(opened_as, bundle).id))
        others = [file for file in given if not file[0].lower().endswith((".py", ".md"))]
        self._offered = [file for file in others if formats.is_in(file[1])]
        root, offered = project.root_of(bundle), dict(self._offered)
        omissions = words.left_out([n.removeprefix(root) for n in left_out if n not in offered])
        if mains.is_in_doubt:
            answers = {file.removeprefix(root): ChooseMain(file) for file in mains.paths}
            paragraphs = [words.which_file(self.program, self._main_name()), *omissions]
            return ask(words.WHICH_FILE, paragraphs, answers)
        return Say(" ".join([words.opened(self.program, self._main_name()), *omissions]))

    def _main_name(self) -> str:
        bundle = self.program.bundle
        return project.shown_names(bundle).get(bundle.main, "")

    def _take_in(self, given: Sequence[File]) -> FollowUp:
        program = self._with_code()
        files = project.placed(program.bundle, given)
        bundle = program.bundle.with_files(files)
        names = project.shown_names(bundle)
        if lost := [f for f, data in files.items() if program.bundle.files.get(f, data) != data]:
            self._context.confirm(words.replace(program, [names[file] for file in lost]))
        self._keep(bundle)
        self.show_file(next(iter(files)))
        return Say(words.opened_into(self.program, [names[file] for file in files]))

    def _change(self, form: ChangeProgram) -> None:
        program, name = self._with_code(), as_title(form.name, LONGEST_NAME)
        if not name or (name != program.name and name in self.store.names().values()):
            raise InputError(words.NAME_IS_TAKEN)
        bundle = program.bundle
        bundle = bundle._replace(main=form.main) if form.main in bundle.files else bundle
        added = {project.new_path(bundle, form.file): b""} if form.file.strip() else {}
        self._keep(bundle.with_files(added), name)
        self.show_file(next(iter(added), self._file))

    def _keep(self, bundle: Bundle, name: str = "") -> None:
        before = self.program
        if (program := Program(before.id, name or before.name, bundle)) != before:
            number, kept = self._numbers[program.id], self.store.keep(program)
            del self._numbers[program.id]
            self._numbers[kept.id], self._visitor = number, None
