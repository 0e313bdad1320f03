"""The maze game as text: what a typed line means, and what the screen shows."""

from collections.abc import Sequence

from engine.commands import Request
from engine.errors import IllegalMoveError, InputError, quoted
from engine.game import MAX_MOVES
from engine.grid import BY_LETTER, Direction, Square
from engine.maze.model import MazeGame

WELCOME = """\
Welcome to the maze. Steer the robot R to the end E.
Type U, R, D or L to step up, right, down or left; a line may hold several, such as uurr.
Type Q to quit.
"""
PROMPT = "Your move (U, R, D, L or Q): "
UNREACHABLE = "No route leads from the start to the end."
BLOCK = "█"
PLAIN_BLOCK = "*"

_COMMANDS: dict[str, Direction | Request] = {**BY_LETTER, "Q": Request.QUIT}


def parse_line(line: str) -> tuple[list[Direction], Request | None]:
    """The steps on a line, and the request that ends them, if any. One bad letter refuses all."""
    letters = "".join(line.split())
    if not letters:
        raise InputError("Type U, R, D or L to move.")
    if len(letters) > MAX_MOVES:
        raise InputError(f"A line holds at most {MAX_MOVES:,} commands.")
    for letter in letters:
        if letter.upper() not in _COMMANDS:
            raise InputError(
                f"{quoted(letter)} is not a command, so nothing moved. Use U, R, D or L."
            )
    steps: list[Direction] = []
    for letter in letters.upper():
        command = _COMMANDS[letter]
        if isinstance(command, Request):
            return steps, command
        steps.append(command)
    return steps, None


def walk(game: MazeGame, steps: Sequence[Direction]) -> tuple[MazeGame, str]:
    """Take the steps in order until the goal. Blocked ones are skipped, and the last reported."""
    maze, square = game.puzzle, game.position
    taken, complaint = [], ""
    for step in steps:
        try:
            square = maze.after(square, step)
        except IllegalMoveError as error:
            complaint = str(error)
            continue
        taken.append(step)
        if maze.is_solved(square):
            break
    return game.play(*taken), complaint


def position_line(game: MazeGame) -> str:
    return game.puzzle.grid.name(game.position).capitalize()


def screen(game: MazeGame, *, block: str = BLOCK) -> str:
    maze, grid = game.puzzle, game.puzzle.grid
    looks: dict[Square, str] = dict.fromkeys(maze.solid or (), block * 2)
    looks |= dict.fromkeys(maze.goals, "E ") | {game.position: "R "}
    margin = len(str(grid.height - 1))
    lines = [" " * (margin + 1) + heading for heading in _column_headings(grid.width)]
    for row in range(grid.height):
        squares = (looks.get(grid.square(row, column), "  ") for column in range(grid.width))
        lines.append(f"{row:>{margin}} {''.join(squares)}")
    return "\n".join([*lines, position_line(game)])


def _column_headings(width: int) -> list[str]:
    """Even and odd column numbers on lines of their own, since a square is too narrow for both."""
    return [
        ("  " * first + "".join(f"{column:<4}" for column in range(first, width, 2))).rstrip()
        for first in (0, 1)
    ]
