"""What names a puzzle in the saves. A key that changed would orphan its results, so none may."""

import zlib
from dataclasses import dataclass
from typing import Self


def fingerprint(text: str) -> str:
    data = text.encode(errors="replace")
    return f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}"


@dataclass(frozen=True)
class Identity:
    """Made from the untitled puzzle in the oldest link version that can hold it.

    Versions are frozen and only ever added, so a later one cannot change which that is.
    """

    text: str

    @property
    def key(self) -> str:
        """Of the player's best, and so of their stars."""
        return fingerprint(self.text)

    def game_key(self, given_moves: str) -> str:
        """Of the game in progress. One that came with someone's moves is kept apart."""
        return fingerprint(self.text + given_moves)

    def in_fog(self) -> Self:
        """A maze in fog is a puzzle of its own, with its own best."""
        return type(self)(f"{self.text} in fog")
