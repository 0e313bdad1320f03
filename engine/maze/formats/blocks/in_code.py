"""Finding grids in a program or in JSON, without knowing its language.

A grid is a series of lists, or of strings, with the same text between each and the next. That text
is a comma in a nested array, and something like `); maze.add(` where rows are added one by one.
"""

import heapq
import re
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, islice, pairwise
from typing import NamedTuple

from engine.formats.text import Line
from engine.maze.formats import source_code
from engine.maze.formats.blocks import in_lines
from engine.maze.formats.blocks.table import (
    MOST_GRIDS,
    MOST_ROWS,
    SMALLEST_SIDE,
    UNWRITTEN,
    SymbolRow,
    SymbolTable,
    symbol_of,
    usual_width,
)
from engine.messages import msg

MOST_PIECES = 40_000  # At most this many lists, and this many strings, are looked at.
NEARBY = 200  # the characters beside a grid that are searched for its name or brackets
SIDES_OF_A_CELL = 4

_LIST = re.compile(
    rf"""{source_code.STRING}|[\[{{(](?P<items>(?:{source_code.STRING}|[^][{{}}()"'])*+)[]}})]"""
)
_ITEM = re.compile(rf"""{source_code.STRING}|[^\s,;"']+""")
_FILLER = re.compile(r"[\s,+\\\d]+")
_INDEX = re.compile(r"\[(\d{1,3})(?:, ?:)?\](?:\[:\])? *+[=,][^\n;=,]*+\Z")  # as in `maze[2] = `
_LINE_END = re.compile(r"(?:\\r)?\\n")


class _Piece(NamedTuple):
    start: int
    end: int
    text: str  # what is inside its brackets or quotes


def tables(text: str) -> list[SymbolTable]:
    code = _Code(source_code.unescaped(source_code.without_comments(text)))
    return [*_unless_cells([*code.nested()]), *code.flat(), *_unless_cells([*code.quoted()])]


def _unless_cells(found: list[SymbolTable]) -> list[SymbolTable]:
    """Faults nameless tables four wide, each of which is one row of cells with their four sides."""
    are_cells = all(table.width == SIDES_OF_A_CELL for table in found[:SMALLEST_SIDE])
    if len(found) < SMALLEST_SIDE or not are_cells or any(table.name for table in found[1:3]):
        return found
    fault = msg(
        "{place}: it lists each cell's walls, in an order that it does not say",
        place=found[0].place,
    )
    return [replace(table, fault=fault) for table in found]


