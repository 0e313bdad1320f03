"""Placing a block maze's start and goal by its marks, and by what the text beside it states."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from engine.formats.reading import OPEN_FLAG, Guess
from engine.formats.text import listed
from engine.grid import Grid, Square
from engine.maze.formats.blocks.statements import Statement
from engine.maze.formats.blocks.symbols import FLOORS, Symbols, name
from engine.maze.formats.blocks.table import SymbolTable
from engine.maze.formats.ends import Ends
from engine.maze.formats.marks import ENDS, FLAGS, Role

# These are the ways to read a stated square, likeliest first. Each says whether the column comes
# before the row, and what number the first row has.
CONVENTIONS = ((False, 0), (True, 0), (False, 1), (True, 1))


def square_of(size: Grid, statement: Statement, is_turned: bool, base: int) -> Square | None:
    row, column = statement.place[:: -1 if is_turned else 1]
    row = size.height + row if row < 0 else row - base
    column = size.width + column if column < 0 else column - base
    is_possible = size.contains(row, column) and not (is_turned and statement.is_ordered)
    return size.square(row, column) if is_possible else None


def likeliest(size: Grid, stated: Mapping[Role, Sequence[Statement]]) -> list[Square]:
    """Returns the square of each end's best statement, by the first convention that fits."""
    best = [each[0] for each in stated.values() if each]
    return next(_readings(size, best, size.squares), (0, []))[1]


def offer_marks(
    ends: Ends,
    symbols: Symbols,
    table: SymbolTable,
    stated: Mapping[Role, Sequence[Statement]],
    chosen: Sequence[str],
) -> None:
    """Offers the marked squares as ends.

    Known marks come first. Then come symbols that stand once, if there are no more of them than
    ends.
    """
    for role in ENDS:
        marked = [s for s, meaning in symbols.marks.items() if meaning is role and s not in chosen]
        if len({symbol.upper() for symbol in marked}) > 1 and role in ends.missing:
            both = listed(list(map(name, marked)))
            ends.guesses.append(Guess(f"{both} each mark the {ENDS[role]}", OPEN_FLAG))
        ends.offer_marked(role, symbols.squares(*marked), lambda s: f"{table.line_of(s)}:")
    _remark_on_entrada(ends, symbols, table)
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


def offer_stated(
    ends: Ends, stated: Mapping[Role, Sequence[Statement]], floor: Collection[Square]
) -> str:
    """Offers the stated squares as ends. Returns why a named end could not be used, or ""."""
    size, best = ends.grid, {}
    for role, statements in stated.items():
        usable = [s for s in statements if s.is_named or any(_readings(size, [s], floor))]
        if usable and role in ends.missing:
            best[role] = usable[0]
        elif usable and usable[0].is_named:
            _check_against_marks(ends, role, usable[0])
    readings = list(_readings(size, list(best.values()), floor))
    if not readings:
        named = [f"{ENDS[role]} on line {s.line}" for role, s in best.items() if s.is_named]
        return f"the {' or the '.join(named)} is not an open square" if named else ""
    index, squares = readings[0]
    is_turned, base = CONVENTIONS[index]
    is_open_to_doubt = any(CONVENTIONS[i][1] == base and s != squares for i, s in readings)
    for (role, statement), square in zip(best.items(), squares, strict=True):
        has_rivals = len({s.place for s in stated[role] if s.is_named}) > 1
        is_plain = statement.is_named and not (is_turned or base or is_open_to_doubt or has_rivals)
        why = f"from line {statement.line}"
        if base == 1:
            why += ", counted from 1"
        if square not in ends.known:
            ends.offer(role, [square], "" if is_plain else why)
    return ""


def _readings(
    size: Grid, statements: Sequence[Statement], floor: Collection[Square]
) -> Iterator[tuple[int, list[Square]]]:
    """Yields the index and squares of each convention that puts every statement on the floor."""
    for index, convention in enumerate(CONVENTIONS):
        squares = [square_of(size, statement, *convention) for statement in statements]
        on_floor = [square for square in squares if square is not None and square in floor]
        if len(on_floor) == len(statements):
            yield index, on_floor


def _remark_on_entrada(ends: Ends, symbols: Symbols, table: SymbolTable) -> None:
    """Notes a guess if E comes first and S last.

    In Spanish, Portuguese and French, E is the way in and S the way out.
    """
    inside = [square for square, symbol in enumerate(table.cells) if symbol != symbols.wall]
    is_reversed = ends.known == [*inside[-1:], *inside[:1]]
    if is_reversed and [table.cells[square].upper() for square in ends.known] == ["S", "E"]:
        ends.guesses.append(Guess("S is the start, though E comes first", FLAGS[Role.START]))


def _check_against_marks(ends: Ends, role: Role, statement: Statement) -> None:
    if not any(_readings(ends.grid, [statement], ends.squares[role])):
        ends.guesses.append(
            Guess(f"the {ENDS[role]} is its mark, not what line {statement.line} says")
        )
