"""Words for people to read, which the page can show in another language.

    msg("Robot {robot} is on {square}.", robot=3, square=name)
    plural("Solved in {count} move", "Solved in {count} moves", len(moves))

A message is a string, and its value is the English. So the terminal, the saves and every file get
English, and no code needs to know the language. A message also remembers how it was made, and the
page words it afresh as it shows it. Any operation on strings, such as `+` or an f-string, gives
plain English that stays English. docs/languages.md has the rules for writing one.
"""

from collections.abc import Callable, Iterable, Mapping
from datetime import date, datetime
from typing import Any, ClassVar, Self, TypeAlias

from engine.locales import ENGLISH, Locale

Field: TypeAlias = str | int | float

_ENDS_OF_SENTENCES = (".", "?", "!", "\u3002", "\uff1f", "\uff01")


class Message(str):
    """Each kind of message has a `word` method, which takes the parts that it was made from."""

    word: ClassVar[Callable[..., str]]
    parts: tuple[Any, ...]

    def __new__(cls, *parts: object) -> Self:
        message = super().__new__(cls, cls.word(ENGLISH, *parts))
        message.parts = parts
        return message

    def __getnewargs__(self) -> tuple[Any, ...]:
        return self.parts

    def __str__(self) -> str:
        """`str(error)` then gives the error's message itself, and not only its English."""
        return self


def said(text: str, locale: Locale) -> str:
    """Words a message in a language. Any other text, such as a player's name, stays as it is."""
    return type(text).word(locale, *text.parts) if isinstance(text, Message) else text


class _Number:
    """It stands in for a number while a template is filled, to hear how that should be written."""

    def __init__(self, value: float, locale: Locale) -> None:
        self._value, self._locale = value, locale

    def __format__(self, spec: str) -> str:
        return self._locale.number(self._value, spec)


def _filled(template: str, fields: Mapping[str, Field], locale: Locale) -> str:
    if not fields:  # Braces mean nothing here, so a text can show a dictionary.
        return template
    if locale is ENGLISH:
        return template.format_map(fields)
    return template.format_map(
        {
            name: said(value, locale) if isinstance(value, str) else _Number(value, locale)
            for name, value in fields.items()
        }
    )


class Phrase(Message):
    @staticmethod
    def word(locale: Locale, english: str, context: str, fields: Mapping[str, Field]) -> str:
        return _filled(locale.template(english, context), fields, locale)


class Plural(Message):
    @staticmethod
    def word(locale: Locale, one: str, many: str, fields: Mapping[str, Any]) -> str:
        return _filled(locale.plural_template(one, many, fields["count"]), fields, locale)


class Numeral(Message):
    @staticmethod
    def word(locale: Locale, value: float, spec: str) -> str:
        return locale.number(value, spec)


class Dated(Message):
    @staticmethod
    def word(locale: Locale, moment: str, pattern: str) -> str:
        return locale.dated(datetime.fromisoformat(moment), pattern)


class Listed(Message):
    @staticmethod
    def word(locale: Locale, joiner: str, *items: str) -> str:
        return locale.listed([said(item, locale) for item in items], joiner)


class Joined(Message):
    @staticmethod
    def word(locale: Locale, separator: str, *items: str) -> str:
        return said(separator, locale).join(said(item, locale) for item in items)


class Capitalised(Message):
    @staticmethod
    def word(locale: Locale, text: str) -> str:
        text = said(text, locale)
        is_a_word = text.partition(" ")[0].isalpha()  # A file's name keeps its case.
        return text[:1].upper() + text[1:] if is_a_word else text


class Sentence(Message):
    @staticmethod
    def word(locale: Locale, clause: str) -> str:
        text = Capitalised.word(locale, clause)
        if text.endswith(_ENDS_OF_SENTENCES):
            return text
        return said(msg_in("a clause as a sentence", "{clause}.", clause=text), locale)


class Recalled(Message):
    @staticmethod
    def word(locale: Locale, english: str) -> str:
        return said(locale.recalled(english), locale)


def _field(value: object) -> Field:
    return value if type(value) in (int, float) else str(value)  # type: ignore[return-value]


def _fields(given: Mapping[str, object]) -> dict[str, Field]:
    return {name: _field(value) for name, value in given.items()}


def msg(english: str, /, **fields: object) -> str:
    """`english` must be a literal, so that it can be found for the catalogues."""
    return Phrase(english, "", _fields(fields))


def msg_in(context: str, english: str, /, **fields: object) -> str:
    """`context` tells apart English that has two meanings, as "Run" has."""
    return Phrase(english, context, _fields(fields))


def plural(one: str, many: str, count: float, /, **fields: object) -> str:
    """The number is the field `count`."""
    return Plural(one, many, _fields(fields | {"count": count}))


def numeral(value: float, spec: str = "") -> str:
    """A number that stands alone, as in a table. `spec` is as for `format`."""
    return Numeral(_field(value), spec)


def dated(moment: date, pattern: str) -> str:
    """`pattern` names the parts to show, with any of %a, %A, %d, %b, %B, %Y, %H and %M."""
    return Dated(moment.isoformat(), pattern)


def listed(items: Iterable[object], joiner: str = "and") -> str:
    """Joins words as in 'a', 'a and b' or 'a, b and c'. `joiner` may also be "or"."""
    return Listed(joiner, *map(str, items))


def joined(separator: str, items: Iterable[object]) -> str:
    """Sets labels or lines side by side, each of which stands alone. Empty ones are left out."""
    return Joined(separator, *filter(None, map(str, items)))


def sentences(*whole: str) -> str:
    """Puts whole sentences one after another. Empty ones are left out."""
    return joined(BETWEEN_SENTENCES, whole)


def phrases(items: Iterable[object]) -> str:
    """Sets phrases in a row, with the language's own comma. Empty ones are left out."""
    return joined(msg_in("two phrases in a row", "{first}, {second}", first="", second=""), items)


def clauses(items: Iterable[object]) -> str:
    """Sets clauses in a row, with what the language puts between two. Empty ones are left out."""
    return joined(msg_in("two clauses in a row", "{first}; {second}", first="", second=""), items)


def capitalised(text: str) -> str:
    return Capitalised(text)


def sentence(clause: str) -> str:
    """An error's message may be only a clause. This gives it a capital and a full stop."""
    return Sentence(clause)


def recalled(english: str) -> str:
    """A message that comes back from the saves or a file, which hold only its English."""
    return english if isinstance(english, Message) else Recalled(english)


# Japanese has nothing between two sentences, and a translation may not be empty.
BETWEEN_SENTENCES = msg_in("two sentences in a row", "{first} {second}", first="", second="")

# Translators: Give your own language's name for itself. Settings lists it.
LANGUAGE_NAME = msg_in("the name of this language", "English")
