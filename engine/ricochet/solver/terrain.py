"""Distances on a board without robots, as tables that `bytes.translate` can apply.

The tuned solver lays every board into the corner of a 16×16 one, so that a *cell* is one byte.
A *row* is 256 bytes: a number for each cell.
"""

from collections.abc import Iterable
from functools import reduce
from operator import or_
from typing import TypeAlias

from engine.grid import DIRECTIONS, Direction, Grid, Square
from engine.ricochet.solver.lanes import vector

Cell: TypeAlias = int
Cells: TypeAlias = tuple[Cell, ...]
Row: TypeAlias = bytes

SIDE = 16
CELLS = range(SIDE * SIDE)
STRIDES = (-SIDE, 1, SIDE, -1)
ZERO_ROW: Row = bytes(len(CELLS))

_ZERO_BITS = bytes(8 - byte.bit_count() for byte in range(256))
_COUNTING = bytes(range(256))


def fits(grid: Grid) -> bool:
    return grid.width <= SIDE and grid.height <= SIDE


def cell_of(grid: Grid, square: Square) -> Cell:
    row, column = grid.row_column(square)
    return SIDE * row + column


class Terrain:
    def __init__(self, grid: Grid) -> None:
        rows = (grid.sides[start : start + grid.width] for start in grid.squares[:: grid.width])
        sides = b"".join(row.ljust(SIDE, b"\x0f") for row in rows).ljust(len(CELLS), b"\x0f")
        self.rays = [_rays(sides, direction) for direction in DIRECTIONS]
        self.room = [bytes(map(len, rays)) for rays in self.rays]  # free cells that way
        self._rook_reach = self._tabulate_rook_reach()
        self._rook_rows: dict[Cells, Row] = {}
        self._wall_rings: dict[Cell, list[Cells]] = {}

    def rook_row(self, cells: Cells) -> Row:
        """Moves to the nearest of `cells` for a rook, which may stop anywhere; 8 stands for more.

        No robot can do better, whatever blockers it finds.
        """
        if cells not in self._rook_rows:
            reach = reduce(or_, map(self._rook_reach.__getitem__, cells), 0)
            self._rook_rows[cells] = reach.to_bytes(len(CELLS), "little").translate(_ZERO_BITS)
        return self._rook_rows[cells]

    def wall_rings(self, cell: Cell, depth: int) -> list[Cells]:
        """For n from 0 to `depth`, the cells n moves from `cell` if only walls stop a robot."""
        rings = self._wall_rings.setdefault(cell, [(cell,)])
        while len(rings) <= depth:
            rings.append(tuple(set(self._sliding_onto(rings[-1])).difference(*rings)))
        return rings[: depth + 1]

    def wall_row(self, cell: Cell, depth: int) -> Row:
        """Moves to `cell` if only walls may end the last `depth` of them, and anything the rest."""
        *inner_rings, outer_ring = self.wall_rings(cell, depth)
        plus_depth = _COUNTING[depth:] + bytes(depth)
        row = bytearray(self.rook_row(outer_ring).translate(plus_depth))
        for moves, ring in enumerate(inner_rings):
            for origin in ring:
                row[origin] = moves
        return bytes(row)

    def _sliding_onto(self, stops: Cells) -> Iterable[Cell]:
        for direction, room in enumerate(self.room):
            behind = self.rays[direction ^ 2]
            for stop in stops:
                if not room[stop]:
                    yield from behind[stop]

    def _tabulate_rook_reach(self) -> list[int]:
        """For each cell a vector, whose lane x has bit n set if x is within n rook moves."""
        lines = [
            (cell, *ray)
            for direction in (Direction.RIGHT, Direction.DOWN)
            for cell, ray in enumerate(self.rays[direction])
            if ray and not self.room[direction ^ 2][cell]
        ]
        reach = [0xFF << 8 * cell for cell in CELLS]
        no_carry = vector(b"\xfe" * len(CELLS))
        before = None
        while reach != before:
            before = reach.copy()
            for line in lines:
                one_move_more = reduce(or_, map(reach.__getitem__, line)) << 1 & no_carry
                for cell in line:
                    reach[cell] |= one_move_more
        return reach


def _rays(sides: bytes, direction: Direction) -> list[Cells]:
    """For each cell, the cells ahead of it as far as a wall."""
    stride, wall = STRIDES[direction], 1 << direction
    rays: list[Cells] = [()] * len(CELLS)
    for cell in CELLS if stride < 0 else reversed(CELLS):
        if not sides[cell] & wall:
            rays[cell] = (cell + stride, *rays[cell + stride])
    return rays
