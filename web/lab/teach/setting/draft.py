"""An assignment that is being set or corrected. Each field is a setting, saved as it is typed."""

from functools import cached_property

from engine.errors import InputError
from engine.formats.text import as_title
from engine.formats.typed import as_typed, with_decimal_point
from engine.lab.course.contents import STEPS
from engine.lab.grading import assignment
from engine.lab.grading.assignment import Assignment
from engine.lab.programs.bundle import Program
from engine.lab.runs import rules_record
from engine.lab.runs.courses import Course, MazeSet
from engine.lab.runs.model import USUAL_SEED
from engine.lab.runs.options import USUAL_RULES
from engine.saves.formats import Section
from web.lab.stores.programs import ProgramStore
from web.lab.teach.setting import words
from web.shell import settings
from web.shell.context import Context


class Draft:
    """A correction holds only what has been typed. Its other fields follow the assignment."""

    def __init__(self, context: Context, corrected: Assignment | None) -> None:
        self._context, self.corrected = context, corrected
        prefix = f"correction {corrected.id}" if corrected else "assignment"

        def text(name: str, given: object) -> settings.Setting[str]:
            return settings.text(f"{prefix} {name}")._replace(default=str(given or ""))

        self.title = text("title", corrected and corrected.title)
        self.brief = text("brief", corrected and corrected.brief)
        self.target = text("target", corrected and as_typed(corrected.target))
        self.points = text("points", corrected and as_typed(corrected.points))
        self.starter_id = text("starter", "")
        self._set_courses = corrected.courses if corrected else ()
        own = (course.key for course in self._set_courses)
        self.picked = settings.set_of(f"{prefix} mazes", own, separator=" ")
        self.steps = settings.set_of(f"{prefix} steps", corrected.steps if corrected else ())
        self.wants_steps = settings.switch(f"{prefix} of-steps")
        limits = (corrected.rules, corrected.seed) if corrected else (USUAL_RULES, USUAL_SEED)
        self.limits = settings.Setting(f"{prefix} limits", limits, *rules_record.WITH_SEED.codec)

    @property
    def is_of_steps(self) -> bool:
        """A correction stays the kind that it was, since its class's work is for that."""
        if self.corrected:
            return bool(self.corrected.steps)
        return self._context.settings[self.wants_steps]

    def picked_steps(self) -> list[str]:
        """They are in the course's order, unless a correction leaves them as they were."""
        picked = self._context.settings[self.steps]
        if self.corrected and picked == set(self.corrected.steps):
            return list(self.corrected.steps)
        return [step for step in STEPS if step in picked]

    def starters(self) -> dict[str, Program]:
        programs = dict(self._context.kept(ProgramStore).all())
        if self.corrected:
            return {"": Program("", words.SAME_STARTER, self.corrected.starter)} | programs
        return programs

    def starter(self) -> Program:
        starters = self.starters()
        return starters.get(self._context.settings[self.starter_id]) or next(
            iter(starters.values())
        )

    def mazes(self) -> dict[str, Course]:
        """Returns all that can be picked, by their keys."""
        context, kept = self._context, self._context.saves.entries(Section.MAZES)
        own = MazeSet.OWN.courses(kept, context.host.resource, context.random)
        mazes: dict[str, Course] = {}
        for course in (*self._set_courses, *self._graded, *own):
            mazes.setdefault(course.key, course)
        return mazes

    def always_offered(self) -> set[str]:
        """Returns the keys of the mazes that are listed unpicked. The rest are in the gallery."""
        return {course.key for course in (*self._set_courses, *self._graded)}

    def finished(self) -> Assignment:
        """Raises InputError if anything is missing."""
        typed = self._context.settings
        title, brief = as_title(typed[self.title]), typed[self.brief].strip()
        rules, seed = typed[self.limits]
        if self.is_of_steps:
            assignment.check_steps(steps := self.picked_steps())
            seed = self.corrected.seed if self.corrected else USUAL_SEED
            made = Assignment.of_steps(title, steps, brief, seed, self._points())
        else:
            picked = typed[self.picked]
            courses = tuple(course for key, course in self.mazes().items() if key in picked)
            target, starter = _number(typed[self.target], words.NEEDS_TARGET), self.starter().bundle
            made = Assignment(title, brief, courses, starter, rules, seed, target, self._points())
        return assignment.checked(self.corrected.corrected_to(made) if self.corrected else made)

    def usual_points(self) -> float:
        return assignment.usual_points(self.picked_steps() if self.is_of_steps else ())

    def clear(self) -> None:
        fields = (self.title, self.brief, self.target, self.points, self.starter_id)
        keys = (
            setting.key
            for setting in (*fields, self.picked, self.limits, self.steps, self.wants_steps)
        )
        self._context.saves.update(Section.SETTINGS, dict.fromkeys(keys))

    def _points(self) -> float:
        typed, usual = self._context.settings[self.points].strip(), self.usual_points()
        return _number(typed, words.needs_points(usual)) if typed else usual

    @cached_property
    def _graded(self) -> tuple[Course, ...]:
        return MazeSet.GRADED.courses({}, self._context.host.resource, self._context.random)


def _number(text: str, refusal: str) -> float:
    pointed = with_decimal_point(text)
    try:
        return float(pointed)
    except ValueError:
        raise InputError(refusal) from None
