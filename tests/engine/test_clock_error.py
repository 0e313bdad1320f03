from email.utils import formatdate

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.clock_error import TOLERATED_SECONDS, seconds_fast

NOON, NOON_HEADER = 1_798_200_000, "Fri, 25 Dec 2026 12:00:00 GMT"
errors = st.floats(-20, 20) | st.floats(-1e8, 1e8)
delays = st.floats(0, 1) | st.floats(0, 60)


@given(
    start=st.floats(1e9, 4e9),
    error=errors,
    outward=delays,
    homeward=delays,
    cached_for=st.none() | st.floats(0, 600),
    keeps_old_date=st.booleans(),
)
def test_an_error_is_never_overstated_and_is_found_unless_delays_could_explain_it(
    *, start, error, outward, homeward, cached_for, keeps_old_date
):
    served, waited = start + outward, cached_for or 0
    date = formatdate(int(served - waited if keeps_old_date else served), usegmt=True)
    age = "" if cached_for is None else str(int(cached_for))
    found = seconds_fast(date, age, asked=start + error, answered=served + homeward + error)
    doubt = outward + homeward + waited + 2.01
    if found:
        assert found * error > 0
        assert abs(error) - doubt - 0.5 <= abs(found) <= abs(error) + 0.51
        assert abs(error) > TOLERATED_SECONDS - 0.01
    else:
        assert abs(error) <= TOLERATED_SECONDS + doubt


@pytest.mark.parametrize(
    ("age", "clock", "expected"),
    [("", 6, 0), ("", 7, 6), ("", -5, 0), ("", -6, -6), ("600", 0, 0), ("600", 600, 0)],
)
def test_the_limits(age, clock, expected):
    assert seconds_fast(NOON_HEADER, age, asked=NOON + clock, answered=NOON + clock) == expected


@pytest.mark.parametrize(
    ("date", "age"),
    [
        ("", ""),
        ("Fri Dec 25 12:00:00 2026", ""),
        ("Fri, 25 Dez 2026 12:00:00 GMT", ""),
        ("Fri, 32 Dec 2026 12:00:00 GMT", ""),
        (NOON_HEADER, "-1"),
        (NOON_HEADER, "3, 900"),
    ],
)
def test_headers_that_cannot_be_read_give_no_warning(date, age):
    assert seconds_fast(date, age, asked=0, answered=0) == 0
