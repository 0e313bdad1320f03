"""The words for walking a maze."""

from engine.grid import Square
from engine.maze import text_game
from engine.maze.fog import Fog
from engine.maze.model import MazeGame
from web.maze.words import IN_FOG
from web.shell.games import words as playing
from web.shell.screen import TextScreen
from web.shell.words import Question

HEADING = "Steer the robot R to the end E"
CAPTION = "to the star"
PRICE_OF_A_HINT = "After another hint, a win sets no best."
KEYS = "Arrows or U R D L step · Z undo · H hint"
FOG_IS_BACK = "The fog is back."
FORGET_FOG = Question(
    "Forget what the robot has seen?",
    "The fog comes back over the whole maze, and this walk ends. Any best result stays.",
    "Forget",
)


def whereabouts(game: MazeGame, remark: str = "") -> str:
    ways = text_game.ways_report(game.puzzle, game.position)
    return f"{text_game.position_line(game)}. {ways} {remark}".strip()


def standing(game: MazeGame) -> str:
    return whereabouts(game, text_game.UNREACHABLE if game.puzzle.fewest_steps is None else "")


def advice(game: MazeGame, fog: Fog | None) -> str:
    if game.puzzle.fewest_steps is None:
        return text_game.UNREACHABLE
    if fog:
        return "The robot remembers the walls that it has seen. Explore, then make a fast run."
    return "Step with the arrows, or press a square along the corridor."


def subtitle(game: MazeGame, fog: Fog | None) -> str:
    return playing.subtitle(game.puzzle.title, IN_FOG if fog else "")


def where(game: MazeGame) -> str:
    return whereabouts(game, f"The end is on {game.puzzle.grid.name(min(game.puzzle.goals))}.")


def square(game: MazeGame, fog: Fog | None, at: Square) -> str:
    if fog and at in fog.unseen:
        return f"{game.puzzle.grid.name(at).capitalize()}: in fog."
    return text_game.square_report(fog.known if fog else game.puzzle, at, game.position)


def hint(game: MazeGame, fog: Fog | None) -> str:
    caveat = " That is if no unseen wall is in the way." if fog else ""
    return text_game.hint(fog.known if fog else game.puzzle, game.position) + caveat


def text_screen(game: MazeGame, fog: Fog | None) -> TextScreen:
    last_line = game.result if game.solved else text_game.PROMPT
    return TextScreen(text_game.screen(game, fog=fog), last_line)


def fast_run(fog: Fog) -> str:
    return f"Fast run. What you have seen allows {fog.fewest_known_steps()}."
