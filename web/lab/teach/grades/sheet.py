"""A class's grid, with a row for each submission. Only the rows that change are made again."""

import math
from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from engine.lab.grading.classes.terms import Terms
from engine.lab.grading.classes.totals import Totals
from engine.lab.grading.classes.work import Work
from engine.lab.grading.grades import Grade, Result, ranked
from engine.lab.grading.step_results import StepResult
from engine.messages import clauses
from web.lab import words as run_words
from web.lab.maze_cards import score_cell
from web.lab.maze_cards.steps import share_cell
from web.lab.teach.grades import words
from web.lab.teach.grades.order import MEAN, NAME, POINTS, REMARKS, Order, SortKeys
from web.lab.teach.grades.view import MOST_COLUMNS, GradeView
from web.shell.screen import Item


class _Line(NamedTuple):
    work: Work
    grade: Grade | None


class Sheet:
    def __init__(self) -> None:
        self.labels: dict[str, str] = {}  # what to call each submission, by its name
        self.column_keys: list[str] = []  # one for each maze or step that has a column
        self._terms = Terms()
        self.totals = Totals(self._terms)
        self._lines: dict[str, _Line] = {}
        self._rows: dict[str, GradeView] = {}  # They are in the order in which they are shown.
        self._sort_keys: dict[str, SortKeys] = {}
        self._order: Order | None = None  # the order that the rows were last put in
        self._has_news = False  # whether any row has changed since then

    @property
    def is_whole(self) -> bool:
        return bool(self._lines) and not self.totals.runs_left

    @property
    def is_ranked(self) -> bool:
        return self._terms.is_timed and self.is_whole

    def rows(self, order: Order, *, is_grading: bool) -> list[GradeView]:
        """While grades are coming in, the rows stay where they are unless the order is changed."""
        if order != self._order or (self._has_news and not is_grading):
            self._order, self._has_news = order, False
            self._rows = {name: self._rows[name] for name in order.sorted_names(self._sort_keys)}
        return list(self._rows.values())

    def grades(self) -> list[Grade]:
        """Returns those that are complete, in order of name."""
        grades = (line.grade for line in self._lines.values() if line.grade)
        return sorted(grades, key=lambda grade: grade.name.casefold())

    def outdated(self) -> list[str]:
        """Returns the labels of the submissions that must be added again."""
        return sorted(self.labels[n] for n, line in self._lines.items() if line.work.is_outdated)

    def grades_to_export(self, no_compiler: str) -> list[Grade]:
        """Returns every grade in order of name, or none while any could still be completed.

        Those that cannot are withheld. `no_compiler` is why that could not be had, if so.
        """
        grades = []
        for name, (work, grade) in self._lines.items():
            if grade or work.is_outdated:
                grades.append(grade or work.grade_so_far(name, self._terms))
            elif no_compiler and work.needs_compiler(self._terms):
                grades.append(Grade.withheld(name, work.cover_on(self._terms), no_compiler))
            else:
                return []
        return sorted(grades, key=lambda grade: grade.name.casefold())

    def follow(self, terms: Terms, works: Mapping[str, Work]) -> None:
        lines = self._lines
        is_new = terms != self._terms or lines.keys() != works.keys()
        if is_new:
            lines.clear()
            self._terms, self.totals = terms, Totals(terms)
            shown = terms.columns if terms.steps else terms.columns[:MOST_COLUMNS]
            self.column_keys = [column.key for column in shown]
        changed = [n for n, work in works.items() if n not in lines or lines[n].work is not work]
        is_same_class = not is_new and all(
            lines[name].work.cover.student == works[name].cover.student for name in changed
        )
        was_ranked = self.is_ranked
        for name in changed:
            if name in lines:
                self.totals.remove(lines[name].work)
            self.totals.add(work := works[name])
            lines[name] = _Line(work, work.grade(name, terms))
        are_ranks_stale = changed and (was_ranked or self.is_ranked)
        if is_same_class and not are_ranks_stale:
            for name in changed:
                self._make_row(name, None)
        else:
            self._make_rows(works)

    def _make_rows(self, works: Mapping[str, Work]) -> None:
        self.labels, self._rows, self._sort_keys, self._order = _labels(works), {}, {}, None
        ranks = {g.name: rank for rank, g in ranked(self.grades())} if self.is_ranked else {}
        for name in works:
            self._make_row(name, ranks.get(name))

    def _make_row(self, name: str, rank: int | None) -> None:
        terms, (work, grade) = self._terms, self._lines[name]
        results = work.results_on(terms)[: len(self.column_keys)]
        so_far = grade or work.grade_so_far(name, terms)
        mean = grade.mean_score if grade and grade.runs and grade.has_figures else None
        points = grade.points(terms.pass_mark, terms.points) if grade else None
        self._rows[name] = row = GradeView(
            name=name,
            label=words.name(self.labels[name], rank, work.cover.student),
            scores=[_cell(result, terms) for result in results],
            mean=words.mean(grade, terms),
            points=run_words.figure(points),
            remarks=clauses(so_far.remarks),
            has_fault=bool(so_far.error),
        )
        figures = {MEAN: mean, POINTS: points}
        for key, result in zip(self.column_keys, results, strict=True):
            if result and not result.breakdown:
                figures[key] = _figure(result)
        keys = {column: (figure, "") for column, figure in figures.items() if figure is not None}
        keys[NAME] = 0, self.labels[name].casefold()
        if row.remarks:
            keys[REMARKS] = 0, row.remarks.casefold()
        self._sort_keys[name], self._has_news = keys, True


def _cell(result: Result | None, terms: Terms) -> Item:
    if isinstance(result, StepResult):
        return share_cell(result)
    return score_cell(result, terms.rules, terms.pass_mark)


def _figure(result: Result) -> float:
    """Returns what its column is sorted by."""
    if isinstance(result, StepResult):
        return result.share()
    return result.graded_score if result.reached else math.inf


def _labels(works: Mapping[str, Work]) -> dict[str, str]:
    """Labels each submission with its student's name, and whatever tells two namesakes apart."""
    students = {name: work.cover.student for name, work in works.items()}
    namesakes = Counter(student.name for student in students.values())
    ids = Counter(student.id for student in students.values())
    labels = {}
    for name, student in students.items():
        if student.name and namesakes[student.name] == 1:
            labels[name] = student.name
        elif student.name and student.id and ids[student.id] == 1:
            labels[name] = f"{student.name} ({student.id})"
        else:
            labels[name] = name
    return labels
