"""The course's chapters and their steps, in order."""

from collections.abc import Sequence
from types import MappingProxyType
from typing import NamedTuple

from engine.errors import InputError, quoted
from engine.lab.course.step import CourseStep
from engine.lab.course.steps import drive, micromouse, projects, remember, ricochet, search
from engine.messages import msg, msg_in


class Chapter(NamedTuple):
    title: str
    about: str
    steps: Sequence[CourseStep]


CHAPTERS = (
    Chapter(msg_in("chapter", "Drive"), msg("Moves, loops, sensors and functions."), drive.STEPS),
    Chapter(
        msg_in("chapter", "Remember"), msg("Know where you are, and draw a map."), remember.STEPS
    ),
    Chapter(
        msg_in("chapter", "Search"),
        msg("Find the best route through a maze that you know."),
        search.STEPS,
    ),
    Chapter(
        msg_in("chapter", "Micromouse"),
        msg("Explore a maze that you do not know, then race."),
        micromouse.STEPS,
    ),
    Chapter(msg_in("chapter", "Ricochet"), msg("From one slide to a solver."), ricochet.STEPS),
    Chapter(
        msg_in("chapter", "Projects"), msg("Write each game yourself, as text."), projects.STEPS
    ),
)
STEPS = MappingProxyType({step.name: step for chapter in CHAPTERS for step in chapter.steps})


def step_named(name: str) -> CourseStep:
    if name not in STEPS:
        raise InputError(msg("the course has no step {name}", name=quoted(name)))
    return STEPS[name]
