"""The course's chapters and their steps, in order."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import NamedTuple

from engine.errors import InputError, quoted
from engine.lab.course.step import CourseStep
from engine.lab.course.steps import drive, micromouse, projects, remember, ricochet, search


class Chapter(NamedTuple):
    title: str
    about: str
    steps: Sequence[CourseStep]


CHAPTERS = (
    Chapter("Drive", "Moves, loops, sensors and functions.", drive.STEPS),
    Chapter("Remember", "Know where you are, and draw a map.", remember.STEPS),
    Chapter("Search", "Find the best route through a maze that you know.", search.STEPS),
    Chapter("Micromouse", "Explore a maze that you do not know, then race.", micromouse.STEPS),
    Chapter("Ricochet", "From one slide to a solver.", ricochet.STEPS),
    Chapter("Projects", "Write each game yourself, as text.", projects.STEPS),
)
STEPS = MappingProxyType({step.name: step for chapter in CHAPTERS for step in chapter.steps})


def step_named(name: str) -> CourseStep:
    if name not in STEPS:
        raise InputError(f"the course has no step {quoted(name)}")
    return STEPS[name]
