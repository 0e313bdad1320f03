"""Chapter 1: driving the mouse."""

from engine.lab.course.step import CourseStep
from engine.lab.course.steps.drive import (
    climb_stairs,
    first_move,
    island_maze,
    own_function,
    turn_corners,
    until_wall,
    wall_follower,
    winding_corridor,
)

STEPS: tuple[CourseStep, ...] = (
    first_move.STEP,
    turn_corners.STEP,
    climb_stairs.STEP,
    until_wall.STEP,
    winding_corridor.STEP,
    own_function.STEP,
    wall_follower.STEP,
    island_maze.STEP,
)