class _Code:
    def __init__(self, code: str) -> None:
        self._code = code
        self._line_ends = [found.start() for found in re.finditer("\n", code)]
        lists = islice((found for found in _LIST.finditer(code) if found["items"]), MOST_PIECES)
        self._lists = [_Piece(*f.span(), f["items"]) for f in lists if self._is_data(f)]

    def nested(self) -> Iterator[SymbolTable]:
        for series in self._series(self._lists):
            rows = [SymbolRow(self._line(row.start), _symbols(row.text)) for row in series]
            width = usual_width(rows)
            if self._code[series[0].start] == "{":  # C fills the rest of a row with zeros
                rows = [SymbolRow(n, row * width if row == ["0"] else row) for n, row in rows]
            yield self._named(SymbolTable(rows), series)

    def flat(self) -> Iterator[SymbolTable]:
        """Finds grids that are one list, with line ends or semicolons between the rows."""
        for piece in heapq.nlargest(MOST_GRIDS, self._lists, key=lambda piece: len(piece.text)):
            lines = enumerate(piece.text.split("\n"), self._line(piece.start))
            parts = (SymbolRow(n, _symbols(part)) for n, line in lines for part in line.split(";"))
            rows = [row for row in parts if row.symbols]
            is_block_of_code = ";" in piece.text[-3:] or "=" in piece.text
            if len(rows) > 1 and not is_block_of_code:
                doubts = () if ";" in piece.text else (msg("the array is one flat list"),)
                yield SymbolTable(rows, self._name(piece.start), doubts=doubts)

    def quoted(self) -> Iterator[SymbolTable]:
        """Finds grids that are a string for each row, or one string of several lines."""
        every = re.finditer(source_code.STRING, self._code)
        long = (f for f in every if len(f[0]) - 2 >= SMALLEST_SIDE)
        strings = [
            _Piece(*found.span(), source_code.contents(found[0]))
            for found in islice(long, MOST_PIECES)
            if not self._code.startswith(":", found.end())  # A string before a colon is a key.
        ]
        whole = [s for s in strings if "\n" in _LINE_END.sub("\n", s.text).strip("\n")]
        for string in heapq.nlargest(MOST_GRIDS, whole, key=lambda piece: len(piece.text)):
            above = "\n" * (self._line(string.start) - 1)
            lines = in_lines.lines_of(above + _LINE_END.sub("\n", string.text).removeprefix("\\"))
            for table in in_lines.tables(lines):
                yield replace(table, name=self._name(string.start), title="")
        for series in self._series(strings):
            lines = [Line(self._line(s.start), _LINE_END.sub("", s.text)) for s in series]
            for table in in_lines.tables(lines, are_quoted=True):
                yield self._named(replace(table, title=""), series)

    def _is_data(self, found: re.Match[str]) -> bool:
        """Whether brackets hold data. An index, a size or a call's arguments follow a name."""
        before = self._code[max(found.start() - 1, 0) : found.start()]
        if found[0][0] == "{" or before in ("", ",", " ", "[", "\n"):
            return ":" not in found["items"]
        return not (before.isalnum() or before in "_])")

    def _series(self, pieces: Sequence[_Piece]) -> Iterator[list[_Piece]]:
        runs = []
        for glue, run in groupby(pairwise(pieces), lambda pair: self._glue(*pair)):
            pairs = list(run)
            if len(pairs) > 1 or not glue:
                runs.append([pairs[0][0], *(after for _, after in pairs[:MOST_ROWS])])
        yield from heapq.nlargest(MOST_GRIDS, runs, key=lambda run: run[-1].end - run[0].start)

    def _glue(self, before: _Piece, after: _Piece) -> str:
        return _FILLER.sub("", self._code[before.end : after.start])

    def _named(self, table: SymbolTable, series: Sequence[_Piece]) -> SymbolTable:
        name, fault = self._name(series[0].start), table.fault or self._gap(series)
        before = (self._code[max(piece.start - NEARBY, 0) : piece.start] for piece in series)
        indexes = [int(found[1]) for text in before if (found := _INDEX.search(text))]
        if len(indexes) < len(series):
            return replace(table, name=name, fault=fault)
        if indexes != list(range(indexes[0], indexes[0] + len(series))):
            fault = msg(
                "{place}: the rows are assigned out of order, or some are left out",
                place=table.place,
            )
        above = [SymbolRow(table.rows[0].line, UNWRITTEN * table.width)] * indexes[0]
        return replace(table, rows=[*above, *table.rows], name=name, fault=fault, is_indexed=True)

    def _gap(self, series: Sequence[_Piece]) -> str:
        """Why the rows found are not the whole of their array, if they are not."""
        for piece in series:
            if re.match(r" ?\*", self._code[piece.end : piece.end + 2]):
                return msg(
                    "line {line}: this row is not written out in full", line=self._line(piece.end)
                )
        if self._glue(*series[:2]):
            return ""
        start, end = series[0].start, series[-1].end
        before = self._code[max(start - NEARBY, 0) : start].rstrip()
        after = self._code[end : end + NEARBY].lstrip(", \t\n")
        is_enclosed = before.endswith(("[", "{"))
        if is_enclosed and not re.search(r"[]}]", self._code[end:]):
            return msg(
                "line {line}: the array is cut short; it is never closed", line=self._line(start)
            )
        if is_enclosed and not after.startswith(("]", "}")):
            return msg(
                "line {line}: what follows this row is not a row written out in full",
                line=self._line(end),
            )
        if before.endswith(",") and after.startswith(("]", "}")):
            return msg(
                "line {line}: what is above this row is not a row written out in full",
                line=self._line(start),
            )
        return ""

    def _name(self, offset: int) -> str:
        before = self._code[max(offset - NEARBY, 0) : offset]
        name = re.search(r"""\b(\w++)["']?(?:\[[^]]*+\])*+\s*+[=:][^=:;]*+$""", before)
        return name[1] if name and not re.search(r"[]}]\s*+,", name[0]) else ""

    def _line(self, offset: int) -> int:
        return bisect_left(self._line_ends, offset) + 1


def _symbols(items: str) -> list[str]:
    return [symbol_of(item) for item in _ITEM.findall(items)]
