"""The classes that are graded here. An assignment's class has the assignment's ID for its key.

Each submission has one entry for its results and another for its code, so filing a result costs the
same in a class of any size.
"""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, cached_property, lru_cache

from engine.addresses import Address
from engine.formats.identity import fingerprint
from engine.lab.grading import comparison_record
from engine.lab.grading.assignment import Assignment
from engine.lab.grading.classes import records, released
from engine.lab.grading.classes.terms import Terms
from engine.lab.grading.classes.work import Work
from engine.lab.programs.bundle import Bundle
from engine.lab.runs.courses import Course, MazeSet
from engine.saves.formats import RELEASED_CLASS, Section
from web.lab import words
from web.lab.stores.assignments import AssignmentStore, Role
from web.shell import settings
from web.shell.context import Context

ROUTE = "lab/teach"
NO_ASSIGNMENT = "none"  # the key of the class that is graded with no assignment
NEW, CORRECT = "new", "correct"  # These end the addresses at which an assignment is set.
LAST_CLASS = settings.text("last class assignment")


class ClassStore:
    def __init__(self, context: Context) -> None:
        self._context, self._saves = context, context.saves
        self._assignments = context.kept(AssignmentStore)
        self._read_terms = lru_cache(maxsize=None)(records.TERMS.from_text)
        self._on_graded_set = cache(self._with_graded_set)  # Its run keys are then worked out once.
        self._works: dict[str, dict[str, Work]] = defaultdict(dict)
        # For each class, these are the names of the submissions that have yet to be read.
        self._unread: dict[str, set[str]] = defaultdict(set)
        for entry_key in self._saves.entries(Section.GRADES):
            self._note_change(entry_key)
        self._saves.watch(Section.GRADES, self._note_change)

    def titles(self) -> dict[str, str]:
        """Returns every class's title by its key. Each taught assignment has one, even if empty."""
        taught = filter(self.is_taught, self._assignments.all())
        keys = dict.fromkeys([*taught, *self._saves.entries(Section.CLASSES)])
        keys.pop(NO_ASSIGNMENT, None)
        titles = {key: self.own_terms(key).title or words.EARLIER_CLASS for key in keys}
        return titles | {NO_ASSIGNMENT: words.NO_ASSIGNMENT}

    @property
    def is_empty(self) -> bool:
        """Whether nothing is taught here, and no work is here either."""
        return self.titles().keys() == {NO_ASSIGNMENT} and not self.size(NO_ASSIGNMENT)

    def is_taught(self, assignment_id: str) -> bool:
        """Whether this browser is the teacher's: it was set here, opened in Teach, or has a class.

        With no role noted, the assignment is a teacher's if this browser has ever had a class.
        """
        if assignment_id in self._saves.entries(Section.CLASSES):
            return True
        if role := self._assignments.role_in(assignment_id):
            return role == Role.TEACHER
        return bool(self._context.settings[LAST_CLASS])

    def untaught(self) -> dict[str, Assignment]:
        """Returns the assignments that have only been opened as a student, by their IDs."""
        return {key: a for key, a in self._assignments.all().items() if not self.is_taught(key)}

    def size(self, key: str) -> int:
        return len(self._works[key]) + len(self._unread[key])

    def terms(self, key: str) -> Terms:
        """A class with no mazes or steps of its own is graded on the graded set."""
        terms = self.own_terms(key)
        if terms.set_courses or terms.hidden or terms.steps:
            return terms
        return self._on_graded_set(terms)

    def own_terms(self, key: str) -> Terms:
        """Until a class has been begun, it follows its assignment."""
        if saved := self._saved_terms(key):
            return saved
        given = self._assignments.all().get(key)
        return Terms().under(given) if given else Terms()

    def put_terms(self, key: str, terms: Terms) -> None:
        self._saves.put(Section.CLASSES, key, records.TERMS.as_text(terms))

    def adopt(self, given: Assignment, *, asks: bool = True) -> Address:
        """Has an assignment's class graded on this version of it. Returns the class's address."""
        key = given.id
        if (saved := self._saved_terms(key)) and (terms := saved.under(given)) != saved:
            if asks and self.size(key):
                self._context.confirm(words.grade_on_correction(saved.title))
            self.put_terms(key, terms)
        return Address(ROUTE, key)

    def works(self, key: str) -> Mapping[str, Work]:
        """Returns a class's submissions by name. Each is the same object until it changes."""
        works, unread = self._works[key], self._unread[key]
        while unread:
            name = unread.pop()
            if work := self._saves.load(Section.GRADES, f"{key} {name}", records.WORK.from_text):
                works[name] = work
        return works

    def code(self, key: str, name: str) -> Bundle | None:
        """Returns None if the code is not here. Releases 1.x did not save a large class's."""
        work = self.works(key).get(name)
        code = self._saves.load(Section.SUBMISSIONS, f"{key} {name}", records.CODE.from_text)
        if work and code and code.id == work.code_id and work.main in code.files:
            return Bundle(work.main, code.files)
        return None

    def put_work(self, key: str, name: str, work: Work) -> None:
        self._saves.put(Section.GRADES, f"{key} {name}", records.WORK.as_text(work))

    def add(
        self,
        key: str,
        works: Mapping[str, Work],
        files: Mapping[str, dict[str, bytes]],
        replaced: Sequence[str] = (),
    ) -> None:
        """The work that is `replaced` goes only if the new work can be stored."""
        entries = self._entries(key, self.own_terms(key), works, files)
        for section in (Section.GRADES, Section.SUBMISSIONS):
            for name in replaced:
                entries[section].setdefault(f"{key} {name}", None)
        self._saves.update_together(entries)

    def remove(self, key: str, name: str) -> None:
        gone = {f"{key} {name}": None}
        self._saves.update_together({Section.GRADES: gone, Section.SUBMISSIONS: gone})

    def discard(self, key: str) -> None:
        gone = dict.fromkeys(f"{key} {name}" for name in self.works(key))
        self._saves.update_together(
            {Section.CLASSES: {key: None}, Section.GRADES: gone, Section.SUBMISSIONS: gone}
        )

    def take_in_released(self) -> str | None:
        """Converts any class that releases 1.x saved or exported, and returns its key."""
        old = self._saves.load(Section.DRAFTS, RELEASED_CLASS, comparison_record.FORMAT.from_text)
        if old is None:
            return None
        assignment, terms, works, files = released.converted(old, self._assignments.all().values())
        # It joins its assignment's class only if that changes nothing that is there.
        key = assignment.id if assignment else ""
        if not (key and self._has_room_for(key, terms, works)):
            key = fingerprint(
                str([terms.run_keys, sorted((n, w.code_id) for n, w in works.items())])
            )
        for name, here in self.works(key).items():
            if name in works and here.main == works[name].main:
                works[name] = here._replace(results={**works[name].results, **here.results})
            elif name in works:
                works[name] = here
        entries = self._entries(key, self._saved_terms(key) or terms, works, files)
        self._saves.update_together(entries | {Section.DRAFTS: {RELEASED_CLASS: None}})
        return key

    @cached_property
    def _graded_set(self) -> tuple[Course, ...]:
        return MazeSet.GRADED.courses({}, self._context.host.resource, self._context.random)

    def _with_graded_set(self, terms: Terms) -> Terms:
        return replace(terms, set_courses=self._graded_set)

    def _saved_terms(self, key: str) -> Terms | None:
        return self._saves.load(Section.CLASSES, key, self._read_terms)

    def _has_room_for(self, key: str, terms: Terms, works: Mapping[str, Work]) -> bool:
        if self._saved_terms(key) not in (None, terms):
            return False
        return all(here.is_same_as(works.get(n, here)) for n, here in self.works(key).items())

    def _entries(
        self,
        key: str,
        terms: Terms,
        works: Mapping[str, Work],
        files: Mapping[str, dict[str, bytes]],
    ) -> dict[Section, dict[str, str | None]]:
        code: dict[str, str | None] = {f"{key} {n}": None for n, w in works.items() if w.error}
        for name, own in files.items():  # Escapes would make Japanese comments six times as long.
            code[f"{key} {name}"] = records.CODE.as_text(
                records.Code(works[name].code_id, own), ensure_ascii=False
            )
        return {
            Section.CLASSES: {key: records.TERMS.as_text(terms)},
            Section.GRADES: {f"{key} {n}": records.WORK.as_text(w) for n, w in works.items()},
            Section.SUBMISSIONS: code,
        }

    def _note_change(self, entry_key: str) -> None:
        key, _, name = entry_key.partition(" ")
        self._works[key].pop(name, None)
        if self._saves.get(Section.GRADES, entry_key):
            self._unread[key].add(name)
        else:
            self._unread[key].discard(name)
