"""A student's own text game. Each line that it reads is a step, and our game follows the lines."""

from contextlib import suppress
from typing import ClassVar

from engine.errors import InputError
from engine.game import Game
from engine.grid import Grid, Square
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
LONGEST_SCREEN = 20_000  # Only this much of the end of each screen is kept.


class GameWorld(CommandWorld):
    file_name: ClassVar[str]  # The case's layout is put beside the program under this name.

    def __init__(self, case: Case, grid: Grid) -> None:
        super().__init__(case, grid, {TYPED: self._typed})
        self.screens = [""]  # what it wrote before it read each line, and then after the last

    def props(self) -> dict[str, object]:
        return {}

    def place_name(self, square: Square) -> str:
        return str(self.grid.row_column(square))

    def write(self, text: str) -> None:
        self.screens[-1] = (self.screens[-1] + text)[-LONGEST_SCREEN:]

    def _typed(self, *words: str) -> None:
        self._follow(" ".join(words))
        self.screens.append("")
        self._count_step()

    def _follow(self, line: str) -> None:
        raise NotImplementedError


class RicochetGameWorld(GameWorld):
    file_name = "board.txt"

    def __init__(self, case: Case) -> None:
        self.games: list[RicochetGame] = [Game.begin(puzzle_from(case.layout))]  # one for each step
        super().__init__(case, self.games[0].puzzle.board.grid)

    def square_at(self, step: int) -> Square:
        game = self.games[step]
        return game.position.robots[game.moves[-1].robot if game.moves else 0]

    def scene(self, step: int) -> Scene:
        return board_drawing.scene(self.games[step])._replace(celebration=None)

    def _follow(self, line: str) -> None:
        game = self.games[-1]
        with suppress(InputError):  # A line that is no move changes nothing.
            game = game.play(parse_move(line))
        self.games.append(game)


class MazeGameWorld(GameWorld):
    file_name = "maze.txt"

    def __init__(self, case: Case) -> None:
        self.games: list[MazeGame] = [Game.begin(maze_from(case.layout))]  # one for each step
        super().__init__(case, self.games[0].puzzle.grid)

    def square_at(self, step: int) -> Square:
        return self.games[step].position

    def scene(self, step: int) -> Scene:
        return maze_drawing.scene(self.games[step])._replace(celebration=None)

    def _follow(self, line: str) -> None:
        game = self.games[-1]
        with suppress(InputError):  # A line that is no move changes nothing.
            game, _ = text_game.walk(game, text_game.parse_line(line)[0])
        self.games.append(game)
