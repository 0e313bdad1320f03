"""Chapter 4: flood fill in a maze that is not known."""

from engine.lab.course.step import CourseStep

STEPS: tuple[CourseStep, ...] = ()
