"""A key that is held down repeats only what costs nothing."""

import pytest

from tests.web.stand_in import Tab


def hold(tab, key):
    for is_held in (False, True, True, True):
        assert tab.app.key(key, is_held=is_held)
        tab.render()
        tab.let_workers_finish()


@pytest.mark.parametrize("address", ["#/ricochet/daily", "#/ricochet", "#/maze"])
def test_a_held_h_is_one_hint(address):
    held, pressed = Tab(address), Tab(address)
    hold(held, "h")
    pressed.hint()
    assert held.status == pressed.status


def test_undo_repeats():
    tab = Tab("#/ricochet")
    tab.win()
    length = len(tab.game.moves)
    hold(tab, "z")
    assert len(tab.game.moves) == length - 4


def test_a_held_arrow_goes_on_walking_in_a_maze():
    walks = []
    for key in ("arrowup", "arrowright"):
        tab = Tab("#/maze")
        hold(tab, key)
        walks.append(len(tab.game.moves))
    assert max(walks) > 1


def test_a_mazes_first_hint_tells_the_price_of_the_second():
    tab = Tab("#/maze")
    for is_told in (True, False):
        tab.hint()
        assert ("a win sets no best" in tab.status) == is_told
