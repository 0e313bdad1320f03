"""The same puzzle, turned or mirrored: as hard as before, but not to be recognised."""

from collections.abc import Callable
from dataclasses import replace

from engine.grid import Grid, Square
from engine.ricochet import tiles
from engine.ricochet.board import Barrier, Board
from engine.ricochet.rules import Puzzle

QUARTERS = 4
# Each orientation is whether the puzzle is mirrored, and its quarter turns. Each is unlike the one
# before.
ORIENTATIONS = tuple(divmod(5 * n % 8, QUARTERS) for n in range(8))


def turned(puzzle: Puzzle, quarters: int) -> Puzzle:
    """Turns a puzzle clockwise."""
    layout = tiles.layout_of(puzzle.board.grid)
    if layout is None:
        for _ in range(quarters):
            puzzle = _quarter_turned(puzzle)
        return puzzle
    return replace(
        puzzle,
        board=tiles.board_of(
            layout[-quarters:] + layout[:-quarters], barriers=bool(puzzle.board.barriers)
        ),
        robots=tuple(tiles.turned(square, quarters) for square in puzzle.robots),
        goal=puzzle.goal._replace(square=tiles.turned(puzzle.goal.square, quarters)),
    )


def mirrored(puzzle: Puzzle) -> Puzzle:
    """Exchanges left and right."""
    grid = puzzle.board.grid

    def across(square: Square) -> Square:
        row, column = grid.row_column(square)
        return grid.square(row, grid.width - 1 - column)

    walls = [(across(s), side.opposite if side % 2 else side) for s, side in grid.walls()]
    return _moved(puzzle, Grid.build(grid.width, grid.height, walls), across)


def disguised(puzzle: Puzzle, showing: int) -> Puzzle:
    """Turns or mirrors a puzzle.

    Showing 0 is as it was, and the next seven all differ.
    """
    is_mirrored, quarters = ORIENTATIONS[showing % len(ORIENTATIONS)]
    return mirrored(turned(puzzle, quarters)) if is_mirrored else turned(puzzle, quarters)


def _quarter_turned(puzzle: Puzzle) -> Puzzle:
    grid = puzzle.board.grid

    def clockwise(square: Square) -> Square:
        row, column = grid.row_column(square)
        return column * grid.height + grid.height - 1 - row

    walls = [(clockwise(square), side.turned(1)) for square, side in grid.walls()]
    return _moved(puzzle, Grid.build(grid.height, grid.width, walls), clockwise)


def _moved(puzzle: Puzzle, grid: Grid, place: Callable[[Square], Square]) -> Puzzle:
    """Puts everything in its new place. A mirror and a quarter turn each flip a barrier's slant."""
    board = puzzle.board
    return replace(
        puzzle,
        board=Board(
            grid,
            tuple(replace(target, square=place(target.square)) for target in board.targets),
            tuple(Barrier(place(b.square), b.robot, b.slant.turned(1)) for b in board.barriers),
        ),
        robots=tuple(map(place, puzzle.robots)),
        goal=puzzle.goal._replace(square=place(puzzle.goal.square)),
    )
