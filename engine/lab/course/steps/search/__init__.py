"""Chapter 3: searching a maze that is known."""

from engine.lab.course.step import CourseStep
from engine.lab.course.steps.search import (
    a_star,
    breadth_first,
    cheapest_route,
    near_cells,
    route_back,
    route_costs,
)

STEPS: tuple[CourseStep, ...] = (
    near_cells.STEP,
    breadth_first.STEP,
    route_back.STEP,
    route_costs.STEP,
    cheapest_route.STEP,
    a_star.STEP,
)
