from typing import NamedTuple

from engine.addresses import Address
from web.ricochet import words
from web.ricochet.board.route_player import ReplayView
from web.shell.games.saved_game import GameView
from web.shell.games.words import MOST_STARS
from web.shell.screen import Item


class PuzzleView(NamedTuple):
    game: GameView
    moves: list[Item]
    replay: ReplayView | None
    next_button: str
    hides_fewest: bool
    has_range: bool  # whether the player has been told a range for the fewest moves
    challenge_on_card: bool
    challenge_in_tools: bool
    can_retry: bool
    retry: str  # It is empty until the review has come.
    has_rival: bool
    beside: str  # the name of the route that is drawn beside the player's


def starred(text: str, name: str, stars: int, address: Address, in_view: Address) -> Item:
    """Returns a link to a puzzle, with the stars won on it. `name` is for screen readers."""
    label = words.starred(name, stars)
    return Item(text, address, label=label, share=stars / MOST_STARS, current=address == in_view)
