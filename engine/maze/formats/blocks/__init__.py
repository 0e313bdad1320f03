"""Block mazes, as coursework has them.

First the grid is found: in plain lines, or in a program's lists and strings. Then each symbol is
given its meaning, and the ends are placed. Whatever the file left open is returned as a guess.
"""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

from engine import foreign
from engine.errors import InputError
from engine.game import Game
from engine.grid import Grid, Square
from engine.maze.formats import source_code
from engine.maze.formats.blocks import in_code, in_lines, outline, placing, polarity
from engine.maze.formats.blocks.statements import Statement, Statements
from engine.maze.formats.blocks.symbols import FLOORS, WALLS, Symbols, is_usual, name
from engine.maze.formats.blocks.table import BLANK, Table
from engine.maze.formats.ends import Ends
from engine.maze.formats.marks import ENDS, OUR_GOAL, OUR_START, SURE, Role
from engine.maze.model import Maze, MazeGame, centre
from engine.reading import OPEN_FLAG, Guess, Reading, Source
from engine.registry import Likeness
from engine.text import UNDECODED

OPEN, SOLID = "01"
SMALLEST_SIDE_IN_A_PROGRAM = 5  # for bare lines, which a comment's box could pass for


def likeness(source: Source) -> Likeness:
    tables = () if foreign.is_surely_a_mouse(source.text) else _tables(source.picture)
    if tables and tables[0].is_like_a_maze:
        return Likeness.SHAPE
    return (
        Likeness.FAINT if tables and not foreign.speaks_the_protocol(source.text) else Likeness.NONE
    )


def read(source: Source) -> Reading[MazeGame]:
    table, *others = _tables(source.picture)
    if not (table.has_few_symbols or _is_plain(table)):
        raise InputError(
            f"{table.place}: the grid has {len(table.counts)} different symbols; "
            "a maze has one for walls, one for floor, and a few marks"
        )
    size, said, guesses = table.size(), Statements(source.text, table), list(table.guesses)
    if rivals := sum(other.is_like_a_maze and other.rank_by_name >= 0 for other in others):
        guesses.append(Guess(f"of {rivals + 1} grids, the maze is the one on {table.place}"))
    if line := said.change():
        guesses.append(Guess(f"the change to the grid on line {line} can be left out"))
    legend, stated = said.legend(), said.ends()
    symbols, ends = Symbols(table, size, legend), Ends(size)
    ends.choose(source.choices)
    stated = {role: stated[role] for role in ends.missing}
    chosen = symbols.chosen_open(source.choices)
    sure = [*ends.known, *placing.likeliest(size, stated)]
    is_swapped, guess = _settle_floor(symbols, size, source, legend, sure)
    _offer_marks(ends, symbols, table, stated, chosen)
    solid_symbols, about_others = symbols.solid(chosen, [*ends.known, *sure])
    solid = frozenset(symbols.squares(*solid_symbols))
    if not (floor := set(size.squares) - solid):
        raise InputError(f"the maze has no open square; name the floor with {OPEN_FLAG}")
    doubt = placing.offer_stated(ends, stated, floor)
    is_open_sided = outline.gaps(size, solid) is None
    by_corners = said.speaks_of_corners() or (is_open_sided and (is_swapped or 0 in ends.known))
    is_told_in_code = foreign.is_program(source.text) and any(stated.values())
    placing.offer_by_shape(ends, floor, by_corners=by_corners, doubt=doubt)
    placing.offer_usual(ends, floor, doubt or placing.half_told(ends, floor) * is_told_in_code)
    if solid.intersection(ends.known):
        where = size.name(min(solid.intersection(ends.known)))
        raise InputError(f"{where} is solid; choose another square, or change {OPEN_FLAG}")
    maze = replace(Maze.of_blocks(size, solid, ends.start, ends.goals), title=table.title)
    return Reading(Game.begin(maze), (*guesses, *guess, *about_others, *ends.guesses))


def write(maze: Maze) -> str:
    """Rows of 0 and 1, with R and E unless a reader would find the same maze without them."""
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


