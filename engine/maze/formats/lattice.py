"""Finding a drawing of thin walls in a text, where lines of posts and lines of cells alternate."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise

from engine.errors import InputError
from engine.formats.text import Line, filled_lines
from engine.grid import Direction, Grid, Square
from engine.maze.formats.marks import ROUTE, SURE
from engine.maze.model import check_cell_count
from engine.messages import msg

DASHES, BAR = "-=_", "|"
MMS_PITCH = 4
WIDEST_PITCH = 6
MOST_DRAWINGS = 50
TOPS_TRIED = 40  # A heading may be long, but not every line of a maze must be tried as its top.

_SPACED_SYMBOLS = re.compile(r"\S( \S)* *")
_ROW_NUMBER = re.compile(r"^ {0,3}\d{1,3}(?= \|)")


@dataclass(frozen=True)
class DrawnLattice:
    rows: tuple[Line, ...]  # the drawing's lines in capitals, from the left wall on
    pitch: int  # characters from one post to the next
    length: int  # the characters in a whole line

    @property
    def place(self) -> str:
        return msg("lines {first} to {last}", first=self.rows[0].number, last=self.rows[-1].number)

    @cached_property
    def size(self) -> Grid:
        width, height = self.length // self.pitch, len(self.rows) // 2
        check_cell_count(width, height)
        return Grid.build(width, height)

    @cached_property
    def insides(self) -> list[str]:
        """What is written in each cell."""
        lefts = range(0, self.size.width * self.pitch, self.pitch)
        cells = self.rows[1::2]
        return [row.text[left + 1 : left + self.pitch].strip() for row in cells for left in lefts]

    def look(self, square: Square, side: Direction) -> str:
        """Returns the character in the middle of a side, or "" if that is blank."""
        row, column = divmod(square, self.size.width)
        across = self.pitch * column + (self.pitch // 2, self.pitch, self.pitch // 2, 0)[side]
        return self.rows[2 * row + (0, 1, 2, 1)[side]].text[across : across + 1].strip()

    def outer_sides(self) -> Iterator[tuple[Square, Direction]]:
        rim = (square for square in self.size.squares if self.size.sides[square])
        return ((s, side) for s in rim for side in Direction if self.size.is_walled(s, side))

    @property
    def is_of_one_character(self) -> bool:
        """Whether posts and walls look alike, so it is also a block maze with wide corridors."""
        return self.rows[0].text[0] == self.rows[0].text[2:3] == self.rows[1].text[0]

    def check_shape(self) -> None:
        """Refuses a drawing with uneven lines or no bottom wall.

        A line may stop short at a gap in the right wall, or have a remark after that wall.
        """
        for row in self.rows:
            last = len(row.text) - 1
            is_cut = row.text[-1:] in (BAR, self.rows[0].text[0]) and last % self.pitch
            if row.text[self.length : self.length + 1].strip() or (is_cut and last < self.length):
                raise InputError(
                    msg(
                        "{place}: it is {width} characters wide, but the top wall is {length}",
                        place=row.place,
                        width=last + 1,
                        length=self.length,
                    )
                )
        bottom = self.rows[-1].text.ljust(self.length)[self.pitch // 2 : self.length : self.pitch]
        if len(self.rows) % 2 == 0 or bottom.count(" ") > 1:
            raise InputError(
                msg(
                    "{place}: the maze is cut short, or its bottom wall has gaps",
                    place=self.rows[-1].place,
                )
            )


def find_all(text: str) -> list[DrawnLattice]:
    found: list[DrawnLattice] = []
    while len(found) < MOST_DRAWINGS and (drawn := find(text)):
        found.append(drawn)
        last = drawn.rows[-1].number
        text = "\n" * last + "\n".join(text.split("\n")[last:])
    return found


@lru_cache(maxsize=1)
def find(text: str) -> DrawnLattice | None:
    lines = [
        Line(number, _ROW_NUMBER.sub(lambda found: " " * len(found[0]), line.expandtabs().upper()))
        for number, line in filled_lines(text)
    ]
    tries = 0
    for index, pair in enumerate(pairwise(line.text for line in lines)):
        margin = min(len(line) - len(line.lstrip()) for line in pair)
        top, below = (line[margin:] for line in pair)
        pitch = _pitch_of_posts(top, below)
        if pitch or (tries < TOPS_TRIED and _is_top_for_mms(top, below)):
            tries += 1
            rest = [Line(number, line[margin:]) for number, line in lines[index:]]
            if pitch:
                return _with_posts(rest, pitch)
            lattice = _gathered(rest, MMS_PITCH)
            around = (
                lines[:index][-1:] + [n for n in rest if n.number > lattice.rows[-1].number][:1]
            )
            is_alone = all(_is_words(line.text, lattice.length) for line in around)
            if is_alone and _is_for_mms(lattice):
                return lattice
    return None


def _pitch_of_posts(top: str, below: str) -> int:
    """Returns the pitch of a wall such as +--+--+ above a line of bars, or 0 if it is not one."""
    post = top[0]
    others = top.translate(str.maketrans("", "", f"{post}{DASHES} "))
    has_dashes = post not in DASHES + BAR and any(dash in top for dash in DASHES)
    if not (has_dashes and BAR in below and len(others) <= 2):
        return 0
    if post == " ":
        top += " "  # A blank last post was trimmed from the end of the line.
    posts = [index for index, look in enumerate(top) if look == post]
    pitch = math.gcd(*posts)
    is_regular = pitch in (2, MMS_PITCH) or (1 < pitch <= WIDEST_PITCH and len(posts) > 2)
    return pitch if is_regular else 0


def _with_posts(lines: list[Line], pitch: int) -> DrawnLattice | None:
    """Gathers a drawing with posts, or returns None if it is a block maze.

    It is one if marks stand on the walls' own lines, since each character is then a square.
    """
    lattice = _gathered(lines, pitch)
    inner_posts = "".join(row.text[1 : lattice.length - 1] for row in lattice.rows[2:-1:2])
    inner_bars = "".join(row.text[2 : lattice.length - 1 : 2] for row in lattice.rows[1::2])
    return None if pitch == 2 and SURE.keys() & {*inner_posts, *inner_bars} else lattice


def _is_top_for_mms(top: str, below: str) -> bool:
    middles = top[2::MMS_PITCH]
    fits = len(below) % MMS_PITCH == 1 and 0 <= len(below) - len(top) <= 2
    return fits and bool(middles) and " " not in middles + below[0]


def _is_words(text: str, row_length: int) -> bool:
    """Whether a line is words, and not another row of the same picture."""
    if len(text) == row_length and text.isalpha():
        return False
    return len(set(filter(str.isalpha, text))) > 2 and text.strip()[0] != text[-1]


def _gathered(lines: list[Line], pitch: int) -> DrawnLattice:
    top, below = lines[0].text, lines[1].text
    length = -(-(len(top) - 1) // pitch) * pitch + 1  # The top wall's last post may be left out.

    def holds_cells(text: str) -> bool:
        is_walled = BAR not in below and len(text) == length and text[0] != " "
        return is_walled or BAR in text[::pitch]

    rows = lines[:2]
    for line in lines[2:]:
        if len(rows) % 2 and not holds_cells(line.text):
            break
        is_apart = line.number > rows[-1].number + 1 and top[0] != below[0]
        if len(rows) % 2 == 0 and is_apart and line.text[:1] == below[0] != " ":
            rows.append(Line(line.number - 1, ""))  # with no posts, an open line is a blank one
        rows.append(line)
    return DrawnLattice(tuple(rows), pitch, length)


def _is_for_mms(lattice: DrawnLattice) -> bool:
    """Whether a picture that mms would open is meant as a drawing.

    Nearly any enclosed picture opens in mms. It is a drawing if no wall stands inside a cell.
    """
    try:
        lattice.check_shape()
        size, rim = lattice.size, {lattice.look(*side) for side in lattice.outer_sides()}
    except InputError:
        return False
    walls = rim | {lattice.look(*side) for side in size.inner_sides()} - ROUTE - {""}
    is_bare = not set("".join(lattice.insides)) & {*walls, *",;"}
    is_roomy = 2 * lattice.insides.count("") >= len(lattice.insides) - 2
    posts = {post for row in lattice.rows[::2] for post in row.text[::MMS_PITCH]}
    is_regular = len(rim - SURE.keys()) <= 2 or (len(posts) == 1 and not posts & rim)
    is_spaced_grid = all(_SPACED_SYMBOLS.fullmatch(row.text) for row in lattice.rows)
    has_marked_post = len(posts) > 1 and bool(posts & SURE.keys())
    if "" in rim or is_spaced_grid or has_marked_post or not (is_bare and is_roomy and is_regular):
        return False
    return not lattice.is_of_one_character or _has_thin_walls(lattice)


def _has_thin_walls(lattice: DrawnLattice) -> bool:
    """Whether each side is whole or absent, with posts between.

    A block maze is not so by chance.
    """
    lines, wall = [row.text for row in lattice.rows[::2]], lattice.rows[1].text[0]
    lefts = range(0, lattice.length - 1, MMS_PITCH)
    sides = {line[left + 1 : left + MMS_PITCH] for line in lines for left in lefts}
    posts = [line[left : left + 1] for line in lines[1:-1] for left in lefts[1:]]
    return sides - {wall * 3} == {"   "} and 2 * posts.count(" ") < len(posts)
