"""A Ricochet board that a program looks at and searches.

The program names a square as (row, column) from the top left, and a robot by its place in a
position. A case's puzzle has robot 0, the red one, as the robot to bring to the goal.
"""

from collections.abc import Sequence
from contextlib import suppress
from functools import cache, lru_cache
from types import MappingProxyType
from typing import NamedTuple, TypeAlias

from engine import pieces
from engine.errors import InputError
from engine.game import Game
from engine.grid import DIRECTIONS, Direction, Square
from engine.lab.course import drawing
from engine.lab.course.model import Case, Stage
from engine.lab.course.worlds.base import CommandWorld, Handler
from engine.maze.mouse.overlay import COLOUR, TEXT
from engine.messages import msg, plural
from engine.picture import Picture, Scene, centre_of
from engine.ricochet import Move, Puzzle, read_puzzle
from engine.ricochet import drawing as board_drawing
from engine.ricochet.board import COLOURS, Robot
from engine.ricochet.rules import Position, RicochetGame

Robots: TypeAlias = tuple[Square, ...]  # a position, with red first

BY_WORD = MappingProxyType({direction.word: direction for direction in DIRECTIONS})

puzzle_from = lru_cache(maxsize=64)(read_puzzle)


class Question(NamedTuple):
    """A wall that the program asked about. Its square may be off the board."""

    square: tuple[int, int]
    direction: Direction


class _Pose(NamedTuple):
    played: RicochetGame  # the route so far
    robots: Robots
    focus: Square | None = None  # the square whose wall was asked about
    glides: bool = True  # A search jumps from one position to another, so its robots do not.


