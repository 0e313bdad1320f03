from collections.abc import Sequence
from dataclasses import dataclass

from engine.ricochet.table import Phase
from engine.ricochet.table_game import STRENGTHS, TableGame
from web.app.core.view import Item, options
from web.app.parts.route_player import ReplayView
from web.words import table as words

BIDS_OFFERED = range(1, 15)


@dataclass(frozen=True)
class TableView:
    computers: list[Item]
    is_idle: bool = True
    names: str = ""  # for the next game's form
    seats: Sequence[Item] = ()
    seconds_left: int = 0
    is_bidding: bool = False
    has_bids: bool = False
    can_give_up: bool = False
    is_scored: bool = False
    bidder: str = ""
    bid_choices: Sequence[Item] = ()
    replay: ReplayView | None = None


def of(game: TableGame | None, bidder: int, now: float, replay: ReplayView | None) -> TableView:
    names = {None: words.NO_COMPUTER} | {n: strength.name for n, strength in enumerate(STRENGTHS)}
    computers = options(names, STRENGTHS.index(game.computer) if game and game.computer else None)
    if game is None:
        return TableView(computers)
    table, standing = game.table, game.table.bid_of(bidder)
    return TableView(
        computers,
        is_idle=table.phase is Phase.OVER,
        names="\n".join(table.players[seat] for seat in game.humans),
        seats=[_seat(game, player) for player in range(len(table.players))],
        seconds_left=table.seconds_left(now),
        is_bidding=table.phase is Phase.BIDDING,
        has_bids=bool(table.bids),
        can_give_up=table.phase is Phase.SHOWING and not game.is_computers_turn,
        is_scored=table.phase is Phase.SCORED,
        bidder=table.players[bidder],
        bid_choices=[Item(str(n), n) for n in BIDS_OFFERED if not standing or n < standing],
        replay=replay,
    )


def _seat(game: TableGame, player: int) -> Item:
    table = game.table
    return Item(
        table.players[player],
        player,
        detail=str(table.bid_of(player) or ("" if player in game.humans else words.NO_BID)),
        label=words.seat_label(table, player),
        current=table.phase is Phase.SHOWING and table.bids[0].player == player,
        cells=(words.chips(table, player),),
    )
