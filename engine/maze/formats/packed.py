"""A byte a cell, column by column: as a binary file, or as a C array of hex values."""

import math
import re
from collections.abc import Sequence

from engine.errors import InputError, quoted
from engine.formats import foreign
from engine.formats.reading import Source
from engine.formats.registry import Likeness
from engine.maze.formats import cells
from engine.maze.formats.source_code import without_comments
from engine.maze.model import Maze
from engine.messages import msg

BINARY = msg("the binary format")
SIDES = (16, 32)
ALL_WALLS = 0xF
FEWEST_VALUES = 64  # A shorter array is one of the program's other tables.
MOST_ARRAYS = 200

_WALL_BYTES = bytes(range(ALL_WALLS + 1))
_HEX = re.compile(r"0x[0-9a-f]{1,8}", re.IGNORECASE)
_ARRAY = re.compile(r"\{\s*+0x", re.IGNORECASE)


def likeness_of_binary(source: Source) -> Likeness:
    """A file is binary if over nine bytes in ten are wall bits, which no text comes near."""
    data = source.binary
    is_binary = data.strip() and len(data.translate(None, _WALL_BYTES)) * 10 < len(data)
    return Likeness.SIGNATURE if is_binary else Likeness.NONE


def likeness_of_array(source: Source) -> Likeness:
    """Only many values in hex are a sure sign of this format, since any program may have a few."""
    if not (_ARRAY.search(source.text) and _ARRAY.search(code := without_comments(source.text))):
        return Likeness.NONE
    if len(_HEX.findall(code)) >= FEWEST_VALUES:
        return Likeness.SIGNATURE
    return Likeness.NONE if foreign.is_program(code) else Likeness.FAINT


def read_binary(values: Sequence[int]) -> Maze:
    side = math.isqrt(len(values))
    if side not in SIDES or side * side != len(values):
        raise InputError(
            msg("it has {count:,} values; a maze has 256, or 1,024 if 32 by 32", count=len(values))
        )
    bits = {divmod(index, side): value for index, value in enumerate(values)}
    for cell, value in bits.items():
        if value > ALL_WALLS:
            raise InputError(
                msg(
                    "cell {cell} has the value {value}; walls run from 0 to 0xf",
                    cell=cell,
                    value=hex(value),
                )
            )
    return cells.maze_of(bits)


def arrays(text: str) -> list[tuple[int, int]]:
    """Returns the line of each array of walls, and where it begins in the code."""
    code, found, end = without_comments(text), {}, 0
    for opening in _ARRAY.finditer(code):
        if opening.start() >= end:
            body = code[opening.start() :].partition(";")[0]
            end = opening.start() + len(body)
            line = code.count("\n", 0, opening.start()) + 1
            found[line, opening.start()] = len(_HEX.findall(body))
        if len(found) == MOST_ARRAYS:
            break
    large = [array for array, count in found.items() if count >= FEWEST_VALUES]
    return large or [*found][:1]


def read_array(text: str, start: int) -> Maze:
    code = without_comments(text)
    first_line = code.count("\n", 0, start) + 1
    body = code[start:].partition(";")[0]
    if "}" not in body:
        raise InputError(
            msg("line {line}: the array is cut short; it is never closed", line=first_line)
        )
    values = []
    for number, line in enumerate(body.rpartition("}")[0].split("\n"), first_line):
        for word in re.findall(r"[^\s,{}]+", line):
            if not _HEX.fullmatch(word):
                raise InputError(
                    msg(
                        "line {line}: expected a value such as 0x0E, found {text}",
                        line=number,
                        text=quoted(word),
                    )
                )
            values.append(int(word, 16))
    return read_binary(values)


def write_binary(maze: Maze, form: str = BINARY) -> bytes:
    width, height = maze.grid.width, maze.grid.height
    if width != height or width not in SIDES:
        raise InputError(
            msg(
                "{format} holds 16 by 16 or 32 by 32 cells, not {width} by {height}",
                format=form,
                width=width,
                height=height,
            )
        )
    return bytes(cells.bits_of(maze, form).values())


def write_array(maze: Maze) -> str:
    values, side = write_binary(maze, msg("a C array")), maze.grid.width
    columns = (values[start : start + side] for start in range(0, len(values), side))
    lines = ("".join(f" 0x{value:02X}," for value in column) for column in columns)
    return "\n".join(["unsigned char maze[] = {", *lines, "};"])
