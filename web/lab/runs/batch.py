"""Making the runs of a saved comparison, and saving each result as it comes."""

import math
from collections.abc import Iterable
from typing import Generic, NamedTuple

from engine.addresses import Address
from engine.lab.grading.comparison import Comparison, Made
from engine.lab.programs.bundle import Program
from engine.lab.runs.courses import Course
from engine.lab.runs.model import Run, RunRules
from engine.lab.runs.recording import Recording
from engine.lab.runs.run_queue import R, T
from engine.maze.formats import link
from engine.maze.library import maze_from
from engine.maze.mouse.simulator import Ending
from engine.messages import sentences
from web.lab import words
from web.lab.runs.runner import MouseRunner, Runner
from web.shell.actions import Action, Go
from web.shell.saves import Entry
from web.shell.screen import Status

MOST_SAVES = 200


class BatchView(NamedTuple):
    is_running: bool
    can_carry_on: bool
    done: int
    total: int


class Runs(Generic[R, T]):
    """Runs whose results are filed as they come. Several of these may take turns with a runner."""

    def __init__(self, runner: Runner[R, T]) -> None:
        self._runner = runner
        self._no_worker = ""  # why no worker would start, which is no verdict on any program
        self.no_compiler = ""  # why those in C and C++ were passed over, which is none either

    @property
    def is_running(self) -> bool:
        return self._runner.is_busy and self._runner.listener == self._hear

    def start(self, runs: Iterable[R]) -> None:
        self._no_worker = self.no_compiler = ""
        self._runner.run(runs, self._hear)

    def do_stop(self) -> None:
        self._runner.stop()

    def status(self, report: str, *, is_complaint: bool = False) -> Status:
        if self._no_worker:
            return Status(words.no_worker(self._no_worker), is_complaint=True)
        if self.no_compiler and not self.is_running:
            return Status(sentences(words.no_compiler(self.no_compiler), report), is_complaint=True)
        if self.is_running and (current := self._runner.current) and current.is_compiling:
            report = words.compiling(report)
        return Status(report, is_complaint=is_complaint)

    def file(self, record: T, /) -> None:
        raise NotImplementedError

    def _hear(self, record: T) -> None:
        if record.lacks_compiler:
            self.no_compiler = record.breakdown
        elif record.breakdown and not record.has_begun:
            self._no_worker = record.breakdown
        elif record.ended is not Ending.STOPPED:
            self.file(record)


class Batch(Runs[Run, Recording]):
    def __init__(
        self, runner: MouseRunner, saved: Entry[Comparison], *, keeps_tracks: bool = False
    ) -> None:
        super().__init__(runner)
        self.saved, self._keeps_tracks = saved, keeps_tracks
        self._unsaved: list[tuple[Run, Made]] = []

    def begin(self, comparison: Comparison | None) -> None:
        self.do_stop()
        self.saved.put(comparison)
        self.do_carry_on()

    def do_carry_on(self) -> None:
        self.do_stop()
        comparison = self.saved.value
        self.start(map(comparison.run, comparison.programs_runs_left) if comparison else ())

    def do_stop(self) -> None:
        super().do_stop()
        self._save()

    def view(self, comparison: Comparison | None) -> BatchView:
        if comparison is None:
            return BatchView(self.is_running, can_carry_on=False, done=0, total=0)
        can_carry_on = bool(comparison.programs_runs_left) and not self.is_running
        return BatchView(
            self.is_running, can_carry_on, len(comparison.results), comparison.run_count
        )

    def file(self, recording: Recording) -> None:
        if comparison := self.saved.value:
            made = Made.of(recording) if self._keeps_tracks else Made(recording.result)
            self._unsaved.append((recording.run, made))
            if len(self._unsaved) >= saved_together(comparison):
                self._save()

    def _hear(self, record: Recording) -> None:
        super()._hear(record)
        if not self.is_running:
            self._save()

    def _save(self) -> None:
        """Another tab may have made these runs already, or begun another comparison."""
        runs, self._unsaved = self._unsaved, []
        if runs and (comparison := self.saved.value):
            self.saved.put(comparison.with_runs(runs))


def saved_together(comparison: Comparison) -> int:
    """Each save writes the whole comparison, so a large one saves several results at a time."""
    return math.ceil(comparison.run_count / MOST_SAVES)


def to_debugger(
    course: Course, program: Program, rules: RunRules, seed: int, then: Action | None
) -> Go:
    """Opens a program in the lab, under a table's rules and seed instead of the player's own."""
    address = Address("lab", link.PUZZLE_CODEC.write(maze_from(course.maze)))
    return Go(address, Action("visit_program", program, rules, seed, then))
