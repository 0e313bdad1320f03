"""The keys that name a puzzle in the saves. None may change, or its results would be lost."""

import zlib
from typing import NamedTuple, Self


def fingerprint(text: str) -> str:
    data = text.encode(errors="replace")
    return f"{zlib.crc32(data):08x}{zlib.adler32(data):08x}"


class Identity(NamedTuple):
    """A puzzle's identity is its link with no title, in the oldest version that can hold it.

    Versions are frozen and only ever added, so a later one cannot change which that is.
    """

    text: str

    @property
    def key(self) -> str:
        """The key of the player's best result, and so of their stars."""
        return fingerprint(self.text)

    def game_key(self, given_moves: str) -> str:
        """Returns the key of a game in progress.

        A game that came with someone's moves has a key of its own.
        """
        return fingerprint(self.text + given_moves)

    def in_fog(self) -> Self:
        """A maze in fog is a puzzle of its own, with its own best."""
        return type(self)(f"{self.text} in fog")
