"""The words for walking a maze."""

from engine.grid import Square
from engine.maze import text_game
from engine.maze.fog import Fog
from engine.maze.library import shown_title
from engine.maze.model import MazeGame
from engine.messages import capitalised, msg, msg_in, sentence, sentences
from web.maze.words import IN_FOG
from web.shell.games import words as playing
from web.shell.screen import TextScreen
from web.shell.words import Question

HEADING = msg("Steer the robot R to the end E")
CAPTION = msg("to the star")
PRICE_OF_A_HINT = msg("After another hint, a win sets no best.")
KEYS = msg("Arrows or U R D L step · Z undo · H hint")
FOG_IS_BACK = msg("The fog is back.")
FORGET_FOG = Question(
    msg("Forget what the robot has seen?"),
    msg("The fog comes back over the whole maze, and this walk ends. Any best result stays."),
    msg_in("what the robot has seen", "Forget"),
)


def whereabouts(game: MazeGame, remark: str = "") -> str:
    ways = text_game.ways_report(game.puzzle, game.position)
    return sentences(sentence(text_game.position_line(game)), ways, remark)


def standing(game: MazeGame) -> str:
    return whereabouts(game, text_game.UNREACHABLE if game.puzzle.fewest_steps is None else "")


def advice(game: MazeGame, fog: Fog | None) -> str:
    if game.puzzle.fewest_steps is None:
        return text_game.UNREACHABLE
    if fog:
        return msg("The robot remembers the walls that it has seen. Explore, then make a fast run.")
    return msg("Step with the arrows, or press a square along the corridor.")


def subtitle(game: MazeGame, fog: Fog | None) -> str:
    return playing.subtitle(shown_title(game.puzzle.title), IN_FOG if fog else "")


def where(game: MazeGame) -> str:
    return whereabouts(
        game, msg("The end is on {square}.", square=game.puzzle.grid.name(min(game.puzzle.goals)))
    )


def square(game: MazeGame, fog: Fog | None, at: Square) -> str:
    if fog and at in fog.unseen:
        return msg("{square}: in fog.", square=capitalised(game.puzzle.grid.name(at)))
    return text_game.square_report(fog.known if fog else game.puzzle, at, game.position)


def hint(game: MazeGame, fog: Fog | None) -> str:
    caveat = msg("That is if no unseen wall is in the way.") if fog else ""
    return sentences(text_game.hint(fog.known if fog else game.puzzle, game.position), caveat)


def text_screen(game: MazeGame, fog: Fog | None) -> TextScreen:
    last_line = game.result if game.solved else text_game.PROMPT
    return TextScreen(text_game.screen(game, fog=fog), last_line)


def fast_run(fog: Fog) -> str:
    return msg("Fast run. What you have seen allows {fewest}.", fewest=fog.fewest_known_steps())
