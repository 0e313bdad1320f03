"""Distances on a board without robots.

A terrain serves one role. Any of several robots may take that role, so it has the tracks of them
all, and no distance here is more than it is for the one that does.
"""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from typing import TypeAlias

from engine.grid import Square
from engine.ricochet.board import Board
from engine.ricochet.solver.lanes import Vector, vector
from engine.ricochet.solver.tracks import Tracks

SquareList: TypeAlias = tuple[Square, ...]
ByteRow: TypeAlias = bytes

SHORTEST_ROW = 256  # `bytes.translate` needs a table of this length.
FARTHEST = 8  # Distances are counted up to this many rook moves, with a bit of a lane for each.

_ZERO_BITS = bytes(FARTHEST - byte.bit_count() for byte in range(256))
_COUNTING = bytes(range(256))


class Terrain:
    def __init__(self, board: Board, tracks: Iterable[Tracks]) -> None:
        self._board, self._tracks = board, list({id(each): each for each in tracks}.values())
        self.zero_row: ByteRow = bytes(max(len(board.grid.sides), SHORTEST_ROW))
        self._rook_reach = self._tabulate_rook_reach()
        self._rook_rows: dict[SquareList, ByteRow] = {}
        self._wall_rings: dict[Square, list[SquareList]] = {}
        self._origins: dict[tuple[Square, int], SquareList] = {}

    @property
    def memory(self) -> int:
        return (len(self._rook_reach) + len(self._rook_rows)) * len(self.zero_row)

    def rook_row(self, squares: SquareList) -> ByteRow:
        """Returns each square's rook moves to the nearest of `squares`, with 8 standing for more.

        A rook may stop anywhere, so no robot can do better, whatever blockers it finds.
        """
        if squares not in self._rook_rows:
            reach = reduce(or_, map(self._rook_reach.__getitem__, squares), 0)
            row = reach.to_bytes(len(self.zero_row), "little").translate(_ZERO_BITS)
            self._rook_rows[squares] = row
        return self._rook_rows[squares]

    def wall_rings(self, square: Square, depth: int) -> list[SquareList]:
        """For n from 0 to `depth`, the squares n moves from `square` if only walls stop a robot."""
        rings, sides = self._wall_rings.setdefault(square, [(square,)]), self._board.grid.sides
        while len(rings) <= depth:
            slides = [(at, way) for at in rings[-1] for way in range(4) if sides[at] >> way & 1]
            origins = {origin for slide in slides for origin in self._origins_of(slide)}
            rings.append(tuple(origins.difference(*rings)))
        return rings[: depth + 1]

    def wall_row(self, square: Square, depth: int) -> ByteRow:
        """Returns each square's moves to `square`, if only walls may end the last `depth`."""
        *inner_rings, outer_ring = self.wall_rings(square, depth)
        plus_depth = _COUNTING[depth:] + bytes(depth)
        row = bytearray(self.rook_row(outer_ring).translate(plus_depth))
        for moves, ring in enumerate(inner_rings):
            for origin in ring:
                row[origin] = moves
        return bytes(row)

    def blocked_slides(self, stop: Square) -> Iterator[tuple[SquareList, Square]]:
        """Yields each way that a blocker could end a slide on `stop`.

        Each is the squares where the slide could start, and the blocker's square.
        """
        for direction, blocker in self._board.grid.exits(stop):
            if blocker not in self._board.barrier_on:
                yield self._origins_of((stop, direction)), blocker

    def _origins_of(self, slide: tuple[Square, int]) -> SquareList:
        """Returns where a slide that reaches a square on a heading can start, by retracing it."""
        if slide not in self._origins:
            stop, heading = slide
            behind = {at for tracks in self._tracks for at in tracks.ahead(stop, heading ^ 2)}
            self._origins[slide] = tuple(sorted(at for at in behind if at is not None))
        return self._origins[slide]

    def _tabulate_rook_reach(self) -> list[Vector]:
        """Returns a vector for each square, whose lane x has bit n set if x is within n rook moves.

        A rook goes from any square of a line to any other, so it is worked out for the lines.
        """
        both_ways = {frozenset(track) for tracks in self._tracks for track in tracks}
        lines = [[square for square in line if square is not None] for line in both_ways]
        lines_through: list[list[int]] = [[] for _ in self._board.grid.squares]
        for number, line in enumerate(lines):
            for square in line:
                lines_through[square].append(number)
        crossings = [{n for square in line for n in lines_through[square]} for line in lines]
        reach = [sum(0xFE << 8 * square for square in line) for line in lines]
        no_carry = vector(b"\xfe" * len(self.zero_row))
        for _ in range(2, FARTHEST):
            before = reach.copy()
            for number, crossing in enumerate(crossings):
                reach[number] |= reduce(or_, map(reach.__getitem__, crossing), 0) << 1 & no_carry
            if reach == before:
                break
        return [
            reduce(or_, map(reach.__getitem__, through), 0xFF << 8 * square)
            for square, through in enumerate(lines_through)
        ]
