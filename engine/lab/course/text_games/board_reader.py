"""Finding the Ricochet boards in what a student's game wrote, and whether it names the goal."""

import re
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import NamedTuple

from engine.grid import Direction, Square, Wall
from engine.ricochet.formats.board_txt import SIDE

BARS = "|¦│┃║#█"
FLOORS = "-_=–—─━═#█"
CORNERS = "+├┣╠╟"
DOTS = ".·•∙⋅_"
FEWEST_DOTS = 4  # in a row; the rest of it may be robots and letters
WIDEST_GAP = 4  # lines from one row to the next, if the board is double-spaced

_MARK = re.compile(f"[^\\s{BARS}]")
_BAR = re.compile(f"[{BARS}]")
_FRAMED = re.compile(r"([*+:!X])(.*)\1")  # a row within a rim of something other than bars
_ROW_NUMBER = re.compile(r"\s*(?:\d{1,3}|[A-Pa-p])[:.)]?(?=\s)")

# These would name a 2 or an M that is not the goal: a sample move, a list, a title, an initial.
_DISTRACTIONS = re.compile(
    r"(?i:\b[1-4] ?[lurd]\b|\b\d+(?:(?:[ ,/]|\bor\b|\band\b)+\d+){2,}"
    r"|\b(?:program|project|assignment|homework|lab|section|version|week|part)[ #:]*\d+)"
    r"|\d[.:/-]\d+|\w[.'’]M\b|\b[Bb]y:? M\b"
)
_ROBOT = re.compile(r"(?i)\b(?:robot|bot|piece)\W*(?:(?:is|no|number|to move)\W*)?(?:2|two)\b")
_SQUARE = re.compile(
    r"(?i)(?:\b(?:to|onto|on|at|is|square|cell|letter|target|goal|destination|reach(?:es)?|marked)"
    r"\W+|[>→]\W*)M\b|\bM\W+(?:is|marks)\b"
)
# Japanese has no spaces, so in these two a word ends wherever the Latin letters do.
_ANY_TWO = re.compile(r"(?ai)(?<![\w.])(?:r|robot)?(?:2|two|second)\b")
_ANY_M = re.compile(r"(?a)\bM\b(?![À-ž])(?!\.? [A-Z][a-z])")


class DrawnBoard(NamedTuple):
    lines: range  # where it is among the lines that were read
    marks: str  # the character on each square
    walls: frozenset[Wall]  # those inside the rim, each as the right or the bottom of a square
    beside: str  # any words to the right of it

    @property
    def lead(self) -> str:
        """Words that lack a line end run into its rim, and not into a row."""
        return ""

    def squares_of(self, mark: str) -> list[Square]:
        return [square for square, each in enumerate(self.marks) if each == mark]


class _Row(NamedTuple):
    marks: str
    places: tuple[int, ...]  # of the marks, in the line
    bars: tuple[int, ...]  # the columns that have a wall to their right
    rim: int | None  # the place of the bar before the first mark
    beside: str


def boards_in(lines: Sequence[str]) -> list[DrawnBoard]:
    runs: list[list[tuple[int, _Row]]] = []
    for number, line in enumerate(lines):
        if row := _row_in(line):
            if not runs or number - runs[-1][-1][0] > WIDEST_GAP:
                runs.append([])
            runs[-1].append((number, row))
    return [
        _board(lines, run[first : first + SIDE])
        for run in runs
        for first in range(len(run) % SIDE, len(run), SIDE)
    ]


def names_the_goal(words: str) -> bool:
    """Whether robot 2 and M are plainly named, or else a 2 and an M share a line."""
    words = _DISTRACTIONS.sub("~", words)
    if _ROBOT.search(words) and _SQUARE.search(words):
        return True
    return any(
        _ANY_TWO.search(line) and (_SQUARE.search(line) or _ANY_M.search(line))
        for line in words.split("\n")
    )


def _board(lines: Sequence[str], rows: Sequence[tuple[int, _Row]]) -> DrawnBoard:
    walls = {
        (SIDE * index + column, Direction.RIGHT)
        for index, (_, row) in enumerate(rows)
        for column in row.bars
    }
    for index, ((number, row), (next_number, _)) in enumerate(pairwise(rows)):
        for line in lines[number + 1 : next_number]:
            walls |= {(SIDE * index + column, Direction.DOWN) for column in _floors(row, line)}
    marks = "".join(row.marks for _, row in rows)
    beside = "\n".join(row.beside for _, row in rows)
    return DrawnBoard(range(rows[0][0], rows[-1][0] + 1), marks, frozenset(walls), beside)


@lru_cache(maxsize=1024)  # Most lines are the same from one screen to the next.
def _floors(row: _Row, line: str) -> tuple[int, ...]:
    """Returns the columns in which the line under a row has a wall."""
    # The two lines are matched by their rims, since only one of them may have a number before it.
    rim, shift = len(line) - len(line.lstrip()), 0
    if row.rim is not None and line[rim:].startswith(tuple(BARS + CORNERS)):
        is_full_width = len(line) - rim > row.places[-1] - row.rim + 1
        shift = rim - row.rim if is_full_width else 0
    under = (line[place + shift : place + shift + 1] for place in row.places)
    return tuple(column for column, each in enumerate(under) if each and each in FLOORS)


@lru_cache(maxsize=1024)
def _row_in(line: str) -> _Row | None:
    if sum(map(line.count, DOTS)) < FEWEST_DOTS:
        return None
    for start, end in _stretches(line):
        places = tuple(found.start() for found in _MARK.finditer(line, start, end))
        marks = "".join(line[place] for place in places)
        if _are_squares(marks) and all(after - before > 1 for before, after in pairwise(places)):
            gaps = enumerate(pairwise(places))
            bars = tuple(column for column, gap in gaps if _BAR.search(line, *gap))
            rim = _BAR.search(line, 0, places[0])
            return _Row(marks, places, bars, rim.start() if rim else None, line[end:])
    return None


def _stretches(line: str) -> Iterator[tuple[int, int]]:
    """Yields the parts of a line that may be a row, without its number or the words beside it."""
    bars = [found.start() for found in _BAR.finditer(line)]
    for last in bars[:0:-1][:SIDE]:
        yield bars[0], last
    yield 0, len(line)
    if bars:
        yield bars[0], len(line)
    if number := _ROW_NUMBER.match(line):
        yield number.end(), len(line)
        yield number.end(), len(line.removesuffix(number[0].strip()))
    if bars:
        yield 0, bars[-1]
    if framed := _FRAMED.search(line):
        yield framed.span(2)


def _are_squares(marks: str) -> bool:
    others = [mark for mark in marks if mark not in DOTS]
    is_board_like = all(mark.isalnum() or mark == "*" for mark in others)
    return len(marks) == SIDE and is_board_like and len(others) <= SIDE - FEWEST_DOTS
