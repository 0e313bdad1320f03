"""Block mazes: rows of 0 and 1, an array pasted from a program, or the text game's own screen."""

import re
from collections import Counter
from dataclasses import replace
from itertools import pairwise

from engine.errors import InputError, located, quoted
from engine.grid import Grid, Square
from engine.maze.formats.source_code import array_rows, without_comments
from engine.maze.model import Maze, centre
from engine.text import Line, as_title, filled_lines

OPEN, SOLID, ROBOT, END = "01RE"
SOLID_LOOKS = "█*#"

_MEANINGS = {"0": OPEN, "1": SOLID, "R": ROBOT, "S": ROBOT, "E": END, "G": END}
_LOOKS = _MEANINGS | dict.fromkeys(SOLID_LOOKS, SOLID) | dict.fromkeys(" .", OPEN)
_PICTURE_ROW = re.compile(rf"[{SOLID_LOOKS} .RESG]*", re.IGNORECASE)
_LETTERS_ALONE = re.compile(r"(?=.*[A-Z]{2})[ A-Z]*| *", re.IGNORECASE)  # a word, not marks
_ROW_NUMBER = re.compile(r" {0,3}\d{1,3} ")
_SEPARATORS = re.compile(r"""[\s,;'"]""")
_DIGIT_ROW = re.compile(r"^\W*+[01RESG]{3,}+\W*+$", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_RESGresg]")


def is_in(text: str) -> bool:
    lines = filled_lines(text)
    rows = sum(_DIGIT_ROW.search(_SEPARATORS.sub("", line.text)) is not None for line in lines)
    return rows * 2 > len(lines) or "{" in text or "[[" in text or _is_picture(lines)


def write(maze: Maze) -> str:
    """Rows of 0 and 1, with R and E unless the start and the end are where a reader expects."""
    grid, solid = maze.grid, maze.solid or frozenset()
    plain = "".join(SOLID if square in solid else OPEN for square in grid.squares)
    marks = dict.fromkeys(maze.goals, END) | {maze.start: ROBOT}
    if (maze.start, maze.goals) == (_bottom_left_opening(grid, plain), centre(grid) - solid):
        marks = {}
    elif maze.start in maze.goals:
        raise InputError("a block grid cannot mark one square as both the start and the end")
    cells = "".join(marks.get(square, cell) for square, cell in enumerate(plain))
    return "\n".join(cells[start : start + grid.width] for start in grid.squares[:: grid.width])


def read(text: str) -> Maze:
    lines = filled_lines(text)
    if _is_picture(lines):
        return _maze(_picture_rows(lines))
    rows = array_rows(text)
    if 2 * sum(_bits_in(row.text) for row in rows) > _bits_in(without_comments(text)):
        return _maze([_digits(row) for row in rows])
    lines = [Line(n, code) for n, line in lines if (code := re.split("#|//", line)[0].strip())]
    title = as_title(lines.pop(0).text) if len(lines) > 1 and _WORD.search(lines[0].text) else ""
    return replace(_maze([_digits(line) for line in lines]), title=title)


def _bits_in(text: str) -> int:
    """Most of them are inside the brackets if it is an array, and not if a title has brackets."""
    return text.count(OPEN) + text.count(SOLID)


def _digits(row: Line) -> Line:
    cells = _SEPARATORS.sub("", row.text).upper()
    for cell in cells:
        if cell not in _MEANINGS:
            raise InputError(f"{row.place}: expected 0 (open) or 1 (solid), found {quoted(cell)}")
    return Line(row.number, "".join(_MEANINGS[cell] for cell in cells))


def _is_picture(lines: list[Line]) -> bool:
    return sum(map(_is_picture_row, lines)) * 2 > len(lines)


def _is_picture_row(line: Line) -> bool:
    text = line.text.expandtabs()
    number = _ROW_NUMBER.match(text)
    body = text[number.end() :] if number else text
    return bool(_PICTURE_ROW.fullmatch(body)) and not _LETTERS_ALONE.fullmatch(body)


def _picture_rows(lines: list[Line]) -> list[Line]:
    """The squares of a drawn maze, without the headings and numbers around it."""
    lines = [Line(number, text.expandtabs().upper()) for number, text in lines]
    drawn = [index for index, line in enumerate(lines) if _is_picture_row(line)]
    number = _ROW_NUMBER.match(lines[drawn[0]].text)
    rows = lines[drawn[0] : drawn[-1] + 1]
    margin = number.end() if number else min(len(t) - len(t.lstrip()) for _, t in rows)
    width = max(len(text) for _, text in rows)
    rows = [Line(n, text.ljust(width)[margin:]) for n, text in rows]
    for row in rows:
        if not _PICTURE_ROW.fullmatch(row.text):
            stray = _PICTURE_ROW.sub("", row.text)[0]
            raise InputError(f"{row.place}: {quoted(stray)} is not a square of the maze")
    _check_blank_rows(rows)
    is_spaced = not any(text[1::2].strip() for _, text in rows)  # as print(*row) writes it
    doubled = number or is_spaced or all(_is_doubled(text) for _, text in rows)
    return [Line(n, "".join(_LOOKS[c] for c in text[:: 2 if doubled else 1])) for n, text in rows]


def _check_blank_rows(rows: list[Line]) -> None:
    """Where a space is an open square and the sides are open, a blank line might be a row."""
    gaps = {after.number: after.number - before.number for before, after in pairwise(rows)}
    if any(row.text.startswith(" ") for row in rows) and len(set(gaps.values())) > 1:
        raise InputError(
            f"line {max(gaps, key=gaps.__getitem__) - 1}: it is blank, which may or may not be "
            "a row of open squares; delete it, or fill it with dots"
        )


def _is_doubled(text: str) -> bool:
    """Whether each square is two characters wide, as on the text screen."""
    pairs = zip(text[::2], text[1::2].ljust(len(text[::2])), strict=True)
    return all(second == (first if first in SOLID_LOOKS else " ") for first, second in pairs)


def _maze(rows: list[Line]) -> Maze:
    rows = [row for row in rows if row.text]
    if len(rows) < 2:
        raise InputError("expected a maze: two or more rows of 0 (open) and 1 (solid)")
    width = Counter(len(row.text) for row in rows).most_common(1)[0][0]
    for index, row in enumerate(rows):
        if len(row.text) != width:
            raise InputError(
                f"{row.place}: row {index} has {len(row.text)} squares, but others have {width}"
            )
    size = Grid.build(width, len(rows))
    cells = "".join(row.text for row in rows)
    solid, robots, ends = (
        [square for square, cell in enumerate(cells) if cell == kind]
        for kind in (SOLID, ROBOT, END)
    )
    if len(robots) > 1:
        with located(rows[robots[1] // width].place):
            raise InputError("a second start is marked")
    start = robots[0] if robots else _bottom_left_opening(size, cells)
    return Maze.of_blocks(size, solid, start, ends or _open_middle(size, cells))


def _bottom_left_opening(size: Grid, cells: str) -> Square:
    for row_start in reversed(size.squares[:: size.width]):
        if (square := cells.find(OPEN, row_start, row_start + size.width)) >= 0:
            return square
    raise InputError("the maze has no open square to start on")


def _open_middle(size: Grid, cells: str) -> list[Square]:
    middle = sorted(centre(size))
    if ends := [square for square in middle if cells[square] != SOLID]:
        return ends
    raise InputError(
        f"the middle square, {size.name(middle[0])}, is solid; open it, or mark the end with E"
    )
