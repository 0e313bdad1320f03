"""Walking and choosing mazes."""

from engine.formats.text import counted
from engine.grid import Square
from engine.maze import text_game
from engine.maze.fog import Fog
from engine.maze.model import Maze, MazeGame
from web.words import playing
from web.words.page import Question

HEADING = "Steer the robot R to the end E"
SIGNS = "R", "E"
KEYS = "Arrows or U R D L step · click along a corridor · Z undo · H hint"
COMMAND_EXAMPLE = "Command: uurr"
IN_FOG, FOG_IS_BACK = "In fog", "The fog is back."
NOT_MADE = "No maze was made"
CLASSIC, CLASSIC_SIZE = "Classic", "17×17 blocks"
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


def subtitle(game: MazeGame, fog: Fog | None) -> str:
    return playing.subtitle(game.puzzle.title, text_game.position_line(game), IN_FOG if fog else "")


def fewest(maze: Maze) -> str:
    return playing.NONE if maze.fewest_steps is None else str(maze.fewest_steps)


def where(game: MazeGame) -> str:
    return whereabouts(game, f"The end is on {game.puzzle.grid.name(min(game.puzzle.goals))}.")


def square(game: MazeGame, fog: Fog | None, at: Square) -> str:
    if fog and at in fog.unseen:
        return f"{game.puzzle.grid.name(at).capitalize()}: in fog."
    return text_game.square_report(fog.known if fog else game.puzzle, at, game.position)


def hint(game: MazeGame, fog: Fog | None) -> str:
    caveat = " That is if no unseen wall is in the way." if fog else ""
    return text_game.hint(fog.known if fog else game.puzzle, game.position) + caveat


def text_screen(game: MazeGame, fog: Fog | None) -> tuple[str, str]:
    return text_game.screen(game, fog=fog), game.result if game.solved else text_game.PROMPT


def fast_run(fog: Fog) -> str:
    return f"Fast run. What you have seen allows {fog.fewest_known_steps()}."


def size(width: int, height: int) -> str:
    return f"{width}×{height}"


def too_many(most: int) -> str:
    return f"{most:,} mazes can be kept. Forget the ones you have first."


def forget_mazes(count: int) -> Question:
    text = "They leave this list, and their files are not touched."
    return Question(f"Forget {counted(count, 'maze')}?", text, "Forget")
