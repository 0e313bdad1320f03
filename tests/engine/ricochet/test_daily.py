from collections import Counter, defaultdict
from dataclasses import replace
from datetime import date, datetime, timedelta

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.ricochet.daily import ranges, streaks
from engine.ricochet.daily.levels import LENGTHS, DayPuzzle, Level
from engine.ricochet.daily.results import DailyResult, results_in
from engine.ricochet.learning.help_log import HelpLog
from engine.ricochet.puzzles.library import DAILY_SETS, FIRST_MONDAY, Library
from nobrakes.files import resource
from tests.support import CLASSIC

TODAY = date(2026, 12, 25)
LIBRARY = Library(resource)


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


@given(st.dictionaries(st.tuples(st.integers(0, 5), st.sampled_from(Level)), st.booleans()))
def test_any_of_the_three_won_on_its_day_keeps_the_streak(wins):
    records = {
        str(DayPuzzle(TODAY - timedelta(back), level)): f"8 8 0 {on_the_day:d}"
        for (back, level), on_the_day in wins.items()
    }
    kept = {back for (back, _), on_the_day in wins.items() if on_the_day}
    as_one = results("".join("1" if back in kept else "-" for back in range(6)))
    for count in (streaks.streak, streaks.longest_streak):
        assert count(results_in(records), TODAY) == count(as_one, TODAY)


@pytest.mark.parametrize("level", Level)
@pytest.mark.parametrize("days", [0, 354, 735, 1500, 2300, 3000])
def test_a_daily_puzzle_is_traced_to_its_date_and_level(days, level):
    which = DayPuzzle(day := FIRST_MONDAY + timedelta(days), level)
    puzzle = LIBRARY.daily(which).puzzle
    for same in (puzzle, replace(puzzle, turn_rule=True)):
        assert LIBRARY.daily_like(same, day + timedelta(5)) == which
    for other in (CLASSIC, replace(puzzle, robots=puzzle.robots[::-1])):
        assert LIBRARY.daily_like(other, day) is None
    assert LIBRARY.daily_like(puzzle, day - timedelta(1)) != which


@pytest.mark.parametrize("level", Level)
def test_a_range_holds_the_fewest_moves_and_does_not_tell_them(level):
    places, lengths_told = Counter(), defaultdict(set)
    for days, (_, fewest) in enumerate(LIBRARY.entries(DAILY_SETS[level])):
        told = ranges.range_for(DayPuzzle(FIRST_MONDAY + timedelta(days), level), fewest)
        assert set(told) <= set(LENGTHS[level])
        places[told.index(fewest)] += 1
        lengths_told[told].add(fewest)
    assert max(places.values()) < 0.6 * places.total()
    assert all(len(lengths) > 1 for lengths in lengths_told.values())


@pytest.mark.parametrize(
    ("record", "hints"),
    [("range=1", 1), ("fewest=2", 1), ("range=1 fewest=2", 1), ("idea=1 range=2", 2)],
)
def test_the_range_and_the_number_are_one_hint(record, hints):
    assert HelpLog.read(record).hints() == hints
