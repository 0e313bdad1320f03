"""A student's own text game. Each line that it reads is a step, and our game follows the lines."""

import io
from contextlib import suppress
from typing import ClassVar

from engine.errors import InputError
from engine.game import Game
from engine.grid import Grid, Square
from engine.lab.course import drawing
from engine.lab.course.model import Case
from engine.lab.course.worlds.base import CommandWorld
from engine.lab.course.worlds.board import puzzle_from
from engine.maze import drawing as maze_drawing
from engine.maze import text_game
from engine.maze.library import maze_from
from engine.maze.model import MazeGame
from engine.picture import Scene
from engine.ricochet import drawing as board_drawing
from engine.ricochet.rules import RicochetGame, parse_move

TYPED = "typed"  # the command that stands for a line that the game has read
# Only the end of each screen is kept. A game that reads all its input first has only one screen.
LONGEST_SCREEN, LONGEST_ONLY_SCREEN = 40_000, 400_000


class GameWorld(CommandWorld):
    file_name: ClassVar[str]  # The case's layout is put beside the program under this name.
    replaces_own_file: ClassVar[bool]  # whether it is, even if the program brings such a file

    def __init__(self, case: Case, grid: Grid) -> None:
        super().__init__(case, grid, {}, {TYPED: self._typed})
        self._screens = [io.StringIO()]
        self._longest = LONGEST_ONLY_SCREEN if case.ends_input else LONGEST_SCREEN

    @property
    def screens(self) -> list[str]:
        """What it wrote before it read each line, and then after the last."""
        return [screen.getvalue()[-self._longest :] for screen in self._screens]

    def props(self) -> dict[str, object]:
        return {}

    def place_name(self, square: Square) -> str:
        return str(self.grid.row_column(square))

    def write(self, text: str) -> None:
        screen = self._screens[-1]
        screen.write(text[-self._longest :])
        if screen.tell() > 2 * self._longest:
            self._screens[-1] = io.StringIO()
            self._screens[-1].write(screen.getvalue()[-self._longest :])

    def _typed(self, *words: str) -> None:
        self._follow(" ".join(words))
        self._screens.append(io.StringIO())
        self._count_step()

    def _follow(self, line: str) -> None:
        raise NotImplementedError


class RicochetGameWorld(GameWorld):
    file_name = "board.txt"
    replaces_own_file = True

    def __init__(self, case: Case) -> None:
        self.games: list[RicochetGame] = [Game.begin(puzzle_from(case.layout))]  # one for each step
        super().__init__(case, self.games[0].puzzle.board.grid)

    def square_at(self, step: int) -> Square:
        game = self.games[step]
        return game.position.robots[game.moves[-1].robot if game.moves else 0]

    def scene(self, step: int) -> Scene:
        scene = drawing.with_rulers(board_drawing.scene(self.games[step]), self.grid)
        return scene._replace(celebration=None)

    def _follow(self, line: str) -> None:
        game = self.games[-1]
        with suppress(InputError):  # A line that is no move changes nothing.
            game = game.play(parse_move(line))
        self.games.append(game)


class MazeGameWorld(GameWorld):
    file_name = "maze.txt"
    replaces_own_file = False  # A student may design a maze.

    def __init__(self, case: Case) -> None:
        maze = maze_from(case.drawn or case.layout)
        self.games: list[MazeGame] = [Game.begin(maze)]  # one for each step
        super().__init__(case, maze.grid)

    def square_at(self, step: int) -> Square:
        return self.games[step].position

    def scene(self, step: int) -> Scene:
        return maze_drawing.scene(self.games[step])._replace(celebration=None)

    def _follow(self, line: str) -> None:
        game = self.games[-1]
        with suppress(InputError):  # A line that is no move changes nothing.
            game, _ = text_game.walk(game, text_game.parse_line(line)[0])
        self.games.append(game)
