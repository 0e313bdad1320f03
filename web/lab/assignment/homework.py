"""What an assignment's screen has whether it is of mazes or of steps."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.addresses import Address
from engine.errors import InputError
from engine.formats.text import as_title, file_name
from engine.lab.grading.assignment import Assignment
from engine.lab.programs import program_zip
from engine.lab.programs.bundle import Bundle
from web.lab import words as run_words
from web.lab.assignment import words
from web.lab.assignment.opening import Opening
from web.lab.runs.batch import BatchView
from web.lab.stores import classes
from web.lab.stores.assignments import ROUTE, address_of
from web.shell.actions import Go, Say
from web.shell.context import Context
from web.shell.screen import Item, stats
from web.shell.settings import NAME

LONGEST_STUDENT_NAME = 80  # Even in Japanese, this fits the 255 bytes of a file's name.


class AssignmentView(NamedTuple):
    title: str
    revision: str
    brief: str
    figures: list[Item]
    student: str
    class_link: Address | None  # Only a teacher, who is looking at what students see, has one.
    batch: BatchView
    task: str = ""
    handing_in: str = ""
    is_edit_next: bool = False
    is_check_next: bool = False
    is_handing_in_next: bool = False
    programs: Sequence[Item] = ()
    rows: Sequence[Item] = ()  # its mazes
    scores: Sequence[Item] = ()  # A phone has these by the buttons, as its mazes are out of view.
    steps: Sequence[Item] = ()


class Homework(Opening):
    def __init__(self, context: Context, address: Address, given: Assignment) -> None:
        super().__init__(context, address)
        self._assignment, self._id = given, given.id

    def do_delete_assignment(self) -> Go:
        self.context.confirm(run_words.delete_assignment(self._assignment.title))
        self.assignments.remove(self._assignment)
        return Go(Address(ROUTE))

    def tick(self, _now: float) -> None:
        """Another tab may have corrected the assignment, and its link is then out of date too."""
        latest = self.assignments.all().get(self._id, self._assignment)
        is_same_kind = bool(latest.steps) == bool(self._assignment.steps)
        if latest.revision > self._assignment.revision and is_same_kind:
            self._assignment, self._address = latest, address_of(latest)

    def _hand_in(self, name: str, work: Bundle, saw_answers: Sequence[str] = ()) -> Say:
        """A name is never cut short, since a grade book would then have no row for it."""
        if len(" ".join(name.split())) > LONGEST_STUDENT_NAME:
            raise InputError(words.name_too_long(LONGEST_STUDENT_NAME))
        if not (name := as_title(name, LONGEST_STUDENT_NAME)):
            raise InputError(words.NEEDS_NAME)
        self.context.settings[NAME], file = name, file_name(name, "zip")
        meant_for = program_zip.MeantFor(self._id, self._assignment.title)
        content = program_zip.write(work, self.programs.api, meant_for, saw_answers)
        self.context.host.download(file, content)
        return Say(words.handed_in(file))

    def _view(self, batch: BatchView) -> AssignmentView:
        """Returns the part that both kinds have."""
        given = self._assignment
        is_taught = self.context.kept(classes.ClassStore).is_taught(self._id)
        return AssignmentView(
            title=given.title,
            revision=words.revision(given),
            brief=given.brief,
            figures=stats(words.figures(given)),
            student=self.context.settings[NAME],
            class_link=Address(classes.ROUTE, self._id) if is_taught else None,
            batch=batch,
        )
