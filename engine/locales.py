"""How a language words a message. This class is the English in which the sources are written.

The terminal and every file use it. The page has a subclass, with a catalogue and the browser's
formats.
"""

from collections.abc import Sequence
from datetime import datetime


class Locale:
    code = "en"

    def template(self, english: str, _context: str = "", /) -> str:
        return english

    def plural_template(self, one: str, many: str, count: float, /) -> str:
        return one if count == 1 else many

    def number(self, value: float, spec: str, /) -> str:
        """`spec` is a format specification of Python's, such as `,` or `.2f`."""
        return format(value, spec)

    def listed(self, items: Sequence[str], joiner: str, /) -> str:
        """`joiner` is "and" or "or"."""
        if len(items) < 2:
            return "".join(items)
        return f"{', '.join(items[:-1])} {joiner} {items[-1]}"

    def dated(self, moment: datetime, pattern: str, /) -> str:
        """`pattern` is one for `strftime`, but its day of the month has no leading zero."""
        return moment.strftime(pattern.replace("%d", str(moment.day)))

    def recalled(self, english: str, /) -> str:
        """Returns the message that a stored text was made from, if that is of any use."""
        return english


ENGLISH = Locale()
