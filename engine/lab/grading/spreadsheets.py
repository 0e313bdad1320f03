"""Writing CSV that a spreadsheet shows as it was meant."""

import csv
import io
import re
from collections.abc import Iterable

_FORMULA = ("=", "+", "-", "@")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_NUMBER_OR_DATE = re.compile(rf"(?i)true|false|(?=.*\d)(?:[\d\s.,:/%e+-]|{_MONTH})+")
_PLAIN_NUMBER = re.compile("[1-9][0-9]{0,10}")  # a spreadsheet shows this as it was written


def as_csv(rows: Iterable[Iterable[object]], encoding: str = "utf-8-sig") -> bytes:
    """Writes rows with commas, the one delimiter that Canvas and Moodle take without being told."""
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode(encoding, "replace")


def as_cell(text: str) -> str:
    """Puts an apostrophe before text that a spreadsheet would read as a formula, number or date."""
    would_change = _NUMBER_OR_DATE.fullmatch(text) and not _PLAIN_NUMBER.fullmatch(text)
    return f"'{text}" if would_change or text.lstrip().startswith(_FORMULA) else text
