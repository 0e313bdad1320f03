from collections.abc import Sequence
from dataclasses import dataclass

from engine.addresses import Address
from web.app.core.view import Item
from web.app.parts.route_player import ReplayView
from web.app.parts.saved_game import GameView
from web.words import playing


@dataclass(frozen=True)
class ClassicView:
    offers_lesson: bool
    offers_barriers: bool
    robots: list[Item]
    targets: list[Item]
    turn_rule: bool
    deals_barriers: bool
    deals_silver: bool
    deals_turn_rule: bool


@dataclass(frozen=True)
class SourceView:
    next_button: str
    classic: ClassicView | None = None
    is_learn: bool = False
    offers_course: bool = False
    days: Sequence[Item] = ()
    has_result: bool = False
    is_past: bool = False
    grades: Sequence[Item] = ()
    can_give_up: bool = False
    in_match: bool = False
    is_over: bool = False  # a match's puzzle has its result


@dataclass(frozen=True)
class PuzzleView:
    game: GameView
    moves: list[Item]
    replay: ReplayView | None
    source: SourceView
    hides_fewest: bool
    can_challenge: bool
    retry: str
    has_rival: bool
    lacks_restart: bool  # another button has its place on the card of a win
    is_reviewed: bool  # the card of a win gives its moves' room to a verdict
    beside: str  # the route that is drawn beside the player's


def starred(text: str, name: str, stars: int, address: Address, in_view: Address) -> Item:
    """A link to a puzzle, with the stars won on it. `name` is for screen readers."""
    label = playing.starred(name, stars)
    return Item(text, address, playing.stars(stars), label=label, current=address == in_view)
