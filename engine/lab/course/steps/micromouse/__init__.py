"""Chapter 4: flood fill in a maze that is not known."""

from engine.lab.course.step import CourseStep
from engine.lab.course.steps.micromouse import fast_run, flood_fill, flood_map, second_run

STEPS: tuple[CourseStep, ...] = (flood_map.STEP, flood_fill.STEP, second_run.STEP, fast_run.STEP)
