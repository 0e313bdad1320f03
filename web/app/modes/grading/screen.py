"""Every submission of a class on every maze, and a sheet of their grades."""

from collections.abc import Mapping
from dataclasses import dataclass
from types import MappingProxyType
from typing import Self

from engine.addresses import Address, Mode
from engine.errors import InputError
from engine.maze.formats import link
from engine.maze.library import maze_from
from engine.maze.mouse.bundle import NO_CODE, Program
from engine.maze.mouse.comparison import Comparison, Refused
from engine.maze.mouse.courses import Course, MazeSet
from engine.maze.mouse.results import grade_sheet, ranked
from engine.maze.mouse.runs import USUAL_SEED, Rules
from engine.picture import NO_SCENE
from engine.saves.formats import Section
from engine.saves.places import Place
from web.app.core.actions import Action, DataAction, Dialog, FollowUp, Press, Say, ShowDialog
from web.app.core.context import Context
from web.app.core.controls import Keys
from web.app.core.view import Display, Item, options
from web.app.modes.grading.saved_class import SavedClass
from web.app.parts.kept_mazes import keep_mazes
from web.app.parts.lab.actions import ChooseAssignment, OpenClass, WatchRow
from web.app.parts.lab.assignment_store import AssignmentStore
from web.app.parts.lab.program_store import ProgramStore
from web.app.parts.lab.run_options import (
    RankingView,
    SetRules,
    chosen_rules,
    chosen_seed,
    ranking_view,
    seed_or,
)
from web.app.parts.lab.run_rows import run_row
from web.app.parts.lab.runner import Runner, watch
from web.words.lab import grading as words
from web.words.lab import runs as run_words

CSV_NAME = "grades.csv"
NO_SET = "none"


class ChooseFurther(DataAction):
    mazes: str  # a `MazeSet`, or `NO_SET`


class ShowStudent(DataAction):
    name: str


@dataclass(frozen=True)
class GradesView:
    done: int
    total: int
    count_heading: str
    mean_heading: str
    score_heading: str
    rows: list[Item]
    is_whole: bool
    student: str
    error: str
    runs: list[Item]


@dataclass(frozen=True)
class ClassView:
    assignments: list[Item]
    has_assignment: bool
    maze_sets: list[Item]
    limits: str
    rules: Rules
    seed: int | None
    ranking: RankingView
    is_running: bool
    can_carry_on: bool
    grades: GradesView | None


class ClassScreen:
    address = Address(Mode.CLASS)
    keys: Keys = MappingProxyType({})

    def __init__(self, context: Context) -> None:
        self._context, self._settings = context, context.settings
        self._saved, self._assignments = SavedClass(context.saves), AssignmentStore(context.saves)
        self._runner = Runner(context.host, ProgramStore(context).api, is_grading=True)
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
                return self._act_on_class(action)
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
        view = ClassView(
            assignments=options(titles, key if given else ""),
            has_assignment=given is not None,
            maze_sets=options(sets, self._further(has_assignment=given is not None) or NO_SET),
            limits=run_words.limits(given.rules if given else rules),
            rules=rules,
            seed=chosen_seed(self._settings),
            ranking=ranking_view(self._context, rules),
            is_running=is_running,
            can_carry_on=bool(saved and saved.results and saved.runs_left()) and not is_running,
            grades=self._grades(saved) if saved else None,
        )
        status = self._runner.status(words.report(saved, is_running=is_running))
        return Display(view, NO_SCENE, status, words.HEADING)

    def _grades(self, saved: Comparison) -> GradesView:
        is_begun = bool(saved.results) or not saved.runs_left()
        grades = {grade.name: grade for grade in saved.grades()} if is_begun else {}
        errors = dict(saved.refused) | {name: grade.error for name, grade in grades.items()}
        names = sorted({*errors, *(program.name for program in saved.programs)}, key=str.casefold)
        ranks = {g.name: rank for rank, g in ranked([*grades.values()]) if saved.is_timed}
        names.sort(key=lambda name: ranks.get(name, len(names)))
        runs = (saved.row(number) for number in saved.runs_made_by(self._student))
        return GradesView(
            done=len(saved.results),
            total=saved.run_count,
            count_heading=words.count_heading(saved.pass_mark),
            mean_heading=run_words.mean_heading(saved.rules),
            score_heading=run_words.score_heading(saved.rules),
            rows=[
                Item(
                    words.name(n, ranks.get(n)),
                    n,
                    errors.get(n, ""),
                    cells=words.cells(grades.get(n), saved),
                )
                for n in names
            ],
            is_whole=not saved.runs_left(),
            student=self._student,
            error=dict(saved.refused).get(self._student, ""),
            runs=[
                run_row(row.number, row.course, row.result, saved.rules, saved.pass_mark)
                for row in runs
            ],
        )

    def _act_on_class(self, action: Action) -> FollowUp:
        saved = self._saved.value
        match action:
            case Press.RUN if saved:
                self._replace(self._set_for(_with_code(saved).programs, saved.refused))
                return Press.CARRY_ON
            case Press.CARRY_ON if saved:
                _with_code(saved)
                self._runner.carry_on(self._saved)
            case Press.FORGET:
                self._replace(None)
            case Press.DOWNLOAD if saved:
                mazes = [course.name for course in saved.courses]
                sheet = grade_sheet(mazes, saved.grades(), saved.pass_mark, is_timed=saved.is_timed)
                self._context.host.download(CSV_NAME, sheet)
            case ShowStudent(name):
                self._student = name
                return ShowDialog(Dialog.STUDENT)
            case WatchRow(number):
                return watch(saved and _with_code(saved), number)
            case Press.RUN | Press.CARRY_ON | Press.DOWNLOAD:
                raise InputError(words.INTRODUCTION)
            case _:
                return action
        return None

    def _open(self, opened: OpenClass) -> FollowUp:
        programs, refused = opened.roster.programs()
        saved = self._saved.value
        is_same = saved and saved.refused == refused and _ids(saved.programs) == _ids(programs)
        if saved and saved.results and not is_same:
            self._context.confirm(words.discard(saved))
        if opened.assignment:
            self.act(ChooseAssignment(opened.assignment))
        if opened.has_mazes:
            self.act(ChooseFurther(MazeSet.OWN))
        if is_same:
            self._saved.hold(programs)
            return Say(words.CODE_IS_BACK)
        self._replace(new := self._set_for(programs, refused))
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

    def _set_for(self, programs: tuple[Program, ...], refused: Refused) -> Comparison:
        """With the mazes and the limits that are chosen now."""
        resource, random = self._context.host.resource, self._context.random
        given = self._assignments.get(self._settings.last(Place.CLASS_ASSIGNMENT))
        which = self._further(has_assignment=given is not None)
        further = which.courses(self._own_mazes, resource, random) if which else ()
        if given is None:
            rules, seed = chosen_rules(self._context), seed_or(self._settings, USUAL_SEED)
            return Comparison(programs, further, rules, seed, refused=refused)
        seen = {*map(_layout, given.courses)}
        courses = (*given.courses, *(course for course in further if _layout(course) not in seen))
        return Comparison(programs, courses, given.rules, given.seed, (), given.target, refused)


def _with_code(saved: Comparison) -> Comparison:
    if any(program.bundle == NO_CODE for program in saved.programs):
        raise InputError(words.OPEN_AGAIN)
    return saved


def _layout(course: Course) -> object:
    """The same for one maze under two titles."""
    return link.identity(maze_from(course.maze)) if isinstance(course.maze, str) else course.maze


def _ids(programs: tuple[Program, ...]) -> list[str]:
    return [program.id for program in programs]
