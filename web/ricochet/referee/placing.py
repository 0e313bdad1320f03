"""Putting the robots where they stand on the real board."""

from engine.errors import InputError
from engine.grid import Direction, Square
from engine.picture import Point, square_at
from engine.ricochet import pointing
from engine.ricochet.board import MAX_ROBOTS, Robot
from engine.ricochet.rules import RicochetGame
from engine.ricochet.table import refereeing
from web.ricochet.referee import words
from web.ricochet.words import no_such_robot, selected
from web.shell.actions import Say
from web.shell.games.draft import Draft


class Placing:
    def __init__(self, table: Draft[RicochetGame]) -> None:
        self._table, self._selected = table, 0

    @property
    def selected(self) -> Robot:
        """The silver robot may have gone."""
        return self._selected % len(self._table.value.puzzle.robots)

    def do_select(self, robot: Robot) -> Say:
        if robot >= len(self._table.value.puzzle.robots):
            raise InputError(no_such_robot(robot))
        self._selected = robot
        return Say(words.place(self._shown, robot), seen=words.tap_its_square(robot))

    def do_tap(self, point: Point) -> Say | None:
        game = self._shown
        if (square := square_at(game.puzzle.board.grid, point)) is None:
            return None
        if square in game.position.robots:
            return self.do_select(game.position.robots.index(square))
        return self._place(square)

    def do_drag(self, start: Point, end: Point) -> Say | None:
        game = self._shown
        if (square := square_at(game.puzzle.board.grid, end)) is None:
            return None
        if (near := pointing.robot_near(game, start)) is not None:
            self._selected = near
        return self._place(square)

    def do_steer(self, direction: Direction) -> Say:
        return self._keep(refereeing.nudge_robot(self._table.value, self.selected, direction))

    def do_switch_silver(self) -> Say | None:
        is_added = not refereeing.has_silver(self._table.value)
        self._table.edit(refereeing.with_silver(self._table.value, on=is_added))
        return self.do_select(MAX_ROBOTS - 1) if is_added else None

    @property
    def _shown(self) -> RicochetGame:
        return refereeing.at_rest(self._table.value)

    def _place(self, square: Square) -> Say:
        return self._keep(refereeing.place_robot(self._table.value, self.selected, square))

    def _keep(self, game: RicochetGame) -> Say:
        self._table.edit(game)
        return Say(selected(self._shown, self.selected), seen="")
