"""The maze game as text: what a typed line means, and what the screen shows."""

from collections.abc import Sequence

from engine.commands import Request
from engine.errors import IllegalMoveError, InputError, quoted
from engine.formats.typed import plain
from engine.game import MAX_MOVES
from engine.grid import BY_LETTER, Direction, Square
from engine.maze.fog import Fog
from engine.maze.formats import drawn
from engine.maze.model import Maze, MazeGame
from engine.messages import (
    capitalised,
    listed,
    msg,
    msg_in,
    phrases,
    plural,
    sentence,
    sentences,
)

WELCOME = """\
Welcome to the maze. Steer the robot R to the end E.
Type U, R, D or L to step up, right, down or left; a line may hold several, such as uurr.
Type H for a hint, Q to quit.
"""
PROMPT = "Your move (U, R, D, L or Q): "
UNREACHABLE = msg("No route leads from the start to the end.")
BLOCK = "█"
PLAIN_BLOCK = "*"
FOG = "?"

_COMMANDS: dict[str, Direction | Request] = {**BY_LETTER, "Q": Request.QUIT, "H": Request.HINT}


def parse_line(line: str) -> tuple[list[Direction], Request | None]:
    """The steps on a line, and the request that ends them, if any. One bad letter refuses all."""
    letters = "".join(plain(line).split())
    if not letters:
        raise InputError(msg("Type U, R, D or L to move."))
    if len(letters) > MAX_MOVES:
        raise InputError(msg("A line holds at most {limit:,} commands.", limit=MAX_MOVES))
    for letter in letters:
        if letter.upper() not in _COMMANDS:
            raise InputError(
                msg(
                    "{text} is not a command, so nothing moved. Use U, R, D or L.",
                    text=quoted(letter),
                )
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


def steps_to(game: MazeGame, square: Square | None) -> list[Direction]:
    """Returns the steps in a straight line to a square, whatever is in the way."""
    grid, here = game.puzzle.grid, game.position
    if square is None or square == here:
        return []
    if (direction := grid.heading(here, square)) is None:
        raise InputError(msg("Choose a square in a straight line from the robot."))
    return [direction] * ((square - here) // grid.stride(direction))


def position_line(game: MazeGame) -> str:
    return capitalised(game.puzzle.grid.name(game.position))


def hint(maze: Maze, square: Square) -> str:
    route = maze.shortest_route(square)
    if not route:
        return msg("No route leads from here to the end.")
    return plural(
        "Go {direction}. The end is {count} step away.",
        "Go {direction}. The end is {count} steps away.",
        len(route),
        direction=route[0].word,
    )


def square_report(maze: Maze, square: Square, robot: Square | None) -> str:
    """What is on a square, for someone who cannot see it."""
    name = capitalised(maze.grid.name(square))
    if maze.solid and square in maze.solid:
        return msg("{square}: solid.", square=name)
    present = (
        (msg_in("on a square", "the robot"), square == robot),
        (msg_in("on a square", "the start"), square == maze.start),
        (msg_in("on a square", "the end"), square in maze.goals),
    )
    things = phrases([thing for thing, is_here in present if is_here])
    first = msg("{square}: {things}.", square=name, things=things) if things else sentence(name)
    return sentences(first, ways_report(maze, square))


def ways_report(maze: Maze, square: Square) -> str:
    ways = [way.word for way, _ in maze.grid.exits(square)]
    return msg("Open {directions}.", directions=listed(ways)) if ways else msg("Open nowhere.")


def verdict(game: MazeGame) -> str:
    fewest = game.puzzle.fewest_steps
    if fewest == len(game.moves):
        return msg("Nobody could do better.")
    return msg("It can be done in {fewest}.", fewest=fewest)


def screen(game: MazeGame, *, block: str = BLOCK, fog: Fog | None = None) -> str:
    maze = fog.known if fog else game.puzzle
    marks = dict.fromkeys(fog.unseen if fog else (), FOG)
    marks |= dict.fromkeys(maze.goals, "E") | {game.position: "R"}
    lines = _wall_lines(maze, marks) if maze.solid is None else _block_lines(maze, marks, block)
    return "\n".join([*lines, position_line(game)])


def _wall_lines(maze: Maze, marks: dict[Square, str]) -> list[str]:
    margin = len(str(maze.grid.height - 1))
    heading = "".join(f"{column:^4}" for column in range(maze.grid.width))
    return [" " * (margin + 2) + heading.rstrip()] + [
        f"{index // 2 if index % 2 else '':>{margin}} {line}"
        for index, line in enumerate(drawn.drawing(maze.grid, marks))
    ]


def _block_lines(maze: Maze, marks: dict[Square, str], block: str) -> list[str]:
    grid = maze.grid
    looks = dict.fromkeys(maze.solid or (), block * 2) | {s: f"{m} " for s, m in marks.items()}
    margin = len(str(grid.height - 1))
    lines = [" " * (margin + 1) + heading for heading in _column_headings(grid.width)]
    for row in range(grid.height):
        squares = (looks.get(grid.square(row, column), "  ") for column in range(grid.width))
        lines.append(f"{row:>{margin}} {''.join(squares)}")
    return lines


def _column_headings(width: int) -> list[str]:
    """Even and odd column numbers on lines of their own, since a square is too narrow for both."""
    return [
        ("  " * first + "".join(f"{column:<4}" for column in range(first, width, 2))).rstrip()
        for first in (0, 1)
    ]
