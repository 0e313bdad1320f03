"""The dialog for choosing a robot and a target, which shows where each target is."""

from dataclasses import replace
from typing import NamedTuple

from engine.game import Game
from engine.picture import Scene
from engine.ricochet import drawing
from engine.ricochet.rules import Goal, Puzzle
from web.ricochet.board.portraits import robot_key
from web.shell.actions import Action, Dialog
from web.shell.screen import Item


class GoalView(NamedTuple):
    board: Scene
    targets: list[Item]
    robots: list[Item]
    turn_rule: bool


class GoalDialog(Dialog):
    def __init__(self, puzzle: Puzzle) -> None:
        super().__init__("goal")
        self._puzzle, self._goal, self._turn_rule = puzzle, puzzle.goal, puzzle.turn_rule
        self._has_chosen_robot = False

    def do_choose_target(self, square: int) -> None:
        self._goal = Goal(self._goal.robot, square) if self._has_chosen_robot else self._own(square)

    def do_choose_robot(self, robot: int | None) -> None:
        self._goal, self._has_chosen_robot = self._goal._replace(robot=robot), True

    def do_switch_turn_rule(self) -> None:
        self._turn_rule = not self._turn_rule

    def do_play_goal(self) -> Action:
        return Action("set_goal", *self._goal, self._turn_rule)

    def view(self) -> GoalView:
        puzzle, goal = self._puzzle, self._goal
        squares = {puzzle.goal.square, *(target.square for target in puzzle.board.targets)}
        return GoalView(
            drawing.set_up_scene(Game.begin(puzzle), None, goal),
            sorted(map(self._target, squares), key=lambda item: item.text),
            [robot_key(robot, goal.robot) for robot in (*range(len(puzzle.robots)), None)],
            self._turn_rule,
        )

    def _own(self, square: int) -> Goal:
        """A symbol belongs to the robot of its colour, or to any. A letter belongs to none."""
        target, robots = self._puzzle.board.target_on(square), range(len(self._puzzle.robots))
        if target and target.symbol is not None and target.robot in (*robots, None):
            return Goal(target.robot, square)
        return Goal(self._goal.robot, square)

    def _target(self, square: int) -> Item:
        picture = drawing.goal_portrait(replace(self._puzzle, goal=self._own(square)))
        name = self._puzzle.board.place_name(square)
        return Item(name, square, current=square == self._goal.square, picture=picture)
