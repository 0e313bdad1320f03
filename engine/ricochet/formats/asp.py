"""The ASP competition's facts: dim, barrier (a wall), pos, target and length, counted from 1."""

import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from itertools import count

from engine.errors import InputError, at_place, located, quoted
from engine.formats.reading import Guess, Reading
from engine.formats.text import Line
from engine.grid import DIRECTIONS, Grid, Square, Wall
from engine.messages import msg
from engine.ricochet.board import COLOURS, check_size
from engine.ricochet.formats import coloured
from engine.ricochet.rules import Puzzle, RicochetGame
from engine.ricochet.solver import Verdict, solve

SIDE_NAMES = ("north", "east", "south", "west")
# The search for `length` stops after this many checkpoints, so that it needs no clock.
SOLVER_CHECKS = 300

_NUMBER = r"(\d{1,9})"
_ARGUMENTS = {  # each fact's pattern, and an example
    "dim": (rf"(?:\d+\.\.)?{_NUMBER}", "16"),
    "barrier": (rf"{_NUMBER},{_NUMBER},({'|'.join(SIDE_NAMES)})", "2,1,east"),
    "pos": (rf"(\w+),{_NUMBER},{_NUMBER}", "red,1,1"),
    "target": (rf"(\w+),{_NUMBER},{_NUMBER}", "red,5,2"),
}
_FACT = rf"(?<![\w'])({'|'.join(_ARGUMENTS)})\s?\((.*)"


def is_in(text: str) -> bool:
    fact = r"(?i)\b(?:dim\s?\([\d.]{1,20}|barrier\s?\(\d+, ?\d+, ?\w+)\)\s?\.(?!\w+\.)"
    return re.search(fact, text) is not None


def read(text: str) -> Reading[RicochetGame]:
    facts: dict[str, list[tuple[Line, tuple[str, ...]]]] = defaultdict(list)
    statements = list(_statements(text))
    for name, line in (pair for pair in statements if pair[0]):
        pattern, example = _ARGUMENTS[name]
        if not (parts := re.fullmatch(pattern + r"\)\.", line.text)):
            found = quoted(f"{name}({line.text}")
            raise InputError(
                at_place(
                    line.place,
                    msg(
                        "expected {name}({example}). or the like, not {found}",
                        name=name,
                        example=example,
                        found=found,
                    ),
                )
            )
        facts[name].append((line, parts.groups()))
    if not facts["dim"]:
        raise InputError(msg("no dim fact gives the board's size"))
    side = max(int(number) for _, (number,) in facts["dim"])
    check_size(side, side)
    grid = Grid.build(side, side)
    walls: list[Wall] = [
        (_square(grid, line, x, y), DIRECTIONS[SIDE_NAMES.index(way)])
        for line, (x, y, way) in facts["barrier"]
    ]
    robots, targets = (
        [coloured.Piece(colour, _square(grid, line, x, y)) for line, (colour, x, y) in facts[name]]
        for name in ("pos", "target")
    )
    reading = coloured.reading(Grid.build(side, side, walls), robots, targets)
    others = [line for name, line in statements if not name]
    left_out = [
        Guess(msg("rules and other facts, as on {place}, change nothing", place=n.place))
        for n in others[:1]
    ]
    return replace(reading, guesses=(*reading.guesses, *left_out))


@lru_cache(maxsize=1)
def write(puzzle: Puzzle) -> str:
    grid, (scorer, goal) = puzzle.board.grid, puzzle.goal
    if grid.width != grid.height:
        raise InputError(
            msg(
                "ASP facts hold only square boards, not {width} by {height}",
                width=grid.width,
                height=grid.height,
            )
        )
    if scorer is None:
        raise InputError(msg("ASP facts have no place for a target that any robot may take"))
    if puzzle.turn_rule:
        raise InputError(msg("ASP facts have no place for the turn rule; switch it off first"))

    def at(square: Square) -> str:
        row, column = grid.row_column(square)
        return f"{column + 1},{row + 1}"

    return "\n".join(
        [
            *(f"dim({number})." for number in range(1, grid.width + 1)),
            *(f"barrier({at(square)},{SIDE_NAMES[side]})." for square, side in grid.walls()),
            *(f"pos({COLOURS[robot]},{at(square)})." for robot, square in enumerate(puzzle.robots)),
            f"target({COLOURS[scorer]},{at(goal)}).",
            _length(puzzle),
        ]
    )


def _length(puzzle: Puzzle) -> str:
    checks = count()
    outcome = solve(puzzle, should_stop=lambda: next(checks) > SOLVER_CHECKS)
    if outcome.verdict is Verdict.SOLVED:
        return f"length({outcome.at_least})."
    if outcome.verdict is Verdict.IMPOSSIBLE:
        return "% No length is given: the puzzle has no solution."
    return f"% Add a length fact here. No solution has fewer than {outcome.at_least} moves."


def _statements(text: str) -> Iterator[tuple[str, Line]]:
    """Yields each fact's name and what follows its bracket.

    Rules and unknown facts have no name.
    """
    comment = r"(?s)%\*.*?(?:\*%|\Z)|%[^\n]*"
    code = re.sub(comment, lambda found: "\n" * found[0].count("\n"), text.lower())
    for constant, value in re.findall(r"#const (\w+) ?= ?(\d+)", code)[:1]:
        code = re.sub(rf"(?<=\.\.){constant}\b", value, code)  # as in dim(1..n)
    number = 1
    for statement in re.findall(r"(?:[^.]++|\.\.)++\.?", code):
        if ":-" not in statement and (fact := re.search(_FACT, statement, re.DOTALL)):
            line = number + statement.count("\n", 0, fact.start())
            yield fact[1], Line(line, "".join(fact[2].split()))
        elif other := re.search(r"\b(?!length\b)\w++\(", statement):
            yield "", Line(number + statement.count("\n", 0, other.start()), "")
        number += statement.count("\n")


def _square(grid: Grid, line: Line, x: str, y: str) -> Square:
    with located(line.place):
        if not grid.contains(int(y) - 1, int(x) - 1):
            raise InputError(
                msg("{x},{y} is off the board (1 to {width})", x=x, y=y, width=grid.width)
            )
    return grid.square(int(y) - 1, int(x) - 1)
