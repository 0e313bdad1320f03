"""Finding grids in plain lines, among titles, sizes, coordinates and other grids."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import chain, groupby, pairwise, starmap

from engine.errors import quoted
from engine.formats.text import Line, as_title, filled_lines
from engine.maze.formats.blocks import outline, pictures, splitting
from engine.maze.formats.blocks.table import (
    BLANK,
    LONGEST_ROW,
    MOST_GRIDS,
    SMALLEST_SIDE,
    Pair,
    SymbolRow,
    SymbolTable,
    usual_width,
)
from engine.maze.formats.marks import SURE
from engine.messages import msg

MAIN_SYMBOL_SHARE = 0.08

_NUMBERS = re.compile(r"[ (\[]*+\d{1,3}(?:[\sx×,;()\[\]]++\d{1,3}){0,5}[\s,;)\]]*+", re.IGNORECASE)
_WORD = re.compile(r"[^\W\d_]{3}")


def lines_of(text: str) -> list[Line]:
    """The filled lines, and any blank one that is a row of open squares."""
    lines, numbered = filled_lines(text), enumerate(text.split("\n"), 1)
    for _, alike in groupby(numbered, lambda line: _shape(line[1])):
        run = list(starmap(Line, alike))
        filled = [line for line in run if line.text.strip()]
        drawn = "".join(line.text for line in filled)
        has_no_other_floor = BLANK in drawn.expandtabs() or len(set(drawn)) == 1
        if len(run) > len(filled) > 1 and "0" not in drawn and has_no_other_floor:
            lines += [line for line in run if line.text.isspace() and _is_row(line, filled)]
    return sorted(lines)


def _shape(text: str) -> tuple[str, int]:
    """Returns what the rows of one grid share: their count of tabs, or else their length."""
    tabs = text.count("\t")
    return ("tabs", tabs) if tabs else ("length", len(text))


def _is_row(blank: Line, filled: Sequence[Line]) -> bool:
    """Whether a blank line as long as the filled lines is a row of the grid.

    Between them it is. Outside them, it is a row only if no wall shuts it out.
    """
    if filled[0] < blank < filled[-1]:
        return True
    edge = (filled[0] if blank < filled[0] else filled[-1]).text
    cells = edge.split("\t") if "\t" in edge else edge
    wall = max(Counter(cell for cell in cells if cell.strip()).values())
    return wall < outline.SOLID_SHARE * len(cells)


def tables(lines: list[Line], *, are_quoted: bool = False) -> list[SymbolTable]:
    """Finds the grids in some lines.

    Quoted lines are a program's strings, where every space counts.
    """
    lines = [Line(number, text[:LONGEST_ROW]) for number, text in lines]
    if not are_quoted:
        lines = splitting.without_comments(lines)
    lines, is_numbered = splitting.without_numbering(lines)
    if len(lines) < 2:
        return []
    sheet = _Sheet(lines, is_exact=are_quoted or is_numbered)
    runs = sorted(sheet.runs(), key=len, reverse=True)[:MOST_GRIDS]
    return [sheet.table(run) for run in runs if len(run) > 1]


class _Sheet:
    """Lines, and the symbols that each would hold as a row. A run is a list of lines' indexes."""

    def __init__(self, lines: list[Line], *, is_exact: bool) -> None:
        self._lines, self._is_exact = lines, is_exact
        self._split = splitting.splitter(lines)
        split = str.expandtabs if self._split is None else self._split
        self._rows = [SymbolRow(n, split(text)) for n, text in lines]
        self._is_prose = [splitting.is_prose(line.text) for line in lines]
        plain = [
            row for row, is_prose in zip(self._rows, self._is_prose, strict=True) if not is_prose
        ]
        wide = [row for row in plain if len(row.symbols) >= SMALLEST_SIDE]
        self._width = usual_width(wide or plain or self._rows)
        counts = Counter(chain.from_iterable(row.symbols for row in plain or self._rows))
        self._main = {symbol for symbol, _ in counts.most_common(2)} | {
            symbol for symbol, count in counts.items() if count > MAIN_SYMBOL_SHARE * counts.total()
        }
        self._is_row = list(map(self._holds_a_row, range(len(lines))))

    def runs(self) -> Iterator[list[int]]:
        """Yields each grid's run.

        A blank line or a line of text parts two grids only if both look whole.
        """
        pieces: list[list[int]] = []
        for index in (index for index, is_row in enumerate(self._is_row) if is_row):
            if pieces and self._follows(pieces[-1][-1], index):
                pieces[-1].append(index)
            else:
                pieces.append([index])
        run = [*pieces[0]] if pieces else []
        for before, after in pairwise(pieces):
            if self._are_apart(before, after):
                yield run
                run = []
            run += after
        yield run

    def table(self, run: list[int]) -> SymbolTable:
        body = self._without_numbers_at_the_ends(run)
        table = self._shaped(body)
        numbers = self._numbers_beside(body)
        sized = self._sized(table, numbers)
        # The lines that were taken for numbers are rows that have been cut short.
        if sized is None and body != run and len(numbers) != 4:
            body, table = run, self._shaped(run)
            numbers = self._numbers_beside(body)
        return self._with_surroundings(table, body, numbers)

    def _holds_a_row(self, index: int) -> bool:
        text, symbols = self._lines[index].text, self._rows[index].symbols
        filled = [symbol for symbol in symbols if symbol != BLANK]
        main = sum(map(self._main.__contains__, filled))
        fits = len(symbols) == self._width
        is_walled = main > 1 and filled[0] == filled[-1] and filled[0] in self._main
        if not main and re.search("[A-Z][a-z]", text):
            return False  # This is a title, however short it is.
        if self._is_prose[index] and main < len(filled):
            return fits and (2 * main >= len(filled) or is_walled)
        if _NUMBERS.fullmatch(text) and not (fits and main):
            is_broken_up = len(re.findall(r"\d+", text)) > 1 and re.search(r"\d\d", text)
            return main == len(filled) and not is_broken_up
        marks = sum(symbol.upper() in SURE for symbol in set(filled) - self._main)
        is_plausible = fits and (is_walled or not _WORD.search(text))
        return is_plausible or 2 * (main + min(marks, 2)) >= len(filled)

    def _follows(self, before: int, after: int) -> bool:
        is_next = self._lines[after].number == self._lines[before].number + 1
        return after == before + 1 and (is_next or self._is_exact)

    def _are_apart(self, before: list[int], after: list[int]) -> bool:
        upper, lower = ([self._rows[index] for index in piece] for piece in (before, after))
        is_other_width = usual_width(upper) != usual_width(lower)
        # Where the side is open, the blank line may itself be a row.
        has_open_side = any(row.symbols[:1] == BLANK for row in (*upper, *lower))
        if min(len(upper), len(lower)) < (SMALLEST_SIDE if has_open_side else 2):
            return is_other_width and after[0] > before[-1] + 1
        return is_other_width or not _share_a_rim(upper, lower)

    def _without_numbers_at_the_ends(self, run: list[int]) -> list[int]:
        """Drops lines of numbers from a run's ends.

        A line such as '1 1' may give the start, though it is made of the grid's own symbols.
        """
        width = usual_width([self._rows[index] for index in run])
        rows = [
            index
            for index in run
            if len(self._rows[index].symbols) == width
            or not _NUMBERS.fullmatch(self._lines[index].text)
        ]
        return [index for index in run if rows[0] <= index <= rows[-1]]

    def _shaped(self, run: list[int]) -> SymbolTable:
        rows = [self._rows[index] for index in run]
        if self._split is None:
            return pictures.table(rows, keeps_margin=self._is_exact)
        return SymbolTable(splitting.squared_off(rows))

    def _beside(self, run: list[int]) -> tuple[list[int], list[int]]:
        """Returns the lines of numbers above a run and those below it, nearest first."""

        def numeric(indexes: range) -> Iterator[int]:
            for index in indexes:
                if not _NUMBERS.fullmatch(self._lines[index].text):
                    return
                yield index

        return [*numeric(range(run[0] - 1, -1, -1))], [
            *numeric(range(run[-1] + 1, len(self._rows)))
        ]

    def _numbers_beside(self, run: list[int]) -> list[tuple[int, int]]:
        """Returns the numbers beside a run, each after its line's number.

        Numbers between two grids belong to the lower.
        """
        above, below = self._beside(run)
        if below and any(self._is_row[below[-1] + 1 :]):
            below = []
        lines = [self._lines[index] for index in (*reversed(above), *below)]
        return [(n, int(word)) for n, text in lines for word in re.findall(r"\d+", text)]

    def _sized(self, table: SymbolTable, numbers: list[tuple[int, int]]) -> int | None:
        """Counts the numbers that give the size, with any count of mazes that comes before it.

        Returns None if they give no size.
        """
        values, sides = [value for _, value in numbers], sorted((len(table.rows), table.width))
        for end in (2, 3):
            if sorted(values[end - 2 : end]) == sides:
                return end
        return 1 if values[:1] and values[0] in sides and len(values) % 2 else None

    def _with_surroundings(
        self, table: SymbolTable, run: list[int], numbers: list[tuple[int, int]]
    ) -> SymbolTable:
        fault, doubts = table.fault, []
        used = self._sized(table, numbers)
        rest = numbers[used or 0 :]
        if used is None and len(rest) in (2, 6) and rest[0][0] < table.rows[0].line:
            (line, first), (_, second) = rest[:2]
            if {first, second} & {len(table.rows), table.width} and min(
                first, second
            ) >= SMALLEST_SIDE:
                fault = msg(
                    "line {line} gives the size as {first} by {second}, but the grid has {rows} "
                    "rows of {width}",
                    line=line,
                    first=first,
                    second=second,
                    rows=len(table.rows),
                    width=table.width,
                )
        pairs = []
        if len(rest) == 4 or (len(rest) == 2 and used):
            pairs = [Pair(n, (a, b)) for (n, a), (_, b) in zip(rest[::2], rest[1::2], strict=True)]
        elif rest:
            doubts.append(msg("nothing says what the numbers on line {line} are", line=rest[0][0]))
        for before, after in pairwise(run):
            if after > before + 1:
                line, text = self._lines[before + 1]
                fault = msg(
                    "line {line}: {text} is not a row of the maze",
                    line=line,
                    text=quoted(text.strip()),
                )
        steps = Counter(b.line - a.line for a, b in pairwise(table.rows))
        if len(steps) > 1 and not self._is_exact and len(run) >= 2 * SMALLEST_SIDE:
            doubts.append(msg("there are gaps between the rows"))
        above, below = self._beside(run)
        first, after = min(run[:1] + above), max(run[-1:] + below) + 1
        for index in (first - 1, after):
            if 0 <= index < len(self._lines) and not _WORD.search(self._lines[index].text):
                line, text = self._lines[index]
                doubts.append(
                    msg("line {line}, {text}, may be a row", line=line, text=quoted(text.strip()))
                )
        has_title = first == 1 and "0" in table.counts and _WORD.search(self._lines[0].text)
        title = as_title(self._lines[0].text) if has_title else ""
        return replace(table, title=title, pairs=tuple(pairs), doubts=tuple(doubts), fault=fault)


def _share_a_rim(upper: Sequence[SymbolRow], lower: Sequence[SymbolRow]) -> bool:
    """Whether two pieces have a wall at the very top and bottom, but not where they meet."""
    wall = Counter(upper[0].symbols or BLANK).most_common(1)[0][0]
    top, above, below, bottom = (
        row.symbols.count(wall) >= max(len(row.symbols) - 2, 2)
        for row in (upper[0], upper[-1], lower[0], lower[-1])
    )
    return wall not in (BLANK, ".", "0") and top and bottom and not (above and below)
