"""An estimate of how hard a puzzle is, on the scale of players' ratings.

The weights are our own judgement: we have no players' data to fit them to.
"""

import math
from itertools import islice
from types import MappingProxyType
from typing import NamedTuple, Self

from engine.ricochet.learning import ideas
from engine.ricochet.learning.ideas import Idea, Ideas
from engine.ricochet.rules import Puzzle
from engine.ricochet.solver import SearchLimits, Solver

FOR_TWO_MOVES, FOR_DOUBLE_LENGTH = 400, 480
FOR_IDEA = MappingProxyType(
    {
        Idea.ALONE: 0,
        Idea.STANDING: 80,
        Idea.BLOCKER: 160,
        Idea.CLEARING: 180,
        Idea.GOAL_BLOCKS: 140,
        Idea.SECOND_BLOCKER: 180,
        Idea.LEAPFROG: 140,
        Idea.BARRIER: 60,
    }
)
FOR_DOUBLE_ROUTES, ROUTES_COUNTED = -40, 16
FOR_TEMPTATION = 150


class Assessment(NamedTuple):
    """How hard a puzzle is, and why. It is the same however the puzzle is turned or mirrored."""

    fewest: int
    difficulty: int
    ideas: Ideas

    @classmethod
    def read(cls, text: str) -> Self:
        fewest, difficulty, *names = text.split()
        return cls(int(fewest), int(difficulty), tuple(map(Idea, names)))

    def write(self) -> str:
        return " ".join((str(self.fewest), str(self.difficulty), *self.ideas))


def estimate(length: int, demanded: Ideas, routes: int, tempting: float) -> int:
    return round(
        FOR_TWO_MOVES
        + FOR_DOUBLE_LENGTH * math.log2(length / 2)
        + sum(FOR_IDEA[idea] for idea in demanded)
        + FOR_DOUBLE_ROUTES * math.log2(min(routes, ROUTES_COUNTED))
        + FOR_TEMPTATION * tempting
    )


def assess(puzzle: Puzzle, lengths: range, wanted: Idea | None = None) -> Assessment | None:
    """Assesses a puzzle.

    Returns None unless its fewest moves are among `lengths`, and it demands the idea that is
    wanted.
    """
    solver, limits = Solver(puzzle), SearchLimits(most_moves=lengths[-1])
    route = solver.solve(puzzle.start, limits).moves
    if len(route) not in lengths or wanted not in (None, *ideas.of_route(puzzle, route)):
        return None  # Most dealt puzzles are turned down here, at half the cost of a survey.
    survey = solver.survey(puzzle.start, limits)
    demanded = ideas.demanded(survey, limits)
    if survey.graph is None or demanded is None or wanted not in (None, *demanded):
        return None
    routes = len(list(islice(survey.graph.routes(limits.checkpoint), ROUTES_COUNTED)))
    difficulty = estimate(len(route), demanded, routes, temptation(puzzle, len(route)))
    return Assessment(len(route), difficulty, demanded)


def temptation(puzzle: Puzzle, fewest: int) -> float:
    """Rates, from 0 to 1, how likely a player is to find a longer route first and stop there.

    Such routes move the goal robot alone. Each square from which it can then win adds
    1 / (the moves over the fewest).
    """
    total = 0.0
    for robot in filter(puzzle.may_score, range(len(puzzle.robots))):
        steps, queue = {puzzle.start: 0}, [puzzle.start]
        for position in queue:
            for _, after in puzzle.options_of(position, robot):
                if puzzle.is_solved(after):
                    over = steps[position] + 1 - fewest
                    total += 1 / over if over else 0
                elif after not in steps:
                    steps[after] = steps[position] + 1
                    queue.append(after)
    return min(total, 1)
