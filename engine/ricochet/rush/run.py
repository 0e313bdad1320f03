"""The rules and the clock of a run. Times are seconds since 1970, and are always passed in.

A move cannot be taken back. Otherwise a player could try every move but the last, and never miss.
"""

from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import cached_property
from typing import Self

from engine.ricochet.rules import Move, RicochetGame
from engine.ricochet.rush.deck import DECK_SIZE, Deck

SECONDS = 180
MOST_MISSES = 3
# Nobody reads a new board this quickly, so a press that comes sooner was meant for the last one.
SECONDS_TO_SETTLE = 0.4


class Ending(Enum):
    TIME = auto()
    MISSES = auto()
    CLEARED = auto()  # The deck has no more puzzles.


@dataclass(frozen=True)
class Run:
    deck: Deck
    ends_at: float
    changed_at: float  # when the present puzzle came up, or the run was found to be over
    game: RicochetGame  # the puzzle in play, or the last that was in play
    finished: tuple[RicochetGame, ...] = ()  # Each was solved or missed.
    is_out_of_time: bool = False

    @classmethod
    def begin(cls, deck: Deck, now: float) -> Self:
        return cls(deck, now + SECONDS, now, deck.begin(0))

    @cached_property
    def score(self) -> int:
        return sum(game.solved for game in self.finished)

    @property
    def misses(self) -> int:
        return len(self.finished) - self.score

    @property
    def ending(self) -> Ending | None:
        if self.misses >= MOST_MISSES:
            return Ending.MISSES
        if len(self.finished) == DECK_SIZE:
            return Ending.CLEARED
        return Ending.TIME if self.is_out_of_time else None

    @property
    def games(self) -> tuple[RicochetGame, ...]:
        """Every puzzle that the player has seen, as they left it."""
        if self.ending in (Ending.MISSES, Ending.CLEARED):
            return self.finished
        return (*self.finished, self.game)

    @property
    def moves_left(self) -> int:
        return self.deck.fewest(len(self.games) - 1) - len(self.game.moves)

    def is_settling(self, now: float, seconds: float = SECONDS_TO_SETTLE) -> bool:
        """Whether a puzzle, or the run, has only just ended."""
        has_changed = bool(self.finished) or self.is_out_of_time
        return has_changed and self.changed_at <= now < self.changed_at + seconds

    def at(self, now: float) -> Self:
        """The run once its clock has been read."""
        if self.ending:
            return self
        if now >= self.ends_at:
            return replace(self, changed_at=now, is_out_of_time=True)
        if now < self.changed_at:  # The device's clock has been put back, so the end goes with it.
            return replace(self, ends_at=now + (self.ends_at - self.changed_at), changed_at=now)
        return self

    def moved_back(self, seconds: float) -> Self:
        """The same run, by a clock that has been put back."""
        return replace(self, ends_at=self.ends_at - seconds, changed_at=self.changed_at - seconds)

    def played(self, move: Move, now: float) -> Self:
        """A move that comes too soon or too late is ignored. Raises IllegalMoveError at a wall."""
        run = self.at(now)
        if run.ending or run.is_settling(now):
            return run
        run = replace(run, game=run.game.play(move))
        return run.moved_on(now) if run.game.solved or not run.moves_left else run

    def skipped(self, now: float) -> Self:
        run = self.at(now)
        return run if run.ending or run.is_settling(now) else run.moved_on(now)

    def moved_on(self, now: float) -> Self:
        """Ends the present puzzle as it stands, and brings up the next unless the run is over."""
        run = replace(self, finished=(*self.finished, self.game), changed_at=now)
        return run if run.ending else replace(run, game=run.deck.begin(len(run.finished)))
