"""A Ricochet game as a share code. docs/formats.md lists the fields."""

from dataclasses import replace

from engine import codes
from engine.errors import located
from engine.game import MAX_MOVES, Game
from engine.grid import DIRECTIONS, Grid
from engine.ricochet import tiles
from engine.ricochet.board import MAX_ROBOTS, SIDES, Board, check_size, every_target
from engine.ricochet.rules import Goal, Move, Puzzle, RicochetGame

LETTER = "r"

_MARKS = every_target(0)


def write(game: RicochetGame) -> str:
    puzzle, packer = game.puzzle, codes.Packer()
    squares, count = len(puzzle.board.grid.squares), len(puzzle.robots)
    _put_board(packer, puzzle.board)
    packer.put_list(puzzle.robots, squares, MAX_ROBOTS)
    packer.put(count if puzzle.goal.robot is None else puzzle.goal.robot, count + 1)
    packer.put(puzzle.goal.square, squares)
    packer.put(puzzle.turn_rule)
    packer.put_title(puzzle.title)
    packer.put_list([4 * robot + way for robot, way in game.moves], 4 * count, MAX_MOVES)
    return packer.code(LETTER)


def read_code(text: str) -> RicochetGame:
    unpacker = codes.Unpacker(text, LETTER)
    board = _take_board(unpacker)
    robots = tuple(unpacker.take_list(len(board.grid.squares), MAX_ROBOTS))
    scorer = unpacker.take(len(robots) + 1)
    goal = Goal(None if scorer == len(robots) else scorer, unpacker.take(len(board.grid.squares)))
    puzzle = Puzzle(board, robots, goal, bool(unpacker.take()), unpacker.take_title())
    moves = (
        Move(n // 4, DIRECTIONS[n % 4]) for n in unpacker.take_list(4 * len(robots), MAX_MOVES)
    )
    game: RicochetGame = Game.begin(puzzle)
    with located("the link's moves"):
        return game.play(*moves)


def _put_board(packer: codes.Packer, board: Board) -> None:
    """Boxed tiles and the few walls that differ from them, or else a bit for every wall."""
    grid, layout = board.grid, tiles.layout_of(board.grid)
    sides = list(grid.inner_sides())
    packer.put(layout is not None)
    if layout is None:
        packer.put(grid.width, SIDES.stop)
        packer.put(grid.height, SIDES.stop)
        for side in sides:
            packer.put(grid.is_walled(*side))
    else:
        boxed = tiles.board_of(layout)
        for tile in layout:
            packer.put(tile, len(tiles.TILES))
        missing = [] if grid == boxed.grid else sorted(set(boxed.grid.walls()) - set(grid.walls()))
        packer.put_list([sides.index(wall) for wall in missing], len(sides), len(tiles.HUB))
        packer.put(board.targets == boxed.targets)
        if board.targets == boxed.targets:
            return
    packer.put_list([t.square for t in board.targets], len(grid.squares), len(grid.squares))
    for target in board.targets:
        packer.put(_MARKS.index(replace(target, square=0)), len(_MARKS))


def _take_board(unpacker: codes.Unpacker) -> Board:
    if unpacker.take():
        boxed = tiles.board_of(tuple(unpacker.take(len(tiles.TILES)) for _ in tiles.CORNERS))
        sides = list(boxed.grid.inner_sides())
        missing = {sides[index] for index in unpacker.take_list(len(sides), len(tiles.HUB))}
        grid = Grid.build(tiles.SIDE, tiles.SIDE, set(boxed.grid.walls()) - missing)
        if unpacker.take():
            return Board(grid, boxed.targets)
    else:
        width, height = unpacker.take(SIDES.stop), unpacker.take(SIDES.stop)
        check_size(width, height)
        walls = [side for side in Grid.build(width, height).inner_sides() if unpacker.take()]
        grid = Grid.build(width, height, walls)
    squares = unpacker.take_list(len(grid.squares), len(grid.squares))
    return Board(
        grid, tuple(replace(_MARKS[unpacker.take(len(_MARKS))], square=s) for s in squares)
    )
