"""Version 1 of a Ricochet game's share code. docs/reference/formats.md lists the fields."""

from collections.abc import Iterable
from dataclasses import replace
from string import ascii_uppercase

from engine.errors import located
from engine.formats import codes
from engine.formats.versions import DoesNotFitError
from engine.game import Game
from engine.grid import DIRECTIONS, Grid
from engine.messages import msg
from engine.ricochet import tiles
from engine.ricochet.board import Board, Symbol, Target, check_size
from engine.ricochet.rules import Goal, Move, Puzzle, RicochetGame

# These fix the widths of the fields, and stay as they are whatever the game comes to allow.
SIDE_LIMIT = 101
TILE_LIMIT = 16
MOST_MISSING_WALLS = 4
MOST_ROBOTS = 5
MOST_TITLE_BYTES = 240
MOST_MOVES = 20_000
MARKS = (
    *(Target(0, "", Symbol(n), robot) for robot in (0, 1, 2, 3, 4, None) for n in range(5)),
    *(Target(0, letter) for letter in ascii_uppercase),
)


def write(game: RicochetGame) -> bytes:
    if game.puzzle.board.barriers:
        raise DoesNotFitError("this version has no place for barriers")
    packer = codes.Packer()
    put_board(packer, game.puzzle.board)
    put_play(packer, game)
    return packer.data()


def read(data: bytes) -> RicochetGame:
    unpacker = codes.Unpacker(data)
    return take_play(unpacker, take_board(unpacker))


def put_play(packer: codes.Packer, game: RicochetGame) -> None:
    """Packs everything but the board."""
    puzzle = game.puzzle
    squares, count = len(puzzle.board.grid.squares), len(puzzle.robots)
    packer.put_list(puzzle.robots, squares, MOST_ROBOTS)
    packer.put(count if puzzle.goal.robot is None else puzzle.goal.robot, count + 1)
    packer.put(puzzle.goal.square, squares)
    packer.put(puzzle.turn_rule)
    packer.put_title(puzzle.title, MOST_TITLE_BYTES)
    put_moves(packer, puzzle, game.moves)


def put_moves(packer: codes.Packer, puzzle: Puzzle, moves: Iterable[Move]) -> None:
    packer.put_list([4 * robot + way for robot, way in moves], 4 * len(puzzle.robots), MOST_MOVES)


def take_play(unpacker: codes.Unpacker, board: Board) -> RicochetGame:
    robots = tuple(unpacker.take_list(len(board.grid.squares), MOST_ROBOTS))
    scorer = unpacker.take(len(robots) + 1)
    goal = Goal(None if scorer == len(robots) else scorer, unpacker.take(len(board.grid.squares)))
    puzzle = Puzzle(
        board, robots, goal, bool(unpacker.take()), unpacker.take_title(MOST_TITLE_BYTES)
    )
    return take_moves(unpacker, puzzle)


def take_moves(unpacker: codes.Unpacker, puzzle: Puzzle) -> RicochetGame:
    numbers = unpacker.take_list(4 * len(puzzle.robots), MOST_MOVES)
    moves = (Move(n // 4, DIRECTIONS[n % 4]) for n in numbers)
    game: RicochetGame = Game.begin(puzzle)
    with located(msg("the link's moves")):
        return game.play(*moves)


def put_board(packer: codes.Packer, board: Board) -> None:
    """Packs a board as boxed tiles and the few walls that differ, or as a bit for every wall."""
    grid, layout = board.grid, tiles.layout_of(board.grid)
    sides = list(grid.inner_sides())
    packer.put(layout is not None)
    if layout is None:
        packer.put(grid.width, SIDE_LIMIT)
        packer.put(grid.height, SIDE_LIMIT)
        for side in sides:
            packer.put(grid.is_walled(*side))
    else:
        boxed = tiles.board_of(layout)
        for tile in layout:
            packer.put(tile, TILE_LIMIT)
        missing = [] if grid == boxed.grid else sorted(set(boxed.grid.walls()) - set(grid.walls()))
        packer.put_list([sides.index(wall) for wall in missing], len(sides), MOST_MISSING_WALLS)
        packer.put(board.targets == boxed.targets)
        if board.targets == boxed.targets:
            return
    packer.put_list([t.square for t in board.targets], len(grid.squares), len(grid.squares))
    for target in board.targets:
        if (mark := replace(target, square=0)) not in MARKS:
            raise DoesNotFitError(msg("a link has no place for {target}", target=target.name))
        packer.put(MARKS.index(mark), len(MARKS))


def take_board(unpacker: codes.Unpacker) -> Board:
    if unpacker.take():
        boxed = tiles.board_of(tuple(unpacker.take(TILE_LIMIT) for _ in tiles.CORNERS))
        sides = list(boxed.grid.inner_sides())
        missing = {sides[index] for index in unpacker.take_list(len(sides), MOST_MISSING_WALLS)}
        grid = Grid.build(tiles.SIDE, tiles.SIDE, set(boxed.grid.walls()) - missing)
        if unpacker.take():
            return Board(grid, boxed.targets)
    else:
        width, height = unpacker.take(SIDE_LIMIT), unpacker.take(SIDE_LIMIT)
        check_size(width, height)
        walls = [side for side in Grid.build(width, height).inner_sides() if unpacker.take()]
        grid = Grid.build(width, height, walls)
    squares = unpacker.take_list(len(grid.squares), len(grid.squares))
    return Board(grid, tuple(replace(MARKS[unpacker.take(len(MARKS))], square=s) for s in squares))
