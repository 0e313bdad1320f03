"""Chapter 2: keeping track of the mouse and of the walls."""

from engine.lab.course.step import CourseStep
from engine.lab.course.steps.remember import depth_first, new_cells, wall_map, where_am_i, which_way

STEPS: tuple[CourseStep, ...] = (
    which_way.STEP,
    where_am_i.STEP,
    wall_map.STEP,
    new_cells.STEP,
    depth_first.STEP,
)
