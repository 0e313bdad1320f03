"""One assignment: which of its mazes a program passes, and handing that in."""

from collections.abc import Sequence
from functools import cache
from typing import NamedTuple

from engine.addresses import Address
from engine.errors import InputError
from engine.formats.text import as_title, file_name
from engine.lab.grading import assignment
from engine.lab.grading.assignment import Assignment
from engine.lab.grading.comparison import Comparison
from engine.lab.opened import OpenedProgram
from engine.lab.programs import program_zip, project
from engine.lab.programs.bundle import Program
from engine.lab.programs.main_file import NO_MAINS
from engine.lab.programs.other_languages import Recipe
from engine.lab.runs.results import RunResult
from engine.maze.formats import link
from web.lab import words as run_words
from web.lab.assignment import words
from web.lab.assignment.listing import ListScreen
from web.lab.assignment.opening import Opening
from web.lab.maze_cards import picture_of, run_card, score_cell
from web.lab.runs.batch import Batch, BatchView, to_debugger
from web.lab.runs.runner import MouseRunner
from web.lab.stores import classes
from web.lab.stores.assignments import ROUTE, AssignmentStore, address_of
from web.lab.stores.programs import LONGEST_NAME
from web.maze.kept_mazes import keep_mazes
from web.shell.actions import Action, FollowUp, Go, Say
from web.shell.asking import Asking
from web.shell.context import Context
from web.shell.modes import mode_at
from web.shell.places import Places
from web.shell.screen import Display, Item, Screen, Status, options, stats
from web.shell.settings import NAME

LONGEST_STUDENT_NAME = 80  # Even in Japanese, this fits the 255 bytes of a file's name.
MOST_SCORES = 12


class AssignmentView(NamedTuple):
    title: str
    revision: str
    brief: str
    figures: list[Item]
    task: str
    programs: list[Item]
    is_edit_next: bool
    is_check_next: bool
    is_handing_in_next: bool
    batch: BatchView
    rows: list[Item]
    scores: list[Item]  # A phone has these by the buttons, since its mazes are out of view.
    student: str
    handing_in: str
    class_link: Address | None  # Only a teacher, who is looking at what students see, has one.


class Checks:
    """A check outlasts its screen. One is made at a time, whichever assignment it is for."""

    def __init__(self, context: Context) -> None:
        runner, store = MouseRunner(context), context.kept(AssignmentStore)
        self.of = cache(lambda key: Batch(runner, store.check_of(key)))


