"""Chapter 2: keeping track of the mouse and of the walls."""

from engine.lab.course.step import CourseStep

STEPS: tuple[CourseStep, ...] = ()
