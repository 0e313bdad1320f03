"""Several mice over a set of mazes: what is still to run, and the results so far."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import NamedTuple, Self, TypeAlias

from engine.formats.text import MAX_ZIP_BYTES
from engine.lab.grading.grades import USUAL_POINTS, Cover, Grade
from engine.lab.grading.spreadsheets import as_cell, as_csv
from engine.lab.programs.bundle import NO_CODE, Program
from engine.lab.programs.languages import is_compiled
from engine.lab.runs.courses import Course
from engine.lab.runs.model import Run, RunRules
from engine.lab.runs.packing import packed
from engine.lab.runs.recorded_mouse import Moves, RecordedMouse
from engine.lab.runs.recording import Recording
from engine.lab.runs.rescoring import may_have_been_rescored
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


class Made(NamedTuple):
    """What a comparison keeps of a run."""

    result: RunResult
    track: str = ""  # It is packed, and is kept only of a run that has a time.

    @classmethod
    def of(cls, recording: Recording) -> Self:
        result = recording.result
        has_time = result.timed and result.reached
        # A part of a track could lack the best run, so one that could not be unpacked is not kept.
        is_kept = has_time and len(recording.track) < MAX_ZIP_BYTES
        return cls(result, packed(recording.track) if is_kept else "")


@dataclass(frozen=True)
class Comparison:
    """Each mouse's run on each maze. Runs are numbered and made mouse by mouse.

    A mouse is a program or a recording. Where a recording has no run, the comparison has a blank.
    """

    programs: tuple[Program, ...]  # These are the mice as they were when the comparison began.
    courses: tuple[Course, ...]
    rules: RunRules
    seed: int
    results: Mapping[int, RunResult] = field(default_factory=dict)  # by the run's number
    tracks: Mapping[int, str] = field(default_factory=dict)  # These are as `Made` has them.
    recorded: Mapping[str, RecordedMouse] = field(default_factory=dict)  # by the mouse's ID
    # If set, each run's seed is `seed` plus the run's number, as in version 1 of the record.
    seeds_each_run: bool = False
    # If set, an earlier release scored some of the results under rules that have since changed.
    has_old_scores: bool = False
    # Only a class that releases 1.x saved has the rest. `classes.released` converts it.
    target: float | None = None
    refused: Refused = ()
    covers: Mapping[str, Cover] = field(default_factory=dict)  # by the submission's name
    points: float = USUAL_POINTS
    title: str = ""

    def __hash__(self) -> int:
        # Some fields hold dictionaries, which have no hash.
        return hash((self.seed, len(self.results)))

    @cached_property
    def blanks(self) -> frozenset[int]:
        """The numbers of the runs that a recording lacks."""
        return frozenset(
            self.number(index, course)
            for index, program in enumerate(self.programs)
            if program.id in self.recorded
            for course, place in enumerate(self.recorded[program.id].places)
            if place is None
        )

    @cached_property
    def shared_courses(self) -> list[int]:
        """The places of the mazes that have no blank. Only over those are means comparable."""
        with_blanks = {number % len(self.courses) for number in self.blanks}
        return [course for course in range(len(self.courses)) if course not in with_blanks]

    @cached_property
    def courses_in_means(self) -> list[int]:
        """Those of the shared mazes on which no run broke down, which is no verdict on a mouse."""
        broken = {n % len(self.courses) for n, result in self.results.items() if result.breakdown}
        return [course for course in self.shared_courses if course not in broken]

    @property
    def run_count(self) -> int:
        return len(self.programs) * len(self.courses) - len(self.blanks)

    @property
    def is_finished(self) -> bool:
        return len(self.results) == self.run_count

    @property
    def is_timed(self) -> bool:
        return self.rules.timing is not None

    def number(self, program_index: int, course_index: int) -> int:
        return program_index * len(self.courses) + course_index

    def runs_left(self) -> list[int]:
        numbers = range(len(self.programs) * len(self.courses))
        return [n for n in numbers if n not in self.results and n not in self.blanks]

    @cached_property
    def programs_runs_left(self) -> list[int]:
        """Those of the runs left for which a program must run."""
        return [number for number in self.runs_left() if not self.is_recorded(number)]

    @property
    def is_scoring(self) -> bool:
        """Whether any recorded run has yet to be scored."""
        return len(self.results) + len(self.programs_runs_left) < self.run_count

    def is_recorded(self, number: int) -> bool:
        return self.programs[number // len(self.courses)].id in self.recorded

    def moves(self, number: int) -> Moves | None:
        """Returns the moves of a run, if it is a recorded one."""
        program, course = divmod(number, len(self.courses))
        mouse = self.recorded.get(self.programs[program].id)
        if mouse is None or (place := mouse.places[course]) is None:
            return None
        return mouse.runs[place]

    def run(self, number: int) -> Run:
        program, course = self._pair(number)
        seed = self.seed + number if self.seeds_each_run else self.seed
        return Run(program.bundle, course.maze, self.rules, seed)

    def with_runs(self, runs: Iterable[tuple[Run, Made]]) -> Self:
        """Adds the results of programs' runs, leaving out any that is not of the next run.

        Runs in C or C++ may have been passed over, for want of the compiler.
        """
        left, made, start = self.programs_runs_left, {}, 0
        for run, kept in runs:
            for place in range(start, len(left)):
                if run == (due := self.run(left[place])):
                    made[left[place]], start = kept, place + 1
                if run == due or not is_compiled(due.program.main):
                    break
        return self.with_made(made)

    def with_made(self, made: Mapping[int, Made]) -> Self:
        """Adds results, by their runs' numbers."""
        results = {**self.results, **{number: each.result for number, each in made.items()}}
        tracks = {number: each.track for number, each in made.items() if each.track}
        if self.recorded:
            for course in {number % len(self.courses) for number in made}:
                numbers = (self.number(index, course) for index in range(len(self.programs)))
                results |= _measured_alike({n: results[n] for n in numbers if n in results})
        return replace(self, results=results, tracks={**self.tracks, **tracks})

    def without_old_scores(self) -> Self:
        """Drops the results that today's rules might not give, so that their runs are due again."""
        if not self.has_old_scores:
            return self
        results = {
            n: r for n, r in self.results.items() if not may_have_been_rescored(self.rules, r)
        }
        tracks = {number: track for number, track in self.tracks.items() if number in results}
        return replace(self, results=results, tracks=tracks, has_old_scores=False)

    def with_recording(self, key: str, name: str, mouse: RecordedMouse) -> Self:
        """Adds a column for a recorded mouse, which is yet to be scored."""
        return replace(
            self,
            programs=(*self.programs, Program(key, name, NO_CODE)),
            recorded={**self.recorded, key: mouse.over(self.courses)},
        )

    def renamed(self, names: Mapping[str, str]) -> Self:
        """Gives the programs the names that they have now. `names` has those by ID."""
        programs = tuple(p._replace(name=names.get(p.id, p.name)) for p in self.programs)
        return self if programs == self.programs else replace(self, programs=programs)

    def changed_since(self, programs: Mapping[str, Program]) -> list[Program]:
        """Returns the programs whose code has since changed. `programs` has today's, by ID."""
        return [p for p in self.programs if programs.get(p.id, p).bundle != p.bundle]

    def row(self, number: int) -> ResultRow:
        return ResultRow(number, *self._pair(number), self.results[number])

    def summary(self, program_index: int) -> Summary | None:
        """Sums up a mouse's runs so far, on the mazes that count in a mean."""
        if not (own := self._results_on(program_index, self.courses_in_means)):
            return None
        grade = Grade("", own)
        return Summary(len(own), grade.reached, grade.mean_score)

    def results_of(self, program_index: int) -> tuple[RunResult, ...]:
        """Returns a mouse's results so far, on the mazes that have no blank."""
        return self._results_on(program_index, self.shared_courses)

    def _results_on(self, program_index: int, courses: Iterable[int]) -> tuple[RunResult, ...]:
        numbers = (self.number(program_index, course) for course in courses)
        return tuple(self.results[number] for number in numbers if number in self.results)

    def _pair(self, number: int) -> tuple[Program, Course]:
        program, course = divmod(number, len(self.courses))
        return self.programs[program], self.courses[course]


def _measured_alike(results: Mapping[int, RunResult]) -> dict[int, RunResult]:
    """Gives all of one maze's results its yardsticks, which a recording's may lack."""
    known = next((each for each in results.values() if each.ideal_score is not None), None)
    if known is None:
        return {}
    line = known.timed.line_to_beat if known.timed else None
    lacking = {n: each for n, each in results.items() if each.ended and each.ideal_score is None}
    return {number: each.measured_by(known.ideal_score, line) for number, each in lacking.items()}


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
