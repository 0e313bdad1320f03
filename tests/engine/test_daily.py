from dataclasses import replace
from datetime import date, timedelta

import pytest

from engine.ricochet import daily
from engine.ricochet.daily import Result
from engine.ricochet.library import FIRST_MONDAY, Library
from nobrakes.files import resource
from tests.support import CLASSIC

TODAY = date(2026, 12, 25)


@pytest.mark.parametrize(
    ("on_the_day", "length"), [("111", 3), ("-11", 2), ("101", 1), ("--1", 0), ("011", 2)]
)
def test_a_streak_is_days_in_a_row_won_on_the_day_and_today_can_wait(on_the_day, length):
    """From today backwards: 1 won on the day, 0 won later, and - not won."""
    days = {str(TODAY - timedelta(back)): f"8 8 0 {mark}" for back, mark in enumerate(on_the_day)}
    assert daily.streak({day: r for day, r in days.items() if "-" not in r}, TODAY) == length


def test_a_later_and_better_win_keeps_the_day():
    assert Result.read("9 8 2 1").merged(Result.read("8 8 3 0")).write() == "8 8 3 1"


@pytest.mark.parametrize("days", [0, 354, 735, 1500, 2300])
def test_a_daily_puzzle_is_traced_to_its_date(days):
    library, day = Library(resource), FIRST_MONDAY + timedelta(days)
    puzzle = library.daily(day).puzzle
    assert library.day_of(puzzle, day + timedelta(5)) == day
    for other in (CLASSIC, replace(puzzle, turn_rule=True), replace(puzzle, robots=(0, 1, 2, 3))):
        assert library.day_of(other, day) is None
    assert library.day_of(puzzle, day - timedelta(1)) is None
