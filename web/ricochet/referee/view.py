from typing import NamedTuple

from engine.ricochet import drawing
from engine.ricochet.rules import RicochetGame
from engine.ricochet.table import refereeing
from web.ricochet.board.route_player import ReplayView
from web.ricochet.tiles.picker import PickerView
from web.shell.games.draft import DraftView
from web.shell.screen import Item


class PlacingView(NamedTuple):
    has_silver: bool


class RoundView(NamedTuple):
    figure: str  # The fewest moves are blank until someone asks.
    has_route: bool
    is_won: bool


class RefereeView(NamedTuple):
    """Of the fields that may be None, only one is set at a time."""

    draft: DraftView
    turn_rule: bool
    picker: PickerView | None = None
    placing: PlacingView | None = None
    chips: list[Item] | None = None
    round: RoundView | None = None
    replay: ReplayView | None = None


def chips(game: RicochetGame) -> list[Item]:
    """Each has its robot's number beside it, for anyone who cannot tell the colours apart."""
    items = []
    for chip in refereeing.chips(game.puzzle.board):
        number = "" if chip.robot is None else str(chip.robot + 1)
        picture = drawing.goal_portrait(refereeing.turn_up(game, chip.square).puzzle)
        items.append(Item(number, chip.square, label=chip.label, picture=picture))
    return items
