"""Several programs over a set of mazes: what is still to run, and the results so far."""

import math
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum, auto
from typing import NamedTuple, Self, TypeAlias

from engine.lab.grading.assignment import Assignment
from engine.lab.grading.course_systems import Student
from engine.lab.grading.grades import USUAL_POINTS, Cover, Grade
from engine.lab.grading.spreadsheets import as_cell, as_csv
from engine.lab.grading.submissions import Entrant
from engine.lab.programs.bundle import Program
from engine.lab.programs.bundle_record import key_of
from engine.lab.runs.courses import Course
from engine.lab.runs.model import USUAL_SEED, Run, RunRules
from engine.lab.runs.recording import Recording
from engine.lab.runs.results import PassMark, RunResult
from engine.maze.mouse import scoring
from engine.maze.mouse.simulator import DEFAULT_SECONDS, Ending, Options

# Each is the name and the error of a submission that has no code to run.
Refused: TypeAlias = tuple[tuple[str, str], ...]


class Column(StrEnum):
    MAZE = auto()
    PROGRAM = auto()
    SCORE = auto()
    IDEAL = auto()
    ENDING = auto()


class SortOrder(NamedTuple):
    column: Column | None = None
    is_descending: bool = False

    def by(self, column: Column) -> "SortOrder":
        """Returns the order for a column. Asking for the same column again reverses it."""
        return SortOrder(column, column is self.column and not self.is_descending)


class ResultRow(NamedTuple):
    number: int  # the number of the row's run
    program: Program
    course: Course
    result: RunResult

    def sort_key(self, column: Column) -> tuple[str, float]:
        """Returns the row's key for sorting by a column. Missing figures come last."""
        texts = {
            Column.MAZE: self.course.name,
            Column.PROGRAM: self.program.name,
            Column.ENDING: self.result.ended or "",
        }
        figures = {Column.SCORE: self.result.score, Column.IDEAL: self.result.ideal}
        figure = figures.get(column)
        return texts.get(column, ""), math.inf if figure is None else figure


class Summary(NamedTuple):
    runs: int
    reached: int
    mean_score: float


