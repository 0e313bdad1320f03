"""Chapter 5: a solver for Ricochet Robots."""

from engine.lab.course.step import CourseStep

STEPS: tuple[CourseStep, ...] = ()
