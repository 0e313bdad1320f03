import pytest

from engine.picture import Point
from engine.ricochet.building import gallery
from tests.web.stand_in import Tab
from web.browser.gestures import Presses


@pytest.mark.parametrize(
    ("pixels", "seconds", "is_second"), [(5, 0.2, True), (22, 0.2, False), (5, 0.6, False)]
)
def test_a_double_tap_is_near_and_soon(pixels, seconds, is_second):
    presses = Presses()
    presses.begin(Point(0, 0), 10, is_touch=True)
    presses.land()
    presses.begin(Point(pixels, 0), 10 + seconds, is_touch=True)
    presses.count_clicks(2)  # a phone's own count allows for a whole square
    assert presses.is_second == is_second


def test_a_double_tap_does_one_thing_even_if_its_first_click_is_lost_or_late():
    presses = Presses()
    presses.begin(Point(0, 0), 1, is_touch=True)
    presses.land()
    for seconds in (10, 10.2):
        presses.begin(Point(0, 0), seconds, is_touch=True)
    assert not presses.is_second
    presses.land()
    assert presses.is_second


def taps_that_count(tab, *points):
    """Taps in quick succession, all within a finger's width."""
    presses, counted = Presses(), []
    for point in points:
        presses.begin(Point(0, 0), 1, is_touch=True)
        if not presses.is_repeat(aim := tab.app.router.screen.aim(point)):
            presses.land(aim)
            tab.tap(point)
            counted.append(point)
    return counted


@pytest.mark.parametrize(
    ("address", "tool", "count"),
    [
        ("#/maze/build", "walls", 2),
        ("#/maze/build", "goals", 1),
        ("#/ricochet/build", "walls", 2),
        ("#/ricochet/build", "targets", 1),
    ],
)
def test_in_an_editor_a_quick_tap_counts_if_it_is_aimed_at_something_else(address, tool, count):
    tab, top, right, beyond = Tab(address), Point(2.5, 3.1), Point(2.9, 3.5), Point(3.1, 3.5)
    tab.use("use_tool", tool)
    assert len(taps_that_count(tab, top, top, right, right)) == count
    assert len(taps_that_count(tab, right, beyond)) == 3 - count


def test_a_double_tap_on_the_last_tile_does_not_reach_the_board_that_it_lays():
    tab, last = Tab("#/ricochet/build/tiles-c5e"), gallery.tile_box(3).middle
    assert taps_that_count(tab, last, last) == [last]
    assert tab.game is not None
