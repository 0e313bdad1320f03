"""Share codes, such as r1-bq3kq4xn: a letter for the game, a version, and packed numbers.

The alphabet is base 32, so a code survives a change of case, and a checksum catches the rest.
"""

import base64
import re
import zlib
from collections.abc import Sequence
from typing import NamedTuple

from engine.errors import InputError
from engine.text import MAX_TITLE_LENGTH, as_title

VERSION = 1
CHECKSUM_BYTES = 3
LONGEST_CODE = 40_000
DAMAGED = "the link is damaged or cut short; ask for it again"

_GAMES = {"r": "Ricochet puzzle", "m": "maze"}
_BYTE = 256
_LONGEST_TITLE_BYTES = 4 * MAX_TITLE_LENGTH
_CODE = re.compile(r"(?:^|[\s<(\[\"'/])([rm])(\d{1,4})-(?=[a-z0-9]{8})", re.IGNORECASE)


class Found(NamedTuple):
    game: str
    version: int
    rest: str  # the text from the code's body on


def find(text: str) -> Found | None:
    match = _CODE.search(text)
    return match and Found(match[1].lower(), int(match[2]), text[match.end() :].lower())


def whole(text: str) -> Found:
    """A text that should be a code, such as the end of an address."""
    if (found := find(text)) is None:
        raise InputError(DAMAGED)
    return found


class Packer:
    """Numbers, each in as many bits as its limit needs."""

    def __init__(self) -> None:
        self._bits: list[str] = []

    def put(self, value: int, limit: int = 2) -> None:
        """`value` is less than `limit`."""
        if width := (limit - 1).bit_length():
            self._bits.append(f"{value:0{width}b}")

    def put_list(self, values: Sequence[int], limit: int, most: int) -> None:
        self.put(bool(values))
        if values:
            self.put(len(values) - 1, most)
        for value in values:
            self.put(value, limit)

    def put_title(self, title: str) -> None:
        self.put_list(as_title(title).encode(), _BYTE, _LONGEST_TITLE_BYTES)

    def code(self, game: str) -> str:
        bits = "".join(self._bits)
        bits += "0" * (-len(bits) % 8)
        data = int(bits, 2).to_bytes(len(bits) // 8)
        return f"{game}{VERSION}-{_spelled(data + _checksum(game, data))}"


class Unpacker:
    def __init__(self, text: str, game: str) -> None:
        found = whole(text)
        if found.game != game:
            raise InputError(f"that is a {_GAMES[found.game]}'s link, not a {_GAMES[game]}'s")
        if found.version != VERSION:
            raise InputError(f"the link is version {found.version}, made by a newer No Brakes")
        data = _unwrapped(found)
        self._bits = f"{int.from_bytes(data):0{8 * len(data)}b}"
        self._place = 0

    def take(self, limit: int = 2) -> int:
        start, self._place = self._place, self._place + (limit - 1).bit_length()
        value = int(self._bits[start : self._place] or "0", 2)
        if self._place > len(self._bits) or value >= limit:
            raise InputError(DAMAGED)
        return value

    def take_list(self, limit: int, most: int) -> list[int]:
        return [self.take(limit) for _ in range(self.take(most) + 1 if self.take() else 0)]

    def take_title(self) -> str:
        return as_title(bytes(self.take_list(_BYTE, _LONGEST_TITLE_BYTES)).decode(errors="replace"))


def _unwrapped(found: Found) -> bytes:
    """The checked bytes of a code. Mail may have wrapped it, or other words may follow it."""
    rest = found.rest[:LONGEST_CODE]
    for text in (rest, "".join(rest.split("\n\n")[0].split()), "".join(rest.split())):
        body = re.split("[^a-z2-7]", text, maxsplit=1)[0]
        sealed = base64.b32decode(body + "a" * (-len(body) % 8), casefold=True)[
            : len(body) * 5 // 8
        ]
        data, checksum = sealed[:-CHECKSUM_BYTES], sealed[-CHECKSUM_BYTES:]
        if checksum == _checksum(found.game, data):
            return data
    raise InputError(DAMAGED)


def _checksum(game: str, data: bytes) -> bytes:
    return zlib.crc32(game.encode() + data).to_bytes(4)[:CHECKSUM_BYTES]


def _spelled(data: bytes) -> str:
    return base64.b32encode(data).decode().rstrip("=").lower()
