import pytest

from engine.picture import Point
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
