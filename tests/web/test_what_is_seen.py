"""The spoken status talks in rows and columns. What a sighted player reads does not."""

import re

import pytest

from tests.web.stand_in import Tab

FOR_THE_EAR = re.compile(r"[Rr]ow \d+, column \d+|\b[1-5][URDL]\b")
KEYS = [*"12w", "shift+arrowup", "escape", *"ulrd", "z", "y", *"hhhh", ".", "]", ".", "u", "l", "s"]


def in_sight(tab):
    status, screen = tab.view.status, tab.screen
    said = status.seen if status.is_reworded else status.text
    return f"{said} {screen.caption or screen.heading} {screen.subtitle}"


@pytest.mark.parametrize(
    "address",
    [
        "ricochet",
        "ricochet/learn/blocker-1",
        "ricochet/daily/2026-12-21",
        "ricochet/endless",
        "maze",
        "maze/fog",
    ],
)
def test_no_key_puts_rows_and_columns_in_sight(address):
    tab, spoken = Tab(f"#/{address}"), []
    for key in KEYS:
        tab.keys(key)
        tab.let_workers_finish()
        assert not FOR_THE_EAR.search(in_sight(tab)), key
        spoken.append(tab.status)
    assert any(map(FOR_THE_EAR.search, spoken))


def test_a_hint_stays_in_sight_while_a_robot_is_picked():
    tab = Tab()
    tab.hint(2)
    tab.keys("1")
    assert tab.status.startswith("Robot 1, red, is on row")
    assert tab.view.status.seen.startswith("A blocker is wanted on the marked square")


def test_text_view_shows_all_that_is_spoken_and_has_no_pad():
    tab = Tab("#/maze")
    tab.use("toggle", "text_view")
    tab.keys("u")
    assert FOR_THE_EAR.search(in_sight(tab))
    tab.keys("w")
    assert (tab.view.status.seen, tab.screen.pad) == (None, None)
