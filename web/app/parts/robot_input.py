"""Picking robots, and turning keys, taps, swipes and typed lines into moves."""

from collections.abc import Callable

from engine.commands import Request
from engine.errors import InputError
from engine.ricochet import pointing, text_game
from engine.ricochet.board import Robot
from engine.ricochet.rules import Move, RicochetGame
from web.app.core import actions
from web.app.core.actions import Action, DataAction, FollowUp, Press, Say
from web.words import playing
from web.words import ricochet as words


class Select(DataAction):
    robot: Robot


class MoveRobot(DataAction):
    move: Move


class RobotInput:
    def __init__(self, shown: Callable[[], RicochetGame]) -> None:
        self._shown = shown
        self.selected: Robot = shown().puzzle.goal.robot or 0

    def act(self, action: Action) -> FollowUp:
        game = self._shown()
        match action:
            case Select(robot):
                if robot >= len(game.puzzle.robots):
                    raise InputError(words.no_such_robot(robot))
                self.selected = robot
                return None if game.solved else Say(words.selected(game, robot))
            case Press.WHERE:
                return Say(words.where(game, self.selected))
            case actions.Steer(direction):
                return MoveRobot(Move(self.selected, direction))
            case actions.Drag(start, end):
                return MoveRobot(pointing.swiped(game, self.selected, start, end))
            case actions.Tap(point):
                meant = pointing.tapped(game, self.selected, point)
                return Select(meant) if isinstance(meant, int) else meant and MoveRobot(meant)
            case actions.Command(line):
                typed = text_game.parse_line(line)
                if isinstance(typed, Move):
                    return MoveRobot(typed)
                return Press.HINT if typed is Request.HINT else Say(playing.NOTHING_TO_QUIT)
        return action
