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
    subtitle: str
    classic: ClassicView | None = None
    is_learn: bool = False
    rungs: Sequence[Item] = ()
    days: Sequence[Item] = ()
    latest_day: str = ""
    has_result: bool = False
    grades: Sequence[Item] = ()


@dataclass(frozen=True)
class PuzzleView:
    game: GameView
    moves: list[Item]
    replay: ReplayView | None
    source: SourceView


def starred(text: str, name: str, stars: int, address: Address, in_view: Address) -> Item:
    """A link to a puzzle, with the stars won on it. `name` is for screen readers."""
    label = playing.starred(name, stars)
    return Item(text, address, playing.stars(stars), label=label, current=address == in_view)
