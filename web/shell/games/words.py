"""The words for playing or editing either game."""

from collections.abc import Sequence
from typing import Any

from engine.errors import InputError
from engine.formats.reading import Guess
from engine.game import Game
from engine.messages import clauses, joined, msg, msg_in, numeral, plural, sentence
from web.shell.words import Question

MOST_STARS = 3
# A figure's label is short on a phone. A wide page has room for the second of each pair.
BEST, YOUR_BEST = msg_in("a figure's label", "best"), msg("your best")
FEWEST, FEWEST_POSSIBLE = msg("fewest"), msg("fewest possible")
KEYS_ON_A_WIN = msg("Enter goes on · S restarts · Z undoes")
NONE = msg_in("no route", "none")
EDITOR_KEYS = msg("Arrows choose a square · Enter uses the tool · U R D L switch a wall")
UNDONE, REDONE = msg("Undone."), msg("Redone.")
OPENED = msg("Opened in the editor. Undo brings back your draft.")
CHOOSE_A_SQUARE = msg("Choose a square with the arrow keys first.")
NOT_CHANGED = msg("Nothing was changed")
NOTHING_TO_QUIT = msg("There is nothing to quit here: close the tab when you are done.")
RECEIVED = msg("This game began with a link’s moves, so it sets no best and earns no stars.")
WAS_SHOWN = msg("You had been shown a route, so this sets no best.")
OWN_GAME, OWN_TRY, SENDERS_GAME = (
    msg("Play it yourself"),
    msg("Your changes"),
    msg("The link’s moves"),
)
REPLACE_TRY = Question(
    msg("Replace your changes?"),
    msg(
        "You have already played on from this link. Starting again from its moves replaces "
        "that game."
    ),
    msg("Replace"),
)


def figure(number: float | None) -> str:
    return numeral(number, "g") if number else "–"


def fewest_possible(*, has_turn_rule: bool) -> str:
    return msg("fewest possible\nwith the turn rule") if has_turn_rule else FEWEST_POSSIBLE


def with_help_keys(keys: str) -> str:
    return joined(" · ", [keys, msg("Z undo · H hint")])


def stars(count: int) -> str:
    return "★" * count + "☆" * (MOST_STARS - count)


def moves_label(count: int) -> str:
    # Translators: This is the label beside a count of moves.
    return plural("move", "moves", count)


def moves_played(game: Game[Any, Any, Any]) -> str:
    if not game.moves:
        return msg("Back at the start, with 0 moves played.")
    return plural("{count} move played.", "{count} moves played.", len(game.moves))


def win(game: Game[Any, Any, Any]) -> str:
    return sentence(game.result)


def win_headline(game: Game[Any, Any, Any]) -> str:
    return plural("Solved in {count}", "Solved in {count}", len(game.moves))


def solved_already(game: Game[Any, Any, Any]) -> str:
    return plural(
        "Solved in {count} move already. Restart to play it again.",
        "Solved in {count} moves already. Restart to play it again.",
        len(game.moves),
    )


def subtitle(*parts: str) -> str:
    return joined(" · ", parts)


def assumed(guesses: Sequence[Guess]) -> str:
    return msg("Assumed that {guesses}.", guesses=clauses(guess.text for guess in guesses))


def does_not_fit(error: InputError) -> str:
    return msg("It does not fit: {cause}.", cause=error)
