"""One player's result on one puzzle, and which of two results is the better.

A route proves itself by being replayed. Names, times and hints are only the player's word.
"""

from typing import NamedTuple, Self

from engine.messages import msg
from engine.ricochet.rules import Move, RicochetGame

LONGEST_NAME = 20
MOST_SECONDS = 24 * 60 * 60  # A longer time is kept as this.
NOT_A_WIN = msg("its route does not solve the puzzle")


class Rank(NamedTuple):
    """The lower is the better."""

    is_unsolved: bool
    had_hints: bool = False
    moves: int = 0
    seconds: int = 0


class Play(NamedTuple):
    moves: tuple[Move, ...]  # These are empty if the player did not solve it.
    seconds: int
    hints: int

    @classmethod
    def ended(cls, game: RicochetGame, hints: int, began: float, now: float) -> Self:
        seconds = min(max(int(now - began), 0), MOST_SECONDS)
        return cls(game.moves if game.solved else (), seconds, hints)

    def rank(self, *, is_timed: bool = False) -> Rank:
        """Time breaks a tie only if everyone had the same clock."""
        if not self.moves:
            return Rank(is_unsolved=True)
        return Rank(False, self.hints > 0, len(self.moves), self.seconds if is_timed else 0)


UNSOLVED = Play((), 0, 0)


class Challenge(NamedTuple):
    game: RicochetGame  # The sender's game is won, or has no moves if they gave up.
    name: str = ""
    hints: int = 0

    @property
    def play(self) -> Play:
        """A challenge is not timed."""
        return Play(self.game.moves, 0, self.hints)
