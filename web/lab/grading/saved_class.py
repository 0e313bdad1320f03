"""The class that is being graded. A large one's code is kept for the visit only."""

from collections.abc import Iterable
from dataclasses import replace

from engine.lab.grading import comparison_record
from engine.lab.grading.comparison import Comparison
from engine.lab.programs.bundle import Bundle, Program
from engine.saves.formats import Section
from web.shell.saves import Entry, Saves

MOST_SAVED = 1_000_000  # bytes of code, out of the five million characters that a browser stores


class SavedClass:
    def __init__(self, saves: Saves) -> None:
        self._entry = Entry(saves, Section.DRAFTS, "lab/class", comparison_record.FORMAT.codec)
        self._code: dict[str, Bundle] = {}  # A program's ID, the key here, follows from its code.

    @property
    def value(self) -> Comparison | None:
        if (saved := self._entry.value) is None:
            return None
        programs = (self._with_code(program) for program in saved.programs)
        return replace(saved, programs=tuple(programs))

    def put(self, value: Comparison | None) -> None:
        programs = value.programs if value else ()
        self.hold(programs)
        size = sum(len(data) for program in programs for data in program.bundle.files.values())
        if value and size > MOST_SAVED:
            bare = (p._replace(bundle=Bundle(p.bundle.main, {})) for p in programs)
            value = replace(value, programs=tuple(bare))
        self._entry.put(value)

    def hold(self, programs: Iterable[Program]) -> None:
        self._code = {program.id: program.bundle for program in programs}

    def _with_code(self, program: Program) -> Program:
        """The file to run is the saved one, which the teacher may have chosen."""
        held = self._code.get(program.id, program.bundle)
        return program._replace(bundle=Bundle(program.bundle.main or held.main, held.files))
