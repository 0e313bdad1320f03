"""Chapter 6: the two text games."""

from engine.lab.course.step import CourseStep

STEPS: tuple[CourseStep, ...] = ()
