"""One class: every submission on every maze, and a sheet of their grades."""

from collections.abc import Sequence
from dataclasses import replace

from engine.addresses import Address
from engine.errors import InputError
from engine.lab.grading.assignment import Assignment
from engine.lab.grading.classes.terms import Terms
from engine.lab.grading.thumbnail import thumbnail
from engine.lab.opened import OpenedAssignments, OpenedClass
from engine.maze import Maze
from engine.maze.formats import link
from web.lab import words as run_words
from web.lab.grading import words
from web.lab.grading.grade_books import GradeBooks
from web.lab.grading.grader import Grader
from web.lab.grading.handing_in import HandingIn
from web.lab.grading.hidden_mazes import HiddenMazes
from web.lab.grading.sheet import Sheet
from web.lab.grading.student import StudentDialog
from web.lab.grading.view import MOST_COLUMNS, ClassView, MazeColumnView
from web.lab.screen import LabScreen
from web.lab.stores import assignments
from web.lab.stores.classes import LAST_CLASS, NO_ASSIGNMENT, ROUTE, ClassStore
from web.shell.actions import Action, Dialog, FollowUp, Go, Say
from web.shell.asking import Asking
from web.shell.context import Context
from web.shell.screen import Display, Item, Screen


class LastClass:
    """The class that this tab showed last. A maze that is opened is for that one."""

    def __init__(self, context: Context) -> None:
        self._context, self._key = context, ""

    @property
    def key(self) -> str:
        key = self._key or self._context.settings[LAST_CLASS]
        return key if key in self._context.kept(ClassStore).titles() else NO_ASSIGNMENT

    def note(self, key: str) -> None:
        self._key = self._context.settings[LAST_CLASS] = key


