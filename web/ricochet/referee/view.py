from typing import NamedTuple

from engine.grid import Direction
from engine.ricochet import drawing
from engine.ricochet.board import COLOURS, Robot
from engine.ricochet.rules import RicochetGame
from engine.ricochet.table import refereeing
from web.ricochet import words
from web.ricochet.board.route_player import ReplayView
from web.ricochet.tiles.picker import PickerView
from web.shell.games.draft import DraftView
from web.shell.screen import Item


class RoundView(NamedTuple):
    figure: str  # The fewest moves are blank until someone asks.
    has_route: bool
    is_won: bool


class PadView(NamedTuple):
    """The buttons that move robots, by hand or by the rules."""

    robots: list[Item]
    arrows: list[Item]
    has_silver: bool
    turn_rule: bool
    round: RoundView | None  # There is none while the robots are being placed by hand.


class RefereeView(NamedTuple):
    """Besides the draft, only one of its fields is set at a time."""

    draft: DraftView
    picker: PickerView | None = None
    chips: list[Item] | None = None
    pad: PadView | None = None
    replay: ReplayView | None = None


def chips(game: RicochetGame) -> list[Item]:
    items = []
    for chip in refereeing.chips(game.puzzle.board):
        number, sign = words.task_signs(refereeing.turn_up(game, chip.square).puzzle)
        detail = "" if chip.robot is None else number
        items.append(Item(sign, chip.square, detail, drawing.colour_of(chip.robot), chip.mark))
    return items


def pad(game: RicochetGame, selected: Robot, under_way: RoundView | None = None) -> PadView:
    robots = [
        Item(str(n + 1), n, tone=COLOURS[n], label=words.scorer(n), current=n == selected)
        for n in range(len(game.puzzle.robots))
    ]
    ways = Direction.LEFT, Direction.UP, Direction.DOWN, Direction.RIGHT
    arrows = [Item(way.arrow, int(way), label=way.word.capitalize()) for way in ways]
    return PadView(robots, arrows, refereeing.has_silver(game), game.puzzle.turn_rule, under_way)
