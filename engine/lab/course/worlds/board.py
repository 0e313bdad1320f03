"""A Ricochet board that a program looks at and searches.

The program names a square as (row, column) from the top left, and a robot by its place in a
position. A case's puzzle has robot 0, the red one, as the robot to bring to the goal.
"""

from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from types import MappingProxyType
from typing import NamedTuple

from engine.errors import IllegalMoveError, InputError
from engine.game import Game
from engine.grid import DIRECTIONS, Square
from engine.lab.course import drawing
from engine.lab.course.model import Case, Stage
from engine.lab.course.worlds.base import CommandWorld, Handler
from engine.maze.mouse.overlay import TEXT
from engine.picture import Scene
from engine.ricochet import Move, Puzzle, read_puzzle
from engine.ricochet import drawing as board_drawing
from engine.ricochet.rules import Position, RicochetGame

BY_WORD = MappingProxyType({direction.word: direction for direction in DIRECTIONS})

puzzle_from = lru_cache(maxsize=64)(read_puzzle)


class _Pose(NamedTuple):
    shown: RicochetGame | tuple[Square, ...]  # the route so far, or a position of the search
    focus: Square | None = None  # the square whose wall was asked about


class BoardWorld(CommandWorld):
    def __init__(self, case: Case) -> None:
        self.puzzle: Puzzle = puzzle_from(case.layout)
        self.expanded: list[tuple[Square, ...]] = []  # the positions, in order, with any repeats
        self._played: RicochetGame = Game.begin(self.puzzle)
        self._poses = [_Pose(self._played)]
        handlers: dict[str, Handler] = {
            "hasWall": self._has_wall,
            "moves": self._moves,
            "number": self._number,
            "play": self._play,
        }
        super().__init__(case, self.puzzle.board.grid, handlers)

    def props(self) -> dict[str, object]:
        grid, puzzle = self.grid, self.puzzle
        walls = None
        if self.case.stage is Stage.BARE_BOARD:
            sides = ((square, side) for square in grid.squares for side in DIRECTIONS)
            walls = [
                (*grid.row_column(s), side.word) for s, side in sides if grid.is_walled(s, side)
            ]
        board = {
            "width": grid.width,
            "height": grid.height,
            "start": [grid.row_column(square) for square in puzzle.robots],
            "goal": grid.row_column(puzzle.goal.square),
            "walls": walls,
        }
        return {"board": board}

    def square_at(self, step: int) -> Square:
        shown, focus = self._poses[step]
        if focus is not None:
            return focus
        return shown.position.robots[0] if isinstance(shown, Game) else shown[0]

    def place_name(self, square: Square) -> str:
        return str(self.grid.row_column(square))

    def scene(self, step: int) -> Scene:
        shown, focus = self._poses[step]
        if isinstance(shown, Game):
            scene = board_drawing.scene(shown)
        else:  # A search jumps from one position to another, so the robots do not slide.
            game: RicochetGame = Game.begin(replace(self.puzzle, robots=shown))
            scene = board_drawing.scene(game)._replace(glides=False)
        marks = scene.marks if focus is None else drawing.focus(self.grid, focus)
        return scene._replace(marks=marks, celebration=None)

    def _has_wall(self, row: str, column: str, word: str) -> str:
        square, direction = self._square(row, column), BY_WORD[word]
        self._poses.append(_Pose(self._played, square))
        self._count_step()
        return "true" if self.grid.is_walled(square, direction) else "false"

    def _moves(self, *numbers: str) -> str:
        if self.case.stage is Stage.BARE_BOARD:
            raise InputError("this board does not make moves for you")
        robots = tuple(map(self._square, numbers[::2], numbers[1::2]))
        if len(robots) != len(self.puzzle.robots):
            raise InputError(f"a position has {len(self.puzzle.robots)} robots, not {len(robots)}")
        if len(set(robots)) < len(robots):
            raise InputError("two robots of the position are on one square")
        options = list(self.puzzle.options(Position(robots, self.puzzle.start.axes)))
        self.expanded.append(robots)
        self._poses.append(_Pose(robots))
        self._count_expansion(robots[0], (after.robots[0] for _, after in options))
        return ", ".join(
            "{} {} {} {}".format(robot, way.word, *self.grid.row_column(after.robots[robot]))
            for (robot, way), after in options
        )

    def _number(self, row: str, column: str, text: str) -> None:
        self.overlay.mark(TEXT, self._square(row, column), text)

    def _play(self, robot: str, word: str) -> None:
        """The route that a search returned is played a move at a time."""
        with suppress(IllegalMoveError):  # The check says what is wrong with such a move.
            self._played = self._played.play(Move(int(robot), BY_WORD[word]))
        self._poses.append(_Pose(self._played))
        self._count_step()

    def _square(self, row: str, column: str) -> Square:
        if not self.grid.contains(int(row), int(column)):
            raise InputError(f"the square ({row}, {column}) is off the board")
        return self.grid.square(int(row), int(column))
