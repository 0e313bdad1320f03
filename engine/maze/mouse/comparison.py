"""Several programs over a set of mazes: what is still to run, and the results so far."""

import csv
import io
import math
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import NamedTuple, Self

from engine.maze.mouse.bundle import Program
from engine.maze.mouse.courses import Course
from engine.maze.mouse.runs import STAT_NAMES, Recording, Rules, Run, has_reached
from engine.maze.mouse.simulator import Ending


class Column(StrEnum):
    MAZE = auto()
    PROGRAM = auto()
    SCORE = auto()
    IDEAL = auto()
    ENDING = auto()


class Order(NamedTuple):
    column: Column | None = None
    is_descending: bool = False

    def by(self, column: Column) -> "Order":
        """Asking for the same column again reverses it."""
        return Order(column, column is self.column and not self.is_descending)


class Result(NamedTuple):
    ended: Ending | None  # None if the run broke down, and then it has no figures
    stats: dict[str, float]
    ideal_score: float | None
    breakdown: str = ""

    @classmethod
    def of(cls, recording: Recording) -> Self:
        ideal = recording.ideal and recording.ideal.score
        return cls(recording.ended, recording.stats, ideal, recording.breakdown)

    @property
    def score(self) -> float | None:
        return self.stats["score"] if self.ended else None


class Row(NamedTuple):
    number: int  # of its run
    program: Program
    course: Course
    result: Result

    def sort_key(self, column: Column) -> tuple[str, float]:
        """Missing figures come last."""
        texts = {
            Column.MAZE: self.course.name,
            Column.PROGRAM: self.program.name,
            Column.ENDING: self.result.ended or "",
        }
        figures = {Column.SCORE: self.result.score, Column.IDEAL: self.result.ideal_score}
        return texts.get(column, ""), figures.get(column) or math.inf


class Summary(NamedTuple):
    runs: int
    reached: int
    mean_score: float


@dataclass(frozen=True)
class Comparison:
    """Runs are numbered program by program, and are made in that order."""

    programs: tuple[Program, ...]  # as they were when it began
    courses: tuple[Course, ...]
    rules: Rules
    seed: int
    results: tuple[Result, ...] = ()

    def __hash__(self) -> int:
        return hash((self.seed, len(self.results)))  # its other fields hold dictionaries

    @property
    def run_count(self) -> int:
        return len(self.programs) * len(self.courses)

    def runs_left(self) -> range:
        return range(len(self.results), self.run_count)

    def run(self, number: int) -> Run:
        program, course = self._pair(number)
        return Run(program.bundle, course.maze, self.rules, self.seed + number)

    def with_result(self, recording: Recording) -> Self:
        """Unchanged, unless it is the next run and was not cut short."""
        is_next = any(recording.run == self.run(number) for number in self.runs_left()[:1])
        if not is_next or recording.ended is Ending.STOPPED:
            return self
        return replace(self, results=(*self.results, Result.of(recording)))

    def renamed(self, names: Mapping[str, str]) -> Self:
        """With the names that its programs have now, by ID."""
        programs = (p._replace(name=names.get(p.id, p.name)) for p in self.programs)
        return replace(self, programs=tuple(programs))

    def changed_since(self, programs: Mapping[str, Program]) -> list[Program]:
        """Those of its programs whose code is now different. `programs` are by ID."""
        return [p for p in self.programs if programs.get(p.id, p).bundle != p.bundle]

    def row(self, number: int) -> Row:
        return Row(number, *self._pair(number), self.results[number])

    def rows(self, order: Order) -> list[Row]:
        rows, column = [*map(self.row, range(len(self.results)))], order.column
        if column:
            rows.sort(key=lambda row: row.sort_key(column), reverse=order.is_descending)
        return rows

    def summary(self, program_index: int) -> Summary | None:
        """Runs that broke down are left out."""
        first = program_index * len(self.courses)
        own = [r.stats for r in self.results[first : first + len(self.courses)] if r.ended]
        total = math.fsum(stats["score"] for stats in own)
        return Summary(len(own), sum(map(has_reached, own)), total / len(own)) if own else None

    def _pair(self, number: int) -> tuple[Program, Course]:
        program, course = divmod(number, len(self.courses))
        return self.programs[program], self.courses[course]


def as_csv(rows: Iterable[Row]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["maze", "program", "reached", "ended", "all-knowing-score", *STAT_NAMES])
    for _, program, course, (ended, stats, ideal_score, _) in rows:
        names = _inert(course.name), _inert(program.name)
        if ended:
            figures = (f"{figure:.10g}" for figure in stats.values())
            writer.writerow([*names, has_reached(stats), ended, ideal_score, *figures])
        else:
            writer.writerow([*names, "", "broke-down", "", *[""] * len(STAT_NAMES)])
    return text.getvalue().encode("utf-8-sig", "replace")


def _inert(text: str) -> str:
    """A spreadsheet would take some names for formulas."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text
