"""`nobrakes convert`: writing a puzzle or a maze in another format."""

import sys
from dataclasses import replace
from functools import reduce

from engine import Game, InputError
from engine.home.addressed import AnyGame
from engine.maze import formats as maze_formats
from engine.maze.model import Maze, MazeGame
from engine.maze.styles import as_walls
from engine.messages import listed
from engine.ricochet import formats as ricochet_formats
from nobrakes import console

FORMAT_HELP = (
    f"for a puzzle, {listed(list(ricochet_formats.WRITERS), 'or')}; "
    f"for a maze, {listed(list(maze_formats.WRITERS), 'or')}"
)


def convert(game: AnyGame, form: str, *, lossy: bool) -> None:
    form = form.lower().removesuffix(".txt")
    written: str | bytes
    if isinstance(game.puzzle, Maze):
        walk = Game.begin(_simplified(game.puzzle, form)) if lossy else game
        written = _maze_as(walk, form)
    else:
        if lossy and (game.puzzle.turn_rule or game.puzzle.board.barriers):
            board = replace(game.puzzle.board, barriers=())
            game = Game.begin(replace(game.puzzle, board=board, turn_rule=False))
        written = ricochet_formats.write_game(game, form)
        if lost := ricochet_formats.left_out(game, written):
            console.tell(f"That format has no place for the {listed(lost, 'or')}.")
    sys.stdout.buffer.write(written if isinstance(written, bytes) else f"{written}\n".encode())


def _maze_as(game: MazeGame, form: str) -> str | bytes:
    """A refusal names --lossy if that would get round it."""
    try:
        return maze_formats.write_game(game, form)
    except InputError as error:
        refusal = error
    try:
        maze_formats.write_game(Game.begin(_simplified(game.puzzle, form)), form)
    except InputError:
        raise refusal from None
    raise InputError(f"{refusal}; --lossy changes its ends to fit")


def _simplified(maze: Maze, form: str) -> Maze:
    """Hex walls hold one goal, so they get the nearest. Other formats get the usual ends."""
    maze = as_walls(maze)
    if form != "hex":
        return Maze.unmarked(maze.grid)
    route = maze.shortest_route(maze.start)
    nearest = min(maze.goals) if route is None else reduce(maze.after, route, maze.start)
    return replace(maze, goals=frozenset({nearest}))
