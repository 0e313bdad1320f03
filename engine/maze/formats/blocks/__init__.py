"""Block mazes, as coursework has them.

First the grid is found: in plain lines, or in a program's lists and strings. Then each symbol is
given its meaning, and the ends are placed. Whatever the file left open is returned as a guess.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace

from engine.errors import InputError
from engine.formats import foreign
from engine.formats.reading import OPEN_FLAG, Guess, Reading, Source
from engine.formats.registry import Likeness
from engine.game import Game
from engine.grid import Square
from engine.maze.formats.blocks import finding, placing, polarity, usual_ends
from engine.maze.formats.blocks.statements import Statements
from engine.maze.formats.blocks.symbols import Symbols
from engine.maze.formats.blocks.table import BLANK, SymbolTable
from engine.maze.formats.ends import Ends
from engine.maze.formats.marks import OUR_GOAL, OUR_START
from engine.maze.model import Maze, MazeGame, centre

OPEN, SOLID = "01"
NO_ROUTE = "no route joins the ends, so the floor may have been mistaken"


def likeness(source: Source) -> Likeness:
    if foreign.is_surely_a_mouse(source.text) or not (tables := finding.tables(source.picture)):
        return Likeness.NONE
    if tables[0].is_like_a_maze:
        return Likeness.SHAPE
    return Likeness.NONE if foreign.speaks_the_protocol(source.text) else Likeness.FAINT


def read(source: Source) -> Reading[MazeGame]:
    table, *others = finding.tables(source.picture)
    if not (table.has_few_symbols or finding.is_plain(table)):
        raise InputError(
            f"{table.place}: the grid has {len(table.counts)} different symbols; "
            "a maze has one for walls, one for floor, and a few marks"
        )
    if {"_", "|", BLANK} <= table.counts.keys():
        raise InputError(f"{table.place}: walls drawn as underscores are not read; use +--+ or #")
    size, said = table.size(), Statements(source.text, table)
    legend, ends = said.legend(), Ends(size)
    ends.choose(source.choices)
    stated = {role: each for role, each in said.ends().items() if role in ends.missing}
    likely_ends = [*ends.known, *placing.likeliest(size, stated)]

    symbols = Symbols(table, size, legend)
    chosen = symbols.chosen_open(source.choices)
    is_swapped, about_floor = polarity.settle(symbols, size, source.choices, legend, likely_ends)
    placing.offer_marks(ends, symbols, table, stated, chosen)
    solid_symbols, about_others = symbols.solid(chosen, [*ends.known, *likely_ends])
    solid = frozenset(symbols.squares(*solid_symbols))
    if not (floor := set(size.squares) - solid):
        raise InputError(f"the maze has no open square; name the floor with {OPEN_FLAG}")

    doubt = placing.offer_stated(ends, stated, floor) or said.unread(ends.missing)
    is_program = foreign.is_program(source.text)
    if not doubt:
        usual_ends.offer_gaps(ends, floor)
    is_foreign = is_swapped or is_program
    if said.speaks_of_corners() or usual_ends.suggests_corners(ends, floor, is_foreign=is_foreign):
        usual_ends.offer_corners(ends, floor, doubt)
    if is_program and not doubt:
        doubt = usual_ends.doubt_in_a_program(ends, floor, has_statements=any(stated.values()))
    usual_ends.offer_ours(ends, floor, doubt)
    if walled_in := solid.intersection(ends.known):
        where = size.name(min(walled_in))
        raise InputError(f"{where} is solid; choose another square, or change {OPEN_FLAG}")

    maze = replace(Maze.of_blocks(size, solid, ends.start, ends.goals), title=table.title)
    about_symbols = [*about_floor, *about_others]
    if (is_foreign or not finding.is_plain(table)) and not chosen and maze.fewest_steps is None:
        about_symbols = [guess._replace(doubt=guess.doubt or NO_ROUTE) for guess in about_symbols]
    guesses = *_left_out(table, others, said), *about_symbols, *ends.guesses
    return Reading(Game.begin(maze), guesses)


def write(maze: Maze) -> str:
    """Writes rows of 0 and 1, with R and E unless the maze would read the same without them."""
    grid, solid = maze.grid, maze.solid or frozenset()

    def rows(marks: Mapping[Square, str]) -> str:
        cells = "".join(marks.get(s, SOLID if s in solid else OPEN) for s in grid.squares)
        return "\n".join(cells[start : start + grid.width] for start in grid.squares[:: grid.width])

    plain = Source(rows({}))
    if maze.goals <= centre(grid) and likeness(plain) and read(plain).game.puzzle == maze:
        return plain.text
    if maze.start in maze.goals:
        raise InputError("a block grid cannot mark one square as both the start and the end")
    return rows(dict.fromkeys(maze.goals, OUR_GOAL) | {maze.start: OUR_START})


def _left_out(table: SymbolTable, others: Sequence[SymbolTable], said: Statements) -> list[Guess]:
    guesses = list(table.guesses)
    if rivals := sum(other.is_like_a_maze and other.rank_by_name >= 0 for other in others):
        guesses.append(Guess(f"of {rivals + 1} grids, the maze is the one on {table.place}"))
    if line := said.change():
        guesses.append(Guess(f"the change to the maze on line {line} can be left out"))
    return guesses
