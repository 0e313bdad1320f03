"""A player's rating, strengths and puzzles to meet again. All follow from their attempts."""

from collections.abc import Iterable, Sequence
from enum import Enum, auto
from functools import cached_property
from typing import NamedTuple, Self

from engine.ricochet.learning.difficulty import Assessment
from engine.ricochet.learning.ideas import Idea
from engine.ricochet.puzzles.symmetry import ORIENTATIONS

FIRST_RATING = 900
SCALE = 400  # A puzzle this much above the player's rating is solved one time in eleven.
LEAST_STEP = 32
# A missed puzzle returns after this many others or this many seconds, whichever comes first.
PUZZLES_BEFORE_RETURN, SECONDS_BEFORE_RETURN = 5, 12 * 60 * 60
NEW_BETWEEN_RETURNS = 2
MOST_RETURNS = len(ORIENTATIONS) - 1
ATTEMPTS_TO_JUDGE, CLEAR_MARGIN = 3, 0.15


class Dealt(NamedTuple):
    code: str  # the code of the puzzle as it was first shown
    showing: int  # This counts from 0. Each later showing is turned or mirrored.
    assessment: Assessment

    @classmethod
    def read(cls, record: str) -> Self:
        code, showing, assessment = record.split(" ", 2)
        return cls(code, int(showing), Assessment.read(assessment))

    def write(self) -> str:
        return f"{self.code} {self.showing} {self.assessment.write()}"


class Attempt(NamedTuple):
    ended_at: int  # seconds since 1970
    is_solved: bool  # whether it was solved in the fewest moves, with no help
    dealt: Dealt

    @classmethod
    def read(cls, record: str) -> Self:
        ended_at, is_solved, dealt = record.split(" ", 2)
        return cls(int(ended_at), is_solved == "1", Dealt.read(dealt))

    def write(self) -> str:
        return f"{self.ended_at} {self.is_solved:d} {self.dealt.write()}"


class Change(NamedTuple):
    attempt: Attempt
    before: int
    after: int

    @property
    def surprise(self) -> float:
        """The surprise runs from -1, for a miss that nobody expected, to 1 for such a win."""
        result = 1 if self.attempt.is_solved else 0
        return result - chance(self.before, self.attempt.dealt.assessment.difficulty)


class Level(Enum):
    UNKNOWN = auto()
    WEAK = auto()
    EVEN = auto()
    STRONG = auto()


class IdeaRecord(NamedTuple):
    solved: int
    tried: int
    standing: Level


def chance(rating: float, difficulty: float) -> float:
    """Returns the chance that a player solves a puzzle, by Elo's curve."""
    return 1 / (1 + 10 ** ((difficulty - rating) / SCALE))


class Progress:
    def __init__(self, attempts: Iterable[Attempt]) -> None:
        self.attempts: Sequence[Attempt] = sorted(attempts, key=lambda attempt: attempt.ended_at)
        self.changes: list[Change] = []  # one for each first attempt
        self.rating = FIRST_RATING
        for attempt in (attempt for attempt in self.attempts if not attempt.dealt.showing):
            # The first steps are long, so that a strong player soon leaves the easy puzzles.
            step = max(1000 / (len(self.changes) + 5), LEAST_STEP)
            change = Change(attempt, self.rating, self.rating)
            self.rating = max(self.rating + round(step * change.surprise), 0)
            self.changes.append(change._replace(after=self.rating))

    @cached_property
    def change_by_attempt(self) -> dict[Attempt, Change]:
        return {change.attempt: change for change in self.changes}

    def strength(self, idea: Idea) -> IdeaRecord:
        """Judges the player at one idea, against what their rating predicted at the time."""
        tries = [c for c in self.changes if idea in c.attempt.dealt.assessment.ideas]
        margin = sum(change.surprise for change in tries) / (len(tries) + ATTEMPTS_TO_JUDGE)
        if len(tries) < ATTEMPTS_TO_JUDGE:
            standing = Level.UNKNOWN
        elif abs(margin) < CLEAR_MARGIN:
            standing = Level.EVEN
        else:
            standing = Level.STRONG if margin > 0 else Level.WEAK
        return IdeaRecord(sum(change.attempt.is_solved for change in tries), len(tries), standing)

    def missed(self) -> list[tuple[int, Attempt]]:
        """Returns the missed puzzles that will come back, the oldest first.

        Each is its latest attempt, paired with how many attempts have followed that.
        """
        last = len(self.attempts) - 1
        latest = {each.dealt.code: (last - n, each) for n, each in enumerate(self.attempts)}
        unsolved = (pair for pair in latest.values() if not pair[1].is_solved)
        return sorted((p for p in unsolved if p[1].dealt.showing < MOST_RETURNS), reverse=True)

    def due(self, now: float, idea: Idea | None = None) -> Dealt | None:
        """The next showing of a missed puzzle, if it is time for one."""
        if any(attempt.dealt.showing for attempt in self.attempts[-NEW_BETWEEN_RETURNS:]):
            return None
        for since, (ended_at, _, dealt) in self.missed():
            has_waited = since >= PUZZLES_BEFORE_RETURN or now >= ended_at + SECONDS_BEFORE_RETURN
            if has_waited and idea in (None, *dealt.assessment.ideas):
                return dealt._replace(showing=dealt.showing + 1)
        return None
