"""Block mazes, as coursework has them.

First the grid is found: in plain lines, or in a program's lists and strings. Then it is read with
each of its two main symbols as the floor. If the file does not rule one reading out, or leaves
anything else open that would change the answer, the result holds a question.
"""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import partial

from engine.errors import InputError
from engine.formats import foreign
from engine.formats.reading import GRID_FLAG, Choices, Guess, Reading, Source, question
from engine.formats.registry import Likeness
from engine.game import Game
from engine.grid import Square
from engine.maze.formats import marks, several
from engine.maze.formats.blocks import finding, outline, placing, polarity
from engine.maze.formats.blocks.statements import Statements
from engine.maze.formats.blocks.table import BLANK, SymbolTable
from engine.maze.formats.marks import OUR_GOAL, OUR_START
from engine.maze.model import Maze, MazeGame
from engine.messages import msg

OPEN, SOLID = "01"


def likeness(source: Source) -> Likeness:
    if foreign.is_surely_a_mouse(source.text) or not (tables := finding.tables(source.picture)):
        return Likeness.NONE
    if any(table.is_like_a_maze for table in tables):
        return Likeness.SHAPE
    return Likeness.NONE if foreign.speaks_the_protocol(source.text) else Likeness.FAINT


def read(source: Source) -> Reading[MazeGame]:
    tables = finding.tables(source.picture)
    return several.read_chosen(candidates(source.text, tables), source.choices)


def candidates(text: str, tables: Iterable[SymbolTable]) -> list[several.Candidate]:
    return [several.Candidate(t.lines[0], t.place, partial(_read, text, t)) for t in tables]


def write(maze: Maze) -> str:
    """Writes rows of 0 and 1, with R and E unless its ends are the assignment's own."""
    grid, solid = maze.grid, maze.solid or frozenset()

    def rows(ends: Mapping[Square, str]) -> str:
        cells = "".join(ends.get(s, SOLID if s in solid else OPEN) for s in grid.squares)
        return "\n".join(cells[start : start + grid.width] for start in grid.squares[:: grid.width])

    if [maze.start, *maze.goals] == placing.assignments_ends(grid, solid):
        return rows({})
    if maze.start in maze.goals:
        raise InputError(msg("a block grid cannot mark one square as both the start and the end"))
    return rows(dict.fromkeys(maze.goals, OUR_GOAL) | {maze.start: OUR_START})


def _read(text: str, table: SymbolTable, choices: Choices) -> Reading[MazeGame]:
    if not (table.has_few_symbols or finding.is_plain(table)):
        raise InputError(
            msg(
                "{place}: the grid has {count} different symbols; a maze has one for walls, "
                "one for floor, and a few marks",
                place=table.place,
                count=len(table.counts),
            )
        )
    if {"_", "|", BLANK} <= table.counts.keys():
        raise InputError(
            msg(
                "{place}: walls drawn as underscores are not read; use +--+ or #", place=table.place
            )
        )
    marks.refuse_robots(table.counts)
    size, said = table.size, Statements(text, table)
    attempt, guesses = polarity.settle(table, said, choices)
    doubts = said.changes()
    # A wall all round shows that the grid is whole, and that its rows were divided rightly.
    if outline.gaps(size, attempt.solid) is None:
        doubts += table.doubts
    if doubts and choices.grid:
        guesses = [
            Guess(msg("the grid is as it is written, though {doubt}", doubt=doubts[0])),
            *guesses,
        ]
    elif doubts:
        why = msg(
            "{doubt}, so the grid on {place} may not be the maze",
            doubt=doubts[0],
            place=table.place,
        )
        guesses = [question(why, GRID_FLAG), *guesses]
    maze = replace(attempt.maze, title=table.title)
    return Reading(Game.begin(maze), tuple(guesses), floors=attempt.floors)
