"""A class's table, with a row for each submission. Only the rows that change are made again."""

from collections import Counter
from collections.abc import Mapping
from typing import NamedTuple

from engine.lab.grading.classes.terms import Terms
from engine.lab.grading.classes.work import Work
from engine.lab.grading.grades import Grade, ranked
from engine.lab.runs.results import RunResult
from web.lab import words as run_words
from web.lab.grading import words
from web.lab.grading.view import MOST_COLUMNS, GradeView
from web.shell.screen import Item


class _Line(NamedTuple):
    work: Work
    grade: Grade | None
    runs_left: int


class Sheet:
    def __init__(self) -> None:
        self.runs_left = 0
        self.labels: dict[str, str] = {}  # what to call each submission, by its name
        self._terms = Terms()
        self._lines: dict[str, _Line] = {}
        self._rows: dict[str, GradeView] = {}  # They are in the order in which they are shown.

    @property
    def rows(self) -> list[GradeView]:
        return list(self._rows.values())

    @property
    def is_whole(self) -> bool:
        return bool(self._lines) and not self.runs_left

    def grades(self) -> list[Grade]:
        """Returns those that are complete, in order of name."""
        grades = (line.grade for line in self._lines.values() if line.grade)
        return sorted(grades, key=lambda grade: grade.name.casefold())

    def follow(self, terms: Terms, works: Mapping[str, Work]) -> None:
        lines = self._lines
        if terms != self._terms or lines.keys() != works.keys():
            lines.clear()
        changed = [n for n, work in works.items() if n not in lines or lines[n].work is not work]
        is_same_class = bool(lines) and all(
            lines[name].work.cover.student == works[name].cover.student for name in changed
        )
        was_whole, self._terms = self.is_whole, terms
        self.runs_left = self.runs_left if lines else 0
        for name in changed:
            work = works[name]
            line = _Line(work, work.grade(name, terms), work.results_on(terms).count(None))
            self.runs_left += line.runs_left - (lines[name].runs_left if name in lines else 0)
            lines[name] = line
        are_ranks_stale = terms.is_timed and changed and (was_whole or self.is_whole)
        if is_same_class and not are_ranks_stale:
            self._rows.update((name, self._row(name, None)) for name in changed)
        else:
            self._make_rows(works)

    def _make_rows(self, works: Mapping[str, Work]) -> None:
        self.labels = labels = _labels(works)
        is_ranked = self._terms.is_timed and self.is_whole
        ranks = {grade.name: rank for rank, grade in ranked(self.grades())} if is_ranked else {}
        names = sorted(works, key=lambda name: (ranks.get(name, 0), labels[name].casefold()))
        self._rows = {name: self._row(name, ranks.get(name)) for name in names}

    def _row(self, name: str, rank: int | None) -> GradeView:
        terms, (work, grade, _) = self._terms, self._lines[name]
        results = work.results_on(terms)
        so_far = grade or Grade(name, [result for result in results if result], work.cover)
        points = grade.points(terms.pass_mark, terms.points) if grade else None
        return GradeView(
            name=name,
            label=words.name(self.labels[name], rank, work.cover.student),
            scores=[_cell(result, terms) for result in results[:MOST_COLUMNS]],
            mean=run_words.score(grade.mean_score if grade else None, terms.rules),
            points=run_words.figure(points),
            remarks="; ".join(so_far.remarks),
            has_fault=bool(so_far.error),
        )


def _cell(result: RunResult | None, terms: Terms) -> Item:
    if result is None:
        return Item("·", label=run_words.NOT_RUN)
    verdict = run_words.verdict(result, terms.pass_mark)
    if not result.reached:
        return Item("–", tone="red", label=verdict)
    score = run_words.score(result.graded_score, terms.rules)
    tone = "green" if result.passes(terms.pass_mark) else "yellow"
    return Item(score, tone=tone, label=f"{score}, {verdict}")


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
