"""An assignment of mazes, and which of Homework's screens an address opens."""

from collections.abc import Mapping
from functools import cache

from engine.addresses import Address
from engine.formats.text import as_title
from engine.lab.grading import assignment
from engine.lab.grading.assignment import Assignment
from engine.lab.grading.comparison import Comparison
from engine.lab.opened import OpenedProgram
from engine.lab.programs import project
from engine.lab.programs.bundle import Program
from engine.lab.programs.main_file import NO_MAINS
from engine.lab.programs.other_languages import Recipe
from engine.lab.programs.unpacking import Unpacked
from engine.lab.runs.results import RunResult
from engine.maze.formats import link
from engine.messages import sentences
from web.lab import words as run_words
from web.lab.assignment import words
from web.lab.assignment.homework import Homework
from web.lab.assignment.listing import ListScreen
from web.lab.assignment.steps import StepsScreen
from web.lab.maze_cards import picture_of, run_card, score_cell
from web.lab.runs.batch import Batch, to_debugger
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
from web.shell.screen import Display, Item, Screen, Status, options

MOST_SCORES = 12


class Checks:
    """A check outlasts its screen. One is made at a time, whichever assignment it is for."""

    def __init__(self, context: Context) -> None:
        runner, store = MouseRunner(context), context.kept(AssignmentStore)
        self.of = cache(lambda key: Batch(runner, store.check_of(key)))


class MazesScreen(Homework):
    def __init__(self, context: Context, address: Address, given: Assignment) -> None:
        super().__init__(context, address, given)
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
        if project.are_parts_of(before, opened.name, opened.files):
            joined = before.with_files(project.placed(before, opened.files))
            bundle, left_out, mains = Unpacked(joined, (), NO_MAINS)
        else:
            bundle, left_out, mains = opened.as_new_program(self.programs.agree_to_lack)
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
        expected = check.results.get(number) if check and not self._is_old else None
        return self._debug(number, Action("run_again", expected))

    def do_hand_in(self, name: str) -> Say:
        return self._hand_in(name, self._program.bundle)

    def tick(self, now: float) -> None:
        before = self._assignment
        super().tick(now)
        if self._assignment is not before:
            self._check = self.context.kept(Checks).of(self._assignment.key)

    def show(self) -> Display:
        given, batch, check = self._assignment, self._check, self._check.saved.value
        made = check.results if check and not self._is_old else {}
        results = [made[number] for number in sorted(made)]
        names = {"": words.STARTER} | {key: each.name for key, each in self.programs.own().items()}
        mark, is_running = given.pass_mark, batch.is_running
        report = words.report(check, mark, is_running=is_running, is_old=self._is_old)
        is_checked = len(results) == len(given.courses)
        has_passed = is_checked and all(result.passes(mark) for result in results)
        is_edit_next = not has_passed and (is_checked or self._program.bundle == given.starter)
        view = self._view(batch.view(check))._replace(
            task=sentences(words.task(given), run_words.limits(given.rules)),
            programs=options(names, self._program.id),
            is_edit_next=is_edit_next and not is_running,
            is_check_next=not (is_edit_next or has_passed),
            is_handing_in_next=has_passed,
            rows=self._cards(made),
            scores=[score_cell(each, given.rules, mark) for each in results[:MOST_SCORES]],
            handing_in=words.handing_in(self._program, given, report if check else ""),
        )
        return Display(view, batch.status(report), given.title)

    def _cards(self, results: Mapping[int, RunResult]) -> list[Item]:
        given, cards = self._assignment, []
        for number, course in enumerate(given.courses):
            card = run_card(number, course, results.get(number), given.rules, given.pass_mark)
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
        if check is None:
            return False
        return [p.bundle for p in check.programs] != [self._program.bundle]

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
        return _homework(context, address if latest is given else address_of(latest), latest)
    if (found := store.get(key)) is None:
        return ListScreen(context, Status(run_words.NO_SUCH_ASSIGNMENT, is_complaint=True))
    if ending == classes.CORRECT:
        return Address(classes.ROUTE, argument)
    return _homework(context, address_of(found), found)


def _homework(context: Context, address: Address, given: Assignment) -> Homework:
    kind = StepsScreen if given.steps else MazesScreen
    return kind(context, address, given)
