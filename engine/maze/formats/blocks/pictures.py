"""Rows with a character or two for each square, where a space may be one."""

from collections.abc import Sequence
from itertools import pairwise

from engine.maze.formats.blocks.table import BLANK, SymbolRow, SymbolTable
from engine.maze.formats.marks import BLOCKS
from engine.messages import msg


def table(rows: Sequence[SymbolRow], *, keeps_margin: bool) -> SymbolTable:
    """Makes a table of a picture's rows.

    A margin of spaces is indentation, unless quotes or row numbers show where the rows begin, in
    which case `keeps_margin` is set.
    """
    texts = ["".join(row.symbols) for row in rows]
    margin = min(len(text) - len(text.lstrip()) for text in texts)
    if not keeps_margin:
        texts = [text[margin:] for text in texts]
    width = max(map(len, texts))
    padded = [text.ljust(width) for text in texts]
    step = 2 if _is_two_wide(padded) else 1
    if BLANK in "".join(text[::step] for text in texts) and not _lacks_a_square(texts, step):
        texts = padded  # editors trim the open squares at the end of a line
    squares = [SymbolRow(row.line, text[::step]) for row, text in zip(rows, texts, strict=True)]
    return SymbolTable(squares, fault="" if keeps_margin else _blank_line(squares))


def _lacks_a_square(texts: Sequence[str], step: int) -> bool:
    """Whether a maze is walled all round, but has a row that is one square short.

    Filling that row out would make a gap that nothing can reach, so it has lost a square elsewhere.
    """
    rows = [text[::step].rstrip() for text in texts]
    width, wall = len(rows[0]), rows[0][-1:]
    is_walled = rows[0] == rows[-1] == wall * width and all(row.endswith(wall) for row in rows)
    return is_walled and {len(row) for row in rows} == {width, width - 1}


def _is_two_wide(texts: Sequence[str]) -> bool:
    """Whether each square is two characters wide.

    That is how print(*row) writes squares, and how the text screen does, with each wall doubled.
    """
    pairs = {pair for text in texts for pair in zip(text[::2], text[1::2] + BLANK, strict=False)}
    doubled = {first for first, second in pairs if second != BLANK}
    if any(second != (first if first in doubled else BLANK) for first, second in pairs):
        return False
    return not doubled or (len(doubled) == 1 and len(pairs) > 1) or doubled <= BLOCKS


def _blank_line(rows: Sequence[SymbolRow]) -> str:
    """Returns a fault if a blank line might be a row, and otherwise "".

    It might be one where a space is an open square and the sides are open.
    """
    gaps = {after.line: after.line - before.line for before, after in pairwise(rows)}
    if sum(row.symbols[:1] == BLANK for row in rows) and len(set(gaps.values())) > 1:
        return msg(
            "line {line}: it is blank, which may or may not be a row of open squares; "
            "delete it, or fill it with dots",
            line=max(gaps, key=gaps.__getitem__) - 1,
        )
    return ""
