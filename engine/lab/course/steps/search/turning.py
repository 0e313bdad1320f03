"""What routes cost once turns count, and how a search for the cheapest is judged."""

from collections.abc import Callable, Sequence
from heapq import heappop, heappush
from itertools import accumulate, pairwise
from typing import TypeAlias

from engine.grid import Direction, Grid, Square
from engine.lab.course.attempt import Attempt
from engine.lab.course.model import Expected, Fault
from engine.lab.course.steps.search import common
from engine.maze.model import Maze
from engine.messages import msg, plural

# With a cost of 1 or 2, a search that kept only the first cost found would be right but for ties.
TURN = 3

State: TypeAlias = tuple[Square, Direction]
Estimate: TypeAlias = Callable[[Square], int]

# The later steps begin with the student's work on `route-costs`.
MOVE_COST = """\
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def heading_to(cell, near):
    step = (near[0] - cell[0], near[1] - cell[1])
    return STEPS.index(step)


def move_cost(heading, wanted):
    turns = (wanted - heading) % 4
    if turns == 3:
        turns = 1
    return 1 + 3 * turns
"""

EARLIER_WORK = f"""\
from heapq import heappop, heappush

{MOVE_COST}

def route_to(state, parents):
    route = []
    while state is not None:
        route.append(state[0])
        state = parents[state]
    route.reverse()
    return route
"""


def nothing(_: Square) -> int:
    return 0


def move_cost(heading: Direction, wanted: Direction) -> int:
    return 1 + TURN * min((wanted - heading) % 4, (heading - wanted) % 4)


def states_along(grid: Grid, route: Sequence[Square]) -> list[State]:
    headings = [grid.heading(*step) or Direction.UP for step in pairwise(route)]
    return list(zip(route, [Direction.UP, *headings], strict=True))


def costs_along(grid: Grid, route: Sequence[Square]) -> list[int]:
    moves = pairwise(heading for _, heading in states_along(grid, route))
    return list(accumulate((move_cost(*move) for move in moves), initial=0))


class Costs:
    """The least cost of every state, with a turn on the spot as a move of its own.

    That makes the most states that any right search can have.
    """

    def __init__(self, maze: Maze, toll: Estimate = nothing) -> None:
        """`toll` is an extra cost for entering a square."""
        self.of_state: dict[State, int] = {}
        self.of_square: dict[Square, int] = {}
        self._routes: dict[Square, list[Square]] = {}
        heap = [(0, maze.start, Direction.UP, [maze.start])]
        while heap:
            cost, square, heading, route = heappop(heap)
            if (square, heading) in self.of_state:
                continue
            self.of_state[square, heading] = cost
            self.of_square.setdefault(square, cost)
            self._routes.setdefault(square, route)
            for quarters in (-1, 1):
                heappush(heap, (cost + TURN, square, heading.turned(quarters), route))
            if not maze.grid.is_walled(square, heading):
                ahead = square + maze.grid.stride(heading)
                heappush(heap, (cost + 1 + toll(ahead), ahead, heading, [*route, ahead]))

    def route_to(self, square: Square) -> list[Square]:
        return self._routes.get(square, [])


def fault(attempt: Attempt, estimate: Estimate = nothing) -> Fault | None:
    """Judges the route, and then the number of expansions.

    Whatever it does with ties, a search stops before any state whose cost and estimate come to more
    than the cheapest route. The others are the most that it can need.
    """
    world, costs = attempt.search, Costs(attempt.search.maze)
    right = costs.route_to(world.goal)
    if (wrong := common.route_fault(attempt, right)) or not right:
        return wrong
    least, cost = costs.of_square[world.goal], costs_along(world.grid, common.route_of(attempt))[-1]
    if cost > least:
        message = msg(
            "Your route costs {cost}, but the cheapest costs {least}.", cost=cost, least=least
        )
        return Fault(message, Expected(tuple(right)))
    most = sum(g + estimate(square) <= least for (square, _), g in costs.of_state.items())
    if len(world.expanded) > most:
        message = plural(
            "The route is right, but you expanded {count} state, and {most} would do.",
            "The route is right, but you expanded {count} states, and {most} would do.",
            len(world.expanded),
            most=most,
        )
        extra = [s for s in world.expanded if costs.of_square.get(s, 0) + estimate(s) > least]
        return Fault(message, Expected(squares=tuple(dict.fromkeys(extra))))
    return None


def is_too_dear(attempt: Attempt) -> bool:
    world, route = attempt.search, common.route_of(attempt)
    if not common.leads_to_goal(world.maze, route):
        return False
    return costs_along(world.grid, route)[-1] > Costs(world.maze).of_square[world.goal]
