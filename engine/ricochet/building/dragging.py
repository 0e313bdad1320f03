"""Dragging a robot, the goal or a target to another square of a board that is being built."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from engine.game import Game
from engine.grid import Square
from engine.picture import Point, centre_of, square_at
from engine.ricochet import drawing, pointing
from engine.ricochet.board import Target
from engine.ricochet.building import editing
from engine.ricochet.building.editing import BoardTool
from engine.ricochet.rules import Puzzle
from engine.strokes import GRIP


class Held(NamedTuple):
    colour: str
    put_on: Callable[[Square], Puzzle]


def held_at(puzzle: Puzzle, point: Point, tool: BoardTool) -> Held | None:
    """What a drag from here picks up. With the walls' tool, it must begin clear of the lines."""
    grid = puzzle.board.grid
    square, robot = square_at(grid, point), pointing.robot_near(Game.begin(puzzle), point)
    if tool is BoardTool.WALLS:
        if (
            square is None
            or square not in puzzle.robots
            or math.dist(point, centre_of(grid, square)) > GRIP
        ):
            return None
    elif square is not None and square not in puzzle.robots:
        target = puzzle.board.target_on(square)
        if target and (tool is BoardTool.TARGETS or square != puzzle.goal.square):
            return Held(drawing.colour_of(target.robot), partial(_move_target, puzzle, target))
        if square == puzzle.goal.square:
            return Held(drawing.colour_of(puzzle.goal.robot), partial(editing.place_goal, puzzle))
    if robot is None:
        return None
    return Held(drawing.colour_of(robot), partial(editing.place_robot, puzzle, robot))


def _move_target(puzzle: Puzzle, target: Target, square: Square) -> Puzzle:
    """The goal goes with its target. A target is never dropped on another."""
    if puzzle.board.target_on(square):
        return puzzle
    moved = editing.toggle_target(puzzle, square, target.mark)
    if puzzle.goal.square == target.square:
        return replace(moved, goal=puzzle.goal._replace(square=square))
    return moved
