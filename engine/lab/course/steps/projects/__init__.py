"""Chapter 6: the two text games."""

from engine.lab.course.step import CourseStep
from engine.lab.course.steps.projects import maze_game, ricochet_game

STEPS: tuple[CourseStep, ...] = (maze_game.STEP, ricochet_game.STEP)
