"""The assignments that have been set or opened here, each with its student's program and check."""

from contextlib import suppress
from functools import cache, lru_cache

from engine.addresses import Address, Mode
from engine.formats.versions import DoesNotFitError
from engine.lab.grading import assignment, comparison_record
from engine.lab.grading.assignment import Assignment
from engine.lab.grading.comparison import Comparison
from engine.saves.formats import Section
from web.app.core.saves import Entry, Saves

PREFIX = f"{Mode.ASSIGNMENT}/"

_read = lru_cache(maxsize=64)(assignment.FORMAT.from_text)


class AssignmentStore:
    def __init__(self, saves: Saves) -> None:
        self._saves = saves
        self.check_of = cache(self._check_of)

    def all(self) -> dict[str, Assignment]:
        """By key, the latest first."""
        names = [n for n in self._saves.entries(Section.DRAFTS) if n.startswith(PREFIX)]
        keys = (name.removeprefix(PREFIX) for name in reversed(names) if " " not in name)
        return {key: found for key in keys if (found := self.get(key))}

    def get(self, key: str) -> Assignment | None:
        return self._saves.load(Section.DRAFTS, PREFIX + key, _read)

    def keep(self, given: Assignment) -> str:
        self._saves.put(
            Section.DRAFTS, PREFIX + (key := given.key), assignment.FORMAT.as_text(given)
        )
        return key

    def remove(self, key: str) -> None:
        names = (PREFIX + key + part for part in ("", " program", " check"))
        self._saves.update(Section.DRAFTS, dict.fromkeys(names))

    def program_for(self, key: str) -> str:
        """The ID of the program that is being written for it."""
        return self._saves.get(Section.DRAFTS, f"{PREFIX}{key} program")

    def use_program(self, key: str, program_id: str) -> None:
        self._saves.put(Section.DRAFTS, f"{PREFIX}{key} program", program_id)

    def _check_of(self, key: str) -> Entry[Comparison]:
        name = f"{PREFIX}{key} check"
        return Entry(self._saves, Section.DRAFTS, name, comparison_record.FORMAT.codec)


def address_of(given: Assignment) -> Address:
    """Its link, so that the address can be passed on. One too large for that goes by its key."""
    with suppress(DoesNotFitError):
        return Address(Mode.ASSIGNMENT, assignment.write_code(given))
    return Address(Mode.ASSIGNMENT, given.key)
