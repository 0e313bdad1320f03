"""Guessing the ends that a file does not give, from the shape of its maze."""

from collections.abc import Collection

from engine.grid import Grid, Square
from engine.maze.formats.blocks import outline
from engine.maze.formats.ends import Ends
from engine.maze.formats.marks import ENDS, Role
from engine.maze.model import centre


def offer_gaps(ends: Ends, floor: Collection[Square]) -> None:
    ends.offer_gaps(outline.doorways(ends.grid, set(ends.grid.squares).difference(floor)))


def offer_corners(ends: Ends, floor: Collection[Square], doubt: str) -> None:
    last = ends.grid.squares[-1]
    for role, corner, why in ((Role.START, 0, "top left"), (Role.GOAL, last, "bottom right")):
        if corner in floor and corner not in ends.known:
            ends.offer(role, [corner], f"the {why}", doubt)


def suggests_corners(ends: Ends, floor: Collection[Square], *, is_foreign: bool) -> bool:
    """Whether the ends are likely to be the top left and bottom right corners.

    `is_foreign` says that the file cannot be following our own habit of ending in the middle.
    """
    size, ring = ends.grid, outline.rim(ends.grid)
    if size.squares[-1] in ends.squares.get(Role.GOAL, ()):
        return True
    solid = set(ring).difference(floor)
    if outline.gaps(size, solid) is not None:
        return False
    if is_foreign or 0 in ends.known:
        return True
    return outline.is_walled(ring, solid) and size.squares[-1] in size.distances([0], within=floor)


def doubt_in_a_program(ends: Ends, floor: Collection[Square], *, has_statements: bool) -> str:
    """Returns a doubt if a program's ends were not found, and otherwise "".

    A program has its ends somewhere, so ours are borrowed only for a maze that is like ours.
    """
    size = ends.grid
    has_our_shape = len(centre(size)) == 1 and not any(s in floor for s in outline.rim(size))
    has_our_ends = {_bottom_left(size, floor), *centre(size)}.issuperset(ends.known)
    if not ends.missing or (has_our_shape and (has_our_ends or not has_statements)):
        return ""
    return f"the program's {' and '.join(ENDS[role] for role in ends.missing)} could not be found"


def offer_ours(ends: Ends, floor: Collection[Square], doubt: str) -> None:
    """Offers our usual ends, the bottom left and the middle.

    If there is a doubt, or the middle is solid, it offers two squares that are far apart.
    """
    size, free = ends.grid, set(floor).difference(ends.known) or floor
    middle = sorted(centre(size).intersection(floor))
    if doubt or not (middle or Role.GOAL in ends.squares):
        ends.offer(Role.START, [min(free)], "the first open square", doubt)
        *_, farthest = size.distances([ends.start], within={*floor, ends.start})
        no_middle = f"no goal is marked, and the middle square, {size.name(min(centre(size)))}"
        ends.offer(Role.GOAL, [farthest], "the farthest square", doubt or f"{no_middle}, is solid")
    start = _bottom_left(size, free)
    is_left = start % size.width <= 1
    ends.offer(Role.START, [start], "the bottom left" if is_left else "the lowest open square")
    ends.offer(Role.GOAL, middle, "the middle")


def _bottom_left(size: Grid, floor: Collection[Square]) -> Square:
    return min(floor, key=lambda square: (-(square // size.width), square))
