"""What the steps of this chapter share: their cases, and how numbers and routes are judged."""

from collections.abc import Mapping
from itertools import pairwise

from engine.grid import Grid, Square
from engine.lab.course import mazes
from engine.lab.course.attempt import Attempt
from engine.lab.course.model import Case, Expected, Fault, Stage
from engine.lab.course.step import Mistake
from engine.lab.course.values import as_code
from engine.maze.model import Maze, cell_of
from engine.messages import msg

EXPANSIONS_A_CELL = 12  # A search that makes this many is taken to be endless.
SECONDS = 0.4


def search_case(maze: Maze, call: str) -> Case:
    most_steps = EXPANSIONS_A_CELL * len(maze.grid.squares)
    return Case(Stage.MAZE, mazes.code_of(maze), call, most_steps=most_steps, seconds=SECONDS)


def by_cell(grid: Grid, numbers: Mapping[Square, int]) -> dict[object, int]:
    return {cell_of(grid, square): number for square, number in numbers.items()}


def numbers_fault(grid: Grid, given: object, right: Mapping[Square, int]) -> Fault | None:
    """Judges a dictionary from cells to numbers. It tells of the first wrong one in `right`."""
    if not isinstance(given, dict):
        message = msg(
            "Your function should return a dictionary, but it returned {given}.",
            given=as_code(given),
        )
        return Fault(message)
    for square, number in right.items():
        cell, expected = cell_of(grid, square), Expected((), (square,), ((square, number),))
        if cell not in given:
            message = msg(
                "Cell {cell} should have the number {number}, but it has none.",
                cell=cell,
                number=number,
            )
            return Fault(message, expected)
        if given[cell] != number:
            message = msg(
                "Cell {cell} should have the number {number}, but has {given}.",
                cell=cell,
                number=number,
                given=as_code(given[cell]),
            )
            return Fault(message, expected)
    cells = by_cell(grid, right)
    for key in given:
        if key not in cells:
            message = msg(
                "Your dictionary has a number for {key}, which should have none.", key=as_code(key)
            )
            return Fault(message, Expected(numbers=tuple(right.items())))
    return None


def squares_in(grid: Grid, value: object) -> list[Square]:
    """Reads a list of cells. Anything else gives an empty list."""
    if not isinstance(value, list | tuple):
        return []
    squares = {cell_of(grid, square): square for square in grid.squares}
    cells = [tuple(part) if isinstance(part, list) else part for part in value]
    try:
        return [squares[cell] for cell in cells]
    except (KeyError, TypeError):
        return []


def route_of(attempt: Attempt) -> list[Square]:
    return squares_in(attempt.search.grid, attempt.value)


def first_gap(grid: Grid, route: list[Square]) -> tuple[Square, Square] | None:
    """Finds two squares in a row that no single step joins."""
    steps = pairwise(route)
    return next(((a, b) for a, b in steps if b not in dict(grid.exits(a)).values()), None)


def leads_to_goal(maze: Maze, route: list[Square]) -> bool:
    has_ends = bool(route) and route[0] == maze.start and route[-1] in maze.goals
    return has_ends and not first_gap(maze.grid, route)


def route_fault(attempt: Attempt, right: list[Square]) -> Fault | None:
    """Judges whether a route leads from the start to the goal. `right` is empty if none does."""
    world, route, got = attempt.search, route_of(attempt), as_code(attempt.value)
    name = world.place_name
    if not right:
        if attempt.value is None:
            return None
        message = msg(
            "No route reaches the goal, so you should return `None`, and not {given}.", given=got
        )
        return Fault(message)
    if not route:
        message = msg(
            "There is a route, so you should return a list of its cells, and not {given}.",
            given=got,
        )
    elif route[0] != right[0]:
        message = msg(
            "The route should begin at {wanted}, but begins at {cell}.",
            wanted=name(right[0]),
            cell=name(route[0]),
        )
    elif route[-1] != right[-1]:
        message = msg(
            "The route should end at {wanted}, but ends at {cell}.",
            wanted=name(right[-1]),
            cell=name(route[-1]),
        )
    elif gap := first_gap(world.grid, route):
        message = msg(
            "Your route goes from {first} to {second}, which no step can do.",
            first=name(gap[0]),
            second=name(gap[1]),
        )
    else:
        return None
    return Fault(message, Expected(tuple(right)))


def expands_in_order_of(attempt: Attempt, numbers: Mapping[Square, int]) -> bool:
    """Whether the cells were first expanded from the lowest number to the highest."""
    order = [numbers.get(square, -1) for square in dict.fromkeys(attempt.search.expanded)]
    return order == sorted(order)


def expands_nearest_first(attempt: Attempt) -> bool:
    world = attempt.search
    return expands_in_order_of(attempt, world.grid.distances(world.expanded[:1]))


def takes_newest_first(attempt: Attempt) -> bool:
    """Whether, as with a stack, the search always went on from the cell it had just expanded."""
    world = attempt.search
    found = set(world.expanded[:1])
    for square, following in pairwise(world.expanded):
        new = {beyond for _, beyond in world.grid.exits(square)} - found
        if new and following not in new:
            return False
        found |= new
    return not expands_nearest_first(attempt)


STACK = Mistake(
    msg(
        "Far cells were expanded before near ones, as if the queue were a stack. "
        "Which end of it do you take from?"
    ),
    takes_newest_first,
    example=[("popleft()", "pop()")],
)
