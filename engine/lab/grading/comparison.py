"""Several programs over a set of mazes: what is still to run, and the results so far."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple, Self, TypeAlias

from engine.lab.grading.grades import USUAL_POINTS, Cover, Grade
from engine.lab.grading.spreadsheets import as_cell, as_csv
from engine.lab.programs.bundle import Program
from engine.lab.runs.courses import Course
from engine.lab.runs.model import Run, RunRules
from engine.lab.runs.recording import Recording
from engine.lab.runs.results import RunResult
from engine.maze.mouse import scoring

# Each is the name and the error of a submission that has no code to run.
Refused: TypeAlias = tuple[tuple[str, str], ...]


class ResultRow(NamedTuple):
    number: int  # the number of the row's run
    program: Program
    course: Course
    result: RunResult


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
    # If set, each run's seed is `seed` plus the run's number, as in version 1 of the record.
    seeds_each_run: bool = False
    # Only a class that releases 1.x saved has the rest. `classes.released` converts it.
    target: float | None = None
    refused: Refused = ()
    covers: Mapping[str, Cover] = field(default_factory=dict)  # by the submission's name
    points: float = USUAL_POINTS
    title: str = ""

    def __hash__(self) -> int:
        # Some fields hold dictionaries, which have no hash.
        return hash((self.seed, len(self.results)))

    @property
    def run_count(self) -> int:
        return len(self.programs) * len(self.courses)

    @property
    def is_timed(self) -> bool:
        return self.rules.timing is not None

    def runs_left(self) -> range:
        return range(len(self.results), self.run_count)

    def run(self, number: int) -> Run:
        program, course = self._pair(number)
        seed = self.seed + number if self.seeds_each_run else self.seed
        return Run(program.bundle, course.maze, self.rules, seed)

    def with_result(self, recording: Recording) -> Self:
        """Adds the recording's result, if it is of the next run."""
        is_next = any(recording.run == self.run(number) for number in self.runs_left()[:1])
        if not is_next:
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

    def summary(self, program_index: int) -> Summary | None:
        """Sums up a program's runs so far. A run that broke down counts as it does in grading."""
        if not (own := self.results_of(program_index)):
            return None
        grade = Grade("", own)
        return Summary(len(own), grade.reached, grade.mean_score)

    def results_of(self, program_index: int) -> tuple[RunResult, ...]:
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
