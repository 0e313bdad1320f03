"""One class: every submission on every maze or step, and how they are doing as a whole."""

from collections.abc import Sequence
from dataclasses import replace

from engine.addresses import Address
from engine.errors import InputError
from engine.lab.grading.classes.columns import MazeColumn
from engine.lab.grading.classes.terms import Terms
from engine.lab.grading.grades import Grade
from engine.lab.opened import OpenedClass, OpenedGradeBook
from engine.maze import Maze
from engine.messages import sentences
from web.lab import words as run_words
from web.lab.maze_cards import picture_of, steps
from web.lab.stores.classes import CORRECT, LAST_CLASS, NO_ASSIGNMENT, ROUTE
from web.lab.teach.common import TeachScreen
from web.lab.teach.grades import words
from web.lab.teach.grades.grade_books import GradeBooks
from web.lab.teach.grades.handing_in import HandingIn
from web.lab.teach.grades.hidden_cases import HiddenCases
from web.lab.teach.grades.hidden_mazes import HiddenMazes
from web.lab.teach.grades.order import MEAN, NAME, POINTS, REMARKS, ChosenOrders, Order
from web.lab.teach.grades.sharing import Sharing
from web.lab.teach.grades.sheet import Sheet
from web.lab.teach.grades.student import StudentMazesDialog
from web.lab.teach.grades.student_steps import StudentStepsDialog
from web.lab.teach.grades.view import (
    MOST_COLUMNS,
    MOST_WIDE_COLUMNS,
    ClassView,
    ColumnView,
    SortsView,
)
from web.shell.actions import Action, Dialog, FollowUp, Go, Say
from web.shell.context import Context
from web.shell.screen import Display, Item, Status


