"""A party's clock. Every device works out the same stage from the same time, so none must lead."""

from enum import Enum, auto
from typing import NamedTuple

BREAK_SECONDS = 20


class Phase(Enum):
    WAITING = auto()
    PLAYING = auto()
    BREAK = auto()  # One follows each round, the last included, to show its best route.
    OVER = auto()


class Stage(NamedTuple):
    phase: Phase
    round: int  # This is counted from 0. It is the first while waiting, and the last once over.
    ends_at: int  # When the party is over, this is when it ended.
    seconds: int = 0  # how long a round or a break lasts


class Schedule(NamedTuple):
    start: int  # in seconds since 1970, which no time zone changes
    round_seconds: int
    break_seconds: int = BREAK_SECONDS

    def start_of(self, round_index: int) -> int:
        return self.start + round_index * (self.round_seconds + self.break_seconds)

    def stage_at(self, now: float, rounds: int) -> Stage:
        if now < self.start:
            return Stage(Phase.WAITING, 0, self.start)
        if now >= self.start_of(rounds):
            return Stage(Phase.OVER, rounds - 1, self.start_of(rounds))
        index = (int(now) - self.start) // (self.round_seconds + self.break_seconds)
        deadline = self.start_of(index) + self.round_seconds
        if now < deadline:
            return Stage(Phase.PLAYING, index, deadline, self.round_seconds)
        return Stage(Phase.BREAK, index, self.start_of(index + 1), self.break_seconds)
