from dataclasses import replace

import pytest

from engine import InputError
from engine.ricochet import solve
from engine.ricochet.table.rounds import TIMER_CHOICES, Phase, Table, TieRule

TABLE = Table.deal(("North", "East", "South"), seed=3, now=0)
ROUTE = solve(TABLE.attempt.puzzle).moves


def shown(table, route):
    for move in route:
        table = table.show(move)
    return table


def test_the_first_bid_starts_a_minute_that_later_bids_do_not_extend():
    assert TABLE.at(9999).phase is Phase.BIDDING
    table = TABLE.bid(0, 9, now=100).bid(1, 12, now=150)
    assert (table.at(159.9).phase, table.at(160).phase) == (Phase.BIDDING, Phase.SHOWING)
    with pytest.raises(InputError, match="closed"):
        table.bid(2, 1, now=160)


def test_a_player_may_only_lower_their_bid_and_not_touch_the_robots():
    table = TABLE.bid(0, 9, 0).bid(0, 8, 1)
    with pytest.raises(InputError, match="only go lower"):
        table.bid(0, 8, 2)
    with pytest.raises(InputError, match="Hands off"):
        table.show(ROUTE[0])


@pytest.mark.parametrize(
    ("rule", "order"), [(TieRule.FEWER_CHIPS, [2, 1, 0]), (TieRule.EARLIER_BID, [0, 2, 1])]
)
def test_the_tie_rule_orders_equal_bids(rule, order):
    table = replace(TABLE, scores=(1, 0, 0), tie_rule=rule)
    table = table.bid(0, 7, 0).bid(1, 9, 1).bid(2, 7, 2).bid(1, 7, 3)
    assert [bid.player for bid in table.end_bidding().bids] == order


@pytest.mark.parametrize("seconds", TIMER_CHOICES)
def test_the_chosen_timer_holds_in_every_round(seconds):
    together, alone = (Table.deal(names, 1, 0, timer_seconds=seconds) for names in ("AB", "A"))
    assert together.end_bidding().next_round(0).bid(0, 5, now=7).deadline == 7 + seconds
    assert (alone.deadline, alone.end_bidding().next_round(7).deadline) == (seconds, 7 + seconds)


def test_a_failure_sends_the_robots_back_and_a_success_leaves_them():
    table = TABLE.bid(0, len(ROUTE) - 1, 0).bid(1, len(ROUTE) + 2, 0).end_bidding()
    table = shown(table, ROUTE[:-1])
    assert (table.bids[0].player, table.attempt.moves) == (1, ())
    table = shown(table, ROUTE)
    assert table.scores == (0, 1, 0)
    assert table.next_round(0).attempt.puzzle.robots == table.attempt.position.robots


def test_if_all_fail_the_chip_is_shuffled_back():
    table = TABLE.bid(0, 5, 0).end_bidding().give_up().next_round(0)
    assert (len(table.pile), table.scores) == (16, (0, 0, 0))
    assert table.attempt.puzzle.robots == TABLE.attempt.puzzle.robots


@pytest.mark.parametrize(("players", "chips"), [(1, 17), (2, 8), (3, 6), (4, 5), (6, 17)])
def test_the_game_ends_at_the_winning_number_or_the_last_chip(players, chips):
    table = Table.deal(tuple("ABCDEF"[:players]), seed=players, now=0)
    while table.phase is not Phase.OVER:
        route = solve(table.attempt.puzzle).moves
        table = shown(table.bid(0, len(route), 0).at(60), route).next_round(0)
    assert (table.scores[0], table.leaders) == (chips, [0])


def test_alone_the_clock_starts_at_once_and_a_missed_chip_is_lost():
    table = Table.deal(("You",), seed=1, now=10).at(70)
    assert table.phase is Phase.SCORED
    assert len(table.next_round(70).pile) == 15


def test_alone_a_bid_ends_the_bidding():
    assert Table.deal(("You",), seed=1, now=0).bid(0, 9, now=1).phase is Phase.SHOWING


def test_the_last_chip_ends_the_game_unasked_and_is_recorded():
    table = replace(TABLE, scores=(0, 5, 0)).bid(0, 2, 0).bid(1, 9, 0).bid(2, 12, 0)
    table = shown(table.end_bidding().give_up(), ROUTE).at(0)
    (played,) = table.with_fewest(1, len(ROUTE)).history
    assert (table.phase, played.bid, played.fewest) == (Phase.OVER, (1, 9), len(ROUTE))
    assert table.puzzle_of(played) == TABLE.attempt.puzzle


def test_a_game_that_is_ended_early_counts_only_finished_rounds():
    table = TABLE.bid(2, 4, 0).bid(0, 3, 0).end_bidding().give_up().give_up().next_round(0)
    (played,) = table.bid(1, 5, 0).ended().history
    assert (played.number, played.taker, played.bid) == (1, None, (0, 3))


def test_equal_scores_share_a_place_and_the_next_place_is_skipped():
    assert replace(TABLE, scores=(1, 4, 4)).standings == [(1, 1), (1, 2), (3, 0)]
