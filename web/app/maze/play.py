"""Walking a maze by hand."""

from collections.abc import Sequence
from functools import lru_cache

from engine.commands import Request
from engine.errors import IllegalMoveError, InputError
from engine.game import Game
from engine.grid import Direction
from engine.maze import drawing, read_maze, text_game
from engine.maze.model import Maze, MazeGame
from engine.picture import Point, centre_of, square_at
from web.app.gestures import swipe_direction
from web.app.screen import GameScreen
from web.app.view import Form, Item, Panel, Scene, Sprite

_board_picture = lru_cache(maxsize=2)(drawing.board)


class MazeScreen(GameScreen[MazeGame]):
    _steps_just_taken = 0

    def enter(self, _argument: str) -> None:
        if not hasattr(self, "game"):
            self.begin(read_maze(self.shell.host.resource("boards/classic-maze.txt")))

    def begin(self, maze: Maze) -> None:
        game: MazeGame = Game.begin(maze)
        warning = text_game.UNREACHABLE if maze.fewest_steps is None else ""
        self.change(game, f"{text_game.position_line(game)}. {warning}".strip())

    def do_open(self, source: str | bytes) -> None:
        self.begin(read_maze(source))

    def change(self, game: MazeGame, report: str) -> None:
        self._steps_just_taken = 0
        super().change(game, report)

    def walk(self, steps: Sequence[Direction]) -> None:
        game, complaint = text_game.walk(self.game, steps)
        report = f"{text_game.position_line(game)}. {complaint}".strip()
        taken = len(game.moves) - len(self.game.moves)
        if not taken and not game.solved:
            raise IllegalMoveError(report)
        self.change(game, report)
        self._steps_just_taken = taken

    def steer(self, direction: Direction) -> None:
        self.walk([direction])

    def tap(self, point: Point) -> None:
        grid, here = self.game.puzzle.grid, self.game.position
        square = square_at(grid, point)
        if square is None or square == here:
            return
        direction = grid.heading(here, square)
        if direction is None:
            raise InputError("Choose a square in the robot's row or column.")
        self.walk([direction] * ((square - here) // grid.stride(direction)))

    def drag(self, start: Point, end: Point) -> None:
        self.steer(swipe_direction(start, end))

    def do_command(self, form: Form) -> None:
        steps, request = text_game.parse_line(form["line"])
        if steps:
            self.walk(steps)
        elif request is Request.QUIT:
            self.shell.say("There is nothing to quit here: close the tab when you are done.")

    def panel(self) -> Panel:
        place = self.game.puzzle.grid.row_column(self.game.position)
        return super().panel() | {
            "maze": True,
            "title": self.game.puzzle.title,
            "heading": "Steer the robot R to the end E",
            "stats": [
                Item(str(len(self.game.moves)), detail="moves"),
                Item("{}, {}".format(*place), detail="row, column"),
            ],
            "command_example": "Command: uurr",
            "keys": "Arrows or U R D L step · click along a corridor · Z undo",
        }

    def scene(self) -> Scene:
        game, grid = self.game, self.game.puzzle.grid
        settled = len(game.positions) - self._steps_just_taken
        via = tuple(centre_of(grid, square) for square in game.positions[settled:-1])
        at = centre_of(grid, game.position)
        return Scene(
            frame=drawing.frame(grid),
            backdrop=_board_picture(game.puzzle),
            marks=drawing.trail(grid, game.positions[:settled]),
            cues=drawing.trail(grid, game.positions[settled - 1 :]),
            sprites=(Sprite("robot", at, drawing.robot(), via),),
            celebration=at if game.solved else None,
        )

    def text(self) -> str:
        last_line = self.game.result if self.game.solved else text_game.PROMPT
        return f"{text_game.screen(self.game)}\n{last_line}"
