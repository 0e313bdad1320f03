"""Picking robots, and turning keys, taps, swipes and typed lines into moves."""

import math
from types import MappingProxyType

from engine.commands import Request
from engine.errors import InputError
from engine.picture import Point, centre_of, heading, square_at
from engine.ricochet import text_game
from engine.ricochet.board import Robot
from engine.ricochet.rules import Move, RicochetGame
from web.app.core.actions import (
    Action,
    Command,
    DataAction,
    Drag,
    FollowUp,
    Press,
    Say,
    Steer,
    Tap,
    unknown,
)
from web.app.core.controls import Keys
from web.words import playing
from web.words import ricochet as words

FINGER_REACH = 0.9  # in squares: a swipe that starts this near a robot means that robot


class Select(DataAction):
    robot: Robot


class MoveRobot(DataAction):
    move: Move


ROBOT_KEYS: Keys = MappingProxyType(
    {"1": Select(0), "2": Select(1), "3": Select(2), "4": Select(3), "5": Select(4)}
)


class RobotInput:
    def __init__(self, game: RicochetGame) -> None:
        self.selected: Robot = game.puzzle.goal.robot or 0

    def act(self, action: Action, shown: RicochetGame) -> FollowUp:
        match action:
            case Select(robot):
                self.selected = existing(robot, shown)
                return None if shown.solved else Say(words.selected(shown, robot))
            case Steer(direction):
                return MoveRobot(Move(self.selected, direction))
            case Drag(start, end):
                near = robot_near(shown, start)
                self.selected = self.selected if near is None else near
                return Steer(heading(start, end))
            case Tap(point):
                return self._tapped(point, shown)
            case Press.WHERE:
                return Say(words.where(shown, self.selected))
            case Command(line):
                command = text_game.parse_line(line)
                if isinstance(command, Move):
                    return MoveRobot(command)
                return Press.HINT if command is Request.HINT else Say(playing.NOTHING_TO_QUIT)
        unknown(action)

    def _tapped(self, point: Point, shown: RicochetGame) -> FollowUp:
        grid, robots = shown.puzzle.board.grid, shown.position.robots
        if (square := square_at(grid, point)) is None:
            return None
        if square in robots:
            return Select(robots.index(square))
        if (direction := grid.heading(robots[self.selected], square)) is not None:
            return Steer(direction)
        if (near := robot_near(shown, point)) is None:
            raise InputError(words.choose_in_line(self.selected))
        return Select(near)


def robot_near(game: RicochetGame, point: Point) -> Robot | None:
    gaps = [math.dist(point, centre_of(game.puzzle.board.grid, s)) for s in game.position.robots]
    return gaps.index(min(gaps)) if min(gaps) <= FINGER_REACH else None


def existing(robot: Robot, game: RicochetGame) -> Robot:
    if robot >= len(game.puzzle.robots):
        raise InputError(words.no_such_robot(robot))
    return robot


def takes(action: Action) -> bool:
    return isinstance(action, Select | Steer | Drag | Tap | Command) or action is Press.WHERE
