"""How far out a device's clock is, judged by the headers of a web server's response."""

import re
from datetime import UTC, datetime

TOLERATED_SECONDS = 5
MONTHS = ("Jan", "Feb", "Mar", "Apr", "May", "Jun", "Jul", "Aug", "Sep", "Oct", "Nov", "Dec")

# HTTP lets a server send a date in this one form: Fri, 25 Dec 2026 12:00:00 GMT.
_DATE = re.compile(r"\w{3}, (\d\d) (\w{3}) (\d{4}) (\d\d):(\d\d):(\d\d) GMT")
_AGE = re.compile(r"\d{1,10}")


def seconds_fast(date: str, age: str, *, asked: float, answered: float) -> int:
    """Returns how fast the clock is at the very least, which is negative if it is slow.

    `date` and `age` are the headers of those names, or "" if missing. `asked` and `answered` are
    what the device's clock said before the request and after it. The result is 0 if the clock may
    be nearly right, or if the headers cannot be read.
    """
    earliest = _moment(date)
    if earliest is None or (age and not _AGE.fullmatch(age)):
        return 0
    latest = earliest + 1  # Both headers drop the fraction of a second.
    if age:
        # A cache may pass on the first response's date, as RFC 9111 has it, or write a new one, as
        # GitHub Pages does. It sends the age either way, so adding it gives only an upper limit.
        latest += int(age) + 1
    if asked - latest > TOLERATED_SECONDS:
        return round(asked - latest)
    if earliest - answered > TOLERATED_SECONDS:
        return round(answered - earliest)
    return 0


def _moment(date: str) -> float | None:
    if not (found := _DATE.fullmatch(date)):
        return None
    day, year, hour, minute, second = map(int, found.group(1, 3, 4, 5, 6))
    try:
        month = MONTHS.index(found[2]) + 1
        return datetime(year, month, day, hour, minute, second, tzinfo=UTC).timestamp()
    except ValueError:
        return None
