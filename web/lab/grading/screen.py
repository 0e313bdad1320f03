"""Every submission of a class on every maze, and a sheet of their grades."""

from collections.abc import Mapping, Sequence

from engine.addresses import Address
from engine.errors import InputError
from engine.lab.grading.assignment import Assignment
from engine.lab.grading.comparison import Comparison
from engine.lab.opened import OpenedAssignments, OpenedClass
from engine.lab.runs.courses import MazeSet
from engine.lab.runs.model import USUAL_SEED
from engine.maze import Maze
from engine.maze.formats import link
from engine.saves.formats import Section
from web.lab import words as run_words
from web.lab.grading import view, words
from web.lab.grading.grade_books import GradeBooks
from web.lab.grading.saved_class import SavedClass
from web.lab.runs.batch import Batch, watch
from web.lab.runs.runner import Runner
from web.lab.screen import LabScreen
from web.lab.stores.assignments import TO_GRADE
from web.maze.kept_mazes import keep_mazes
from web.shell import settings
from web.shell.actions import Dialog, Go, Say
from web.shell.context import Context
from web.shell.screen import Display, Screen, options

NO_SET = "none"
FURTHER_MAZES = settings.text("last class mazes")  # a `MazeSet`, or `NO_SET`


class ClassScreen(LabScreen):
    def __init__(self, context: Context) -> None:
        super().__init__(context, Address("lab/class"))
        self._saved, self._student = SavedClass(context.saves), ""
        self._batch = Batch(Runner(context), self._saved)

    @property
    def parts(self) -> Sequence[object]:
        return self.options, self._batch, GradeBooks(self.context.host, self._saved)

    def do_open_class(self, opened: OpenedClass) -> Say:
        handed_in, saved = Comparison.of_class(opened.roster.entrants()), self._saved.value
        is_same = saved is not None and _identity(saved) == _identity(handed_in)
        if not is_same:
            self._confirm_discarding()
        self.take_in(opened.mazes, opened.assignments)
        if is_same:
            self._saved.hold(handed_in.programs)
            return Say(words.CODE_IS_BACK)
        self._batch.do_stop()
        self._saved.put(
            new := self._set_for(handed_in.with_mains_of(saved) if saved else handed_in)
        )
        return Say(words.opened(opened.roster.left_out, new))

    def do_open_assignments(self, opened: OpenedAssignments) -> None:
        self.take_in(opened.mazes, opened.assignments)

    def take_in(self, mazes: Sequence[Maze], assignments: Sequence[Assignment] = ()) -> None:
        """Keeps them, and chooses them for the next grading."""
        if mazes:
            keep_mazes(self.context.saves, mazes)
            self.do_choose_mazes(MazeSet.OWN)
        if assignments:
            self.do_choose_assignment(self.assignments.keep(*assignments))

    def do_choose_assignment(self, key: str) -> None:
        self.context.settings[TO_GRADE] = key

    def do_choose_mazes(self, mazes: str) -> None:
        self.context.settings[FURTHER_MAZES] = mazes

    def do_run(self) -> None:
        new = self._set_for(self._with_code())
        self._confirm_discarding()
        self._batch.begin(new)

    def do_carry_on(self) -> None:
        self._with_code()
        self._batch.do_carry_on()

    def do_discard(self) -> None:
        self._confirm_discarding()
        self._batch.begin(None)

    def do_show_student(self, name: str) -> Dialog:
        self._student = name
        return Dialog("student")

    def do_choose_students_main(self, file: str) -> None:
        saved = self._saved.value
        if not saved or file not in saved.cover(self._student).mains.paths:
            return  # Another tab has opened another class.
        settled = self._with_code().with_main(self._student, file)
        if self._batch.is_running or not saved.runs_left():
            self._batch.begin(settled)
        else:
            self._saved.put(settled)

    def do_watch_row(self, number: int) -> Go | None:
        return watch(self._with_code(), number)

    def show(self) -> Display:
        saved, given, own = self._saved.value, self._assignment, self._own_mazes
        titles = {key: each.title for key, each in self.assignments.all().items()}
        sets = {NO_SET: words.NO_FURTHER_MAZES} if given else {}
        sets |= {
            each: run_words.maze_set(each, size) for each in MazeSet if (size := each.size(own))
        }
        batch, key = self._batch.view(saved), self.context.settings[TO_GRADE] if given else ""
        shown = view.ClassView(
            assignments=options({"": words.NO_ASSIGNMENT} | titles, key),
            has_assignment=given is not None,
            maze_sets=options(sets, self._further or NO_SET),
            limits=run_words.limits(given.rules if given else self.options.rules),
            batch=batch._replace(can_carry_on=batch.can_carry_on and batch.done > 0),
            grades=view.grades(saved, self._student) if saved else None,
        )
        report = words.report(saved, is_running=batch.is_running)
        return Display(shown, self._batch.status(report), words.HEADING)

    @property
    def _assignment(self) -> Assignment | None:
        return self.assignments.get(self.context.settings[TO_GRADE])

    @property
    def _own_mazes(self) -> Mapping[str, str]:
        return self.context.saves.entries(Section.MAZES)

    @property
    def _further(self) -> MazeSet | None:
        chosen = self.context.settings[FURTHER_MAZES]
        sets = (each for each in MazeSet if each == chosen and each.size(self._own_mazes))
        return next(sets, None if self._assignment else MazeSet.GRADED)

    def _confirm_discarding(self) -> None:
        if (saved := self._saved.value) and saved.results:
            self.context.confirm(words.discard(saved))

    def _with_code(self) -> Comparison:
        if (saved := self._saved.value) is None:
            raise InputError(words.INTRODUCTION)
        if not all(program.bundle.files for program in saved.programs):
            raise InputError(words.OPEN_AGAIN)
        return saved

    def _set_for(self, handed_in: Comparison) -> Comparison:
        """Returns the class ungraded, with the mazes and the limits that are chosen now."""
        resource, random, which = self.context.host.resource, self.context.random, self._further
        courses = which.courses(self._own_mazes, resource, random) if which else ()
        new = handed_in.afresh(courses, self.options.rules, self.options.seed(USUAL_SEED))
        return new.under(given) if (given := self._assignment) else new


def _identity(handed_in: Comparison) -> object:
    return {program.id for program in handed_in.programs}, set(handed_in.refused)


def open_screen(context: Context, address: Address) -> Screen:
    screen = context.kept(ClassScreen)
    if address.argument:  # A maze has been opened here.
        screen.take_in([link.PUZZLE_CODEC.read(address.argument)])
    return screen
