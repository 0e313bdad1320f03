"""Every submission of a class on every maze, and a sheet of their grades."""

from collections.abc import Mapping
from dataclasses import replace
from types import MappingProxyType
from typing import Self

from engine.addresses import Address, Mode
from engine.errors import InputError
from engine.lab.grading.comparison import Comparison
from engine.lab.grading.grades import grade_sheet
from engine.lab.runs.courses import Course, MazeSet
from engine.lab.runs.model import USUAL_SEED
from engine.maze.formats import link
from engine.maze.library import maze_from
from engine.picture import NO_SCENE
from engine.saves.formats import Section
from engine.saves.places import Place
from web.app.core.actions import Action, DataAction, Dialog, FollowUp, Press, Say, ShowDialog, offer
from web.app.core.context import Context
from web.app.core.controls import Keys
from web.app.core.view import Display, options
from web.app.modes.grading import grade_books, view
from web.app.modes.grading.saved_class import SavedClass
from web.app.parts.kept_mazes import keep_mazes
from web.app.parts.lab.actions import ChooseAssignment, FillGradeBook, OpenClass, WatchRow
from web.app.parts.lab.assignment_store import AssignmentStore
from web.app.parts.lab.given_mazes import kept_mazes
from web.app.parts.lab.program_store import ProgramStore
from web.app.parts.lab.run_options import (
    SetRules,
    chosen_rules,
    chosen_seed,
    ranking_view,
    seed_or,
)
from web.app.parts.lab.runner import Runner, watch
from web.words.lab import grading as words
from web.words.lab import runs as run_words

CSV_NAME = "grades.csv"
NO_SET = "none"


class ChooseFurther(DataAction):
    mazes: str  # a `MazeSet`, or `NO_SET`


class ShowStudent(DataAction):
    name: str


class ChooseStudentsMain(DataAction):
    file: str


