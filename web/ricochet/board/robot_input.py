"""Picking robots, and turning keys, taps, swipes and typed lines into the action `move_robot`."""

from collections.abc import Callable

from engine.commands import Request
from engine.errors import InputError
from engine.grid import Direction
from engine.picture import Point
from engine.ricochet import pointing, text_game
from engine.ricochet.board import MAX_ROBOTS, Robot
from engine.ricochet.rules import Move, RicochetGame
from web.ricochet import words
from web.shell.actions import Action, FollowUp, Say
from web.shell.games.words import NOTHING_TO_QUIT
from web.shell.keys import key_map

ROBOT_KEYS = key_map({str(robot + 1): Action("select", robot) for robot in range(MAX_ROBOTS)})


class RobotInput:
    def __init__(self, shown: Callable[[], RicochetGame], selected: Robot) -> None:
        self._shown, self.selected = shown, selected

    def do_select(self, robot: Robot) -> Say | None:
        game = self._shown()
        if robot >= len(game.puzzle.robots):
            raise InputError(words.no_such_robot(robot))
        self.selected = robot
        return None if game.solved else Say(words.selected(game, robot), seen="")

    def do_say_where(self) -> Say:
        return Say(words.where(self._shown(), self.selected), seen="")

    def do_steer(self, direction: Direction) -> Action:
        return Action("move_robot", Move(self.selected, direction))

    def do_drag(self, start: Point, end: Point) -> Action:
        return Action("move_robot", pointing.swiped(self._shown(), self.selected, start, end))

    def do_tap(self, point: Point) -> Action | None:
        meant = pointing.tapped(self._shown(), self.selected, point)
        if meant is None:
            return None
        return Action("move_robot" if isinstance(meant, Move) else "select", meant)

    def do_command(self, line: str) -> FollowUp:
        typed = text_game.parse_line(line)
        if isinstance(typed, Move):
            return Action("move_robot", typed)
        return Action("hint") if typed is Request.HINT else Say(NOTHING_TO_QUIT)
