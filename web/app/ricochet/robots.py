"""Picking robots and sliding them, by key, click, swipe or typed line."""

import math
from abc import abstractmethod
from types import MappingProxyType

from engine.commands import Request
from engine.errors import InputError
from engine.grid import Direction, Grid, Square
from engine.picture import Picture, Point, centre_of, square_at
from engine.ricochet import drawing, text_game
from engine.ricochet.board import COLOURS, MAX_ROBOTS, Robot
from engine.ricochet.rules import Move, RicochetGame
from web.app.gestures import swipe_direction
from web.app.ricochet.demonstration import DemonstratingScreen
from web.app.ricochet.views import game_scene, move_chips
from web.app.view import Form, Panel, Scene

FINGER_REACH = 0.9  # in squares: a swipe that starts this near a robot means that robot
ROBOT_KEYS = MappingProxyType({str(robot + 1): f"select {robot}" for robot in range(MAX_ROBOTS)})


def robot_near(grid: Grid, robots: tuple[Square, ...], point: Point) -> Robot | None:
    gaps = [math.dist(point, centre_of(grid, square)) for square in robots]
    return gaps.index(min(gaps)) if min(gaps) <= FINGER_REACH else None


class RobotsScreen(DemonstratingScreen):
    game: RicochetGame
    selected: Robot = 0

    @abstractmethod
    def move(self, move: Move) -> None: ...

    @abstractmethod
    def do_hint(self) -> None: ...

    @property
    def grid(self) -> Grid:
        return self.game.puzzle.board.grid

    def steer(self, direction: Direction) -> None:
        if self.demonstration:
            self.do_route_step("1" if direction in (Direction.RIGHT, Direction.DOWN) else "-1")
        else:
            self.move(Move(self.selected, direction))

    def tap(self, point: Point) -> None:
        robots, square = self.game.position.robots, square_at(self.grid, point)
        if self.demonstration:
            self.do_route_step("1")
        elif square is None:
            return
        elif square in robots:
            self.do_select(str(robots.index(square)))
        elif (direction := self.grid.heading(robots[self.selected], square)) is not None:
            self.steer(direction)
        elif (near := robot_near(self.grid, robots, point)) is not None:
            self.do_select(str(near))
        else:
            raise InputError(f"Choose a square in line with robot {self.selected + 1}.")

    def drag(self, start: Point, end: Point) -> None:
        if (near := robot_near(self.grid, self.game.position.robots, start)) is not None:
            self.selected = near
        self.steer(swipe_direction(start, end))

    def do_select(self, robot: str) -> None:
        robots = self.game.position.robots
        if int(robot) >= len(robots):
            raise InputError(f"There is no robot {int(robot) + 1} on this board.")
        self.selected, self.demonstration = int(robot), None
        if not self.game.solved:
            place = self.grid.name(robots[self.selected])
            self.shell.say(f"Robot {self.selected + 1}, {COLOURS[self.selected]}, is on {place}.")

    def do_where(self) -> None:
        puzzle = self.game.puzzle
        landings = text_game.landings_report(puzzle, self.game.position, self.selected)
        self.shell.say(f"{landings} The goal is on {self.grid.name(puzzle.goal.square)}.")

    def do_command(self, form: Form) -> None:
        command = text_game.parse_line(form["line"])
        if isinstance(command, Move):
            self.move(command)
        elif command is Request.HINT:
            self.do_hint()
        else:
            self.shell.say("There is nothing to exit here: close the tab when you are done.")

    def describe(self, square: Square) -> str:
        game = self.demonstration or self.game
        return text_game.square_report(game.puzzle, game.position, square)

    def point_of_interest(self) -> Square:
        return self.game.position.robots[self.selected]

    def shared(self) -> RicochetGame:
        return self.game

    def robots_panel(self) -> Panel:
        game, count = self.game, len(self.game.puzzle.robots)
        return {
            "title": game.puzzle.title,
            "heading": game.puzzle.task,
            "has_move_list": True,
            "moves": move_chips(game),
            "no_moves": not (game.moves or game.undone),
            "command_example": "Command: 2 r",
            "keys": f"1–{count} pick a robot · arrows slide it" if count > 1 else "Arrows slide",
        }

    def cues(self) -> Picture:
        if self.game.solved or not self.shell.is_on("show_landings"):
            return ()
        return drawing.landings(self.game.puzzle, self.game.position, self.selected)

    def scene(self) -> Scene:
        selected = None if self.game.solved else self.selected
        return self.demonstration_scene() or game_scene(self.game, selected, self.cues())

    def text(self) -> str:
        game = self.demonstration or self.game
        last_line = game.result if game.solved else text_game.prompt(game)
        return f"{text_game.screen(game, all_letters=self.shell.is_on('all_letters'))}\n{last_line}"
