"""Share codes, such as r1-bq3kq4xn: a letter for the game, a version, and packed numbers.

The alphabet is base 32, so a code survives a change of case, and a checksum catches the rest.
"""

import base64
import re
import zlib
from collections.abc import Iterator, Sequence
from typing import NamedTuple, TypeVar

from engine.errors import InputError
from engine.formats.text import as_title
from engine.formats.typed import plain
from engine.formats.versions import DoesNotFitError, Format
from engine.messages import msg

CHECKSUM_BYTES = 3
LONGEST_CODE = 40_000
DAMAGED = msg("the link is damaged or cut short; ask for it again")

_LINKS = {
    "r": msg("a Ricochet puzzle's link"),
    "m": msg("a maze's link"),
    "c": msg("a challenge's link"),
    "v": msg("a party's link"),
    "u": msg("a Rush's link"),
}
_BYTE = 256
_AFTER_A_GAP = r"^|[\s<(\[\"'/]"
# Japanese has no spaces, and each language has its own quotation marks. So a code may follow
# anything but a Latin letter or a digit, if it is too long to be the end of a file's name.
_AFTER_OTHER_TEXT = r"(?<![a-z0-9_À-ɏ-])(?=[a-z]\d{1,4}-[a-z2-7]{15})"
_CODE = rf"(?i)(?:{_AFTER_A_GAP}|{_AFTER_OTHER_TEXT})" + r"([%s])(\d{1,4})-(?=[a-z0-9]{8})"
_MOST_STRAY_BYTES = 20  # A word of 32 letters that is typed against a code's end adds this many.

GameT = TypeVar("GameT")


class Found(NamedTuple):
    game: str
    version: int
    rest: str  # the text from the code's body on

    def has_body_of(self, length: int) -> bool:
        """A file's name, such as v1-november.txt, may begin like a code, but is never as long."""
        return re.match(f"[a-z2-7]{{{length}}}", "".join(self.rest[:99].split())) is not None


def find(text: str, letters: str = "rm") -> Found | None:
    text = plain(text)
    match = re.search(_CODE % letters, text)
    if match is None:
        return None
    return Found(match[1].lower(), int(match[2]), text[match.end() :].lower())


def find_all(text: str, letters: str) -> Iterator[Found]:
    """Each one's text ends where the next begins, so a long chat is read only once."""
    text = plain(text)
    matches = list(re.finditer(_CODE % letters, text))
    ends = [*(match.start() for match in matches[1:]), len(text)]
    for match, end in zip(matches, ends, strict=False):
        yield Found(match[1].lower(), int(match[2]), text[match.end() : end].lower())


def is_in(letter: str, text: str) -> bool:
    return (found := find(text)) is not None and found.game == letter


def write(letter: str, form: Format[GameT, bytes], game: GameT) -> str:
    return sealed(letter, *form.write(game))


def read(letter: str, form: Format[GameT, bytes], text: str) -> GameT:
    """Reads the game from a text that should hold a code, such as the end of an address."""
    if (found := find(text) or find(text, letter)) is None:
        raise InputError(DAMAGED)
    if found.game != letter:
        raise InputError(
            msg("that is {found}, not {wanted}", found=_LINKS[found.game], wanted=_LINKS[letter])
        )
    return form.version(found.version).read(unsealed(found))


class Packer:
    """Packs numbers into bytes, each in as many bits as its limit needs.

    A limit is therefore part of a version, and must not follow any limit of the game's.
    """

    def __init__(self) -> None:
        self._bits: list[str] = []

    def put(self, value: int, limit: int = 2) -> None:
        """Packs a number below `limit`. With no limit given, it is one bit, and may be a bool."""
        if value >= limit:
            raise DoesNotFitError(msg("it is too large for a link"))
        if width := (limit - 1).bit_length():
            self._bits.append(f"{value:0{width}b}")

    def put_small(self, value: int, usual_limit: int, limit: int) -> None:
        """Packs a number that is usually below a lower limit, in fewer bits when it is."""
        self.put(value >= usual_limit)
        self.put(value, limit if value >= usual_limit else usual_limit)

    def put_list(self, values: Sequence[int], limit: int, most: int) -> None:
        self.put(bool(values))
        if values:
            self.put(len(values) - 1, most)
        for value in values:
            self.put(value, limit)

    def put_title(self, title: str, most_bytes: int) -> None:
        self.put_list(as_title(title).encode(), _BYTE, most_bytes)

    def data(self) -> bytes:
        bits = "".join(self._bits)
        bits += "0" * (-len(bits) % 8)
        return int(bits, 2).to_bytes(len(bits) // 8)


class Unpacker:
    def __init__(self, data: bytes) -> None:
        self._bits = f"{int.from_bytes(data):0{8 * len(data)}b}"
        self._place = 0

    def take(self, limit: int = 2) -> int:
        start, self._place = self._place, self._place + (limit - 1).bit_length()
        value = int(self._bits[start : self._place] or "0", 2)
        if self._place > len(self._bits) or value >= limit:
            raise InputError(DAMAGED)
        return value

    def take_small(self, usual_limit: int, limit: int) -> int:
        return self.take(limit if self.take() else usual_limit)

    def take_list(self, limit: int, most: int) -> list[int]:
        return [self.take(limit) for _ in range(self.take(most) + 1 if self.take() else 0)]

    def take_title(self, most_bytes: int) -> str:
        return as_title(bytes(self.take_list(_BYTE, most_bytes)).decode(errors="replace"))


def sealed(letter: str, version: int, data: bytes) -> str:
    body = base64.b32encode(data + _checksum(letter, version, data))
    return f"{letter}{version}-{body.decode().rstrip('=').lower()}"


def unsealed(found: Found) -> bytes:
    """Returns a code's checked bytes. Mail may have wrapped it, or other words may follow it."""
    rest = found.rest[:LONGEST_CODE]
    unquoted = re.sub(r"\n[> ]+", "\n", rest)
    for text in (rest, "".join(unquoted.split("\n\n")[0].split()), "".join(unquoted.split())):
        body = re.split("[^a-z2-7]", text, maxsplit=1)[0]
        padded = base64.b32decode(body + "a" * (-len(body) % 8), casefold=True)
        whole = padded[: len(body) * 5 // 8]
        for end in range(len(whole), max(len(whole) - _MOST_STRAY_BYTES - 1, 0), -1):
            data, checksum = whole[:end][:-CHECKSUM_BYTES], whole[:end][-CHECKSUM_BYTES:]
            if checksum == _checksum(found.game, found.version, data):
                return data
    raise InputError(DAMAGED)


def _checksum(letter: str, version: int, data: bytes) -> bytes:
    """Each version starts the sum differently, so a mistyped version is caught too."""
    return zlib.crc32(letter.encode() + data, version - 1).to_bytes(4)[:CHECKSUM_BYTES]
