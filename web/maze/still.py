"""What the editor and the preview both show of a maze that is not being played."""

from functools import partial

from engine.game import Game
from engine.maze import Maze, drawing, text_game
from engine.picture import Scene
from web.maze import words
from web.shell.games.words import FEWEST
from web.shell.screen import Item, Squares


def scene(maze: Maze) -> Scene:
    return drawing.scene(Game.begin(maze))._replace(celebration=None)


def squares(maze: Maze) -> Squares:
    return Squares(maze.grid, maze.start, partial(text_game.square_report, maze, robot=None))


def fewest_stat(maze: Maze) -> Item:
    return Item(words.fewest(maze), detail=FEWEST, cells=(words.FEWEST_STEPS,))
