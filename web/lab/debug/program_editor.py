"""The program in the editor: which it is, the file that is shown, and changes to its files."""

from collections import defaultdict
from collections.abc import Callable, Mapping, Sequence
from itertools import count

from engine.errors import InputError
from engine.formats.text import File, as_title, file_name
from engine.lab.opened import OpenedProgram
from engine.lab.programs import file_text, main_file, program_zip, project
from engine.lab.programs.built_in import C_STARTERS
from engine.lab.programs.bundle import NO_CODE, Bundle, Program
from engine.lab.programs.languages import (
    SUFFIXES,
    Language,
    is_c_or_header,
    is_code,
    is_compiled,
    language_of,
)
from engine.lab.runs.breakpoints import Breakpoints
from engine.lab.runs.model import SourceLine
from engine.maze import formats
from engine.messages import sentences
from web.lab.debug import program_words as words
from web.lab.debug import suggesting
from web.lab.debug.view import ProgramView
from web.lab.stores.programs import LONGEST_NAME, ProgramStore
from web.lab.workbench.layout import Layout, Side
from web.lab.workbench.words import CHANGED_ELSEWHERE
from web.shell.actions import Action, Dialog, FollowUp, Say
from web.shell.asking import Asking
from web.shell.context import Context
from web.shell.screen import Item, LineError, SourceFile, Suggestion


