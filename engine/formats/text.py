"""Text as people really save it, turned into the one clean form that every reader expects."""

import json
import re
import unicodedata
from collections.abc import Collection, Sequence
from typing import NamedTuple, TypeAlias

from engine.errors import InputError, quoted
from engine.formats.typed import plain
from engine.messages import Message, listed, msg, plural

MAX_INPUT_BYTES = 1_000_000
MAX_ZIP_BYTES = 10_000_000
MAX_LINES = 40_000
MAX_TITLE_LENGTH = 60
MAX_DIGITS = 9
MOST_LISTED = 3
UNDECODED = "\ufffd"

File: TypeAlias = tuple[str, str | bytes]  # its name or path, and its content

_LINE_END = re.compile("\r{0,2}\n|[\r\f\v\x85\u2028\u2029]")
_CODE_FENCE = re.compile(r"(?m)^```\w*$")  # A fence surrounds text copied from a chat or a README.
_ODD_SPACE = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_ODD_DASH = re.compile("[\u2010-\u2015\u2212]")
_INVISIBLE = re.compile("[\ufeff\u200b-\u200f\u2060\x1a\ud800-\udfff]")


class Line(NamedTuple):
    number: int
    text: str

    @property
    def place(self) -> str:
        return msg("line {number}", number=self.number)


def decode(data: str | bytes) -> str:
    """Decodes UTF-8, UTF-16 or UTF-32. A byte that does not decode becomes `UNDECODED`."""
    return data if isinstance(data, str) else data.decode(json.detect_encoding(data), "replace")


def check_length(source: str | bytes, limit: int = MAX_INPUT_BYTES) -> None:
    if len(source) > limit:
        raise InputError(msg("it is larger than the limit of {limit} MB", limit=limit // 1_000_000))


def clean(source: str | bytes) -> str:
    """Returns the text with plain line ends, spaces and dashes.

    Empty or overlong text is refused.
    """
    text = _LINE_END.sub("\n", _INVISIBLE.sub("", decode(source)))
    text = _ODD_DASH.sub("-", _ODD_SPACE.sub(" ", text))
    text = _CODE_FENCE.sub("", text)
    if text.count("\n") > MAX_LINES:
        raise InputError(msg("it is longer than the limit of {limit:,} lines", limit=MAX_LINES))
    if not text.strip():
        raise InputError(msg("it is empty"))
    return text


def filled_lines(text: str) -> list[Line]:
    """The lines that are not blank, with their numbers and without trailing space."""
    numbered = enumerate(text.split("\n"), 1)
    return [Line(number, line.rstrip()) for number, line in numbered if line.strip()]


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\s,;]+", text)


def whole_number(word: str, meaning: str) -> int:
    word = plain(word)
    if not (word.isascii() and word.isdigit() and len(word) <= MAX_DIGITS):
        raise InputError(
            msg("expected {meaning}, found {found}", meaning=meaning, found=quoted(word))
        )
    return int(word)


def as_title(text: str, limit: int = MAX_TITLE_LENGTH) -> str:
    """Makes one short line with no control characters, fit to name a puzzle or a player."""
    spaced = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text[: 4 * limit])
    return " ".join("".join(spaced).split())[:limit].rstrip()


def file_name(title: str, suffix: str) -> str:
    """Makes a title into a file name that every system allows."""
    stem = re.sub(r"[^\w '()-]+", "-", title).strip(" -") or "unnamed"
    return f"{stem}.{suffix}"


def listed_briefly(names: Sequence[str]) -> str:
    """Lists the first few of the names that a user gave, and counts the rest."""
    items = [name if isinstance(name, Message) else as_title(name) for name in names[:MOST_LISTED]]
    if len(names) > MOST_LISTED:
        items.append(plural("{count} more", "{count} more", len(names) - MOST_LISTED))
    return listed(items)


def unused_name(name: str, used: Collection[str]) -> str:
    candidates = (f"{name} {number}" for number in range(2, len(used) + 3))
    return next(candidate for candidate in (name, *candidates) if candidate not in used)
