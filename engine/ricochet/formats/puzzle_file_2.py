"""Version 2 of our own puzzle file: version 1, with lines such as `barrier 1 4 green /`."""

from dataclasses import replace

from engine.errors import InputError, at_place, quoted
from engine.formats.text import Line
from engine.grid import Grid
from engine.messages import listed, msg
from engine.ricochet.board import COLOURS, Barrier, Slant
from engine.ricochet.formats import puzzle_file_1
from engine.ricochet.rules import RicochetGame

FIELD_COUNTS = puzzle_file_1.FIELD_COUNTS | {"barrier": 4}


def write(game: RicochetGame) -> list[Line]:
    board = game.puzzle.board
    barriers = (
        "barrier {} {} {} {}".format(*board.grid.row_column(square), COLOURS[robot], slant)
        for square, robot, slant in board.barriers
    )
    return puzzle_file_1.lines_of(game, barriers)


def read(lines: list[Line]) -> RicochetGame:
    facts = puzzle_file_1.facts_in(lines, FIELD_COUNTS)
    puzzle = puzzle_file_1.puzzle_of(facts)
    barriers = tuple(_barrier(puzzle.board.grid, line) for line in facts["barrier"])
    board = replace(puzzle.board, barriers=barriers)
    return puzzle_file_1.played(replace(puzzle, board=board), facts)


def _barrier(grid: Grid, line: Line) -> Barrier:
    square, rest = puzzle_file_1.placed(grid, line)
    # Sorting lets the colour and the slant come in either order.
    slant, _, colour = " ".join(sorted(rest.lower().split())).partition(" ")
    if colour not in COLOURS or slant not in list(Slant):
        raise InputError(
            at_place(
                line.place,
                msg(
                    "expected {colours}, then / or \\, found {found}",
                    colours=listed(COLOURS, "or"),
                    found=quoted(rest),
                ),
            )
        )
    return Barrier(square, COLOURS.index(colour), Slant(slant))
