"""Placing a block maze's ends: by its marks, by the text beside it, or by its shape."""

from collections.abc import Collection, Mapping, Sequence
from itertools import chain, product

from engine.grid import Grid, Square
from engine.maze.formats.blocks import outline
from engine.maze.formats.blocks.statements import UNKNOWN, Statement, Statements
from engine.maze.formats.blocks.symbols import Symbols, name
from engine.maze.formats.ends import Ends
from engine.maze.formats.marks import ENDS, SURE, Role, end_name
from engine.messages import listed, msg

ASSIGNMENTS_SIDE, ASSIGNMENTS_ENDS = 17, ((15, 1), (8, 8))


def place(ends: Ends, symbols: Symbols, said: Statements, solid: Collection[Square]) -> bool:
    """Places each missing end, or asks for it. Returns False if the stated ends are not open."""
    size = ends.grid
    marked = {role: symbols.squares(*symbols.marking(role)) for role in ends.missing}
    stated = _stated(ends, symbols, said, marked)
    floor = set(size.squares).difference(solid)
    readings = _squares(symbols, stated, floor)
    upwards = _squares(symbols, stated, floor, is_upwards=True) if said.may_count_upwards else []
    if readings and set(readings[0]) <= set(assignments_ends(size, solid)):
        readings, upwards = readings[:1], []
    for role, statement in stated.items():
        if not readings:
            ends.ask(
                role,
                msg("the ends given from line {line} are not all open", line=_first_line(stated)),
            )
        elif any(set(other) != set(readings[0]) for other in readings):
            line = _first_line(stated)
            ends.ask(
                role,
                msg("line {line} does not say if rows come first, or count from 0 or 1", line=line),
            )
        elif any(set(other) != set(readings[0]) for other in upwards):
            line = _first_line(stated)
            ends.ask(
                role,
                msg("line {line} does not say if rows count from the top or the bottom", line=line),
            )
        else:
            square = readings[0][list(stated).index(role)]
            is_as_written = size.row_column(square) == statement.place or min(statement.place) < 0
            ends.offer(
                role,
                [square],
                "" if is_as_written else msg("from line {line}", line=statement.line),
            )
    _offer_marks(ends, symbols, marked)
    _offer_by_shape(ends, said, solid)
    ends.ask_for_the_rest()
    return bool(readings or upwards)


def assignments_ends(size: Grid, solid: Collection[Square]) -> list[Square]:
    """Returns the start and the end of the assignment's maze, if this one has the same shape."""
    if not size.width == size.height == ASSIGNMENTS_SIDE or outline.gaps(size, solid) != []:
        return []
    squares = [size.square(*place) for place in ASSIGNMENTS_ENDS]
    return [] if any(square in solid for square in squares) else squares


def _stated(
    ends: Ends, symbols: Symbols, said: Statements, marked: Mapping[Role, Sequence[Square]]
) -> dict[Role, Statement]:
    """Returns the one statement for each unmarked end, and asks if the text is in any doubt."""
    stated = {}
    stated_numbers = {number for each in chain(*said.ends.values()) for number in each.place}
    if len(pairs := symbols.table.pairs) == 1 and not symbols.marking(Role.GOAL):
        ends.ask_for_the_rest(
            msg("line {line} does not say which end it gives", line=pairs[0].line)
        )
    for role, squares in marked.items():
        given = said.ends[role]
        if lines := [each.line for each in given if max(each.place) == UNKNOWN]:
            ends.ask(
                role,
                msg(
                    "{end} on line {line} is worked out as the program runs",
                    end=end_name(role),
                    line=lines[0],
                ),
            )
        elif given and squares:
            if not any(_squares(symbols, {role: each}, squares) for each in given):
                ends.ask(
                    role,
                    msg(
                        "{end} on line {line} is not the marked one",
                        end=end_name(role),
                        line=given[0].line,
                    ),
                )
        elif len(given) > 1 or (given and not said.passed <= stated_numbers):
            ends.ask(
                role,
                msg(
                    "{end} on line {line} may not be the one in use",
                    end=end_name(role),
                    line=given[0].line,
                ),
            )
        elif given:
            stated[role] = given[0]
    return stated


def _offer_marks(ends: Ends, symbols: Symbols, marked: Mapping[Role, Sequence[Square]]) -> None:
    """Offers the marks, unless an unknown one that stands alone may be the true end."""
    table = symbols.table
    # Being on an end explains a symbol, unless that shows a known mark to mean something else.
    unmarked = (squares for role, squares in ends.squares.items() if not symbols.marking(role))
    explained = {table.cells[square] for square in chain(*unmarked)}
    lone = [symbol for symbol in symbols.lone if symbol not in explained]
    are_sure = all(any(s.upper() in SURE for s in symbols.marking(role)) for role in ENDS)
    if lone and not are_sure:
        line = table.line_of(*symbols.squares(lone[0]))
        ends.ask_for_the_rest(
            msg(
                "{place}: {symbol} may mark the start or the goal", place=line, symbol=name(lone[0])
            )
        )
    for role, squares in marked.items():
        if len({symbol.upper() for symbol in symbols.marking(role)}) > 1:
            both = listed(list(map(name, symbols.marking(role))))
            ends.ask(role, _may_each_mark(both, role))
        ends.offer_marked(
            role,
            squares,
            lambda square: msg("{place}: a second start", place=table.line_of(square)),
        )


def _may_each_mark(symbols: str, role: Role) -> str:
    if role is Role.START:
        return msg("{symbols} may each mark the start", symbols=symbols)
    return msg("{symbols} may each mark the goal", symbols=symbols)


def _offer_by_shape(ends: Ends, said: Statements, solid: Collection[Square]) -> None:
    """Offers the assignment's ends or the gaps in the rim, if the text has no ends of its own.

    Gaps count only if each is one square wide and a route joins them.
    """
    size = ends.grid
    usual = dict(zip(ENDS, assignments_ends(size, solid), strict=False))
    if usual and said.numbers <= {0, ASSIGNMENTS_SIDE, *chain(*ASSIGNMENTS_ENDS)}:
        if all(squares == [usual[role]] for role, squares in ends.squares.items()):
            for role, square in usual.items():
                ends.offer(role, [square], msg("as in the assignment"))
    elif (gaps := outline.gaps(size, solid)) and not (said.is_program or said.numbers):
        doors = [*chain(*gaps)]
        reached = size.distances(doors[:1], within=set(size.squares).difference(solid))
        if len(doors) == len(gaps) and all(square in reached for square in (*doors, *ends.known)):
            ends.offer_gaps(doors)


def _squares(
    symbols: Symbols,
    stated: Mapping[Role, Statement],
    allowed: Collection[Square],
    *,
    is_upwards: bool = False,
) -> list[list[Square]]:
    """Returns the stated squares, for each way of counting that puts them all where allowed."""
    size, found = symbols.table.size, []
    for base, is_turned in product((0, 1), (False, True)):
        squares = []
        for _, place, is_ordered, *_ in stated.values():
            row, column = place[::-1] if is_turned and not is_ordered else place
            row = size.height + row if row < 0 else row - base
            row = size.height - 1 - row if is_upwards else row
            column = size.width + column if column < 0 else column - base
            if size.contains(row, column) and size.square(row, column) in allowed:
                squares.append(size.square(row, column))
        if len(squares) == len(stated):
            found.append(squares)
    return found


def _first_line(stated: Mapping[Role, Statement]) -> int:
    return min(statement.line for statement in stated.values())