class AssignmentScreen(Opening):
    def __init__(self, context: Context, address: Address, given: Assignment) -> None:
        super().__init__(context, address)
        self._assignment, self._id = given, given.id
        self._check = context.kept(Checks).of(given.key)

    def do_choose_program(self, key: str) -> None:
        self.assignments.use_program(self._id, key)

    def do_open_program(self, opened: OpenedProgram) -> FollowUp:
        """What is opened here becomes the program that is checked and handed in.

        It is saved as a new program, so the one that was in use stays as it is.
        """
        if opened.assignments or isinstance(opened.program, Recipe):
            return super().do_open_program(opened)
        before = self._program.bundle
        bundle, left_out, mains = opened.program.small_enough_to_save()
        if project.are_parts_of(before, opened.name, opened.files):
            bundle, mains = before.with_files(project.placed(before, opened.files)), NO_MAINS
        same = (each for each in self.programs.own().values() if each.bundle == bundle)
        program = next(same, None) or self.programs.add(opened.name, bundle)
        self.do_choose_program(program.id)
        report = words.opened(program, left_out)
        if mains.is_in_doubt:
            names = project.shown_names(bundle)
            answers = {names[file]: Action("choose_main", file) for file in mains.paths}
            return Asking(words.WHICH_FILE, [report, words.which_file(names[bundle.main])], answers)
        return Say(report)

    def do_choose_main(self, file: str) -> None:
        program = self._program
        if program.id and file in program.bundle.files:
            self.programs.keep(program._replace(bundle=program.bundle._replace(main=file)))

    def do_run(self) -> None:
        given = self._assignment
        self._check.begin(Comparison((self._program,), given.courses, given.rules, given.seed))

    def do_stop(self) -> None:
        self._check.do_stop()

    def do_edit(self) -> Go:
        return self._debug(0, then=None)

    def do_watch_row(self, number: int) -> Go:
        check = self._check.saved.value
        is_checked = check and number < len(check.results) and not self._is_old
        expected = check.results[number] if check and is_checked else None
        return self._debug(number, Action("run_again", expected))

    def do_hand_in(self, name: str) -> Say:
        """A name is never cut short, since a grade book would then have no row for it."""
        if len(" ".join(name.split())) > LONGEST_STUDENT_NAME:
            raise InputError(words.name_too_long(LONGEST_STUDENT_NAME))
        if not (name := as_title(name, LONGEST_STUDENT_NAME)):
            raise InputError(words.NEEDS_NAME)
        self.context.settings[NAME], file = name, file_name(name, "zip")
        meant_for = program_zip.MeantFor(self._id, self._assignment.title)
        work = program_zip.write(self._program.bundle, self.programs.api, meant_for)
        self.context.host.download(file, work)
        return Say(words.handed_in(file))

    def do_delete_assignment(self) -> Go:
        self.context.confirm(run_words.delete_assignment(self._assignment.title))
        self.assignments.remove(self._assignment)
        return Go(Address(ROUTE))

    def tick(self, _now: float) -> None:
        """Another tab may have corrected the assignment, and its link is then out of date too."""
        latest = self.assignments.all().get(self._id, self._assignment)
        if latest.revision > self._assignment.revision:
            self._assignment, self._address = latest, address_of(latest)
            self._check = self.context.kept(Checks).of(latest.key)

    def show(self) -> Display:
        given, batch, check = self._assignment, self._check, self._check.saved.value
        results = check.results if check and not self._is_old else ()
        names = {"": words.STARTER} | {key: each.name for key, each in self.programs.own().items()}
        mark, is_running = given.pass_mark, batch.is_running
        report = words.report(check, mark, is_running=is_running, is_old=self._is_old)
        is_checked = len(results) == len(given.courses)
        has_passed = is_checked and all(result.passes(mark) for result in results)
        is_edit_next = not has_passed and (is_checked or self._program.bundle == given.starter)
        is_taught = self.context.kept(classes.ClassStore).is_taught(self._id)
        view = AssignmentView(
            title=given.title,
            revision=words.revision(given),
            brief=given.brief,
            figures=stats(words.figures(given)),
            task=f"{words.task(given)} {run_words.limits(given.rules)}",
            programs=options(names, self._program.id),
            is_edit_next=is_edit_next and not is_running,
            is_check_next=not (is_edit_next or has_passed),
            is_handing_in_next=has_passed,
            batch=batch.view(check),
            rows=self._cards(results),
            scores=[score_cell(each, given.rules, mark) for each in results[:MOST_SCORES]],
            student=self.context.settings[NAME],
            handing_in=words.handing_in(self._program, given, report if check else ""),
            class_link=Address(classes.ROUTE, self._id) if is_taught else None,
        )
        return Display(view, batch.status(report), given.title)

    def _cards(self, results: Sequence[RunResult]) -> list[Item]:
        given, cards = self._assignment, []
        for number, course in enumerate(given.courses):
            result = results[number] if number < len(results) else None
            card = run_card(number, course, result, given.rules, given.pass_mark)
            cards.append(card._replace(picture=picture_of(course)))
        return cards

    @property
    def _program(self) -> Program:
        given, key = self._assignment, self.assignments.program_for(self._id)
        starter = Program("", as_title(given.title, LONGEST_NAME), given.starter)
        return self.programs.own().get(key, starter)

    @property
    def _is_old(self) -> bool:
        check = self._check.saved.value
        return check is not None and [p.bundle for p in check.programs] != [self._program.bundle]

    def _debug(self, number: int, then: Action | None) -> Go:
        """The starter is copied before it is edited, so that the edits count here."""
        given, program = self._assignment, self._program
        if not program.id:
            program = self.programs.keep(program)
            self.assignments.use_program(self._id, program.id)
        return to_debugger(given.courses[number], program, given.rules, given.seed, then)


def open_screen(context: Context, address: Address) -> Screen | Address:
    store, argument = context.kept(AssignmentStore), address.argument
    is_for_teach = argument.rpartition("/")[2] in (classes.NEW, classes.CORRECT)
    places, mode = context.kept(Places), mode_at(address)
    if is_for_teach and places.last_at(mode) == address:
        places.remember(mode, str(Address(ROUTE)))  # The link to Homework must not stay on Teach.
    if link.is_in(argument):  # It names a maze, for an assignment that is being set.
        keep_mazes(context.saves, [link.PUZZLE_CODEC.read(argument)])
        return Address(classes.ROUTE, classes.NEW)
    key, _, ending = argument.partition("/")
    if not key:
        return ListScreen(context, Status(""))
    if key == classes.NEW:
        return Address(classes.ROUTE, classes.NEW)
    if not key.isalnum():  # It is a link.
        given = assignment.read(key)
        store.keep(given)
        latest = store.latest(given)
        return AssignmentScreen(context, address if latest is given else address_of(latest), latest)
    if (found := store.get(key)) is None:
        return ListScreen(context, Status(run_words.NO_SUCH_ASSIGNMENT, is_complaint=True))
    if ending == classes.CORRECT:
        return Address(classes.ROUTE, argument)
    return AssignmentScreen(context, address_of(found), found)
