"""The words for playing or editing either game."""

from collections.abc import Sequence
from typing import Any

from engine.errors import InputError
from engine.formats.reading import Guess
from engine.formats.text import counted
from engine.game import Game
from web.shell.words import Question

MOST_STARS = 3
YOUR, BEST, FEWEST, POSSIBLE = "your ", "best", "fewest", " possible"
HELP_KEYS = " · Z undo · H hint"
KEYS_ON_A_WIN = "Enter goes on · S restarts · Z undoes"
NONE, STEPS = "none", " steps"
EDITOR_KEYS = "Arrows choose a square · Enter uses the tool · U R D L switch a wall"
UNDONE, REDONE = "Undone.", "Redone."
OPENED = "Opened in the editor. Undo brings back your draft."
CHOOSE_A_SQUARE = "Choose a square with the arrow keys first."
NOT_CHANGED = "Nothing was changed"
NOTHING_TO_QUIT = "There is nothing to quit here: close the tab when you are done."
RECEIVED = "This game began with a link’s moves, so it sets no best and earns no stars."
WAS_SHOWN = "You had been shown a route, so this sets no best."
OWN_GAME, OWN_TRY, SENDERS_GAME = "Play it yourself", "Your changes", "The link’s moves"
REPLACE_TRY = Question(
    "Replace your changes?",
    "You have already played on from this link. Starting again from its moves replaces that game.",
    "Replace",
)


def figure(number: float | None) -> str:
    return f"{number:g}" if number else "–"


def stars(count: int) -> str:
    return "★" * count + "☆" * (MOST_STARS - count)


def noun_for(count: int, noun: str) -> str:
    return counted(count, noun).partition(" ")[2]


def moves_label(count: int) -> str:
    return noun_for(count, "move")


def moves_played(game: Game[Any, Any, Any]) -> str:
    played = f"{counted(len(game.moves), 'move')} played."
    return played if game.moves else f"Back at the start, with {played}"


def win(game: Game[Any, Any, Any]) -> str:
    return f"{game.result}."


def win_headline(game: Game[Any, Any, Any]) -> str:
    return f"Solved in {len(game.moves)}"


def solved_already(game: Game[Any, Any, Any]) -> str:
    return f"{game.result} already. Restart to play it again."


def subtitle(*parts: str) -> str:
    return " · ".join(filter(None, parts))


def assumed(guesses: Sequence[Guess]) -> str:
    return f"Assumed that {'; '.join(guess.text for guess in guesses)}."


def does_not_fit(error: InputError) -> str:
    return f"It does not fit: {error}."
