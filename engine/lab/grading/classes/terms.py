"""What a class is graded on."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Self

from engine.errors import InputError
from engine.formats.identity import fingerprint
from engine.lab.grading.assignment import Assignment
from engine.lab.grading.classes.columns import Column, MazeColumn, StepColumn
from engine.lab.grading.grades import USUAL_POINTS
from engine.lab.runs import rules_record
from engine.lab.runs.courses import Course
from engine.lab.runs.model import USUAL_SEED, RunRules
from engine.lab.runs.options import USUAL_RULES
from engine.lab.runs.results import PassMark
from engine.maze.library import shown_title
from engine.messages import msg

MOST_HIDDEN = 500


@dataclass(frozen=True)
class Terms:
    title: str = ""
    set_courses: tuple[Course, ...] = ()  # the mazes that the students were given
    hidden: tuple[Course, ...] = ()  # the mazes that the teacher has added
    rules: RunRules = USUAL_RULES
    seed: int = USUAL_SEED
    target: float | None = None  # It is None for a class of steps, or with no assignment.
    points: float = USUAL_POINTS  # the points for passing every maze or step
    steps: tuple[str, ...] = ()  # A class that has any has no mazes.
    hidden_seed: int | None = None  # the teacher's own seed, for cases that students have not seen

    @cached_property
    def columns(self) -> tuple[Column, ...]:
        if self.steps:
            return tuple(StepColumn(step, self.seed_in_use) for step in self.steps)
        return tuple(
            MazeColumn(course, self.rules, self.seed, key, self.name_of(course), self.is_hidden(n))
            for n, (course, key) in enumerate(zip(self.courses, self.run_keys, strict=True))
        )

    @property
    def seed_in_use(self) -> int:
        return self.seed if self.hidden_seed is None else self.hidden_seed

    @cached_property
    def courses(self) -> tuple[Course, ...]:
        """The set mazes come first. A hidden one that has since been set counts once."""
        if not self.hidden:  # Comparing layouts is slow.
            return self.set_courses
        return (*self.set_courses, *_new_among(self.hidden, self.set_courses))

    @cached_property
    def run_keys(self) -> tuple[str, ...]:
        """For each course, a name for all that decides a result there besides the program.

        Saved results are filed under these, so none may ever change.
        """
        rules = rules_record.write_whole(self.rules), self.seed
        return tuple(fingerprint(json.dumps([c.layout, rules])) for c in self.courses)

    def name_of(self, course: Course) -> str:
        """Returns the name to show. A seed would give a maze away, so that maze has a number."""
        if isinstance(course.maze, str) or course not in self.hidden:
            return shown_title(course.name)
        return msg("Maze {number}", number=self.hidden.index(course) + 1)

    def is_hidden(self, number: int) -> bool:
        """Whether students were not given this one of `courses`. It takes an assignment."""
        return self.target is not None and number >= len(self.set_courses)

    @property
    def is_timed(self) -> bool:
        return self.rules.timing is not None

    @property
    def pass_mark(self) -> PassMark | None:
        return None if self.target is None else PassMark(self.target, self.is_timed)

    def under(self, assignment: Assignment) -> Self:
        """Returns an assignment's terms, with these hidden mazes or this hidden seed."""
        if steps := assignment.steps:
            title, seed, points = assignment.title, assignment.seed, assignment.points
            return type(self)(
                title, seed=seed, points=points, steps=steps, hidden_seed=self.hidden_seed
            )
        return type(self)(
            assignment.title,
            assignment.courses,
            self.hidden,
            assignment.rules,
            assignment.seed,
            assignment.target,
            assignment.points,
        )

    def with_hidden(self, courses: Iterable[Course]) -> Self:
        hidden = (*self.hidden, *_new_among(courses, (*self.set_courses, *self.hidden)))
        if len(hidden) > MOST_HIDDEN:
            raise InputError(msg("a class may have {most} hidden mazes at most", most=MOST_HIDDEN))
        return replace(self, hidden=hidden)


def _new_among(courses: Iterable[Course], known: Iterable[Course]) -> list[Course]:
    layouts, new = {course.layout for course in known}, []
    for course in courses:
        if (layout := course.layout) not in layouts:
            layouts.add(layout)
            new.append(course)
    return new
