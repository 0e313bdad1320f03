"""The contests' limits and scores, applied to a mouse's timed moves."""

import math
from collections.abc import Iterable
from enum import StrEnum, auto
from types import MappingProxyType
from typing import NamedTuple

from engine.lab.timing.model import Rest, Span, spans
from engine.lab.timing.profiles import Profile
from engine.maze.mouse.lattice import Lattice
from engine.messages import numeral

PLACES = 3  # times are given to the millisecond
APEC_MAZE_TIME_SHARE = 1 / 30
APEC_BONUS = 2  # The rules of 2009 take this off for an untouched mouse.
APEC_PENALTY = 2  # Those of 2021 add this for a touched one.
IEEE_PENALTY = 30


class Contest(StrEnum):
    PRACTICE = auto()  # no contest: the fastest run, with no limits
    FASTEST = auto()
    APEC = auto()  # the rules of 2009
    APEC_2021 = "apec-2021"
    IEEE = auto()


class ContestLimits(NamedTuple):
    runs: int | None  # Every run counts towards this, whether or not it is finished.
    seconds: int | None


EVENTS = Contest.FASTEST, Contest.APEC, Contest.APEC_2021, Contest.IEEE
LIMITS = MappingProxyType(
    {
        Contest.PRACTICE: ContestLimits(None, None),
        Contest.FASTEST: ContestLimits(5, 600),
        Contest.APEC: ContestLimits(7, 420),
        Contest.APEC_2021: ContestLimits(5, 420),
        Contest.IEEE: ContestLimits(None, 600),
    }
)


class Timing(NamedTuple):
    profile: Profile
    contest: Contest

    def sheet(self, lattice: Lattice, track: str) -> "TimeSheet":
        return judged(lattice, spans(lattice, track, self.profile), self.contest)


class TimedRun(NamedTuple):
    began: float  # `began` and `ended` are in maze time.
    ended: float
    score: float
    touches: int  # the touches in the whole contest, up to the end of this run

    @property
    def seconds(self) -> float:
        return self.ended - self.began


class TimeSheet(NamedTuple):
    """What a timekeeper would have written down when the contest ended."""

    runs: tuple[TimedRun, ...]  # only the runs that were finished
    touched_at: tuple[float, ...]
    maze_time: float
    is_cut_short: bool = False  # whether a limit ended the contest

    @property
    def best(self) -> TimedRun | None:
        """The run that gives the score."""
        return min(self.runs, key=lambda run: run.score, default=None)

    @property
    def score(self) -> float | None:
        return rounded(best.score) if (best := self.best) else None

    @property
    def fastest(self) -> float | None:
        return min((rounded(run.seconds) for run in self.runs), default=None)

    @property
    def moments(self) -> tuple[float, ...]:
        """The times at which something was written down."""
        return *(run.ended for run in self.runs), *self.touched_at, self.maze_time

    def at(self, clock: float) -> "TimeSheet":
        """Returns the sheet as it stood at a time on the clock."""
        runs = tuple(run for run in self.runs if run.ended <= clock)
        touched_at = tuple(time for time in self.touched_at if time <= clock)
        return TimeSheet(runs, touched_at, min(self.maze_time, clock))


def judged(lattice: Lattice, timeline: Iterable[Span], contest: Contest) -> TimeSheet:
    """Applies a contest's rules to a mouse's moves.

    The contest ends when its time does, or as the mouse sets off on a run too many.
    """
    maze, limits = lattice.maze, LIMITS[contest]
    deadline = limits.seconds or math.inf
    runs, touched_at = list[TimedRun](), list[float]()
    began: float | None = None  # when the run in progress began, if there is one
    was_in_start, attempts, clock = False, 0, 0.0

    for span in timeline:
        if (clock := span.began) > deadline:
            return TimeSheet(tuple(runs), tuple(touched_at), deadline, is_cut_short=True)
        is_in_start, is_resting = span.square == maze.start, isinstance(span.motion, Rest)
        if was_in_start and not is_in_start:
            if attempts == limits.runs:
                return TimeSheet(tuple(runs), tuple(touched_at), clock, is_cut_short=True)
            began, attempts = clock, attempts + 1
        # As in mms, a mouse that stops on a goal's south or west side has arrived.
        has_arrived = span.square in maze.goals or (is_resting and span.spot in lattice.in_goal)
        if began is not None and has_arrived and not is_in_start:
            runs.append(_scored(contest, began, clock, runs, touched_at))
        if has_arrived or is_in_start or span.motion is Rest.RESET:
            began = None
        if span.motion in (Rest.CRASH, Rest.RESET):
            touched_at.append(clock)
            if contest is Contest.IEEE:  # There, any touch abandons the run.
                began = None
        was_in_start = is_in_start or span.motion is Rest.RESET
    return TimeSheet(tuple(runs), tuple(touched_at), clock)


def rounded(seconds: float) -> float:
    return round(seconds, PLACES)


def clock_face(seconds: float) -> str:
    return numeral(seconds, f".{PLACES}f")


def _scored(
    contest: Contest, began: float, ended: float, earlier: list[TimedRun], touched_at: list[float]
) -> TimedRun:
    score = ended - began
    if contest is Contest.APEC:
        score += began * APEC_MAZE_TIME_SHARE - (0 if touched_at else APEC_BONUS)
    elif contest is Contest.APEC_2021:
        was_touched = any(time <= began for time in touched_at)
        score += began * APEC_MAZE_TIME_SHARE + (APEC_PENALTY if was_touched else 0)
    elif contest is Contest.IEEE and len(touched_at) > (earlier[-1].touches if earlier else 0):
        score += IEEE_PENALTY
    return TimedRun(began, ended, score, len(touched_at))
