"""The assignments that have been set or opened here, each with its student's program and check.

Every version of an assignment is kept under its own key. What goes with it is kept under its ID.
"""

from collections.abc import Mapping
from contextlib import suppress
from enum import StrEnum, auto
from functools import lru_cache

from engine.addresses import Address
from engine.formats.versions import DoesNotFitError
from engine.lab.grading import assignment, comparison_record, homework_marks
from engine.lab.grading.assignment import Assignment
from engine.lab.grading.comparison import Comparison
from engine.lab.grading.homework_marks import HomeworkMarks
from engine.saves.formats import Section
from web.shell.context import Context
from web.shell.modes import mode_at
from web.shell.places import Places
from web.shell.saves import Entry

ROUTE = "lab/assignment"
PREFIX = f"{ROUTE}/"
# These end the keys of one assignment's entries.
_PARTS = "", " program", " check", " marks", " role"


class Role(StrEnum):
    STUDENT = auto()
    TEACHER = auto()


class AssignmentStore:
    def __init__(self, context: Context) -> None:
        self._saves, self._places = context.saves, context.kept(Places)
        self._read = lru_cache(maxsize=None)(assignment.FORMAT.from_text)

    def all(self) -> Mapping[str, Assignment]:
        """Returns the latest version of each by its ID, the newest assignment first."""
        return self._saves.summary(Section.DRAFTS, self._latest_in)

    def get(self, key: str) -> Assignment | None:
        """Returns the latest version of the assignment that has a version with this key."""
        found = self._saves.load(Section.DRAFTS, PREFIX + key, self._read)
        return self.all().get(found.corrects or key if found else key)

    def latest(self, given: Assignment) -> Assignment:
        """Returns it, or else a later version of it that is here."""
        latest = self.all().get(given.id, given)
        return latest if latest.revision > given.revision else given

    def keep(self, given: Assignment) -> None:
        """One that is new here is a student's, and the link to their homework leads to it."""
        if given.id not in self.all():
            self._set_role(given.id, Role.STUDENT)
            address = Address(ROUTE, given.key)
            self._places.remember(mode_at(address), str(address))
        self._put(given)

    def teach(self, given: Assignment) -> None:
        """Keeps it as the teacher's own."""
        self._set_role(given.id, Role.TEACHER)
        if self.all().get(given.id) != given:
            self._put(given)

    def remove(self, given: Assignment) -> None:
        versions = self._versions_in(self._saves.entries(Section.DRAFTS))
        keys = {given.id, *(key for key, each in versions.items() if each.corrects == given.id)}
        names = (PREFIX + key + part for key in keys for part in _PARTS)
        self._saves.update(Section.DRAFTS, dict.fromkeys(names))

    def steps_to_do(self) -> set[str]:
        """The steps of the course that have been set for whoever uses this browser."""
        given = (each for key, each in self.all().items() if self.role_in(key) != Role.TEACHER)
        return {step for each in given for step in each.steps}

    def role_in(self, assignment_id: str) -> str:
        """Returns a `Role`, or "" for an assignment from a release that noted none."""
        return self._saves.get(Section.DRAFTS, f"{PREFIX}{assignment_id} role")

    def program_for(self, assignment_id: str) -> str:
        """Returns the ID of the program that is being written for an assignment."""
        return self._saves.get(Section.DRAFTS, f"{PREFIX}{assignment_id} program")

    def use_program(self, assignment_id: str, program_id: str) -> None:
        self._saves.put(Section.DRAFTS, f"{PREFIX}{assignment_id} program", program_id)

    def check_of(self, key: str) -> Entry[Comparison]:
        """A check holds only for the version that it was made on."""
        name = f"{PREFIX}{key} check"
        return Entry(self._saves, Section.DRAFTS, name, comparison_record.CODEC)

    def marks_of(self, assignment_id: str) -> Entry[HomeworkMarks]:
        name = f"{PREFIX}{assignment_id} marks"
        return Entry(self._saves, Section.DRAFTS, name, homework_marks.FORMAT.codec)

    def _put(self, given: Assignment) -> None:
        self._saves.put(Section.DRAFTS, PREFIX + given.key, assignment.FORMAT.as_text(given))

    def _set_role(self, assignment_id: str, role: Role) -> None:
        self._saves.put(Section.DRAFTS, f"{PREFIX}{assignment_id} role", role.value)

    def _versions_in(self, drafts: Mapping[str, str]) -> dict[str, Assignment]:
        names = [name for name in drafts if name.startswith(PREFIX) and " " not in name]
        read = {name: self._saves.load(Section.DRAFTS, name, self._read) for name in names}
        return {name.removeprefix(PREFIX): each for name, each in read.items() if each}

    def _latest_in(self, drafts: Mapping[str, str]) -> dict[str, Assignment]:
        latest: dict[str, Assignment] = {}
        for key, each in self._versions_in(drafts).items():
            if latest.get(each_id := each.corrects or key, each).revision <= each.revision:
                latest[each_id] = each
        return dict(reversed(latest.items()))


def address_of(given: Assignment) -> Address:
    """The address is a link that can be passed on. One that is too large has only its key."""
    with suppress(DoesNotFitError):
        return Address(ROUTE, assignment.write_code(given))
    return Address(ROUTE, given.key)
