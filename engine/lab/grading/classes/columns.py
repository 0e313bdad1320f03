"""What each submission is graded on: a maze, or a step of the course. Both are used alike."""

from collections.abc import Mapping
from typing import NamedTuple, TypeAlias

from engine.lab.course.contents import STEPS
from engine.lab.course.model import StepCheck
from engine.lab.course.records import CheckRecord
from engine.lab.course.step import ONLY_PYTHON
from engine.lab.grading import step_files
from engine.lab.grading.grades import Cover, Result
from engine.lab.grading.step_results import StepResult
from engine.lab.programs.bundle import Bundle
from engine.lab.programs.languages import is_compiled
from engine.lab.runs.courses import Course
from engine.lab.runs.model import Run, RunRules
from engine.lab.runs.recording import Recording
from engine.lab.runs.rescoring import may_have_been_rescored
from engine.lab.runs.results import RunResult
from engine.lab.timing.contests import Contest
from engine.messages import msg


class MazeColumn(NamedTuple):
    course: Course
    rules: RunRules
    seed: int
    run_key: str
    title: str  # It is shown, and so does not give a hidden maze away.
    is_hidden: bool

    @property
    def key(self) -> str:
        return self.course.key

    @property
    def heading(self) -> str:
        """Its name in the CSV, which may be passed on too."""
        return self.title

    def job(self, code: Bundle, _cover: Cover) -> Run:
        return Run(code, self.course.maze, self.rules, self.seed)

    def result_key(self, _cover: Cover) -> str:
        """Saved results are filed under this, so it changes only if a contest's rules do."""
        timing = self.rules.timing
        return f"{self.run_key} 2" if timing and timing.contest is Contest.IEEE else self.run_key

    def result_in(self, results: Mapping[str, Result], cover: Cover) -> Result | None:
        """A result from before the rules changed still stands, unless the change could alter it."""
        if (key := self.result_key(cover)) in results:
            return results[key]
        earlier = results.get(self.run_key)
        if isinstance(earlier, RunResult) and may_have_been_rescored(self.rules, earlier):
            return None
        return earlier

    def refused(self, error: str) -> Result:
        return RunResult.refused(error)


class StepColumn(NamedTuple):
    key: str  # the step's name
    seed: int

    @property
    def title(self) -> str:
        return STEPS[self.key].title

    @property
    def heading(self) -> str:
        return self.key

    @property
    def is_hidden(self) -> bool:
        return False

    def job(self, code: Bundle, cover: Cover) -> StepCheck:
        program = step_files.program_for(self.key, code._replace(main=cover.main_for(self.key)))
        return StepCheck(program, self.key, self.seed)

    def result_key(self, cover: Cover) -> str:
        """Saved results are filed under this, so it may never change."""
        return f"{self.key} {self.seed} {cover.main_for(self.key)}"

    def result_in(self, results: Mapping[str, Result], cover: Cover) -> Result | None:
        if not cover.main_for(self.key):
            return self.refused(msg("there is no {file}", file=STEPS[self.key].any_file_name))
        if is_compiled(cover.main_for(self.key)) and not STEPS[self.key].is_game:
            return self.refused(ONLY_PYTHON)
        return results.get(self.result_key(cover))

    def refused(self, error: str) -> Result:
        return StepResult(self.key, error=error)


Column: TypeAlias = MazeColumn | StepColumn
GradingJob: TypeAlias = Run | StepCheck
GradingRecord: TypeAlias = Recording | CheckRecord


def record_of(job: GradingJob) -> GradingRecord:
    return Recording(job) if isinstance(job, Run) else CheckRecord(job)


def result_of(record: GradingRecord) -> Result:
    return record.graded_result if isinstance(record, Recording) else StepResult.of(record)
