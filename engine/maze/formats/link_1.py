"""Version 1 of a maze's share code. docs/reference/formats.md lists the fields."""

from dataclasses import replace

from engine.errors import located
from engine.formats import codes
from engine.game import Game
from engine.grid import DIRECTIONS, Grid
from engine.maze.model import Maze, MazeGame
from engine.messages import msg

# These fix the widths of the fields, and stay as they are whatever the game comes to allow.
SIDE_LIMIT = 258
MOST_TITLE_BYTES = 240
MOST_MOVES = 20_000


def write(game: MazeGame) -> bytes:
    maze, grid, packer = game.puzzle, game.puzzle.grid, codes.Packer()
    squares = len(grid.squares)
    packer.put(grid.width, SIDE_LIMIT)
    packer.put(grid.height, SIDE_LIMIT)
    packer.put(maze.start, squares)
    packer.put_list(sorted(maze.goals), squares, squares)
    packer.put(maze.solid is not None)
    if maze.solid is None:
        for side in grid.inner_sides():
            packer.put(grid.is_walled(*side))
    else:
        for square in grid.squares:
            packer.put(square in maze.solid)
    packer.put_title(maze.title, MOST_TITLE_BYTES)
    packer.put_list(game.moves, len(DIRECTIONS), MOST_MOVES)
    return packer.data()


def read(data: bytes) -> MazeGame:
    unpacker = codes.Unpacker(data)
    size = Grid.build(unpacker.take(SIDE_LIMIT), unpacker.take(SIDE_LIMIT))
    squares = len(size.squares)
    start, goals = unpacker.take(squares), frozenset(unpacker.take_list(squares, squares))
    if unpacker.take():
        maze = Maze.of_blocks(size, [s for s in size.squares if unpacker.take()], start, goals)
    else:
        walls = [side for side in size.inner_sides() if unpacker.take()]
        maze = Maze(Grid.build(size.width, size.height, walls), start, goals)
    game: MazeGame = Game.begin(replace(maze, title=unpacker.take_title(MOST_TITLE_BYTES)))
    steps = [DIRECTIONS[step] for step in unpacker.take_list(len(DIRECTIONS), MOST_MOVES)]
    with located(msg("the link's moves")):
        return game.play(*steps)