class ClassScreen(LabScreen):
    def __init__(self, context: Context, key: str) -> None:
        super().__init__(context, Address(ROUTE, key))
        self._key, self._classes, self._grader = key, context.kept(ClassStore), context.kept(Grader)
        self._sheet = Sheet()
        self._has_been_shown = False
        context.kept(LastClass).note(key)

    @property
    def parts(self) -> Sequence[object]:
        books = GradeBooks(self.context.host, self._terms, self._current_sheet())
        return self._grader, HandingIn(self.context, self._key), books

    def do_open_class(self, opened: OpenedClass) -> FollowUp:
        """Work is for the assignment that came with it, or else for the one in view."""
        add = Action("add_work", opened)
        if opened.assignments:
            return Go(self._adopt(opened.assignments), add)
        titles = self._classes.titles()
        is_chosen = self._has_been_shown and (self._key != NO_ASSIGNMENT or self._size)
        if is_chosen or len(titles) == 1:
            return add
        answers = words.told_apart(titles)
        places = {text: Go(Address(ROUTE, key), add) for key, text in answers.items()}
        return Asking(words.WHICH_CLASS, [], places)

    def do_open_assignments(self, opened: OpenedAssignments) -> Go:
        then = Action("open_mazes", opened.mazes, "") if opened.mazes else None
        return Go(self._adopt(opened.assignments), then)

    def do_open_mazes(self, mazes: Sequence[Maze], remarks: str) -> Say:
        added = HiddenMazes(self.context, self._key).add(mazes)
        return Say(f"{added.text} {remarks}".rstrip())

    def do_show_class_mazes(self) -> Dialog:
        return HiddenMazes(self.context, self._key)

    def do_show_student(self, name: str) -> Dialog:
        label = self._current_sheet().labels.get(name, name)
        return StudentDialog(self.context, self._key, name, label)

    def do_show_assignment(self) -> Go:
        return Go(Address(assignments.ROUTE, self._key))

    def do_use_correction(self) -> None:
        if given := self.assignments.all().get(self._key):
            self._classes.adopt(given)
            self._grader.follow_change(self._key)

    def do_show_options(self) -> Dialog:
        return self.options.dialog(self._terms.rules, self._terms.seed)

    def do_set_options(self, contest: str, robot: str, **fields: str) -> None:
        """Only a class with no assignment has this. The others have their assignment's limits."""
        terms = self._classes.own_terms(self._key)
        rules, seed = self.options.from_form(terms.rules, contest, robot, fields)
        self._classes.put_terms(self._key, replace(terms, rules=rules, seed=seed))
        self._grader.follow_change(self._key)

    def do_run(self) -> None:
        if not self._size:
            raise InputError(words.INTRODUCTION)
        without_code = self._grader.grade(self._key)
        if without_code and not self._grader.is_running:
            raise InputError(words.without_code(without_code))

    def do_grade_again(self) -> None:
        """A run comes out the same each time, unless an earlier release made it."""
        works = self._classes.works(self._key)
        if lost := [
            n for n, w in works.items() if w.results and not self._classes.code(self._key, n)
        ]:
            raise InputError(words.without_code(lost))
        self.context.confirm(words.grade_again(self._size))
        ungraded = {name: work._replace(results={}) for name, work in works.items() if work.results}
        self._classes.add(self._key, ungraded, {})
        self._grader.grade(self._key)

    def do_discard(self) -> Go:
        self.context.confirm(words.discard(self._title, self._size))
        self._classes.discard(self._key)
        self._grader.follow_change(self._key)
        return Go(Address(ROUTE, self.context.kept(LastClass).key))

    def tick(self, _now: float) -> None:
        self._has_been_shown = True
        self._classes.take_in_released()  # An import may have brought one.

    def show(self) -> Display:
        terms, sheet, titles = self._terms, self._current_sheet(), self._classes.titles()
        is_running, run_count = self._grader.is_grading(self._key), self._size * len(terms.courses)
        given = self.assignments.all().get(self._key)
        view = ClassView(
            classes=[self._link(key, title) for key, title in titles.items()],
            summary=words.summary(terms),
            has_assignment=given is not None,
            is_behind=given is not None and terms.under(given) != terms,
            has_target=terms.target is not None,
            is_begun=bool(self._size or terms.hidden),
            is_running=is_running,
            can_grade=bool(sheet.runs_left) and not is_running,
            is_whole=sheet.is_whole,
            runs_made=run_count - sheet.runs_left,
            run_count=run_count,
            columns=_columns(terms) if self._size else [],
            mean_heading=run_words.mean_heading(terms.rules),
            points_heading=words.points_heading(terms),
            rows=sheet.rows,
        )
        if is_running:
            report = words.grading(sheet.runs_left)
        elif sheet.is_whole:
            report = words.graded(sheet.grades(), terms)
        else:
            report = words.to_grade(self._size, sheet.runs_left)
        return Display(view, self._grader.status(report), self._title)

    @property
    def _terms(self) -> Terms:
        return self._classes.terms(self._key)

    @property
    def _title(self) -> str:
        return self._terms.title or words.untitled(is_earlier=self._key != NO_ASSIGNMENT)

    @property
    def _size(self) -> int:
        return len(self._classes.works(self._key))

    def _current_sheet(self) -> Sheet:
        self._sheet.follow(self._terms, self._classes.works(self._key))
        return self._sheet

    def _link(self, key: str, title: str) -> Item:
        detail = words.class_size(self._classes.size(key), is_running=self._grader.is_grading(key))
        return Item(title, Address(ROUTE, key), detail, current=key == self._key)

    def _adopt(self, given: Sequence[Assignment]) -> Address:
        """Keeps them all, and returns the address of the last one's class."""
        address = self._classes.adopt(self.assignments.latest(given[-1]))
        for each in given:
            self.assignments.keep(each)
        return address


def _columns(terms: Terms) -> list[MazeColumnView]:
    return [
        MazeColumnView(words.column(number, terms), course.name, thumbnail(course.maze))
        for number, course in enumerate(terms.courses[:MOST_COLUMNS])
    ]


def open_screen(context: Context, address: Address) -> Screen:
    classes, key = context.kept(ClassStore), address.argument
    converted = classes.take_in_released()
    if link.is_in(key):  # A maze has been opened here.
        maze, key = link.PUZZLE_CODEC.read(key), context.kept(LastClass).key
        HiddenMazes(context, key).add([maze])
    elif key not in classes.titles():
        key = converted or context.kept(LastClass).key
    return ClassScreen(context, key)