class ClassScreen(TeachScreen):
    def __init__(self, context: Context, key: str) -> None:
        super().__init__(context, key)
        self._key, self._sheet, self._orders = key, Sheet(), context.kept(ChosenOrders)
        self._has_been_shown = False
        context.settings[LAST_CLASS] = key
        if given := self.assignments.all().get(key):
            self.assignments.teach(given)

    @property
    def parts(self) -> Sequence[object]:
        context, key = self.context, self._key
        books = GradeBooks(context.host, self._terms, self._grades_to_export)
        return self.grader, HandingIn(context, key), Sharing(context, key), books

    def do_open_class(self, opened: OpenedClass) -> FollowUp:
        """Work that came with no assignment is for this class, if the teacher had it in view."""
        is_chosen = self._has_been_shown and (self._key != NO_ASSIGNMENT or self._size)
        if is_chosen and not opened.assignments:
            return Action("add_work", opened)
        return super().do_open_class(opened)

    def do_open_grade_book(self, opened: OpenedGradeBook) -> Action:
        return Action("fill_grade_book", [opened.file])

    def do_open_mazes(self, mazes: Sequence[Maze], remarks: str) -> Say:
        added = HiddenMazes(self.context, self._key).add(mazes)
        return Say(sentences(added.text, remarks))

    def do_show_class_mazes(self) -> Dialog:
        return HiddenMazes(self.context, self._key)

    def do_show_hidden_cases(self) -> Dialog:
        return HiddenCases(self.context, self._key)

    def do_show_student(self, name: str) -> Dialog:
        label = self._current_sheet().labels.get(name, name)
        kind = StudentStepsDialog if self._terms.steps else StudentMazesDialog
        return kind(self.context, self._key, name, label)

    def do_sort_by(self, column: str) -> None:
        self._orders[self._key] = self._order(self._current_sheet()).after_pressing(column)

    def do_correct(self) -> Go:
        return Go(Address(ROUTE, f"{self._key}/{CORRECT}"))

    def do_delete_assignment(self) -> Go:
        if given := self.assignments.all().get(self._key):
            self.context.confirm(run_words.delete_assignment(given.title))
            self.assignments.remove(given)
        return Go(Address(ROUTE))

    def do_use_correction(self) -> None:
        if given := self.assignments.all().get(self._key):
            self.classes.adopt(given)
            self.grader.follow_change(self._key)

    def do_show_options(self) -> Dialog:
        return self.options.dialog(self._terms.rules, self._terms.seed)

    def do_set_options(self, contest: str, robot: str, **fields: str) -> None:
        """Only a class with no assignment has this. The others have their assignment's limits."""
        terms = self.classes.own_terms(self._key)
        rules, seed = self.options.from_form(terms.rules, contest, robot, fields)
        self.classes.put_terms(self._key, replace(terms, rules=rules, seed=seed))
        self.grader.follow_change(self._key)

    def do_run(self) -> None:
        if not self._size:
            raise InputError(words.NO_WORK)
        for name, work in list(self.classes.works(self._key).items()):
            if (sound := work.without_undecided()) != work and self.classes.code(self._key, name):
                self.classes.put_work(self._key, name, sound)
        without_code = self.grader.grade(self._key)
        if without_code and not self.grader.is_running:
            raise InputError(words.without_code(without_code))

    def do_grade_again(self) -> None:
        """A run comes out the same each time, unless an earlier release made it."""
        works = self.classes.works(self._key)
        if lost := [
            n for n, w in works.items() if w.results and not self.classes.code(self._key, n)
        ]:
            raise InputError(words.without_code(lost))
        self.context.confirm(words.grade_again(self._size))
        ungraded = {name: work._replace(results={}) for name, work in works.items() if work.results}
        self.classes.add(self._key, ungraded, {})
        self.grader.grade(self._key)

    def do_discard(self) -> Go:
        self.context.confirm(words.discard(self._title, self._size))
        self.classes.discard(self._key)
        self.grader.follow_change(self._key)
        return Go(Address(ROUTE, self._key))

    def tick(self, _now: float) -> None:
        self._has_been_shown = True
        self.classes.take_in_released()  # An import may have brought one.
        if self._key not in self.classes.titles():  # Another tab has deleted it.
            self._key, self._address = NO_ASSIGNMENT, Address(ROUTE, NO_ASSIGNMENT)

    def show(self) -> Display:
        terms, sheet, size = self._terms, self._current_sheet(), self._size
        totals, order = sheet.totals, self._order(sheet)
        is_running, run_count = self.grader.is_grading(self._key), size * len(terms.columns)
        given = self.assignments.all().get(self._key)
        outdated = [] if is_running or sheet.is_whole else sheet.outdated()
        runs_left = totals.runs_left - len(outdated) * len(terms.columns)
        view = ClassView(
            classes=self.class_links(self._key),
            title=self._title,
            summary=words.summary(terms),
            limits=words.limits(terms),
            figures=words.figures(totals) if size else [],
            has_assignment=given is not None,
            is_behind=given is not None and terms.under(given) != terms,
            has_target=terms.target is not None,
            has_steps=bool(terms.steps),
            has_options=terms.target is None and not terms.steps,
            is_begun=bool(size or terms.hidden) or terms.hidden_seed is not None,
            is_sharing_next=not size,
            is_adding_next=not size and given is None,
            is_running=is_running,
            can_grade=bool(runs_left or totals.undecided_runs) and not is_running,
            is_whole=sheet.is_whole,
            can_export=sheet.is_whole or (not is_running and bool(self._grades_to_export())),
            runs_made=run_count - totals.runs_left,
            run_count=run_count,
            mazes=[] if size else _pictures(terms),
            columns=_columns(terms, sheet, order) if size else [],
            is_crowded=len(terms.columns) > MOST_WIDE_COLUMNS and not terms.is_timed,
            mean_heading=run_words.mean_heading(terms.rules),
            points_heading=words.points_heading(terms),
            sorts=SortsView(*map(order.aria_sort, (NAME, MEAN, POINTS, REMARKS))),
            rows=sheet.rows(order, is_grading=is_running),
        )
        if is_running:
            report = words.grading(totals.runs_left)
        elif sheet.is_whole:
            report = words.graded(sheet.grades(), terms)
        elif self.grader.why_no_compiler(self._key):
            report = words.NOT_ALL_GRADED
        elif runs_left or not size:
            report = words.to_grade(size, runs_left)
        else:
            report = words.outdated(outdated)
        is_last_graded = self.grader.last_key == self._key and not sheet.is_whole
        status = self.grader.status(report) if is_last_graded else Status(report)
        return Display(view, status, self._title)

    def _grades_to_export(self) -> list[Grade]:
        return self._current_sheet().grades_to_export(self.grader.why_no_compiler(self._key))

    @property
    def _terms(self) -> Terms:
        return self.classes.terms(self._key)

    @property
    def _title(self) -> str:
        return self._terms.title or words.untitled(is_earlier=self._key != NO_ASSIGNMENT)

    @property
    def _size(self) -> int:
        return len(self.classes.works(self._key))

    def _current_sheet(self) -> Sheet:
        self._sheet.follow(self._terms, self.classes.works(self._key))
        return self._sheet

    def _order(self, sheet: Sheet) -> Order:
        """A chosen order lapses if its column is removed."""
        chosen = self._orders.get(self._key)
        if chosen and chosen.column in (NAME, MEAN, POINTS, REMARKS, *sheet.column_keys):
            return chosen
        return Order(MEAN if sheet.is_ranked else NAME)


def _pictures(terms: Terms) -> list[Item]:
    return [
        Item(each.title, picture=picture_of(each.course))
        if isinstance(each, MazeColumn)
        else Item(each.title, picture=steps.picture_of(each.key))
        for each in terms.columns[:MOST_COLUMNS]
    ]


def _columns(terms: Terms, sheet: Sheet, order: Order) -> list[ColumnView]:
    return [
        ColumnView(
            key=column.key,
            name=column.title,
            is_hidden=column.is_hidden,
            picture=picture_of(column.course) if isinstance(column, MazeColumn) else None,
            passes=words.passes(sheet.totals.passes[number], sheet.totals.runs_made[number]),
            sort=order.aria_sort(column.key),
        )
        for number, column in enumerate(terms.columns[: len(sheet.column_keys)])
    ]