@lru_cache(maxsize=1)
def _tables(text: str) -> Sequence[Table]:
    """The grids in a text, likeliest maze first."""
    text = source_code.with_whole_numbers(text)
    blanked = text.replace(UNDECODED, BLANK)
    if blanked != text and any(_has_walls(table) for table in _tables(blanked)[:1]):
        return _tables(blanked)
    in_program = [t for t in in_code.tables(text) if t.is_like_a_maze or _is_numeric(t)]
    taken = {line for table in in_program for line in table.lines}
    least = SMALLEST_SIDE_IN_A_PROGRAM if foreign.is_program(text) else 0
    bare = [
        table
        for table in in_lines.tables(in_lines.lines_of(text))
        if taken.isdisjoint(table.lines) and min(table.width, len(table.rows)) >= least
        if _is_plain(table) or (table.is_like_a_maze and _is_even(table)) or _is_numeric(table)
    ]
    return sorted(
        [*in_program, *bare],
        key=lambda t: (not t.is_like_a_maze, -t.rank_by_name, -len(t.cells), t.lines[0]),
    )


def _has_walls(table: Table) -> bool:
    return any(symbol.upper() in WALLS for symbol, _ in table.counts.most_common(2))


def _is_plain(table: Table) -> bool:
    """Of our own symbols alone, it is a maze however small or bare."""
    return table.width > 1 and {s.upper() for s in table.counts} <= {*"01 .#*█", *SURE}


def _is_numeric(table: Table) -> bool:
    return table.width > 2 and all(symbol.isdigit() for symbol in table.counts)


def _is_even(table: Table) -> bool:
    """Unlike stray lines of punctuation, which are square only once they are padded."""
    filled = sum(row.symbols[-1:] != BLANK and row.symbols[:1] != BLANK for row in table.rows)
    return 2 * filled > len(table.rows) or _has_walls(table)


def _settle_floor(
    symbols: Symbols, size: Grid, source: Source, legend: Mapping[str, Role], ends: list[Square]
) -> tuple[bool, list[Guess]]:
    """Swaps the wall and the floor if need be, and says whether it has."""
    chosen = symbols.chosen_open(source.choices)
    is_chosen = symbols.wall in chosen or symbols.floor in chosen
    reason = "" if is_chosen else polarity.reason_to_swap(symbols, size, legend, ends)
    is_swapped = (
        symbols.wall in chosen and symbols.floor not in chosen if is_chosen else bool(reason)
    )
    is_swapped ^= source.choices.is_swapped
    if is_swapped:
        symbols.swap()
    wall, floor = symbols.wall, symbols.floor
    is_walled_in = (
        symbols.on_rim[floor] <= outline.MOST_GAPS
        and 4 * symbols.on_rim[floor] < symbols.on_rim.total()
    )
    is_evident = (
        (is_walled_in and not symbols.frame)
        or legend.get(wall) is Role.WALL
        or floor in (BLANK, ".")
    )
    if is_chosen or not (wall and floor) or (is_evident and not is_swapped):
        return is_swapped, []
    text = f"{name(floor)} is open and {name(wall)} solid"
    text += f" ({reason})" if reason and not source.choices.is_swapped else ""
    is_blind = not (reason or is_swapped or is_usual(wall, floor))
    doubt = f"nothing says which of {name(floor)} and {name(wall)} is the floor" * is_blind
    return is_swapped, [Guess(text, OPEN_FLAG, doubt)]


def _offer_marks(
    ends: Ends,
    symbols: Symbols,
    table: Table,
    stated: Mapping[Role, Sequence[Statement]],
    chosen: Sequence[str],
) -> None:
    """Known marks first. Then symbols that stand once, if there are no more of them than ends."""
    for role in ENDS:
        marked = [s for s, meaning in symbols.marks.items() if meaning is role and s not in chosen]
        ends.offer_marked(role, symbols.squares(*marked), lambda s: f"{table.line_of(s)}:")
    wanted = [role for role in ends.missing if not any(s.is_named for s in stated[role])]
    lone = [symbol for symbol in symbols.lone if symbol not in chosen]
    if len(lone) == len(wanted):
        for role, symbol in zip(wanted, lone, strict=True):
            ends.offer(role, symbols.squares(symbol), f"marked {name(symbol)}")
    elif len(lone) == 1 and len(wanted) == 2 and lone[0].upper() not in FLOORS:
        role = Role.START if lone[0].upper() in ("A", "M", "P", "@") else Role.GOAL
        has_other = any(stated.values()) or symbols.on_rim[symbols.floor] == 1
        doubt = f"{table.line_of(*symbols.squares(*lone))}: {name(*lone)} may mark either end"
        ends.offer(
            role, symbols.squares(*lone), f"marked {name(*lone)}", "" if has_other else doubt
        )
