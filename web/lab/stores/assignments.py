"""The assignments that have been set or opened here, each with its student's program and check."""

from contextlib import suppress
from functools import lru_cache

from engine.addresses import Address
from engine.formats.versions import DoesNotFitError
from engine.lab.grading import assignment, comparison_record
from engine.lab.grading.assignment import Assignment
from engine.lab.grading.comparison import Comparison
from engine.saves.formats import Section
from web.shell import settings
from web.shell.context import Context
from web.shell.saves import Entry

ROUTE = "lab/assignment"
PREFIX = f"{ROUTE}/"
TO_GRADE = settings.text("last class assignment")  # the key of the one that Class has chosen

_read = lru_cache(maxsize=64)(assignment.FORMAT.from_text)


class AssignmentStore:
    def __init__(self, context: Context) -> None:
        self._saves = context.saves

    def all(self) -> dict[str, Assignment]:
        """Returns them by key, the latest first."""
        names = [n for n in self._saves.entries(Section.DRAFTS) if n.startswith(PREFIX)]
        keys = (name.removeprefix(PREFIX) for name in reversed(names) if " " not in name)
        return {key: found for key in keys if (found := self.get(key))}

    def get(self, key: str) -> Assignment | None:
        return self._saves.load(Section.DRAFTS, PREFIX + key, _read)

    def keep(self, *given: Assignment) -> str:
        """Returns the key of the last of them."""
        key = ""
        for each in given:
            key = each.key
            self._saves.put(Section.DRAFTS, PREFIX + key, assignment.FORMAT.as_text(each))
        return key

    def remove(self, key: str) -> None:
        names = (PREFIX + key + part for part in ("", " program", " check"))
        self._saves.update(Section.DRAFTS, dict.fromkeys(names))

    def program_for(self, key: str) -> str:
        """Returns the ID of the program that is being written for an assignment."""
        return self._saves.get(Section.DRAFTS, f"{PREFIX}{key} program")

    def use_program(self, key: str, program_id: str) -> None:
        self._saves.put(Section.DRAFTS, f"{PREFIX}{key} program", program_id)

    def check_of(self, key: str) -> Entry[Comparison]:
        name = f"{PREFIX}{key} check"
        return Entry(self._saves, Section.DRAFTS, name, comparison_record.FORMAT.codec)


def address_of(given: Assignment) -> Address:
    """The address is a link that can be passed on. One that is too large has only its key."""
    with suppress(DoesNotFitError):
        return Address(ROUTE, assignment.write_code(given))
    return Address(ROUTE, given.key)
