from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest

from engine.ricochet.daily import streaks
from engine.ricochet.daily.results import DailyResult, results_in
from engine.ricochet.puzzles.library import FIRST_MONDAY, Library
from nobrakes.files import resource
from tests.support import CLASSIC

TODAY = date(2026, 12, 25)


@pytest.mark.parametrize(
    ("on_the_day", "length"), [("111", 3), ("-11", 2), ("101", 1), ("--1", 0), ("011", 2)]
)
def test_a_streak_is_days_in_a_row_won_on_the_day_and_today_can_wait(on_the_day, length):
    """From today backwards: 1 won on the day, 0 won later, and - not won."""
    assert streaks.streak(results(on_the_day), TODAY) == length


def results(marks):
    days = {str(TODAY - timedelta(back)): f"8 8 0 {mark}" for back, mark in enumerate(marks)}
    return results_in({day: record for day, record in days.items() if "-" not in record})


def test_yesterday_breaks_no_streak_while_it_can_still_be_won():
    assert streaks.streak(results("--11"), TODAY, yesterday_is_open=True) == 2


def test_the_longest_streak_may_be_long_past():
    assert streaks.longest_streak(results("1-1110111-11"), TODAY) == 3


@pytest.mark.parametrize(
    ("clock", "was_begun", "is_in_time"),
    [
        ("2026-12-24 09:00", False, True),
        ("2026-12-25 23:59", False, True),
        ("2026-12-26 00:01", False, False),
        ("2026-12-26 02:59", True, True),
        ("2026-12-26 03:00", True, False),
    ],
)
def test_only_a_puzzle_begun_on_its_day_may_run_past_midnight(clock, was_begun, is_in_time):
    now = datetime.fromisoformat(clock)
    assert streaks.is_in_time(TODAY, now, was_begun=was_begun) == is_in_time


@pytest.mark.parametrize(
    ("ours", "theirs", "kept"),
    [
        ("9 8 2 1 500", "8 8 0 1 600", "9 8 2 1 500"),
        ("8 8 0 1 600", "9 8 2 1 500", "9 8 2 1 500"),
        ("9 8 3 1 500", "8 8 0 1", "9 8 3 1 500"),
        ("8 8 3 0", "9 8 2 1", "9 8 3 1"),
    ],
)
def test_of_two_results_the_earlier_is_kept_and_no_hint_is_forgotten(ours, theirs, kept):
    assert DailyResult.read(ours).merged(DailyResult.read(theirs)).write() == kept


@pytest.mark.parametrize("days", [0, 354, 735, 1500, 2300])
def test_a_daily_puzzle_is_traced_to_its_date(days):
    library, day = Library(resource), FIRST_MONDAY + timedelta(days)
    puzzle = library.daily(day).puzzle
    assert library.day_of(puzzle, day + timedelta(5)) == day
    for other in (CLASSIC, replace(puzzle, turn_rule=True), replace(puzzle, robots=(0, 1, 2, 3))):
        assert library.day_of(other, day) is None
    assert library.day_of(puzzle, day - timedelta(1)) is None