class ClassScreen:
    address = Address(Mode.CLASS)
    keys: Keys = MappingProxyType({})

    def __init__(self, context: Context) -> None:
        self._context, self._settings = context, context.settings
        self._saved, self._assignments = SavedClass(context.saves), AssignmentStore(context.saves)
        self._runner = Runner(context.host, ProgramStore(context).api)
        self._student = ""

    def at(self, address: Address) -> Self:
        if address.argument:
            keep_mazes(self._context.saves, [link.PUZZLE_CODEC.read(address.argument)])
            self.act(ChooseFurther(MazeSet.OWN))
        return self

    def act(self, action: Action) -> FollowUp:
        match action:
            case OpenClass():
                return self._open(action)
            case ChooseAssignment(key):
                self._settings.remember(Place.CLASS_ASSIGNMENT, key)
            case ChooseFurther(mazes):
                self._settings.remember(Place.CLASS_MAZES, mazes)
            case SetRules():
                action.apply(self._context)
            case Press.STOP:
                self._runner.queue.stop()
            case _:
                return offer(action, self._act_on_class, self._act_on_sheets)
        return None

    def tick_runs(self, now: float) -> list[float | None]:
        return [self._runner.queue.tick(now)]

    def tick(self, _now: float) -> None:
        return None

    def show(self) -> Display:
        saved, is_running = self._saved.value, self._runner.queue.is_busy
        assignments, key = self._assignments.all(), self._settings.last(Place.CLASS_ASSIGNMENT)
        own, given = self._own_mazes, assignments.get(key)
        titles = {"": words.NO_ASSIGNMENT} | {k: each.title for k, each in assignments.items()}
        sets = {NO_SET: words.NO_FURTHER_MAZES} if given else {}
        sets |= {
            which: run_words.maze_set(which, size) for which in MazeSet if (size := which.size(own))
        }
        rules = chosen_rules(self._context)
        shown = view.ClassView(
            assignments=options(titles, key if given else ""),
            has_assignment=given is not None,
            maze_sets=options(sets, self._further(has_assignment=given is not None) or NO_SET),
            limits=run_words.limits(given.rules if given else rules),
            rules=rules,
            seed=chosen_seed(self._settings),
            ranking=ranking_view(self._context, rules),
            is_running=is_running,
            can_carry_on=bool(saved and saved.results and saved.runs_left()) and not is_running,
            grades=view.grades(saved, self._student) if saved else None,
        )
        status = self._runner.status(words.report(saved, is_running=is_running))
        return Display(shown, NO_SCENE, status, words.HEADING)

    def _act_on_class(self, action: Action) -> FollowUp:
        saved = self._saved.value
        match action:
            case Press.RUN if saved:
                self._replace(self._set_for(_with_code(saved)))
                return Press.CARRY_ON
            case Press.CARRY_ON if saved:
                _with_code(saved)
                self._runner.carry_on(self._saved)
            case Press.FORGET:
                self._replace(None)
            case ChooseStudentsMain(file):
                return self._settle_main(saved, file) if saved else None
            case ShowStudent(name):
                self._student = name
                return ShowDialog(Dialog.STUDENT)
            case WatchRow(number):
                return watch(saved and _with_code(saved), number)
            case Press.RUN | Press.CARRY_ON:
                raise InputError(words.INTRODUCTION)
            case _:
                return action
        return None

    def _act_on_sheets(self, action: Action) -> FollowUp:
        saved, host = self._saved.value, self._context.host
        match action:
            case Press.DOWNLOAD if saved:
                mazes, grades = [course.name for course in saved.courses], saved.grades()
                sheet = grade_sheet(
                    mazes, grades, saved.pass_mark, saved.points, is_timed=saved.is_timed
                )
                host.download(CSV_NAME, sheet)
            case Press.DOWNLOAD:
                raise InputError(words.INTRODUCTION)
            case FillGradeBook(files):
                return grade_books.fill(saved, files[0])
            case grade_books.FillColumn(file, column):
                return grade_books.fill(saved, file, column)
            case grade_books.SaveGradeBook(name, content):
                host.download(name, content)
                return Say(words.saved_sheet(name))
            case _:
                return action
        return None

    def _settle_main(self, saved: Comparison, file: str) -> FollowUp:
        if file not in saved.cover(self._student).mains.paths:  # another tab has another class
            return None
        was_going = self._runner.queue.is_busy or not saved.runs_left()
        self._runner.queue.stop()
        self._saved.put(_with_code(saved).with_main(self._student, file))
        return Press.CARRY_ON if was_going else None

    def _open(self, opened: OpenClass) -> FollowUp:
        handed_in, saved = Comparison.of_class(opened.roster.entrants()), self._saved.value
        is_same = saved is not None and _identity(saved) == _identity(handed_in)
        if saved and saved.results and not is_same:
            self._context.confirm(words.discard(saved))
        if kept_mazes(self._context, opened.mazes):
            self.act(ChooseFurther(MazeSet.OWN))
        if opened.assignment:
            self.act(ChooseAssignment(opened.assignment))
        if is_same:
            self._saved.hold(handed_in.programs)
            return Say(words.CODE_IS_BACK)
        if saved:
            handed_in = handed_in.with_mains_of(saved)
        self._replace(new := self._set_for(handed_in))
        return Say(words.opened(opened.roster.left_out, new))

    def _replace(self, new: Comparison | None) -> None:
        if (saved := self._saved.value) and saved.results:
            self._context.confirm(words.discard(saved))
        self._runner.queue.stop()
        self._saved.put(new)

    @property
    def _own_mazes(self) -> Mapping[str, str]:
        return self._context.saves.entries(Section.MAZES)

    def _further(self, *, has_assignment: bool) -> MazeSet | None:
        chosen = self._settings.last(Place.CLASS_MAZES)
        sets = (which for which in MazeSet if which == chosen and which.size(self._own_mazes))
        return next(sets, None if has_assignment else MazeSet.GRADED)

    def _set_for(self, handed_in: Comparison) -> Comparison:
        """Ungraded, with the mazes and the limits that are chosen now."""
        resource, random = self._context.host.resource, self._context.random
        given = self._assignments.get(self._settings.last(Place.CLASS_ASSIGNMENT))
        which = self._further(has_assignment=given is not None)
        further = which.courses(self._own_mazes, resource, random) if which else ()
        rules, seed = chosen_rules(self._context), seed_or(self._settings, USUAL_SEED)
        new = Comparison(
            handed_in.programs,
            further,
            rules,
            seed,
            refused=handed_in.refused,
            covers=handed_in.covers,
        )
        if given is None:
            return new
        seen = {*map(_layout, given.courses)}
        return replace(
            new,
            courses=(
                *given.courses,
                *(course for course in further if _layout(course) not in seen),
            ),
            rules=given.rules,
            seed=given.seed,
            target=given.target,
            points=given.points,
            title=given.title,
        )


def _with_code(saved: Comparison) -> Comparison:
    if not all(program.bundle.files for program in saved.programs):
        raise InputError(words.OPEN_AGAIN)
    return saved


def _layout(course: Course) -> object:
    """The same for one maze under two titles."""
    return link.identity(maze_from(course.maze)) if isinstance(course.maze, str) else course.maze


def _identity(handed_in: Comparison) -> object:
    return {program.id for program in handed_in.programs}, set(handed_in.refused)
