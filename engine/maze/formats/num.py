"""The num format: a line of `X Y N E S W` for each cell."""

from dataclasses import replace

from engine.errors import InputError, located
from engine.formats.text import Line, as_title, filled_lines, whole_number, words_of
from engine.grid import DIRECTIONS
from engine.maze.formats import cells
from engine.maze.model import Maze
from engine.messages import msg

FIELDS = 6
MOST_PAIRS_IN_A_BLOCK_GRID = 10


def is_in(text: str) -> bool:
    """Whether the text is a num file.

    A block grid may be six wide too, but its first two columns do not name every cell once.
    """
    rows = [words_of(line.text) for line in _split_title(text)[1]]
    whole = [row for row in rows if len(row) == FIELDS]
    if len(whole) * 2 <= len(rows) or not all(word.isdigit() for word in whole[0]):
        return False
    places = {(x, y) for x, y, *_ in whole}
    xs, ys = ({place[axis] for place in places} for axis in (0, 1))
    if len(xs) == len(whole) and any(row[1:3] != ["0", "1"] for row in whole):
        return False  # These are numbered rows of blocks, and not a maze one cell high.
    if xs | ys <= {"0", "1"}:
        return ("0", "0") in places and len(rows) == len(places) == len(xs) * len(ys)
    is_nearly_whole = len(whole) - 1 <= len(places) >= len(xs) * len(ys) - 1
    return "0" in ys and (is_nearly_whole or len(places) >= MOST_PAIRS_IN_A_BLOCK_GRID)


def read(text: str) -> Maze:
    title, lines = _split_title(text)
    bits: dict[cells.Cell, int] = {}
    for line in lines:
        with located(line.place):
            numbers = [whole_number(word, msg("a number")) for word in words_of(line.text)]
            if len(numbers) != FIELDS:
                raise InputError(
                    msg("expected six numbers, X Y N E S W, found {count}", count=len(numbers))
                )
            x, y, *walls = numbers
            if max(walls) > 1:
                raise InputError(msg("a wall is 0 or 1, not {number}", number=max(walls)))
            if (x, y) in bits:
                raise InputError(msg("cell {cell} is listed twice", cell=(x, y)))
            bits[x, y] = sum(wall << side for side, wall in enumerate(walls))
    return replace(cells.maze_of(bits), title=title)


def write(maze: Maze) -> str:
    return "\n".join(
        " ".join(map(str, (*cell, *(bits >> side & 1 for side in DIRECTIONS))))
        for cell, bits in cells.bits_of(maze, "num").items()
    )


def _split_title(text: str) -> tuple[str, list[Line]]:
    lines = [line for line in filled_lines(text) if not line.text.lstrip().startswith(("#", "//"))]
    if lines and any(map(str.isalpha, set(lines[0].text))):
        is_column_heads = "".join(words_of(lines[0].text)).upper() == "XYNESW"
        return "" if is_column_heads else as_title(lines[0].text), lines[1:]
    return "", lines
