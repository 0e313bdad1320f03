"""Hex walls, from the 42 schools' A-Maze-ing: a digit a cell, then the two ends and a route.

Rows run from the top, and a digit's walls are N=1, E=2, S=4, W=8. An end is `x,y` from the top
left.
"""

import re
from collections.abc import Sequence
from itertools import dropwhile, takewhile

from engine.errors import InputError, quoted
from engine.formats.reading import Reading, Source
from engine.formats.registry import Likeness
from engine.formats.text import Line, as_title, filled_lines
from engine.game import Game
from engine.grid import DIRECTIONS, Grid, Square
from engine.maze.formats import cells, several
from engine.maze.formats.ends import Ends
from engine.maze.formats.marks import ENDS
from engine.maze.model import Maze, MazeGame, check_cell_count
from engine.messages import msg

STEPS = "NESW"
MOST_SYMBOLS_OF_A_BLOCK_GRID = 5

_ROW = re.compile(r"[0-9A-F]+")
# Every cell of the top row has a north wall, the first a west wall, and the last an east wall.
_TOP_ROW = re.compile(r"[9BDF][13579BDF]*[37BF]|[BF]")
_END = re.compile(r"\D*+(\d{1,9})'?,'?(\d{1,9})\D*+")
_ROUTE = re.compile(rf"(?:[A-Z]++[:=])?([{STEPS},]++)")


def likeness(source: Source) -> Likeness:
    _, rows, rest = _parts(source.text)
    # A block grid's size, such as "9 7", passes for a top row, but the rows below it are wider.
    if 2 * sum(len(row.text) == len(rows[0].text) for row in rows) <= len(rows):
        return Likeness.NONE
    if rest and _END.fullmatch(rest[0].text):
        return Likeness.SIGNATURE
    digits = {digit for row in rows for digit in row.text}
    is_varied = len(rows) > 2 and len(digits) > MOST_SYMBOLS_OF_A_BLOCK_GRID
    return Likeness.SHAPE if is_varied and len(set(rows[0].text)) > 1 else Likeness.NONE


def read(source: Source) -> Reading[MazeGame]:
    several.check_grid(source.choices, 1)
    title, rows, rest = _parts(source.text)
    grid = _grid(rows)
    ends = Ends(grid)
    ends.choose(source.choices)
    if again := [line for line in rest[2:] if _TOP_ROW.fullmatch(line.text)]:
        raise InputError(
            msg("{place}: a second maze begins; give each a file of its own", place=again[0].place)
        )
    stated = [square for line in rest[:2] if (square := _square(grid, line)) is not None]
    route = "".join(found[1] for line in rest[2:] if (found := _ROUTE.fullmatch(line.text)))
    if faulty := [line for line in rest[:2] if _square(grid, line) is None]:
        line = faulty[0]
        ends.ask_for_the_rest(
            msg(
                "{place}: {text} is not a cell of the maze as x,y",
                place=line.place,
                text=quoted(line.text),
            )
        )
    elif len(stated) < len(ENDS):
        ends.ask_for_the_rest(msg("the start and the goal are not both given below the rows"))
    # Some programs write the row first, and only their route shows it.
    elif route and _end_of(grid, stated[0], route.replace(",", "")) != stated[1]:
        ends.ask_for_the_rest(
            msg("{place}: the route does not lead from start to goal", place=rest[2].place)
        )
    for role, square in zip(ENDS, stated, strict=False):
        ends.offer(role, [square])
    maze = Maze(grid, ends.start, ends.goals, title=title)
    return Reading(Game.begin(maze), tuple(ends.guesses))


def write(maze: Maze) -> str:
    if len(maze.goals) > 1:
        raise InputError(
            msg("hex walls hold one goal, and this maze has {count}", count=len(maze.goals))
        )
    grid = maze.grid
    digits = "".join(f"{sides:X}" for sides in grid.sides)
    rows = [digits[start : start + grid.width] for start in grid.squares[:: grid.width]]
    ends = [f"{x},{y}" for y, x in map(grid.row_column, (maze.start, *maze.goals))]
    route = "".join(STEPS[step] for step in maze.shortest_route(maze.start) or ())
    return "\n".join([*rows, "", *ends, route])


def _parts(text: str) -> tuple[str, list[Line], list[Line]]:
    """Returns the title, the rows, and the lines below them, without spaces or comments."""
    filled = filled_lines(text)
    lines = [Line(n, "".join(line.partition("#")[0].upper().split())) for n, line in filled]
    body = list(dropwhile(lambda line: not _ROW.fullmatch(line.text), lines))
    if not body or not _TOP_ROW.fullmatch(body[0].text):
        return "", [], []
    width = len(body[0].text)
    rows = list(takewhile(lambda line: _is_row(line.text, width), body))
    title = as_title(filled[0].text.lstrip("# ")) if len(body) < len(lines) else ""
    return title, rows, [line for line in body[len(rows) :] if line.text]


def _is_row(text: str, width: int) -> bool:
    """A line of the right length is a row even if it is damaged, so that a refusal can name it."""
    return _ROW.fullmatch(text) is not None or (len(text) == width and text.isalnum())


def _grid(rows: Sequence[Line]) -> Grid:
    width = len(rows[0].text)
    check_cell_count(width, len(rows))
    for row in rows:
        if len(row.text) != width or not _ROW.fullmatch(row.text):
            raise InputError(
                msg(
                    "{place}: expected {width} hex digits, found {text}",
                    place=row.place,
                    width=width,
                    text=quoted(row.text),
                )
            )
    grid = Grid(width, len(rows), bytes(int(digit, 16) for row in rows for digit in row.text))
    cells.check_walls(grid, lambda square: f"({square % width}, {square // width})")
    return grid


def _square(grid: Grid, line: Line) -> Square | None:
    if not (found := _END.fullmatch(line.text)):
        return None
    x, y = int(found[1]), int(found[2])
    return grid.square(y, x) if grid.contains(y, x) else None


def _end_of(grid: Grid, square: Square, route: str) -> Square | None:
    """Returns where a route from the square ends, or None if it meets a wall."""
    for letter in route:
        step = DIRECTIONS[STEPS.index(letter)]
        if grid.is_walled(square, step):
            return None
        square += grid.stride(step)
    return square
