"""Roboyard levels: `board:W,H;`, then an entry such as `h3,0;` for each wall, target and robot."""

import re
from collections import defaultdict
from collections.abc import Iterator

from engine.errors import InputError, located, quoted
from engine.formats.reading import Reading
from engine.formats.text import Line, filled_lines
from engine.grid import Direction, Grid, Square, Wall
from engine.messages import msg
from engine.ricochet.board import COLOURS, check_size
from engine.ricochet.formats import coloured
from engine.ricochet.rules import Puzzle, RicochetGame

ANY_COLOUR = "multi"

_COLOURS = {colour[0]: colour for colour in (*COLOURS, ANY_COLOUR)}
_SIZE = r"(?i)board\s?:\s?(\d{1,9})\s?,\s?(\d{1,9})"
_ENTRY = r"(?:m?([hv])|([tr])(?:arget_|obot_)?([rgbysm])[a-z]*)(\d{1,9}),(\d{1,9})"
_NOT_THE_PUZZLE = ("solution:", "num_moves:")


def is_in(text: str) -> bool:
    return bool(re.search(_SIZE + r"\s?;", text) or re.search(r"(?:[hv]\d+,\d+;\s*+){3}", text))


def read(text: str) -> Reading[RicochetGame]:
    size, *entries = _entries(text)
    with located(size.place):
        width, height = map(int, re.findall(r"\d+", size.text))
        check_size(width, height)
    grid = Grid.build(width, height)
    walls: list[Wall] = []
    pieces: dict[str, list[coloured.Piece]] = defaultdict(list)
    for entry in entries:
        with located(entry.place):
            if not (parts := re.fullmatch(_ENTRY, entry.text)):
                raise InputError(
                    msg("expected an entry such as h3,0, found {found}", found=quoted(entry.text))
                )
            axis, kind, letter, x, y = parts.groups()
            if axis:
                walls.append(_wall(grid, axis, int(y), int(x)))
            else:
                colour = None if _COLOURS[letter] == ANY_COLOUR else _COLOURS[letter]
                pieces[kind].append(coloured.Piece(colour, _square(grid, int(y), int(x))))
    return coloured.reading(Grid.build(width, height, walls), pieces["r"], pieces["t"])


def write(puzzle: Puzzle) -> str:
    if puzzle.turn_rule:
        raise InputError(
            msg("a Roboyard level has no place for the turn rule; switch it off first")
        )
    grid, (scorer, goal) = puzzle.board.grid, puzzle.goal

    def entry(kind: str, square: Square) -> str:
        row, column = grid.row_column(square)
        return f"{kind}{column},{row};"

    def walled(side: Direction) -> list[Square]:
        return [square for square in grid.squares if grid.is_walled(square, side)]

    return "\n".join(
        [
            f"board:{grid.width},{grid.height};",
            *(entry("h", square) for square in walled(Direction.UP)),
            *(f"h{column},{grid.height};" for column in range(grid.width)),
            *(entry("v", square) for square in walled(Direction.LEFT)),
            *(f"v{grid.width},{row};" for row in range(grid.height)),
            entry(f"t{(ANY_COLOUR if scorer is None else COLOURS[scorer])[0]}", goal),
            *(entry(f"r{COLOURS[n][0]}", square) for n, square in enumerate(puzzle.robots)),
        ]
    )


def _entries(text: str) -> Iterator[Line]:
    """Yields the entries, the size first.

    Lines above it are a heading, unless they hold entries.
    """
    sizes = list(re.finditer(_SIZE, text))
    if len(sizes) != 1:
        raise InputError(
            msg("expected one size such as board:12,14; found {found}", found=len(sizes))
        )
    before, after = text[: sizes[0].start()], text[sizes[0].end() :]
    yield Line(before.count("\n") + 1, sizes[0][0])
    lines = [line for line in filled_lines(before) if line.text.endswith(";")]
    for number, line in lines + filled_lines("\n" * before.count("\n") + after):
        for entry in "".join(line.lower().partition("#")[0].split()).split(";"):
            if entry and not entry.startswith(_NOT_THE_PUZZLE):
                yield Line(number, entry)


def _wall(grid: Grid, axis: str, row: int, column: int) -> Wall:
    """Returns the wall for an entry.

    An `h` wall is above its square and a `v` wall to its left, so the entries for the far rim are
    just off the board.
    """
    if axis == "h" and row == grid.height:
        return _square(grid, row - 1, column), Direction.DOWN
    if axis == "v" and column == grid.width:
        return _square(grid, row, column - 1), Direction.RIGHT
    return _square(grid, row, column), Direction.UP if axis == "h" else Direction.LEFT


def _square(grid: Grid, row: int, column: int) -> Square:
    if not grid.contains(row, column):
        raise InputError(
            msg(
                "{column},{row} is off a board of {width} by {height}",
                column=column,
                row=row,
                width=grid.width,
                height=grid.height,
            )
        )
    return grid.square(row, column)
