"""Putting the robots where they stand on the real board."""

from engine.errors import InputError
from engine.picture import square_at
from engine.ricochet import pointing
from engine.ricochet.board import MAX_ROBOTS, Robot
from engine.ricochet.rules import RicochetGame
from engine.ricochet.table import refereeing
from web.app.core.actions import Action, DataAction, Drag, FollowUp, Say, Steer, Tap
from web.app.parts.draft import Draft
from web.app.parts.robot_input import Select
from web.words import referee as words
from web.words.ricochet import no_such_robot, selected


class SwitchSilver(DataAction):
    pass


class Placing:
    def __init__(self, table: Draft[RicochetGame]) -> None:
        self._table, self._selected = table, 0

    @property
    def selected(self) -> Robot:
        """The silver robot may have gone."""
        return self._selected % len(self._table.value.puzzle.robots)

    def act(self, action: Action) -> FollowUp:
        game = self._table.value
        grid, robots = game.puzzle.board.grid, game.position.robots
        match action:
            case Select(robot):
                if robot >= len(robots):
                    raise InputError(no_such_robot(robot))
                self._selected = robot
                return Say(words.place(game, robot))
            case Tap(point) if (square := square_at(grid, point)) is not None:
                if square in robots:
                    return Select(robots.index(square))
                return self._keep(refereeing.place_robot(game, self.selected, square))
            case Drag(start, end) if (square := square_at(grid, end)) is not None:
                near = pointing.robot_near(game, start)
                self._selected = self.selected if near is None else near
                return self._keep(refereeing.place_robot(game, self.selected, square))
            case Tap() | Drag():
                return None
            case Steer(direction):
                return self._keep(refereeing.nudge_robot(game, self.selected, direction))
            case SwitchSilver():
                on = not refereeing.has_silver(game)
                self._table.edit(refereeing.with_silver(game, on=on))
                return Select(MAX_ROBOTS - 1) if on else None
        return action

    def _keep(self, game: RicochetGame) -> Say:
        self._table.edit(game)
        return Say(selected(game, self.selected))