class BoardWorld(CommandWorld):
    def __init__(self, case: Case) -> None:
        self.puzzle: Puzzle = puzzle_from(case.layout)
        self.asked: list[Question] = []  # in order, and each only once
        self.expanded: list[Robots] = []  # in order, with any repeats
        self._played: RicochetGame = Game.begin(self.puzzle)
        self._poses = [_Pose(self._played, self.puzzle.robots)]
        # These are the fewest moves so far seen to each position, and to each square for red.
        self._moves_to = {self.puzzle.robots: 0}
        self._red_moves_to: dict[Square, int] = {}
        self._undrawn: dict[Square, int] = {}
        self._has_own_numbers = False
        questions: dict[str, Handler] = {"hasWall": self._has_wall, "moves": self._moves}
        drawings: dict[str, Handler] = {
            "number": self._number,
            "play": self._play,
            "position": self._position,
            "stop": self._stop,
        }
        super().__init__(case, self.puzzle.board.grid, questions, drawings)

    def props(self) -> dict[str, object]:
        grid, puzzle = self.grid, self.puzzle
        board = {
            "width": grid.width,
            "height": grid.height,
            "start": [grid.row_column(square) for square in puzzle.robots],
            "goal": grid.row_column(puzzle.goal.square),
            "sides": list(grid.sides) if self.case.stage is Stage.BARE_BOARD else [],
        }
        return {"board": board}

    def square_at(self, step: int) -> Square:
        pose = self._poses[step]
        return pose.robots[0] if pose.focus is None else pose.focus

    def place_name(self, square: Square) -> str:
        return str(self.grid.row_column(square))

    def scene(self, step: int) -> Scene:
        played, robots, focus, glides = self._poses[step]
        scene = drawing.with_rulers(board_drawing.scene(played), self.grid)
        sprites = tuple(
            sprite._replace(at=centre_of(self.grid, robots[robot]), picture=_robot(robot))
            for robot, sprite in enumerate(scene.sprites)
        )
        marks = scene.marks if focus is None else drawing.focus(self.grid, focus)
        return scene._replace(marks=marks, sprites=sprites, celebration=None, glides=glides)

    def _has_wall(self, row: str, column: str, word: str) -> str:
        direction = BY_WORD[word]
        self.asked.append(Question((int(row), int(column)), direction))
        square = self._square(row, column)
        self._poses.append(_Pose(self._played, self.puzzle.robots, square, glides=False))
        self._count_step()
        return "true" if self.grid.is_walled(square, direction) else "false"

    def _moves(self, *numbers: str) -> str:
        if self.case.stage is Stage.BARE_BOARD:
            raise InputError(
                msg("the ladder has no board.moves, so call your own moves(board, position)")
            )
        robots = self._robots(numbers)
        if len(set(robots)) < len(robots):
            raise InputError(msg("two robots of the position are on one square"))
        options = list(self.puzzle.options(Position(robots, self.puzzle.start.axes)))
        self.expanded.append(robots)
        self._poses.append(_Pose(self._played, robots, glides=False))
        self._count_expansion(robots[0], (after.robots[0] for _, after in options))
        self._draw_reds_moves()
        self._count_moves(robots, [after.robots for _, after in options])
        return ", ".join(
            "{} {} {} {}".format(robot, way.word, *self.grid.row_column(after.robots[robot]))
            for (robot, way), after in options
        )

    def _count_moves(self, robots: Robots, offered: Sequence[Robots]) -> None:
        if (moves := self._moves_to.get(robots)) is None:
            return
        for position, count in [(robots, moves), *((after, moves + 1) for after in offered)]:
            self._moves_to[position] = min(count, self._moves_to.get(position, count))
            if count < self._red_moves_to.get(red := position[0], count + 1):
                self._red_moves_to[red] = self._undrawn[red] = count

    def _draw_reds_moves(self) -> None:
        """Few solvers keep a table of numbers, so the board draws its own count for them.

        A mark is shown a step before the command that it comes with, so it waits for the next.
        """
        if not self._has_own_numbers:
            for square, count in self._undrawn.items():
                self.overlay.mark(TEXT, square, str(count))
        self._undrawn.clear()

    # The commands below only draw. They are never refused, since nothing waits for their reply.

    def _number(self, row: str, column: str, text: str) -> None:
        with suppress(InputError):
            self.overlay.mark(TEXT, self._square(row, column), text)
            self._has_own_numbers = True

    def _play(self, robot: str, word: str) -> None:
        """The route that a search returned is played a move at a time."""
        self._draw_reds_moves()
        glides = self._poses[-1].robots == self._played.position.robots
        with suppress(InputError, KeyError):  # The check says what is wrong with such a move.
            self._played = self._played.play(Move(int(robot), BY_WORD[word]))
        self._poses.append(_Pose(self._played, self._played.position.robots, glides=glides))
        self._count_step()

    def _position(self, *numbers: str) -> None:
        with suppress(InputError):
            self._poses.append(_Pose(self._played, self._robots(numbers), glides=False))
            self._count_step()

    def _stop(self, row: str, column: str) -> None:
        """A slide has ended here. Its robot is the one whose wall was asked about first."""
        with suppress(InputError):
            stop = self._square(row, column)
            start = self.asked[0].square if self.asked else None
            robots = (stop if self.grid.row_column(s) == start else s for s in self.puzzle.robots)
            self._poses.append(_Pose(self._played, tuple(robots), stop))
            self._count_step([(COLOUR, stop, drawing.ROUTE)])

    def _robots(self, numbers: Sequence[str]) -> Robots:
        robots = tuple(map(self._square, numbers[::2], numbers[1::2]))
        if len(robots) != len(self.puzzle.robots):
            raise InputError(
                plural(
                    "a position has {count} robot, not {given}",
                    "a position has {count} robots, not {given}",
                    len(self.puzzle.robots),
                    given=len(robots),
                )
            )
        return robots

    def _square(self, row: str, column: str) -> Square:
        if not self.grid.contains(int(row), int(column)):
            raise InputError(
                msg("the square ({row}, {column}) is off the board", row=row, column=column)
            )
        return self.grid.square(int(row), int(column))


@cache
def _robot(robot: Robot) -> Picture:
    """It wears its index in a position, where a player's robot wears a number from 1."""
    return pieces.robot(pieces.HEADS[robot], COLOURS[robot], str(robot))
