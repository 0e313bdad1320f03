"""Placing a block maze's start and goal, where no mark or choice has."""

from collections.abc import Collection, Iterator, Mapping, Sequence

from engine.grid import Grid, Square
from engine.maze.formats.blocks import outline
from engine.maze.formats.blocks.statements import Statement
from engine.maze.formats.ends import Ends
from engine.maze.formats.marks import ENDS, Role
from engine.maze.model import centre
from engine.reading import Guess

# Whether the numbers are the other way round, and what the first row is called; likeliest first.
CONVENTIONS = ((False, 0), (True, 0), (False, 1), (True, 1))


def square_of(size: Grid, statement: Statement, is_turned: bool, base: int) -> Square | None:
    row, column = statement.place[:: -1 if is_turned else 1]
    row = size.height + row if row < 0 else row - base
    column = size.width + column if column < 0 else column - base
    is_possible = size.contains(row, column) and not (is_turned and statement.is_ordered)
    return size.square(row, column) if is_possible else None


def likeliest(size: Grid, stated: Mapping[Role, Sequence[Statement]]) -> list[Square]:
    """Each end's best statement, by the first convention that keeps them inside the grid."""
    best = [each[0] for each in stated.values() if each]
    return next(_readings(size, best, size.squares), (0, []))[1]


def offer_stated(
    ends: Ends, stated: Mapping[Role, Sequence[Statement]], floor: Collection[Square]
) -> str:
    """Returns why a named end could not be used, if one could not."""
    size, best, complaint = ends.grid, {}, ""
    for role, statements in stated.items():
        usable = [s for s in statements if s.is_named or any(_readings(size, [s], floor))]
        if usable and role in ends.missing:
            best[role] = usable[0]
        elif usable and usable[0].is_named:
            _check_against_marks(ends, role, usable[0])
    readings = list(_readings(size, list(best.values()), floor))
    if not readings:
        named = [f"{ENDS[role]} on line {s.line}" for role, s in best.items() if s.is_named]
        return f"the {' or the '.join(named)} is not an open square" if named else complaint
    index, squares = readings[0]
    is_turned, base = CONVENTIONS[index]
    is_open_to_doubt = any(CONVENTIONS[i][1] == base and s != squares for i, s in readings)
    for (role, statement), square in zip(best.items(), squares, strict=True):
        has_rivals = len({s.place for s in stated[role] if s.is_named}) > 1
        is_plain = statement.is_named and not (is_turned or base or is_open_to_doubt or has_rivals)
        why = f"from line {statement.line}" + ", counted from 1" * base
        if square not in ends.known:
            ends.offer(role, [square], "" if is_plain else why)
    return complaint


def offer_by_shape(ends: Ends, floor: Collection[Square], *, by_corners: bool, doubt: str) -> None:
    """Gaps in the rim, else opposite corners."""
    size, solid = ends.grid, set(ends.grid.squares).difference(floor)
    if not doubt:
        ends.offer_gaps(outline.doorways(size, solid))
    first, last = 0, size.squares[-1]
    if by_corners or last in ends.squares.get(Role.GOAL, ()):
        for role, corner, why in (
            (Role.START, first, "top left"),
            (Role.GOAL, last, "bottom right"),
        ):
            if corner in floor and corner not in ends.known:
                ends.offer(role, [corner], f"the {why}", doubt)


def half_told(ends: Ends, floor: Collection[Square]) -> str:
    """A doubt, if one end is known and is not where our own mazes have it."""
    usual = {bottom_left(ends.grid, floor), *centre(ends.grid)}
    if len(ends.missing) != 1 or usual.issuperset(ends.known):
        return ""
    return f"the program gives one end, but its {ENDS[ends.missing[0]]} was not found"


def offer_usual(ends: Ends, floor: Collection[Square], doubt: str) -> None:
    """The bottom left and the middle."""
    size = ends.grid
    middle = sorted(centre(size).intersection(floor))
    if not middle and Role.GOAL in ends.missing:
        solid_middle = size.name(min(centre(size)))
        doubt_of_goal = (
            doubt or f"no goal is marked, and the middle square, {solid_middle}, is solid"
        )
        ends.offer(Role.START, [min(floor)], "the first open square", doubt)
        farthest = outline.reach(size, {*floor, ends.start}, [ends.start])[-1]
        ends.offer(Role.GOAL, [farthest], "the farthest square", doubt_of_goal)
    ends.offer(
        Role.START,
        [bottom_left(size, set(floor) - set(ends.known) or floor)],
        "the bottom left",
        doubt,
    )
    ends.offer(Role.GOAL, middle, "the middle", doubt)


def bottom_left(size: Grid, floor: Collection[Square]) -> Square:
    return min(floor, key=lambda square: (-(square // size.width), square))


def _readings(
    size: Grid, statements: Sequence[Statement], floor: Collection[Square]
) -> Iterator[tuple[int, list[Square]]]:
    """Each convention that puts all of them on the floor, by its index, and their squares."""
    for index, convention in enumerate(CONVENTIONS):
        squares = [square_of(size, statement, *convention) for statement in statements]
        on_floor = [square for square in squares if square is not None and square in floor]
        if len(on_floor) == len(statements):
            yield index, on_floor


def _check_against_marks(ends: Ends, role: Role, statement: Statement) -> None:
    if not any(_readings(ends.grid, [statement], ends.squares[role])):
        ends.guesses.append(
            Guess(f"the {ENDS[role]} is its mark, not what line {statement.line} says")
        )
