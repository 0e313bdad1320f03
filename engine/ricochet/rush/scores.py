"""The scores in the saves: the best ever, the best of each day, and the first of each run."""

from datetime import date

BEST = "best"
LATEST_RUN = "latest"  # This entry is a record of the run. Every other is a score.


def day_key(day: date) -> str:
    return f"day/{day.isoformat()}"


def run_key(seed: int) -> str:
    """A run has this entry from the moment that its first puzzle is seen."""
    return f"run/{seed}"


def merged(key: str, ours: str, theirs: str) -> str:
    """The higher score wins, and no import disturbs the latest run."""
    if key == LATEST_RUN or not theirs.isdecimal():
        return ours
    return ours if ours.isdecimal() and int(ours) >= int(theirs) else theirs
