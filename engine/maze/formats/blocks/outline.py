"""The shape that a set of squares makes: its rim, and the gaps in it."""

from collections.abc import Collection
from itertools import groupby

from engine.grid import Grid, Square

SOLID_SHARE = 0.7  # A rim counts as a wall if this share of it is solid.
WIDEST_GAP = 3
MOST_GAPS = 4


def rim(size: Grid) -> list[Square]:
    """Returns the squares of the rim, clockwise from the top left."""
    width, end = size.width, len(size.squares)
    top, right = range(width), range(width - 1, end, width)
    bottom, left = range(end - 1, end - width - 1, -1), range(end - width, 0, -width)
    return list(dict.fromkeys((*top, *right, *bottom, *left)))


def is_walled(ring: Collection[Square], solid: Collection[Square]) -> bool:
    return sum(square in solid for square in ring) >= SOLID_SHARE * len(ring)


def gaps(size: Grid, solid: Collection[Square]) -> list[list[Square]] | None:
    """The runs of open squares in a rim that is otherwise solid. None if there is no such rim."""
    ring = rim(size)
    if not is_walled(ring, solid):
        return None
    first = next(index for index, square in enumerate(ring) if square in solid)
    runs = groupby(ring[first:] + ring[:first], solid.__contains__)
    found = [list(run) for is_solid, run in runs if not is_solid]
    return found if len(found) <= MOST_GAPS and all(len(g) <= WIDEST_GAP for g in found) else None


def doorways(size: Grid, solid: Collection[Square]) -> list[Square]:
    """Returns one square of each gap that leads inside: the grid's corner, if the gap has one."""
    leading = (
        gap
        for gap in gaps(size, solid) or ()
        if any(s not in solid and not size.sides[s] for at in gap for _, s in size.exits(at))
    )
    return [max(sorted(gap), key=lambda s: size.sides[s].bit_count()) for gap in leading]
