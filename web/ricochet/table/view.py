"""What the table shows while a game is being played."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.picture import Scene
from engine.ricochet import drawing
from engine.ricochet.table.clock import LAST_SECONDS
from engine.ricochet.table.game import Stage, TableGame
from engine.ricochet.table.rounds import HIGHEST_BID, Phase, Table
from web.ricochet.board.route_player import ReplayView
from web.ricochet.players import avatars
from web.ricochet.table import words
from web.shell.screen import Item

MOST_WIDE_SEATS = 2


class CalloutView(NamedTuple):
    """A card that says whose moment it is."""

    title: str
    detail: str
    avatar: Scene | None
    chip: Scene | None = None  # There is one if it has just been won.


class ShowingView(NamedTuple):
    """The person who has the robots, and how much of their bid they have used."""

    avatar: Scene
    name: str
    bid: int
    moves: int


class TableView(NamedTuple):
    seats: Sequence[Item]
    timer_seconds: int
    seconds_left: int
    is_time_short: bool
    is_bidding: bool
    has_bids: bool
    bid_choices: Sequence[Item]  # There are some only while someone is about to bid.
    callout: CalloutView | None
    begin: str  # the button of the person who is called
    showing: ShowingView | None
    is_scored: bool
    is_over: bool
    is_settled: bool = True  # It is false while a `Guard` holds the buttons back.
    takes_number: bool = True
    replay: ReplayView | None = None


def of(game: TableGame, bidder: int | None, now: float) -> TableView:
    table, stage = game.table, game.stage
    seconds_left = table.seconds_left(now) if stage is Stage.BIDDING else 0
    return TableView(
        seats=[_seat(game, seat, bidder) for seat in range(len(table.players))],
        timer_seconds=table.timer_seconds,
        seconds_left=seconds_left,
        is_time_short=seconds_left <= LAST_SECONDS,
        is_bidding=stage is Stage.BIDDING,
        has_bids=bool(table.bids),
        bid_choices=() if bidder is None else _bid_choices(table, bidder),
        callout=_callout(game),
        begin=words.begin(table) if stage is Stage.CALLED else "",
        showing=_showing(game) if stage is Stage.SHOWING else None,
        is_scored=stage is Stage.SCORED,
        is_over=stage is Stage.OVER,
    )


def _seat(game: TableGame, seat: int, bidder: int | None) -> Item:
    """The icon is a crown for the lowest bid, a cross for one that failed, or a hand to bid."""
    table = game.table
    name = table.name_of(seat)
    if game.computer and seat not in game.humans and len(table.players) > MOST_WIDE_SEATS:
        name = game.computer.name  # Its avatar says the rest.
    item = Item(
        name,
        seat,
        tone=avatars.colour_of(seat),
        label=words.seat_label(table, seat),
        current=seat == bidder,
        cells=(str(table.scores[seat] or ""),),
        picture=avatars.of_game(game)[seat],
    )
    if bid := table.bid_of(seat):
        item = item._replace(detail=str(bid))
        return item._replace(icon="crown") if table.order[0].player == seat else item
    if failed := dict(table.failed).get(seat):
        return item._replace(detail=str(failed), icon="x")
    if seat == bidder:
        return item._replace(detail=words.CHOOSING)
    if game.stage is Stage.BIDDING and seat in game.humans:
        return item._replace(detail=words.BID, icon="hand")
    return item._replace(detail=words.NO_BID)


def _bid_choices(table: Table, bidder: int) -> list[Item]:
    return [Item(str(n), n) for n in range(1, table.bid_of(bidder) or HIGHEST_BID + 1)]


def _callout(game: TableGame) -> CalloutView | None:
    table, pictures = game.table, avatars.of_game(game)
    if table.phase is Phase.BIDDING or game.stage is Stage.SHOWING:
        return None
    if table.phase is Phase.SHOWING:
        return CalloutView(*words.call(game), pictures[table.bids[0].player])
    if table.taker is None:
        return CalloutView(*words.chip_not_won(game), None)
    chip = drawing.goal_portrait(table.attempt.puzzle)
    return CalloutView(*words.chip_won(table), pictures[table.taker], chip)


def _showing(game: TableGame) -> ShowingView:
    table = game.table
    seat, bid = table.bids[0]
    avatar = avatars.of_game(game)[seat]
    return ShowingView(avatar, table.name_of(seat), bid, len(table.attempt.moves))
