"""Small changes to a message, which must be made after it has been worded."""

import re

from engine.locales import Locale
from engine.messages import Message, msg_in, said

_CODE = re.compile("`([^`]+)`")


class WithoutFullStop(Message):
    @staticmethod
    def word(locale: Locale, text: str) -> str:
        return said(text, locale).removesuffix(".").removesuffix("\u3002")


class WithCodeQuoted(Message):
    @staticmethod
    def word(locale: Locale, text: str) -> str:
        def quoted(found: re.Match[str]) -> str:
            return said(msg_in("code in plain text", "“{code}”", code=found[1]), locale)

        return _CODE.sub(quoted, said(text, locale))


class WithoutBackticks(Message):
    @staticmethod
    def word(locale: Locale, text: str) -> str:
        return _CODE.sub(r"\1", said(text, locale))


def without_full_stop(text: str) -> str:
    """Makes a sentence fit inside another."""
    return WithoutFullStop(text)


def with_code_quoted(text: str) -> str:
    """Puts quote marks in place of backticks, where code cannot be set in type of its own."""
    return WithCodeQuoted(text)


def without_backticks(text: str) -> str:
    return WithoutBackticks(text)
