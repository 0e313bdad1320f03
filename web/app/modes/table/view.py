from collections.abc import Sequence
from dataclasses import dataclass

from web.app.core.view import Item
from web.app.parts.replay import ReplayView


@dataclass(frozen=True)
class TableView:
    computers: list[Item]
    names: str = ""  # for the next game's form
    seats: Sequence[Item] = ()
    seconds_left: int = 0
    is_bidding: bool = False
    has_bids: bool = False
    can_give_up: bool = False
    is_scored: bool = False
    is_idle: bool = True
    bidder: str = ""
    bid_choices: Sequence[Item] = ()
    replay: ReplayView | None = None
