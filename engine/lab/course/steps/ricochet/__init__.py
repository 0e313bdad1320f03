"""Chapter 5: a solver for Ricochet Robots."""

from engine.lab.course.step import CourseStep
from engine.lab.course.steps.ricochet import (
    every_move,
    first_solver,
    guided_solver,
    helpers_alike,
    lower_bound,
    one_slide,
    other_robots,
    the_ladder,
)

STEPS: tuple[CourseStep, ...] = (
    one_slide.STEP,
    other_robots.STEP,
    every_move.STEP,
    first_solver.STEP,
    helpers_alike.STEP,
    lower_bound.STEP,
    guided_solver.STEP,
    the_ladder.STEP,
)