class ProgramEditor:
    def __init__(
        self, context: Context, layout: Layout, on_other_program: Callable[[], None]
    ) -> None:
        self._context, self.store = context, context.kept(ProgramStore)
        self._layout, self._on_other_program = layout, on_other_program
        self._open_id = self._file = ""  # Two tabs may each have a program of their own open.
        self._visitor: Program | None = None  # It came from a table or a recording, and is unsaved.
        self._offered: Sequence[File] = ()  # the mazes that came with the program
        self._breakpoints = Breakpoints()
        self._files_begun = 0
        # Undo history and breakpoints go by a file's number, which is found by its program's ID and
        # its path. A copied program and a renamed file keep the numbers that they had.
        next_number = count().__next__
        self._numbers: dict[str, dict[str, int]] = defaultdict(lambda: defaultdict(next_number))

    @property
    def program(self) -> Program:
        return self._visitor or self._saved_program

    @property
    def bundle(self) -> Bundle:
        return self.program.bundle

    @property
    def file(self) -> str:
        """The file that is shown."""
        return self._shown(self.program.bundle)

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

    def open(self, opened: OpenedProgram) -> FollowUp:
        """Opens files as parts of the program in view if they are that, or else as a new one."""
        chosen, opened_as, given = self.program, opened.name, opened.files
        is_own = chosen.id in self.store.own()
        if is_own and project.are_parts_of(chosen.bundle, opened_as, given):
            return self.do_add_files(given)
        bundle, left_out, mains = opened.as_new_program(self.store.agree_to_lack)
        self.do_choose_program(self.store.add(opened_as, bundle).id)
        others = [file for file in given if not file[0].lower().endswith((".py", ".md"))]
        if is_compiled(bundle.main):  # Its arrays are its own, however like mazes they are.
            others = [file for file in others if not is_c_or_header(file[0])]
        self._offered = [file for file in others if formats.is_in(file[1])]
        root, offered = project.root_of(bundle), dict(self._offered)
        omissions = words.left_out([n.removeprefix(root) for n in left_out if n not in offered])
        if mains.is_in_doubt:
            answers = {f.removeprefix(root): Action("choose_main", f) for f in mains.paths}
            paragraphs = [words.which_file(self.program, self._main_name()), *omissions]
            return Asking(words.WHICH_FILE, paragraphs, answers)
        return Say(sentences(words.opened(self.program, self._main_name()), *omissions))

    def do_choose_program(self, key: str) -> None:
        if not key:  # The program is a visitor, which is in view already.
            return
        self.store.choose(key)
        self._open_id, self._visitor, self._offered = key, None, ()
        self.do_choose_file("")
        self._on_other_program()

    def show_file(self, file: str) -> None:
        self._file = file

    def do_choose_file(self, file: str) -> None:
        """The player has asked for it, so a small screen turns to the code."""
        self._file, self._layout.side = file, Side.CODE

    def do_add_mazes(self) -> Action | None:
        mazes, self._offered = self._offered, ()
        return Action("open_files", mazes) if mazes else None

    def do_decline_mazes(self) -> None:
        self._offered = ()

    def do_new_program(self, language: Language) -> None:
        if language is Language.PYTHON:
            source = words.NEW_SOURCE.encode()
            self._files_begun += 1  # It goes on at its end, where a starter is read from its top.
        else:
            source = self.store.shipped(C_STARTERS[language])
        main = "main" + SUFFIXES[language][0]
        bundle = Bundle(main, {main: source})
        self.do_choose_program(self.store.keep(Program("", words.NEW_NAME, bundle)).id)

    def do_rename_program(self, name: str) -> Dialog:
        program, name = self._with_code(), as_title(name, LONGEST_NAME)
        if not name or (name != program.name and name in self.store.names().values()):
            raise InputError(words.NAME_IS_TAKEN)
        self._keep(program.bundle, name)
        return Dialog("program")

    def do_new_file(self, path: str) -> None:
        bundle = self._with_code().bundle
        path = project.new_path(bundle, project.with_ending(path, bundle.main))
        self._keep(bundle.with_files({path: b""}))
        self.do_choose_file(path)
        self._files_begun += 1

    def do_delete_program(self) -> Dialog:
        self._context.confirm(words.delete(self.program))
        self.store.remove(self.program)
        self.do_choose_program(self.store.chosen.id)
        return Dialog("program")

    def do_download(self) -> None:
        _, name, bundle = self._with_code()
        content = program_zip.write(bundle.with_files(self.store.c_api_for(bundle)), self.store.api)
        self._context.host.download(file_name(name, "zip"), content)

    def do_choose_main(self, file: str) -> Say:
        if file in (bundle := self.program.bundle).files and language_of(file):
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
            raise InputError(CHANGED_ELSEWHERE)
        self._keep(bundle.with_files({file: file_text.bytes_of(file, text, bundle.files[file])}))
        self._breakpoints.follow_edit(self._id(self.program, file), before, text)

    def toggle_breakpoint(self, line: int) -> None:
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
        self.do_choose_file(next(iter(files)))
        return Say(words.opened_into(self.program, [names[file] for file in files]))

    def do_ask_for_name(self, file: str) -> Dialog:
        self._file = file
        return Dialog("rename")

    def do_rename_file(self, path: str) -> Dialog:
        bundle = self._with_code().bundle
        old = self._shown(bundle)
        path = project.renamed_path(bundle, old, path)
        number = self._numbers[self.program.id][old]
        self._keep(project.renamed(bundle, old, path))
        self._numbers[self.program.id][path], self._file = number, path
        return Dialog("program")

    def do_delete_file(self, file: str) -> Dialog:
        bundle = self.program.bundle
        smaller = project.without(bundle, file)
        self._context.confirm(words.delete_file(project.shown_names(bundle).get(file, file)))
        self._keep(smaller)
        return Dialog("program")

    def view(self, program: Program, errors: Mapping[str, tuple[LineError, ...]]) -> ProgramView:
        bundle, own = program.bundle, self.store.own()
        names, shown = project.shown_names(bundle), self._shown(bundle)
        files = []
        for file in sorted(names, key=lambda file: not is_code(file)):
            tone = "red" if file in errors else ""
            item = Item(names[file], file, tone=tone, current=file == shown, icon="file")
            if file == bundle.main:
                item = item._replace(detail=words.RUNS_FIRST, icon="file-play")
            elif main_file.can_be_run(file, bundle.files[file]):
                item = item._replace(icon="file-code")
            files.append(item)
        choices = []
        for key, each in {**self.store.all(), program.id: program}.items():
            detail = words.file_count(each) if key in own or not key else words.BUILT_IN
            tone = "violet" if key in own else ""
            choices.append(Item(each.name, key, detail, tone, current=key == program.id))
        return ProgramView(
            choices=choices,
            name=program.name,
            is_own=program.id in own,
            files=files,
            file_name=names.get(shown, ""),
            offer=words.offer(len(self._offered)) if self._offered else "",
        )

    def source(
        self,
        program: Program,
        lit: SourceLine | None,
        errors: Mapping[str, tuple[LineError, ...]],
        *,
        scrolls: bool,
    ) -> SourceFile | None:
        if (file := self._shown(program.bundle)) not in program.bundle.files:
            return None
        text = file_text.text_of(file, data := program.bundle.files[file])
        return SourceFile(
            key := self._id(program, file),
            words.not_text(data) if text is None else text,
            line=lit[1] if lit and lit[0] == file else 0,
            breakpoints=self._breakpoints.in_file(key),
            scrolls=scrolls,
            errors=errors.get(file, ()),
            syntax=suggesting.syntax_of(program.bundle, file),
            invitations=self._files_begun,
            suggest=self._suggest,
        )

    def _suggest(self, before: str, after: str) -> list[Suggestion]:
        return suggesting.names(self.store, self.bundle, self.file, before, after)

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
