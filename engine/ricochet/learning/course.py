"""The course: a chapter for each idea, which opens with a route to play along with."""

from enum import Enum, auto
from typing import NamedTuple, Self

from engine.ricochet.learning.ideas import Idea, meets_barrier, of_route
from engine.ricochet.rules import RicochetGame, slide_of


class Step(NamedTuple):
    idea: Idea
    number: int  # within its chapter, from 1

    @classmethod
    def read(cls, name: str) -> Self:
        idea, _, number = name.rpartition("-")
        return cls(Idea(idea), int(number))

    @property
    def is_opening(self) -> bool:
        return self.number == 1

    def __str__(self) -> str:
        return f"{self.idea}-{self.number}"


class Purpose(Enum):
    """What one move of a shortest route is for."""

    BOUNCES = auto()  # It bounces off a barrier.
    PASSES = auto()  # It passes through a barrier.
    BLOCKS = auto()  # It stops where it will stop another robot.
    IS_BLOCKED = auto()
    LEAPFROGS = auto()
    CLEARS = auto()
    WINS = auto()
    APPROACHES = auto()


def purpose(route: RicochetGame, index: int) -> Purpose:
    made, *later = (slide_of(route, n) for n in range(index, len(route.moves)))
    mover = made.move.robot
    if meets_barrier(route.puzzle.board, made):
        return Purpose.BOUNCES if made.bends else Purpose.PASSES
    if made.blocker is not None:
        before, after = (of_route(route.puzzle, route.moves[:n]) for n in (index, index + 1))
        return Purpose.LEAPFROGS if Idea.LEAPFROG in {*after} - {*before} else Purpose.IS_BLOCKED
    for other in later:
        if mover in (other.blocker, other.move.robot):
            return Purpose.BLOCKS if other.blocker == mover else Purpose.APPROACHES
    return Purpose.CLEARS if later else Purpose.WINS
