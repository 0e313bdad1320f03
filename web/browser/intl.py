"""The page's locale: a catalogue's words, with the browser's own numbers, dates and lists."""

import re
from collections.abc import Callable, Sequence
from datetime import UTC, datetime
from functools import cache
from types import MappingProxyType
from typing import Any

from js import Intl
from pyodide.ffi import to_js

from engine.locales import Locale

_NUMBER = re.compile(r"(?P<digits>[-+]?(?P<whole>[\d,]+)(?:\.(?P<decimals>\d+))?)(?P<percent>%?)")
_DATE_PARTS = MappingProxyType(
    {
        "%a": ("weekday", "short"),
        "%A": ("weekday", "long"),
        "%d": ("day", "numeric"),
        "%b": ("month", "short"),
        "%B": ("month", "long"),
        "%Y": ("year", "numeric"),
        "%H": ("hour", "numeric"),
        "%M": ("minute", "2-digit"),
    }
)


class PageLocale(Locale):
    def __init__(self, code: str, tag: str, words: Locale) -> None:
        """`tag` may add a region to the language's code, as de-CH does."""
        self.code, self._words = code, words
        self._format: Callable[..., Any] = cache(
            lambda kind, **options: getattr(Intl, kind).new(tag, **options)
        )

    def template(self, english: str, context: str = "", /) -> str:
        return self._words.template(english, context)

    def plural_template(self, one: str, many: str, count: float, /) -> str:
        return self._words.plural_template(one, many, count)

    def recalled(self, english: str, /) -> str:
        return self._words.recalled(english)

    def number(self, value: float, spec: str, /) -> str:
        """Python rounds it, so that every language shows the digits that the files have."""
        english = format(value, spec)
        if english.isdecimal() or not (parts := _NUMBER.fullmatch(english)):
            return english
        number_format = self._format(
            "NumberFormat",
            style="percent" if parts["percent"] else "decimal",
            minimumIntegerDigits=len(parts["whole"]) if parts["whole"].startswith("0") else 1,
            minimumFractionDigits=len(parts["decimals"] or ""),
            maximumFractionDigits=len(parts["decimals"] or ""),
            useGrouping="," in english,
            signDisplay="always" if english.startswith("+") else "auto",
        )
        rounded = float(parts["digits"].replace(",", ""))
        return str(number_format.format(rounded / 100 if parts["percent"] else rounded))

    def listed(self, items: Sequence[str], joiner: str, /) -> str:
        kind = "disjunction" if joiner == "or" else "conjunction"
        return str(self._format("ListFormat", type=kind).format(to_js(list(items))))

    def dated(self, moment: datetime, pattern: str, /) -> str:
        """The moment is already the player's own time, so no time zone may move it."""
        options = dict(option for part, option in _DATE_PARTS.items() if part in pattern)
        date_format = self._format("DateTimeFormat", timeZone="UTC", **options)
        return str(date_format.format(1000 * moment.replace(tzinfo=UTC).timestamp()))
