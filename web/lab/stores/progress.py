"""The student's code and progress on each step of the course, by the step's name."""

from functools import lru_cache

from engine.lab.course.progress import FORMAT, StepProgress
from engine.lab.course.step import CourseStep
from engine.saves.formats import Section
from web.shell.context import Context

_read = lru_cache(maxsize=64)(FORMAT.from_text)


class ProgressStore:
    def __init__(self, context: Context) -> None:
        self._saves = context.saves

    def of(self, name: str) -> StepProgress:
        return self._saves.load(Section.STEPS, name, _read) or StepProgress()

    def code(self, step: CourseStep) -> str:
        code = self.of(step.name).code
        return step.starter if code is None else code

    def latest_first(self) -> list[str]:
        """Returns the names of the steps that have been worked on."""
        return [*reversed([*self._saves.entries(Section.STEPS)])]

    def save(self, name: str, progress: StepProgress) -> None:
        text = FORMAT.as_text(progress) if progress.is_begun else None
        self._saves.put(Section.STEPS, name, text)
