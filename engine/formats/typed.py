"""Commands, codes and numbers as they are typed on Japanese and German keyboards."""

import math
import re
import unicodedata
from types import MappingProxyType

from engine.errors import InputError, quoted
from engine.messages import msg

# NFKC is applied to the full-width forms alone. On other text it would make 10² into 102.
_FULL_WIDTH = (0x3000, *range(0xFF01, 0xFF5F))
_PLAIN = MappingProxyType(
    {code: unicodedata.normalize("NFKC", chr(code)) for code in _FULL_WIDTH}
    # An input method types these for the comma, the full stop and the minus, and NFKC keeps them.
    | {0x3001: ",", 0x3002: ".", 0x30FC: "-", 0x2212: "-"}
)
_MAY_BE_THOUSANDS = re.compile(r"[+-]?[1-9]\d{0,2}[.,]\d{3}")
_DECIMAL_COMMA = re.compile(r"[+-]?\d*,\d*")
_SEVERAL_MARKS = re.compile(r"[+-]?\d+(?:[.,]\d+){2,}")


def plain(text: str) -> str:
    """Makes full-width digits, letters, spaces and signs into ASCII. It is not for names."""
    return text if text.isascii() else text.translate(_PLAIN)


def with_decimal_point(typed: str, most: float = math.inf) -> str:
    """Respells a number for `float`, or raises InputError if it can be read in two ways.

    1.500 is a thousand and a half in German. It is taken for 1.5 only if 1500 is above `most`.
    """
    text = plain(typed).strip()
    if _SEVERAL_MARKS.fullmatch(text):
        raise InputError(
            msg(
                "{number} has more than one comma or point; type it with no thousands separator",
                number=quoted(text),
            )
        )
    pointed = text.replace(",", ".")
    if _MAY_BE_THOUSANDS.fullmatch(text):
        whole = pointed.replace(".", "")
        if "," in text or int(whole) <= most:
            raise InputError(
                msg(
                    "{number} could mean {whole} or {fraction}; type the one that you mean",
                    number=quoted(text),
                    whole=whole,
                    fraction=as_typed(float(pointed)),
                )
            )
    return pointed if _DECIMAL_COMMA.fullmatch(text) else text


def as_typed(number: float) -> str:
    """Spells a number for a field, so that it can be read back in only one way."""
    text = str(number).removesuffix(".0")
    return f"{text}0" if _MAY_BE_THOUSANDS.fullmatch(text) else text
