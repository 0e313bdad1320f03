"""Every grid in a text, in plain lines or in a program, that may be the maze."""

from collections.abc import Sequence
from functools import lru_cache

from engine.formats import foreign
from engine.formats.text import UNDECODED
from engine.maze.formats import source_code
from engine.maze.formats.blocks import in_code, in_lines
from engine.maze.formats.blocks.symbols import WALLS
from engine.maze.formats.blocks.table import BLANK, SymbolTable
from engine.maze.formats.marks import SURE

# Bare lines in a program must make a grid this large, or a box in a comment could pass for one.
SMALLEST_SIDE_IN_A_PROGRAM = 5


@lru_cache(maxsize=1)
def tables(text: str) -> Sequence[SymbolTable]:
    """Returns the different grids that may be mazes, in order, or else the largest grid.

    Bytes that did not decode are blanks, unless they are the only walls.
    """
    text = source_code.with_whole_numbers(text)
    blanked = text.replace(UNDECODED, BLANK)
    if blanked != text and any(_has_walls(table) for table in tables(blanked)[:1]):
        return tables(blanked)
    in_program = [t for t in in_code.tables(text) if may_be_a_maze(t) or _is_numeric(t)]
    taken = {line for table in in_program for line in table.lines}
    least = SMALLEST_SIDE_IN_A_PROGRAM if foreign.is_program(text) else 0
    bare = [
        table
        for table in in_lines.tables(in_lines.lines_of(text))
        if taken.isdisjoint(table.lines) and min(table.width, len(table.rows)) >= least
        if is_plain(table) or (table.is_like_a_maze and _is_even(table)) or _is_numeric(table)
    ]
    found = sorted([*in_program, *bare], key=lambda table: table.lines[0])
    mazes = {(t.width, *t.cells): t for t in reversed(found) if may_be_a_maze(t)}
    if not mazes:
        return sorted(found, key=lambda table: -len(table.cells))[:1]
    return [table for table in found if mazes.get((table.width, *table.cells)) is table]


def may_be_a_maze(table: SymbolTable) -> bool:
    """Two rows are enough if the symbols are our own, but two rows of two are coordinates."""
    is_low = len(table.rows) == 2 < table.width and len(table.counts) > 1
    return table.is_like_a_maze or (is_low and is_plain(table))


def _has_walls(table: SymbolTable) -> bool:
    return any(symbol.upper() in WALLS for symbol, _ in table.counts.most_common(2))


def is_plain(table: SymbolTable) -> bool:
    """Whether a table has only our own symbols, and so is a maze however small or bare it is."""
    return table.width > 1 and {s.upper() for s in table.counts} <= {*"01 .#*█", *SURE}


def _is_numeric(table: SymbolTable) -> bool:
    return table.width > 2 and all(symbol.isdigit() for symbol in table.counts)


def _is_even(table: SymbolTable) -> bool:
    """Whether most rows are filled at both ends, or there are walls.

    This tells a grid from stray lines of punctuation, which are square only once they are padded.
    """
    filled = sum(row.symbols[-1:] != BLANK and row.symbols[:1] != BLANK for row in table.rows)
    return 2 * filled > len(table.rows) or _has_walls(table)
