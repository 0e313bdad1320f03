"""The class that is being graded. A large one's code is kept for the visit only."""

from collections.abc import Iterable
from dataclasses import replace

from engine.addresses import Mode
from engine.maze.mouse import comparison_record
from engine.maze.mouse.bundle import NO_CODE, Bundle, Program
from engine.maze.mouse.comparison import Comparison
from engine.saves.formats import Section
from web.app.core.saves import Entry, Saves

MOST_SAVED = 1_000_000  # characters of code, out of the five million that a browser stores


class SavedClass:
    def __init__(self, saves: Saves) -> None:
        self._entry = Entry(saves, Section.DRAFTS, Mode.CLASS, comparison_record.FORMAT.codec)
        self._code: dict[str, Bundle] = {}  # by a program's ID, which follows from its code

    @property
    def value(self) -> Comparison | None:
        if (saved := self._entry.value) is None:
            return None
        programs = (p._replace(bundle=self._code.get(p.id, p.bundle)) for p in saved.programs)
        return replace(saved, programs=tuple(programs))

    def put(self, value: Comparison | None) -> None:
        programs = value.programs if value else ()
        self.hold(programs)
        size = sum(len(text) for program in programs for text in program.bundle.files.values())
        if value and size > MOST_SAVED:
            value = replace(value, programs=tuple(p._replace(bundle=NO_CODE) for p in programs))
        self._entry.put(value)

    def hold(self, programs: Iterable[Program]) -> None:
        self._code = {program.id: program.bundle for program in programs}
