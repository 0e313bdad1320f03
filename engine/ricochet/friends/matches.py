"""Playing a friend with no server: a challenge on one puzzle, and a match of five.

A route proves itself by being replayed. Names, times and hints are only the sender's word.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from typing import NamedTuple, Self

from engine.formats.identity import fingerprint
from engine.ricochet.formats import link
from engine.ricochet.rules import Move, Puzzle, RicochetGame

PUZZLES_IN_A_MATCH = 5
LONGEST_NAME = 20
PLAYER_IDS = 1 << 20
MOST_SECONDS = 24 * 60 * 60  # a longer time is kept as this


class Play(NamedTuple):
    """How a challenge or one puzzle of a match ended: at the first win, or by giving up."""

    moves: tuple[Move, ...]  # These are empty if the player gave up.
    seconds: int
    hints: int

    @classmethod
    def ended(cls, moves: tuple[Move, ...], hints: int, began: float, now: float) -> Self:
        return cls(moves, min(max(round(now - began), 0), MOST_SECONDS), hints)

    @property
    def rank(self) -> tuple[bool, bool, int]:
        """A key by which the lower play is better. Time is left out, since it cannot be checked."""
        return not self.moves, bool(self.moves and self.hints), len(self.moves)


class Challenge(NamedTuple):
    game: RicochetGame  # The sender's game is won, or has no moves if they gave up.
    name: str = ""
    hints: int = 0

    @property
    def play(self) -> Play:
        """A challenge is not timed."""
        return Play(self.game.moves, 0, self.hints)


class Side(NamedTuple):
    id: int  # This is drawn at random, so that a player knows their own results in a reply.
    name: str = ""
    plays: tuple[Play | None, ...] = (None,) * PUZZLES_IN_A_MATCH

    @property
    def unplayed(self) -> list[int]:
        return [index for index, play in enumerate(self.plays) if play is None]

    def after(self, index: int, play: Play) -> Self:
        """Records a play, unless that puzzle has one already: the first result stands."""
        plays = tuple(
            play if n == index and old is None else old for n, old in enumerate(self.plays)
        )
        return self._replace(plays=plays)

    def merged(self, later: Self) -> Self:
        plays = tuple(old or new for old, new in zip(self.plays, later.plays, strict=True))
        return self._replace(name=later.name or self.name, plays=plays)


@dataclass(frozen=True)
class Match:
    grade: int
    puzzles: tuple[Puzzle, ...]
    sides: tuple[Side, ...] = ()  # There are two at most, and the sender's is last.

    @cached_property
    def key(self) -> str:
        return fingerprint(" ".join(link.identity(puzzle).text for puzzle in self.puzzles))

    def between(self, *sides: Side | None) -> Self:
        return replace(self, sides=tuple(filter(None, sides)))


def winner(first: Play | None, second: Play | None) -> int | None:
    """Returns 0 if the first play wins and 1 if the second does.

    Returns None for a draw, or until both have played.
    """
    if first is None or second is None or first.rank == second.rank:
        return None
    return 1 if second.rank < first.rank else 0


def score(first: Side, second: Side) -> tuple[int, int]:
    """Returns how many puzzles each side has won."""
    winners = list(map(winner, first.plays, second.plays))
    return winners.count(0), winners.count(1)
