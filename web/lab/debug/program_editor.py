"""The program in the editor: which it is, the file that is shown, and changes to its files."""

from collections import defaultdict
from collections.abc import Callable, Sequence
from itertools import count

from engine.errors import InputError
from engine.formats.text import File, as_title, file_name
from engine.lab.programs import file_text, program_zip, project
from engine.lab.programs.bundle import NO_CODE, Bundle, Program, is_python
from engine.lab.programs.unpacking import Unpacked
from engine.lab.runs.breakpoints import Breakpoints
from engine.lab.runs.model import SourceLine
from engine.maze import formats
from web.lab.debug import program_words as words
from web.lab.debug.view import ProgramView
from web.lab.stores.programs import LONGEST_NAME, ProgramStore
from web.shell.actions import Action, Dialog, FollowUp, Say
from web.shell.asking import Asking
from web.shell.context import Context
from web.shell.screen import Item, SourceFile, options


class ProgramEditor:
    def __init__(self, context: Context, on_other_program: Callable[[], None]) -> None:
        self._context, self.store = context, context.kept(ProgramStore)
        self._on_other_program = on_other_program
        self._open_id = self._file = ""  # Two tabs may each have a program of their own open.
        self._visitor: Program | None = None  # It came from a table or a recording, and is unsaved.
        self._offered: Sequence[File] = ()  # the mazes that came with the program
        self._breakpoints = Breakpoints()
        # Undo history and breakpoints go by a file's number, which is found by its program's ID and
        # its path. A copied program and a renamed file keep the numbers that they had.
        next_number = count().__next__
        self._numbers: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(next_number))

    @property
    def program(self) -> Program:
        return self._visitor or self._saved_program

    @property
    def breakpoints(self) -> tuple[SourceLine, ...]:
        program, in_file = self.program, self._breakpoints.in_file
        return tuple((f, n) for f in program.bundle.files for n in in_file(self._id(program, f)))

    def visit(self, program: Program, name_if_other: str) -> None:
        stored = self.store.all().get(program.id)
        self.do_choose_program((stored or self._saved_program).id)
        if not stored or stored.bundle != program.bundle:
            self._visitor = Program("", name_if_other, program.bundle)
            self._numbers.pop("", None)

    def open(self, opened_as: str, given: Sequence[File], whole: Unpacked) -> FollowUp:
        """Opens files as parts of the program in view if they are that, or else as a new one."""
        chosen = self.program
        is_own = chosen.id in self.store.own()
        if is_own and project.are_parts_of(chosen.bundle, opened_as, given):
            return self.do_add_files(given)
        bundle, left_out, mains = whole.small_enough_to_save()
        self.do_choose_program(self.store.add(opened_as, bundle).id)
        others = [file for file in given if not file[0].lower().endswith((".py", ".md"))]
        self._offered = [file for file in others if formats.is_in(file[1])]
        root, offered = project.root_of(bundle), dict(self._offered)
        omissions = words.left_out([n.removeprefix(root) for n in left_out if n not in offered])
        if mains.is_in_doubt:
            answers = {f.removeprefix(root): Action("choose_main", f) for f in mains.paths}
            paragraphs = [words.which_file(self.program, self._main_name()), *omissions]
            return Asking(words.WHICH_FILE, paragraphs, answers)
        return Say(" ".join([words.opened(self.program, self._main_name()), *omissions]))

    def do_choose_program(self, key: str) -> None:
        self.store.choose(key)
        self._open_id, self._visitor, self._file, self._offered = key, None, "", ()
        self._on_other_program()

    def do_choose_file(self, file: str) -> None:
        self._file = file

    def do_add_mazes(self) -> Action | None:
        mazes, self._offered = self._offered, ()
        return Action("open_files", mazes) if mazes else None

    def do_decline_mazes(self) -> None:
        self._offered = ()

    def do_change_program(self, name: str, main: str, file: str) -> None:
        """`file` names a file to add, if it is not blank."""
        program, name = self._with_code(), as_title(name, LONGEST_NAME)
        if not name or (name != program.name and name in self.store.names().values()):
            raise InputError(words.NAME_IS_TAKEN)
        bundle = program.bundle
        bundle = bundle._replace(main=main) if main in bundle.files else bundle
        added = {project.new_path(bundle, file): b""} if file.strip() else {}
        self._keep(bundle.with_files(added), name)
        self._file = next(iter(added), self._file)

    def do_delete_program(self) -> None:
        self._context.confirm(words.delete(self.program))
        self.store.remove(self.program)
        self.do_choose_program(self.store.chosen.id)

    def do_download(self) -> None:
        _, name, bundle = self._with_code()
        content = program_zip.write(bundle, self.store.api)
        self._context.host.download(file_name(name, "zip"), content)

    def do_choose_main(self, file: str) -> Say:
        if file in (bundle := self.program.bundle).files:
            self._keep(bundle._replace(main=file))
        return Say(words.will_run(self._main_name()))

    def do_set_main(self, file: str) -> Dialog:
        """The same choice is made in the program's dialog, which stays open."""
        self.do_choose_main(file)
        return Dialog("program")

    def do_edit_source(self, before: str, text: str) -> None:
        bundle = self.program.bundle
        file = self._shown(bundle)
        saved = file_text.text_of(file, bundle.files.get(file, b""))
        if saved is None:
            raise InputError(words.CANNOT_EDIT)
        if before != saved or file not in bundle.files:
            raise InputError(words.CHANGED_ELSEWHERE)
        self._keep(bundle.with_files({file: file_text.bytes_of(file, text)}))
        self._breakpoints.follow_edit(self._id(self.program, file), before, text)

    def do_toggle_breakpoint(self, line: int) -> None:
        program = self.program
        self._breakpoints.toggle(self._id(program, self._shown(program.bundle)), line)

    def do_add_files(self, given: Sequence[File]) -> Say:
        program = self._with_code()
        files = project.placed(program.bundle, given)
        bundle = program.bundle.with_files(files)
        names = project.shown_names(bundle)
        if lost := [f for f, data in files.items() if program.bundle.files.get(f, data) != data]:
            self._context.confirm(words.replace(program, [names[file] for file in lost]))
        self._keep(bundle)
        self._file = next(iter(files))
        return Say(words.opened_into(self.program, [names[file] for file in files]))

    def do_ask_for_name(self, file: str) -> Dialog:
        self._file = file
        return Dialog("rename")

    def do_rename_file(self, path: str) -> None:
        bundle = self._with_code().bundle
        old = self._shown(bundle)
        path = project.renamed_path(bundle, old, path)
        number = self._numbers[self.program.id][old]
        self._keep(project.renamed(bundle, old, path))
        self._numbers[self.program.id][path], self._file = number, path

    def do_delete_file(self, file: str) -> Dialog:
        bundle = self.program.bundle
        smaller = project.without(bundle, file)
        self._context.confirm(words.delete_file(project.shown_names(bundle).get(file, file)))
        self._keep(smaller)
        return Dialog("program")

    def view(self, program: Program) -> ProgramView:
        bundle, choices = program.bundle, self.store.names() | {program.id: program.name}
        names, shown = project.shown_names(bundle), self._shown(bundle)
        details = {bundle.main: words.RUNS_FIRST}
        files = [
            Item(names[file], file, details.get(file, ""), current=file == shown)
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

    @property
    def _saved_program(self) -> Program:
        return self.store.all().get(self._open_id) or self.store.chosen

    def _id(self, program: Program, file: str) -> str:
        return str(self._numbers[program.id][file])

    def _shown(self, bundle: Bundle) -> str:
        return self._file if self._file in bundle.files else bundle.main

    def _with_code(self) -> Program:
        if (program := self.program).bundle == NO_CODE:
            raise InputError(words.NO_CODE)
        return program

    def _main_name(self) -> str:
        bundle = self.program.bundle
        return project.shown_names(bundle).get(bundle.main, "")

    def _keep(self, bundle: Bundle, name: str = "") -> None:
        before = self.program
        if (program := Program(before.id, name or before.name, bundle)) != before:
            numbers, kept = self._numbers[program.id], self.store.keep(program)
            for gone in numbers.keys() - bundle.files.keys():
                del numbers[gone]
            del self._numbers[program.id]
            self._numbers[kept.id], self._open_id, self._visitor = numbers, kept.id, None
