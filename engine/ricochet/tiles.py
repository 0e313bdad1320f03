"""The boxed game's sixteen quarter tiles, and the boards that they make."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TypeAlias

from engine.errors import InputError
from engine.grid import BY_COMPASS, Direction, Grid, Square, Wall
from engine.messages import msg
from engine.ricochet.board import Barrier, Board, Slant, Symbol, Target

Tile: TypeAlias = int
Layout: TypeAlias = tuple[Tile, ...]  # north-west first, then clockwise

SIDE = 16
CORNERS = (msg("top left"), msg("top right"), msg("bottom right"), msg("bottom left"))
HUB = (119, 120, 136, 135)  # the middle square of each corner's tile
CLASSES = 4  # a boxed board has one tile of each number mod 4, and so each target once
PLAIN = range(12)  # the tiles that have no barriers

# Each tile as it lies in the north-west: row, column, walled sides, then colour and symbol.
_TILES = (
    "01E 50S 14NW:rc 21NE:gt 36ES:yh 63SW:bs",  # 0
    "03E 30S 15ES:gh 21SW:rs 46NW:yc 62NE:bt",  # 1
    "03E 40S 25ES:bh 42NE:gc 57SW:rt 61NW:ys",  # 2
    "03E 60S 16SW:bc 31NE:yt 45NW:gs 52ES:rh 57ES:*v",  # 3
    "04E 50S 16ES:yh 21NW:gt 56NE:bs 63SW:rc",  # 4
    "04E 40S 12NW:yc 36SW:bt 54NE:rs 61ES:gh",  # 5
    "03E 50S 11SW:rt 26NE:gc 42ES:bh 57NW:ys",  # 6
    "04E 40S 12ES:rh 31SW:gs 46NW:yt 65NE:bc 73ES:*v",  # 7
    "01E 60S 13NW:gt 36ES:yh 41SW:rc 64NE:bs",  # 8
    "05E 30S 23NW:yc 35SW:bt 42NE:rs 54ES:gh",  # 9
    "01E 50S 14NE:gc 31SW:rt 55NW:ys 63ES:bh",  # A
    "02E 30S 15SW:bc 27ES:*v 43ES:rh 56NW:gs 61NE:yt",  # B
    "05E 50S 31NW:rc 46ES:yh 62NE:gt 63SW:bs",  # C
    "02E 60S 25ES:gh 26NW:yc 51SW:rs 74NE:bt",  # D
    "04E 20S 26ES:bh 42NE:gc 43SW:rt 65NW:ys",  # E
    "04E 60S 26NW:yt 32NE:bc 33SW:gs 51ES:rh 75ES:*v",  # F
)
_BARRIERS = {  # row, column, colour and slant
    0xC: r"14g/ 75y\ ",
    0xD: r"12b/ 47r\ ",
    0xE: r"14b\ 36y\ ",
    0xF: r"12r\ 63g\ ",
}
_HUB_ENTRY = "77NESW"
_COLOURS = "rgby"
_ROBOTS = {letter: robot for robot, letter in enumerate(_COLOURS)} | {"*": None}
_SYMBOLS = {symbol.name[0].lower(): symbol for symbol in Symbol}


TILES = range(len(_TILES))
EMPTY = Grid.build(SIDE, SIDE)


@lru_cache(maxsize=64)
def board_of(layout: Layout, *, barriers: bool = False) -> Board:
    """Builds a board of four tiles. Game IDs and version 1 links mean them without barriers."""
    quarters = [laid(tile, corner) for corner, tile in enumerate(layout)]
    walls = [wall for walls, _ in quarters for wall in walls]
    return Board(
        Grid.build(SIDE, SIDE, walls),
        tuple(target for _, targets in quarters for target in targets),
        tuple(b for n, tile in enumerate(layout) for b in barriers_of(tile, n)) if barriers else (),
    )


def left_in_box(picked: Layout) -> list[Tile]:
    """The tiles that can join these on one board."""
    used = {tile % CLASSES for tile in picked}
    return [tile for tile in TILES if tile % CLASSES not in used]


def with_tile(picked: Layout, tile: Tile) -> Layout:
    if tile not in left_in_box(picked):
        raise InputError(msg("The board already has a tile with those targets."))
    return (*picked, tile)


def own_barriers(grid: Grid) -> tuple[Barrier, ...]:
    """Returns the barriers printed on the tiles that have these walls, or none if no tiles do."""
    layout = layout_of(grid)
    return board_of(layout, barriers=True).barriers if layout else ()


def barriers_of(tile: Tile, corner: int) -> Iterator[Barrier]:
    for entry in _BARRIERS.get(tile, "").split():
        square = turned(EMPTY.square(int(entry[0]), int(entry[1])), corner)
        yield Barrier(square, _COLOURS.index(entry[2]), Slant(entry[3]).turned(corner))


@lru_cache(maxsize=64)
def layout_of(grid: Grid) -> Layout | None:
    """The tiles that have these walls, if any do. Walls inside the shut hub make no difference."""
    if (grid.width, grid.height) != (SIDE, SIDE):
        return None
    inside_hub = [(HUB[corner], Direction.RIGHT.turned(corner)) for corner in range(len(CORNERS))]
    filled = Grid.build(SIDE, SIDE, [*grid.walls(), *inside_hub])
    layout = tuple(next(_fitting(filled, corner), 0) for corner in range(len(CORNERS)))
    return layout if board_of(layout).grid == filled else None


def turned(square: Square, quarters: int) -> Square:
    """Where a square goes when the board is turned clockwise."""
    for _ in range(quarters):
        row, column = EMPTY.row_column(square)
        square = EMPTY.square(column, SIDE - 1 - row)
    return square


def _fitting(grid: Grid, corner: int) -> Iterator[Tile]:
    return (t for t in TILES if all(grid.is_walled(*wall) for wall in laid(t, corner)[0]))


@cache
def laid(tile: Tile, corner: int) -> tuple[tuple[Wall, ...], tuple[Target, ...]]:
    walls: list[Wall] = []
    targets = []
    for entry in (*_TILES[tile].split(), _HUB_ENTRY):
        place, _, mark = entry.partition(":")
        row, column, sides = place[0], place[1], place[2:]
        square = turned(EMPTY.square(int(row), int(column)), corner)
        walls += [(square, BY_COMPASS[side].turned(corner)) for side in sides]
        if mark:
            targets.append(Target(square, symbol=_SYMBOLS[mark[1]], robot=_ROBOTS[mark[0]]))
    return tuple(walls), tuple(targets)
