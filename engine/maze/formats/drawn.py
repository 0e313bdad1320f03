"""Wall mazes drawn in text, with posts `o` or `+`, and `S` and `G` for the start and goals."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import replace

from engine.errors import InputError, quoted
from engine.grid import Direction, Grid, Square, Wall
from engine.maze.model import Maze, cell_of, check_cell_count
from engine.text import Line, as_title, filled_lines

POSTS = "O+"
START, GOAL = "S", "G"
MARKS = {START: START, "R": START, GOAL: GOAL, "E": GOAL}  # R and E are the text screen's

_BORDER = re.compile(r"[O+](?:[^O+\w ]{3}[O+])+|[O+](?:[^O+\w ][O+])+")
_ROW_NUMBER = re.compile(r"^ {0,3}\d{1,3}(?= \|)")
_POST_ROW = re.compile(r"[O+](?:[-=_ ]{3}|[-=_ ])[O+]")


def is_in(text: str) -> bool:
    return any(_POST_ROW.match(line.text.lstrip()) for line in _lines(text))


def read(text: str) -> Maze:
    lines = _lines(text)
    drawn = [index for index, line in enumerate(lines) if _POST_ROW.match(line.text.lstrip())]
    top = lines[drawn[0]]
    margin = len(top.text) - len(top.text.lstrip())
    if not _BORDER.fullmatch(top.text.lstrip()):
        raise InputError(f"{top.place}: the first line of posts must be an unbroken outer wall")
    pitch = 2 if top.text[margin + 2] in POSTS else 4
    end = drawn[-1] + 1
    if end < len(lines) and lines[end].text[margin:].startswith("|"):
        raise InputError(f"{lines[end].place}: the maze is cut short; no line of posts follows")
    rows = [Line(number, line[margin:]) for number, line in lines[drawn[0] : end]]
    _check_shape(rows)
    width, height = len(rows[0].text) // pitch, len(rows) // 2
    check_cell_count(width, height)
    size = Grid.build(width, height)
    maze = Maze.unmarked(Grid.build(width, height, _walls(size, rows, pitch)))
    starts, goals = (_marked(size, rows, pitch, mark) for mark in (START, GOAL))
    if len(starts) > 1:
        raise InputError(f"cell {cell_of(size, starts[1])} is marked as a second start")
    has_title = drawn[0] == 1 and any(character.isalpha() for character in lines[0].text)
    title = as_title(filled_lines(text)[0].text) if has_title else ""
    start = starts[0] if starts else maze.start
    return replace(maze, start=start, goals=frozenset(goals) or maze.goals, title=title)


def write(maze: Maze, *, narrow: bool = False) -> str:
    marks = dict.fromkeys(maze.goals, GOAL) | {maze.start: START}
    is_plain = maze == Maze.unmarked(maze.grid)
    if maze.start in maze.goals and not is_plain:
        raise InputError("a drawing cannot mark one cell as both the start and a goal")
    return "\n".join(drawing(maze.grid, {} if is_plain else marks, narrow=narrow))


def drawing(grid: Grid, marks: Mapping[Square, str], *, narrow: bool = False) -> list[str]:
    post, span = ("+", 1) if narrow else ("o", 3)

    def posts(squares: range, side: Direction) -> str:
        walls = ("-" if grid.is_walled(square, side) else " " for square in squares)
        return post + "".join(wall * span + post for wall in walls)

    def cell(square: Square) -> str:
        wall = "|" if grid.is_walled(square, Direction.RIGHT) else " "
        return marks.get(square, " ").center(span) + wall

    lines = [posts(range(grid.width), Direction.UP)]
    for start in grid.squares[:: grid.width]:
        row = range(start, start + grid.width)
        lines += ["|" + "".join(map(cell, row)), posts(row, Direction.DOWN)]
    return lines


def _lines(text: str) -> list[Line]:
    """In capitals, and with the text screen's row numbers blanked out."""
    numbered = filled_lines(text.expandtabs().upper())
    return [Line(n, _ROW_NUMBER.sub(lambda digits: " " * len(digits[0]), t)) for n, t in numbered]


def _check_shape(rows: list[Line]) -> None:
    length = len(rows[0].text)
    for index, row in enumerate(rows):
        if len(row.text) != length:
            raise InputError(
                f"{row.place}: it is {len(row.text)} characters wide, but the top wall is {length}"
            )
        if (row.text[0] in POSTS) == index % 2:
            expected = "cells" if index % 2 else "posts"
            raise InputError(f"{row.place}: expected a line of {expected}")
        if row.text[0] == " ":
            raise InputError(f"{row.place}: the outer wall is missing on the left")
    if len(rows) == 1 or not _BORDER.fullmatch(rows[-1].text):
        raise InputError(f"{rows[-1].place}: the maze is cut short, or its bottom wall has a gap")


def _walls(size: Grid, rows: list[Line], pitch: int) -> Iterator[Wall]:
    for square, side in size.inner_sides():
        row, column = size.row_column(square)
        if side == Direction.RIGHT:
            look = rows[2 * row + 1].text[pitch * (column + 1)]
        else:
            look = rows[2 * row + 2].text[pitch * column + pitch // 2]
        if look != " ":
            yield square, side


def _marked(size: Grid, rows: list[Line], pitch: int, mark: str) -> list[Square]:
    squares = []
    for square in size.squares:
        row, column = size.row_column(square)
        line = rows[2 * row + 1]
        inside = line.text[pitch * column + 1 : pitch * (column + 1)]
        if "|" in inside:
            raise InputError(f"{line.place}: a wall is out of line, inside {quoted(inside)}")
        if MARKS.get(inside.strip()) == mark:
            squares.append(square)
    return squares
