"""Chapter 1: driving the mouse."""

from engine.lab.course.step import CourseStep

STEPS: tuple[CourseStep, ...] = ()
