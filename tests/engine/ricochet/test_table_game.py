"""Whose turn it is, and the computer's part in it."""

from dataclasses import replace

import pytest

from engine import InputError
from engine.messages import Message
from engine.ricochet.table import computer
from engine.ricochet.table.computer import STRENGTHS
from engine.ricochet.table.game import Stage, TableGame
from engine.ricochet.table.rounds import typed_names
from tests.engine.ricochet.test_table import ROUTE, TABLE

GENTLE, STEADY, SHARP = STRENGTHS
FEWEST, COMPUTER = len(ROUTE), 2


def against(strength, fewest=FEWEST):
    return TableGame(TABLE.with_fewest(1, fewest), strength, round_began=0)


def called(*bids):
    game = TableGame(TABLE, None)
    for player, moves in enumerate(bids):
        game = game.bid(player, moves, now=0)
    return game.close_bidding().caught_up(0)


@pytest.mark.parametrize("fail", [TableGame.give_up, lambda game: game.show(ROUTE[0])])
def test_after_a_failure_nothing_counts_until_the_next_bidder_begins(fail):
    game = fail(called(1, 9).begin_showing())
    assert (game.stage, game.table.bids) == (Stage.CALLED, ((1, 9),))
    with pytest.raises(InputError, match="East must press Begin"):
        fail(game)
    assert game.begin_showing().show(ROUTE[0]).table.attempt.moves == ROUTE[:1]


@pytest.mark.parametrize(("line", "bid"), [("east 7", (1, 7)), (" 12 ", (None, 12))])
def test_a_bid_is_typed_with_or_without_a_name(line, bid):
    assert TableGame(TABLE, None).typed_bid(line) == bid


@pytest.mark.parametrize("line", ["太郎 12", "太郎12", "太郎\u3000\uff11\uff12"])
def test_a_bid_is_typed_in_japanese(line):
    table = replace(TABLE, players=typed_names("花子、太郎"))
    assert TableGame(table, None).typed_bid(line) == (1, 12)


def test_a_name_that_the_game_gave_is_shown_as_a_message_after_it_is_saved():
    table = replace(TABLE, players=("You", "East", "Sharp computer"))
    assert [isinstance(table.name_of(seat), Message) for seat in range(3)] == [True, False, True]


def test_a_typed_bid_for_a_stranger_is_refused():
    with pytest.raises(InputError, match="Nobody here is called 'West'"):
        TableGame(TABLE, None).typed_bid("West 7")


def test_the_computer_bids_the_fewest_after_thinking_and_shows_them_unaided():
    game = against(SHARP)
    due = game.computers_bid_due
    assert due > FEWEST
    assert game.caught_up(due - 1) == game
    game = game.caught_up(due)
    assert (game.table.bids, game.table.deadline) == (((COMPUTER, FEWEST),), due + 60)
    game = game.caught_up(due + 60)
    with pytest.raises(InputError, match="The computer is showing"):
        game.show(ROUTE[0])
    table = game.table
    for _ in ROUTE:
        table = computer.after_move(table, ROUTE)
    assert table.scores == (0, 0, 1)


@pytest.mark.parametrize(("strength", "fewest"), [(GENTLE, 5), (STEADY, 8), (SHARP, 6)])
def test_ending_the_bidding_early_gets_the_bid_that_waiting_would(strength, fewest):
    game = against(strength, fewest).bid(0, 99, now=0)
    waited = game
    for now in range(61):
        waited = waited.caught_up(now)
    hurried = game.close_bidding().caught_up(0)
    assert (hurried.stage, hurried.table.bids) == (Stage.COMPUTER_SHOWING, waited.table.bids)


@pytest.mark.parametrize(("seconds_short", "bid"), [(-30, 5), (0, 5), (1, 6), (16, 6), (17, 7)])
def test_a_computer_that_is_short_of_time_bids_higher(seconds_short, bid):
    assert GENTLE.hurried_bid(5, seconds_short) == bid


def test_a_pass_leaves_the_chip_to_the_computer():
    assert against(STEADY).close_bidding().caught_up(0).table.bids == ((COMPUTER, FEWEST),)


def test_the_computer_does_not_bid_on_a_route_that_is_beyond_it():
    game = against(GENTLE, GENTLE.longest + 1)
    assert game.caught_up(9999) == game
    assert game.close_bidding().caught_up(0).stage is Stage.SCORED


def test_closed_bidding_waits_for_the_solver_while_the_computer_may_yet_see_a_route():
    game = TableGame(TABLE, GENTLE, round_began=0).bid(0, 99, now=0)
    waiting = game.caught_up(60, searched_to=GENTLE.longest)
    assert waiting.stage is Stage.CLOSING
    with pytest.raises(InputError, match="closed"):
        waiting.bid(1, 3, now=60)
    assert waiting.caught_up(61, searched_to=GENTLE.longest + 1).stage is Stage.CALLED


def test_a_computer_with_no_route_gives_up_its_bid():
    table = against(SHARP).close_bidding().caught_up(0).table
    assert computer.after_move(table, ()).failed == ((COMPUTER, FEWEST),)
