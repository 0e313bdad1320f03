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


def gaps(size: Grid, solid: Collection[Square]) -> list[list[Square]] | None:
    """The runs of open squares in a rim that is otherwise solid. None if there is no such rim."""
    ring = rim(size)
    if sum(square in solid for square in ring) < SOLID_SHARE * len(ring):
        return None
    first = next(index for index, square in enumerate(ring) if square in solid)
    runs = groupby(ring[first:] + ring[:first], solid.__contains__)
    found = [list(run) for is_solid, run in runs if not is_solid]
    return found if len(found) <= MOST_GAPS and all(len(g) <= WIDEST_GAP for g in found) else None
