"""Chapter 3: searching a maze that is known."""

from engine.lab.course.step import CourseStep
from engine.lab.course.steps.search import breadth_first

STEPS: tuple[CourseStep, ...] = (breadth_first.STEP,)
