"""Playing one Ricochet puzzle: the part that every Ricochet mode shares."""

import math
from functools import lru_cache
from types import MappingProxyType

from engine.commands import Request
from engine.errors import InputError
from engine.game import Game
from engine.grid import Direction
from engine.picture import Picture, Point, centre_of, square_at
from engine.ricochet import drawing, text_game
from engine.ricochet.board import COLOURS, MAX_ROBOTS, Robot
from engine.ricochet.rules import Move, Puzzle, RicochetGame
from web.app.gestures import swipe_direction
from web.app.screen import GameScreen
from web.app.view import Form, Item, Panel, Scene, Sprite

MOVES_LISTED = 40
FINGER_REACH = 0.9  # in squares: a swipe that starts this near a robot means that robot
INTRODUCTION = "Robots slide until something stops them."

_board_picture = lru_cache(maxsize=2)(drawing.board)


class PuzzleScreen(GameScreen[RicochetGame]):
    KEYS = MappingProxyType(
        GameScreen.KEYS | {str(robot + 1): f"select {robot}" for robot in range(MAX_ROBOTS)}
    )

    selected: Robot = 0
    all_letters = False

    def begin(self, puzzle: Puzzle, greeting: str = INTRODUCTION) -> None:
        self.selected = puzzle.goal.robot or 0
        self.change(Game.begin(puzzle), greeting)

    def move(self, move: Move) -> None:
        game = self.game.play(move)
        self.selected = move.robot
        self.change(game, text_game.last_move_report(game))

    def steer(self, direction: Direction) -> None:
        self.move(Move(self.selected, direction))

    def tap(self, point: Point) -> None:
        grid, robots = self.game.puzzle.board.grid, self.game.position.robots
        square = square_at(grid, point)
        if square is None:
            return
        if square in robots:
            self.do_select(str(robots.index(square)))
        elif (direction := grid.heading(robots[self.selected], square)) is not None:
            self.steer(direction)
        elif (near := self._robot_near(point)) is not None:
            self.do_select(str(near))
        else:
            raise InputError(f"Choose a square in line with robot {self.selected + 1}.")

    def drag(self, start: Point, end: Point) -> None:
        if (near := self._robot_near(start)) is not None:
            self.selected = near
        self.steer(swipe_direction(start, end))

    def do_select(self, robot: str) -> None:
        robots = self.game.position.robots
        if int(robot) >= len(robots):
            raise InputError(f"There is no robot {int(robot) + 1} on this board.")
        self.selected = int(robot)
        if not self.game.solved:
            place = self.game.puzzle.board.place_name(robots[self.selected])
            self.shell.say(f"Robot {self.selected + 1}, {COLOURS[self.selected]}, is on {place}.")

    def do_command(self, form: Form) -> None:
        command = text_game.parse_line(form["line"])
        if command is Request.QUIT:
            self.shell.say("There is nothing to exit here: close the tab when you are done.")
        elif not isinstance(command, Request):
            self.move(command)

    def do_toggle_letters(self) -> None:
        self.all_letters = not self.all_letters

    def panel(self) -> Panel:
        game = self.game
        return super().panel() | {
            "ricochet": True,
            "title": game.puzzle.title,
            "heading": game.puzzle.task,
            "stats": self.stats(),
            "moves": move_chips(game),
            "no_moves": not (game.moves or game.undone),
            "command_example": "Command: 2 r",
            "keys": f"1–{len(game.puzzle.robots)} pick a robot · arrows slide it · Z undo",
            "all_letters": self.all_letters,
        }

    def stats(self) -> list[Item]:
        return [Item(str(len(self.game.moves)), detail="moves")]

    def scene(self) -> Scene:
        return game_scene(self.game, self.selected)

    def text(self) -> str:
        last_line = self.game.result if self.game.solved else text_game.prompt(self.game)
        return f"{text_game.screen(self.game, all_letters=self.all_letters)}\n{last_line}"

    def _robot_near(self, point: Point) -> Robot | None:
        grid = self.game.puzzle.board.grid
        gaps = [math.dist(point, centre_of(grid, square)) for square in self.game.position.robots]
        return gaps.index(min(gaps)) if min(gaps) <= FINGER_REACH else None


def move_chips(game: RicochetGame) -> list[Item]:
    """The moves around the current one. Undone moves stay, greyed, for a click to redo."""
    moves, played = game.moves + game.undone, len(game.moves)
    first = max(min(played - MOVES_LISTED // 2, len(moves) - MOVES_LISTED), 0)
    return [
        Item(
            f"{robot + 1} {direction.arrow}",
            value=str(count),
            tone=COLOURS[robot] if count <= played else "",
            label=f"Move {count}: robot {robot + 1} {direction.word}",
            current=count == played,
        )
        for count, (robot, direction) in enumerate(moves[first : first + MOVES_LISTED], first + 1)
    ]


def game_scene(game: RicochetGame, selected: Robot | None, extra_cues: Picture = ()) -> Scene:
    puzzle, grid = game.puzzle, game.puzzle.board.grid
    trail = drawing.trail(game)
    cues = (*trail.pop(), *extra_cues) if trail else extra_cues
    if game.solved:
        selected = None
    if selected is not None:
        cues += drawing.landings(puzzle, game.position, selected)
    return Scene(
        frame=drawing.frame(grid),
        backdrop=_board_picture(puzzle.board, puzzle.goal),
        marks=tuple(part for picture in trail for part in picture),
        cues=cues,
        sprites=tuple(
            Sprite(str(n), centre_of(grid, square), drawing.robot(n, selected=n == selected))
            for n, square in enumerate(game.position.robots)
        ),
        celebration=centre_of(grid, puzzle.goal.square) if game.solved else None,
    )
