"""A maze game as a share code. docs/formats.md lists the fields."""

from dataclasses import replace

from engine import codes
from engine.errors import located
from engine.game import MAX_MOVES, Game
from engine.grid import DIRECTIONS, MAX_SIDE, Grid
from engine.maze.model import Maze, MazeGame

LETTER = "m"


def write(game: MazeGame) -> str:
    maze, grid, packer = game.puzzle, game.puzzle.grid, codes.Packer()
    squares = len(grid.squares)
    packer.put(grid.width, MAX_SIDE + 1)
    packer.put(grid.height, MAX_SIDE + 1)
    packer.put(maze.start, squares)
    packer.put_list(sorted(maze.goals), squares, squares)
    packer.put(maze.solid is not None)
    if maze.solid is None:
        for side in grid.inner_sides():
            packer.put(grid.is_walled(*side))
    else:
        for square in grid.squares:
            packer.put(square in maze.solid)
    packer.put_title(maze.title)
    packer.put_list(game.moves, len(DIRECTIONS), MAX_MOVES)
    return packer.code(LETTER)


def read_code(text: str) -> MazeGame:
    unpacker = codes.Unpacker(text, LETTER)
    size = Grid.build(unpacker.take(MAX_SIDE + 1), unpacker.take(MAX_SIDE + 1))
    squares = len(size.squares)
    start, goals = unpacker.take(squares), frozenset(unpacker.take_list(squares, squares))
    if unpacker.take():
        maze = Maze.of_blocks(size, [s for s in size.squares if unpacker.take()], start, goals)
    else:
        walls = [side for side in size.inner_sides() if unpacker.take()]
        maze = Maze(Grid.build(size.width, size.height, walls), start, goals)
    game: MazeGame = Game.begin(replace(maze, title=unpacker.take_title()))
    steps = [DIRECTIONS[step] for step in unpacker.take_list(len(DIRECTIONS), MAX_MOVES)]
    with located("the link's moves"):
        return game.play(*steps)
