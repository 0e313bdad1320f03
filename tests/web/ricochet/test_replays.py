"""A replay shows a route, and never takes the player's moves."""

import pytest

from engine.picture import centre_of
from engine.ricochet import solve
from engine.ricochet.building import gallery
from tests.support import CLASSIC, CLASSIC_ROUTE
from tests.web.ricochet.test_table import start_table
from tests.web.stand_in import Tab
from web.shell.actions import Action


def by_keys(tab, move, _start, _stop):
    tab.keys(str(move.robot + 1), f"arrow{move.direction.word}")


def by_taps(tab, _move, start, stop):
    tab.tap(start)
    tab.tap(stop)


def by_swipe(tab, _move, start, stop):
    tab.act(Action("drag", start, stop))


@pytest.mark.parametrize("make", [by_keys, by_taps, by_swipe])
def test_following_the_fourth_hint_wins(make):
    tab = Tab()
    tab.type("1D 1U")
    tab.keys("h")
    tab.let_workers_finish()
    tab.keys("h", "h", "h")
    route = solve(CLASSIC, tab.game.position).moves
    for done, move in enumerate(route):
        assert len(tab.mode.replay.moves) == len(route) - done
        ends = (game.position.robots[move.robot] for game in (tab.game, tab.game.play(move)))
        make(tab, move, *(centre_of(CLASSIC.board.grid, square) for square in ends))
    assert tab.status.startswith(f"Solved in {len(route) + 2} moves")


def test_another_move_ends_the_replay_and_is_made_in_the_game():
    tab = Tab()
    tab.let_workers_finish()
    tab.keys(*"hhhh..")
    tab.type("1D")
    assert (tab.mode.replay, [*map(str, tab.game.moves)]) == (None, ["1D"])
    assert tab.status.startswith("Back in your own game. Robot 1 slid down")


def test_following_the_arrow_after_stepping_plays_the_route_up_to_there():
    tab = Tab()
    tab.let_workers_finish()
    tab.keys(*"hhhh..")
    route = solve(CLASSIC).moves
    tab.type(route[2:3])
    assert (tab.game.moves, len(tab.mode.replay.moves)) == (route[:3], len(route) - 3)


def test_a_move_refused_after_stepping_says_which_board_refused_it():
    tab = Tab()
    tab.type("1D")
    tab.keys("h")
    tab.let_workers_finish()
    tab.keys(*"hhh.")
    tab.type("1D")
    assert tab.status.startswith("Back in your own game: Robot 1 cannot move down")


def test_a_move_after_a_tables_round_ends_the_replay_and_repeats_the_result():
    tab = start_table("A, B")
    assert not tab.use("watch_best")
    tab.use("end_bidding")
    tab.use("watch_best")
    tab.let_workers_finish()
    assert tab.mode.replay
    tab.keys("arrowup")
    assert (tab.mode.replay, tab.status) == (None, "No more moves count. Nobody won the chip.")


def test_done_brings_back_the_wins_message():
    tab = Tab()
    tab.type(CLASSIC_ROUTE)
    tab.let_workers_finish()
    won, celebration = tab.status, tab.scene.celebration
    tab.use("watch_best")
    tab.wait(1)
    assert tab.status.startswith("Best route, 1 of 8")
    assert tab.scene.celebration == celebration  # a change would set off the confetti again
    tab.use("leave_replay")
    assert tab.status == won


@pytest.mark.parametrize("order", [("watch_best", "pick_tiles"), ("pick_tiles", "watch_best")])
def test_the_editor_shows_the_tiles_or_a_replay_and_never_both(order):
    tab = Tab("#/ricochet/build")
    for control in order:
        tab.use(control)
    tab.let_workers_finish()
    is_picking = order[-1] == "pick_tiles"
    assert (bool(tab.mode.picker), tab.mode.replay is None) == (is_picking, is_picking)
    assert bool(tab.mode.scorers) != is_picking
    tab.tap(gallery.tile_box(0).middle)
    assert (tab.mode.replay, tab.status.startswith("Tile 2 of 4")) == (None, is_picking)
