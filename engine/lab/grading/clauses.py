"""Messages as clauses of a remark."""

from engine.locales import Locale
from engine.messages import Message, said


class Unstopped(Message):
    @staticmethod
    def word(locale: Locale, text: str) -> str:
        return said(text, locale).removesuffix(".").removesuffix("\N{IDEOGRAPHIC FULL STOP}")


def without_full_stop(text: str) -> str:
    return Unstopped(text)
