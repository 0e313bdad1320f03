"""The list that several courses use: the side, four robots, the goal, and a count of the walls.

Rows and columns count from 1 at the top left.
"""

import re
from collections import deque

from engine.errors import InputError, at_place, located, quoted
from engine.formats.reading import Reading
from engine.formats.text import Line, filled_lines, whole_number, words_of
from engine.grid import BY_LETTER, Grid, Square, Wall
from engine.messages import msg, plural
from engine.ricochet.board import COLOURS, check_size
from engine.ricochet.formats import coloured
from engine.ricochet.rules import Puzzle, RicochetGame, robot_name

ROBOTS = 4

_COLOURS = {colour[0].upper(): colour for colour in COLOURS[:ROBOTS]}
_OPENING = re.compile(r"(?im)^[ \t]*+\d{1,9}(?:[\s,;]++[RGBY](?:[ \t,;]++\d{1,9}){2}){2}")
_COMMENT = re.compile(r"#.*")


def is_in(text: str) -> bool:
    return _OPENING.search(_COMMENT.sub("", text)) is not None


def read(text: str) -> Reading[RicochetGame]:
    words = _Words(text)
    side = words.number(msg("the board's side"))
    with located(words.place):
        check_size(side, side)
    size = Grid.build(side, side)
    robots = [words.piece(size, robot_name(number)) for number in range(ROBOTS)]
    goal = words.piece(size, msg("the goal"))
    count, count_place = words.number(msg("the number of walls")), words.place
    walls = []
    while words.remaining:
        walls.append(words.wall(size))
    if len(walls) != count:
        raise InputError(
            at_place(
                count_place,
                plural(
                    "it counts {count} wall, but lists {found}",
                    "it counts {count} walls, but lists {found}",
                    count,
                    found=len(walls),
                ),
            )
        )
    return coloured.reading(Grid.build(side, side, walls), robots, [goal])


def write(puzzle: Puzzle) -> str:
    grid, (scorer, goal) = puzzle.board.grid, puzzle.goal
    if grid.width != grid.height:
        raise InputError(
            msg(
                "a list holds only square boards, not {width} by {height}",
                width=grid.width,
                height=grid.height,
            )
        )
    if len(puzzle.robots) != ROBOTS:
        raise InputError(msg("a list holds four robots, not {robots}", robots=len(puzzle.robots)))
    if scorer is None:
        raise InputError(msg("a list has no place for a target that any robot may take"))
    if puzzle.turn_rule:
        raise InputError(msg("a list has no place for the turn rule; switch it off first"))

    def at(square: Square) -> str:
        row, column = grid.row_column(square)
        return f"{row + 1} {column + 1}"

    letters, walls = list(_COLOURS), list(grid.walls())
    return "\n".join(
        [
            str(grid.width),
            *(f"{letters[robot]} {at(square)}" for robot, square in enumerate(puzzle.robots)),
            f"{letters[scorer]} {at(goal)}",
            str(len(walls)),
            *(f"{at(square)} {'urdl'[side]}" for square, side in walls),
        ]
    )


class _Words:
    """The file's words, taken one at a time. Whatever is above the side is a heading."""

    def __init__(self, text: str) -> None:
        text = _COMMENT.sub("", text)
        opening = _OPENING.search(text)
        heading_lines = text.count("\n", 0, opening.start()) if opening else 0
        lines = [line for line in filled_lines(text) if line.number > heading_lines]
        self.remaining = deque(Line(n, word) for n, line in lines for word in words_of(line))
        self.place = Line(1, "").place  # where the last word that was taken stands

    def number(self, meaning: str) -> int:
        word = self._take(meaning)
        with located(self.place):
            return whole_number(word, meaning)

    def piece(self, size: Grid, name: str) -> coloured.Piece:
        letter = self._take(name)
        if letter.upper() not in _COLOURS:
            raise InputError(
                at_place(
                    self.place,
                    msg(
                        "expected R, G, B or Y for {name}, found {found}",
                        name=name,
                        found=quoted(letter),
                    ),
                )
            )
        return coloured.Piece(_COLOURS[letter.upper()], self._square(size))

    def wall(self, size: Grid) -> Wall:
        square, letter = self._square(size), self._take(msg("a wall's side"))
        if letter.upper() not in BY_LETTER:
            raise InputError(
                at_place(
                    self.place, msg("expected u, d, l or r, found {found}", found=quoted(letter))
                )
            )
        return square, BY_LETTER[letter.upper()]

    def _square(self, size: Grid) -> Square:
        row, column = self.number(msg("a row")), self.number(msg("a column"))
        if not size.contains(row - 1, column - 1):
            raise InputError(
                at_place(
                    self.place,
                    msg(
                        "{row} {column} is off the board (1 to {width})",
                        row=row,
                        column=column,
                        width=size.width,
                    ),
                )
            )
        return size.square(row - 1, column - 1)

    def _take(self, meaning: str) -> str:
        if not self.remaining:
            raise InputError(
                at_place(
                    self.place, msg("the file ends where {meaning} should follow", meaning=meaning)
                )
            )
        word = self.remaining.popleft()
        self.place = word.place
        return word.text
