"""Whether a puzzle deserves a place in a set: it has an idea, and few shortest routes."""

from itertools import islice
from typing import NamedTuple

from engine.ricochet.learning import difficulty, ideas
from engine.ricochet.learning.ideas import Idea, Ideas
from engine.ricochet.rules import Puzzle
from engine.ricochet.solver import SearchLimits, Solver

FEW_ROUTES = 2  # The same slides in another order count as one route.


class Merit(NamedTuple):
    fewest: int
    ideas: Ideas  # what every shortest route uses
    difficulty: int


def merit_of(puzzle: Puzzle, lengths: range) -> Merit | None:
    """Returns None unless the puzzle's fewest moves are among `lengths`, and it deserves a place.

    It has an idea if all its shortest routes use another robot in the same way.
    """
    solver, limits = Solver(puzzle), SearchLimits(most_moves=lengths[-1])
    route = solver.solve(puzzle.start, limits).moves
    if len(route) not in lengths or Idea.ALONE in ideas.of_route(puzzle, route):
        return None
    survey = solver.survey(puzzle.start, limits)
    if survey.graph is None:
        return None
    route_count = len(list(islice(survey.graph.routes(limits.checkpoint), FEW_ROUTES + 1)))
    if route_count > FEW_ROUTES:
        return None
    demanded = ideas.demanded(survey, limits)
    if not demanded or demanded == (Idea.BARRIER,):
        return None
    tempting = difficulty.temptation(puzzle, len(route))
    rating = difficulty.estimate(len(route), demanded, route_count, tempting)
    return Merit(len(route), demanded, rating)