@dataclass(frozen=True)
class Comparison:
    """Each program's run on each maze. Runs are numbered and made program by program."""

    programs: tuple[Program, ...]  # These are the programs as they were when the comparison began.
    courses: tuple[Course, ...]
    rules: RunRules
    seed: int
    results: tuple[RunResult, ...] = ()
    target: float | None = None  # the assignment's target, if there is one
    refused: Refused = ()
    # If set, each run's seed is `seed` plus the run's number, as in version 1 of the record.
    seeds_each_run: bool = False
    # A class has a cover for each submission, under the submission's name.
    covers: Mapping[str, Cover] = field(default_factory=dict)
    points: float = USUAL_POINTS  # the points for passing every maze
    title: str = ""  # the assignment's title

    @classmethod
    def of_class(cls, entrants: Sequence[Entrant]) -> Self:
        """Returns a comparison of a class's work, with no mazes yet.

        A program's ID follows from its name and its code.
        """
        programs = tuple(
            Program(key_of(each.bundle, each.name), each.name, each.bundle)
            for each in entrants
            if not each.error
        )
        refused = tuple((each.name, each.error) for each in entrants if each.error)
        covers = {each.name: each.cover for each in entrants}
        rules = RunRules(Options(), DEFAULT_SECONDS)
        return cls(programs, (), rules, USUAL_SEED, refused=refused, covers=covers)

    def __hash__(self) -> int:
        # Some fields hold dictionaries, which have no hash.
        return hash((self.seed, len(self.results)))

    @property
    def run_count(self) -> int:
        return len(self.programs) * len(self.courses)

    @property
    def is_timed(self) -> bool:
        return self.rules.timing is not None

    @property
    def pass_mark(self) -> PassMark | None:
        return None if self.target is None else PassMark(self.target, self.is_timed)

    def afresh(self, courses: tuple[Course, ...], rules: RunRules, seed: int) -> Self:
        """Returns the same submissions with no results, to be run on these terms."""
        return type(self)(
            self.programs, courses, rules, seed, refused=self.refused, covers=self.covers
        )

    def under(self, assignment: Assignment) -> Self:
        """Returns it on an assignment's terms. That one's mazes come first, and none twice."""
        set_mazes = {course.layout for course in assignment.courses}
        further = (course for course in self.courses if course.layout not in set_mazes)
        return replace(
            self,
            courses=(*assignment.courses, *further),
            rules=assignment.rules,
            seed=assignment.seed,
            target=assignment.target,
            points=assignment.points,
            title=assignment.title,
        )

    def runs_left(self) -> range:
        return range(len(self.results), self.run_count)

    def run(self, number: int) -> Run:
        program, course = self._pair(number)
        seed = self.seed + number if self.seeds_each_run else self.seed
        return Run(program.bundle, course.maze, self.rules, seed)

    def with_result(self, recording: Recording) -> Self:
        """Adds the recording's result, if it is of the next run and that run was not stopped."""
        is_next = any(recording.run == self.run(number) for number in self.runs_left()[:1])
        if not is_next or recording.ended is Ending.STOPPED:
            return self
        return replace(self, results=(*self.results, recording.result))

    def renamed(self, names: Mapping[str, str]) -> Self:
        """Gives the programs the names that they have now. `names` has those by ID."""
        programs = (p._replace(name=names.get(p.id, p.name)) for p in self.programs)
        return replace(self, programs=tuple(programs))

    def changed_since(self, programs: Mapping[str, Program]) -> list[Program]:
        """Returns the programs whose code has since changed. `programs` has today's, by ID."""
        return [p for p in self.programs if programs.get(p.id, p).bundle != p.bundle]

    def row(self, number: int) -> ResultRow:
        return ResultRow(number, *self._pair(number), self.results[number])

    def rows(self, order: SortOrder) -> list[ResultRow]:
        rows, column = [*map(self.row, range(len(self.results)))], order.column
        if column:
            rows.sort(key=lambda row: row.sort_key(column), reverse=order.is_descending)
        return rows

    def summary(self, program_index: int) -> Summary | None:
        """Sums up a program's runs so far. A run that broke down counts as it does in grading."""
        if not (own := self._results_of(program_index)):
            return None
        grade = Grade("", own)
        return Summary(len(own), grade.reached, grade.mean_score)

    def grades(self) -> list[Grade]:
        """Returns the grades in order of name, leaving out programs with runs still to make."""
        size = len(self.courses)
        results = [(p.name, self._results_of(index)) for index, p in enumerate(self.programs)]
        results += [(name, (RunResult.refused(error),) * size) for name, error in self.refused]
        whole = (Grade(name, own, self.cover(name)) for name, own in results if len(own) == size)
        return sorted(whole, key=lambda grade: grade.name.casefold())

    def cover(self, name: str) -> Cover:
        return self.covers.get(name, Cover(Student(name)))

    def with_main(self, name: str, main: str) -> Self:
        """Settles which file a submission runs.

        If that is a change, its results are dropped and it moves to the end, to be run again.
        """
        cover = self.cover(name)
        covers = {**self.covers, name: cover._replace(mains=cover.mains.settled_on(main))}
        settled = replace(self, covers=covers)
        index, program = next((n, p) for n, p in enumerate(self.programs) if p.name == name)
        if program.bundle.main == main:
            return settled
        changed = program._replace(bundle=program.bundle._replace(main=main))
        first, size = index * len(self.courses), len(self.courses)
        return replace(
            settled,
            programs=(*self.programs[:index], *self.programs[index + 1 :], changed),
            results=self.results[:first] + self.results[first + size :],
        )

    def with_mains_of(self, earlier: "Comparison") -> Self:
        """Copies the choices of a file to run from `earlier`, for work that has not changed."""
        known = {program.id for program in earlier.programs}
        settled = self
        for program in self.programs:
            cover = earlier.cover(program.name)
            is_chosen = cover.main and cover.mains != self.cover(program.name).mains
            if program.id in known and is_chosen:
                settled = settled.with_main(program.name, cover.main)
        return settled

    def runs_made_by(self, name: str) -> list[int]:
        return [n for n in range(len(self.results)) if self._pair(n)[0].name == name]

    def _results_of(self, program_index: int) -> tuple[RunResult, ...]:
        first = program_index * len(self.courses)
        return self.results[first : first + len(self.courses)]

    def _pair(self, number: int) -> tuple[Program, Course]:
        program, course = divmod(number, len(self.courses))
        return self.programs[program], self.courses[course]


def run_sheet(rows: Iterable[ResultRow], *, is_timed: bool = False) -> bytes:
    figures = ["all-knowing-score", *scoring.STAT_NAMES]
    if is_timed:
        figures = ["contest-score", "fastest-run", "maze-time", "touches", "line-to-beat", *figures]

    def cells(result: RunResult) -> list[object]:
        if not result.ended:
            return ["", "broke-down", *[""] * len(figures)]
        numbers = (*(result.timed or ()), result.ideal_score, *result.stats.values())
        texts = ("" if number is None else scoring.figure(number) for number in numbers)
        return [result.reached, result.ended, *texts]

    body = (
        [as_cell(course.name), as_cell(program.name), *cells(result), as_cell(result.fault)]
        for _, program, course, result in rows
    )
    return as_csv([["maze", "program", "reached", "ended", *figures, "error"], *body])
