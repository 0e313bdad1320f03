"""Mouse programs by ID: the built-in ones, and the user's own, which are saved."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import PurePosixPath
from types import MappingProxyType

from engine.formats.text import as_title, unused_name
from engine.lab.grading import comparison_record
from engine.lab.grading.comparison import Comparison
from engine.lab.programs import built_in, program_record
from engine.lab.programs.bundle import Bundle, Program
from engine.lab.programs.bundle_record import check_size
from engine.lab.programs.languages import is_code
from engine.saves.formats import Section
from web.lab import words
from web.shell import settings
from web.shell.context import Context
from web.shell.saves import Entry, Saves

LONGEST_NAME = 40
CHOSEN = settings.text("last program")
# A program from the first release has its name for an ID, so a later built-in needs another.
_BUILT_IN_IDS = MappingProxyType({"racer": "built-in/racer"})


class ProgramStore:
    def __init__(self, context: Context) -> None:
        self._context, self._saves = context, context.saves
        self.api = self.shipped(built_in.API)
        self._built_in = {each.id: each for each in map(self._shipped_program, built_in.BUILT_IN)}
        self._parsed: dict[str, Program] = {}  # by name, until the program changes
        self._saves.watch(Section.PROGRAMS, lambda name: self._parsed.pop(name, None))

    def own(self) -> Mapping[str, Program]:
        return self._saves.summary(Section.PROGRAMS, self._own_in)

    def all(self) -> Mapping[str, Program]:
        return self._saves.summary(Section.PROGRAMS, self._all_in)

    def names(self) -> dict[str, str]:
        return {key: program.name for key, program in self.all().items()}

    @property
    def chosen(self) -> Program:
        first = next(iter(self._built_in.values()))
        return self.all().get(self._context.settings[CHOSEN], first)

    def choose(self, key: str) -> None:
        self._context.settings[CHOSEN] = key

    def keep(self, program: Program) -> Program:
        """Saves and chooses a program. A change to one that is not the user's own makes a copy."""
        check_size(program.bundle.files)
        if (before := self.own().get(program.id)) is None:
            name = program.name
            if name in built_in.BUILT_IN:
                name = words.copy_of(name)
            key = program_record.new_id(self._context.random)
            program = Program(key, unused_name(name, self.names().values()), program.bundle)
        changes = dict.fromkeys([before.name] if before else [])
        self._saves.update(
            Section.PROGRAMS, changes | {program.name: program_record.write(program)}
        )
        self.choose(program.id)
        return program

    def add(self, file_name: str, bundle: Bundle) -> Program:
        """The program is named after its folder, its zip or its main file."""
        folder, slash, _ = file_name.partition("/")
        is_loose = is_code(file_name) or file_name in bundle.files
        stem = PurePosixPath(bundle.main if is_loose else file_name).stem
        name = as_title(folder if slash else stem, LONGEST_NAME)
        return self.keep(Program("", name or words.UNNAMED, bundle))

    def agree_to_lack(self, files: Sequence[str]) -> None:
        self._context.confirm(words.open_without(files))

    def remove(self, program: Program) -> None:
        """A comparison outlives its programs, so it is left this one's last name."""
        saved = saved_comparison(self._saves)
        if saved.value:
            saved.put(saved.value.renamed({program.id: program.name}))
        self._saves.put(Section.PROGRAMS, program.name, None)

    def shipped(self, file: str) -> bytes:
        return self._context.host.resource(f"{built_in.FOLDER}/{file}")

    def c_api_for(self, bundle: Bundle) -> dict[str, bytes]:
        """Returns the files of our API that a C or C++ program lacks, by their paths in it."""
        return {path: self.shipped(file) for path, file in built_in.c_api_for(bundle).items()}

    def _own_in(self, entries: Mapping[str, str]) -> dict[str, Program]:
        """Returns them in order of name. Of two with one ID, the one that changed last counts."""
        read = (self._read(name) for name in entries if name not in self._built_in)
        latest = {program.id: program for program in read if program}
        return dict(sorted(latest.items(), key=lambda pair: pair[1].name))

    def _all_in(self, _entries: Mapping[str, str]) -> dict[str, Program]:
        own = self.own()
        taken = {program.name for program in own.values()}
        programs = dict(self._built_in)
        for key, program in programs.items():
            if program.name in taken:
                programs[key] = program._replace(name=words.built_in(program))
        return {**programs, **own}

    def _read(self, name: str) -> Program | None:
        if name not in self._parsed:
            read = partial(program_record.read, name)
            if program := self._saves.load(Section.PROGRAMS, name, read):
                self._parsed[name] = program
        return self._parsed.get(name)

    def _shipped_program(self, name: str) -> Program:
        files = built_in.BUILT_IN[name]
        bundle = Bundle(files[0], {file: self.shipped(file) for file in files})
        return Program(built_in_id(name), name, bundle)


def built_in_id(name: str) -> str:
    return _BUILT_IN_IDS.get(name, name)


def saved_comparison(saves: Saves) -> Entry[Comparison]:
    return Entry(saves, Section.DRAFTS, "lab/compare", comparison_record.CODEC)
