"""What a finger or a pointer means on a Ricochet board."""

import math

from engine.errors import InputError
from engine.messages import msg
from engine.picture import Point, centre_of, heading, square_at
from engine.ricochet.board import Board, Robot, Target
from engine.ricochet.rules import Move, RicochetGame

FINGER_REACH = 0.9  # in squares: a touch this near a robot or a target may mean it


def robot_near(game: RicochetGame, point: Point) -> Robot | None:
    gaps = [math.dist(point, centre_of(game.puzzle.board.grid, s)) for s in game.position.robots]
    return gaps.index(min(gaps)) if min(gaps) <= FINGER_REACH else None


def target_near(board: Board, point: Point) -> Target | None:
    gaps = {math.dist(point, centre_of(board.grid, t.square)): t for t in board.targets}
    return gaps.get(min((gap for gap in gaps if gap <= FINGER_REACH), default=math.inf))


def swiped(game: RicochetGame, selected: Robot, start: Point, end: Point) -> Move:
    near = robot_near(game, start)
    return Move(selected if near is None else near, heading(start, end))


def tapped(game: RicochetGame, selected: Robot, point: Point) -> Move | Robot | None:
    """A move for the selected robot, or a robot to select, or None off the board."""
    grid, robots = game.puzzle.board.grid, game.position.robots
    if (square := square_at(grid, point)) is None:
        return None
    if square in robots:
        return robots.index(square)
    slides = game.puzzle.slides(game.position, selected)
    if landing := next((made for made in slides if made.stop == square), None):
        return landing.move
    if (direction := grid.heading(robots[selected], square)) is not None:
        return Move(selected, direction)
    if (near := robot_near(game, point)) is None:
        raise InputError(not_in_line(selected))
    return near


def not_in_line(selected: Robot) -> str:
    return msg(
        "Choose a square in line with robot {robot}, or where it would stop.", robot=selected + 1
    )
