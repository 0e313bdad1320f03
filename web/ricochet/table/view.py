from collections.abc import Callable, Sequence
from typing import NamedTuple

from engine.ricochet.drawing import colour_of
from engine.ricochet.table.game import Stage, TableGame
from engine.ricochet.table.rounds import HIGHEST_BID, Round, Table
from web.ricochet import words as ricochet
from web.ricochet.board.route_player import ReplayView
from web.ricochet.table import set_up, words
from web.ricochet.table.set_up import TableSetUpView
from web.shell.screen import Item


class ResultView(NamedTuple):
    headline: str
    rounds: list[Item]
    note: str


class TableView(NamedTuple):
    set_up: TableSetUpView
    is_idle: bool = True
    is_settled: bool = True  # It is false while a `Guard` holds the buttons back.
    seats: Sequence[Item] = ()
    timer_seconds: int = 0
    seconds_left: int = 0
    is_bidding: bool = False
    has_bids: bool = False
    bid_choices: Sequence[Item] = ()  # There are some only while someone is about to bid.
    takes_number: bool = True
    begin: str = ""  # the button of the person who is called
    can_give_up: bool = False
    is_scored: bool = False
    has_best_route: bool = False
    result: ResultView | None = None
    replay: ReplayView | None = None


def of(game: TableGame, bidder: int | None, now: float) -> TableView:
    table, stage = game.table, game.stage
    return TableView(
        set_up.view(game),
        is_idle=stage is Stage.OVER,
        seats=[_seat(game, seat, bidder) for seat in range(len(table.players))],
        timer_seconds=table.timer_seconds,
        seconds_left=table.seconds_left(now) if stage is Stage.BIDDING else 0,
        is_bidding=stage is Stage.BIDDING,
        has_bids=bool(table.bids),
        bid_choices=() if bidder is None else _bid_choices(table, bidder),
        begin=words.begin(table) if stage is Stage.CALLED else "",
        can_give_up=stage is Stage.SHOWING,
        is_scored=stage is Stage.SCORED,
        has_best_route=game.is_round_over,
    )


def result(table: Table, unknown_fewest: Callable[[Round], str]) -> ResultView:
    rounds = [_round(table, r, str(r.fewest or unknown_fewest(r))) for r in table.history]
    return ResultView(words.headline(table), rounds, words.rounds_note(table))


def _seat(game: TableGame, seat: int, bidder: int | None) -> Item:
    """Green marks who is ahead, red a bid that failed, and silver one that is not yet made."""
    table = game.table
    name, chips = table.players[seat], table.scores[seat]
    if game.stage is Stage.OVER:
        tone = "green" if 0 < chips == max(table.scores) else ""
        label = words.final_score(table, seat)
        return Item(name, seat, str(chips), tone, label, cells=(words.chips_label(chips),))
    if bid := table.bid_of(seat):
        figure, tone = str(bid), "green" if table.order[0].player == seat else ""
    elif failed := dict(table.failed).get(seat):
        figure, tone = str(failed), "red"
    elif seat == bidder:
        figure, tone = words.CHOOSING, ""
    else:
        may_bid = game.stage is Stage.BIDDING and seat in game.humans
        figure, tone = words.BID if may_bid else words.NO_BID, "silver"
    under = words.CANCEL if seat == bidder else words.chip_dots(chips)
    return Item(name, seat, figure, tone, words.seat_label(table, seat), seat == bidder, (under,))


def _bid_choices(table: Table, bidder: int) -> list[Item]:
    return [Item(str(n), n) for n in range(1, table.bid_of(bidder) or HIGHEST_BID + 1)]


def _round(table: Table, played: Round, fewest: str) -> Item:
    return Item(
        str(played.number),
        detail=ricochet.task_signs(table.puzzle_of(played))[1],
        tone=colour_of(played.chip.robot),
        cells=(words.taker(table, played.taker), words.rounds_bid(played), fewest),
    )
