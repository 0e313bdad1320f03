from typing import NamedTuple

from engine.addresses import Address
from web.ricochet import words
from web.ricochet.board.route_player import ReplayView
from web.shell.games.saved_game import GameView
from web.shell.games.words import stars as star_signs
from web.shell.screen import Item


class PuzzleView(NamedTuple):
    game: GameView
    moves: list[Item]
    replay: ReplayView | None
    next_button: str
    hides_fewest: bool
    can_challenge: bool
    retry: str
    has_rival: bool
    lacks_restart: bool  # Another button has its place on the card of a win.
    is_reviewed: bool  # The card of a win then gives the room of its moves to a verdict.
    beside: str  # the name of the route that is drawn beside the player's


def starred(text: str, name: str, stars: int, address: Address, in_view: Address) -> Item:
    """Returns a link to a puzzle, with the stars won on it. `name` is for screen readers."""
    label = words.starred(name, stars)
    return Item(text, address, star_signs(stars), label=label, current=address == in_view)
