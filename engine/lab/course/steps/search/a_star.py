"""A*: the cheapest route again, with an estimate that steers the search towards the goal."""

from functools import partial

from engine.grid import Square
from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, guard, noted, shown
from engine.lab.course.model import Expected, Fault
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.search import cheapest_route, common, turning
from engine.lab.course.values import as_code
from engine.maze.library import maze_from
from engine.maze.model import cell_of
from engine.messages import msg

TEXT = msg("""
Your search spreads every way, even away from the goal. A* (say "A star") orders the heap by the
cost so far plus an estimate of the cost to come. If the estimate is never too high, the route is
still the cheapest, and fewer states are expanded.

No route can cost less than the steps across plus the steps up or down. `abs` drops a minus sign:

    abs(2 - 5)  # 3

Finish `estimate`, which returns that number of steps. Then add it to the number that you push. The
heap's numbers are no longer true costs, so take a state's cost from `best`.
""")

STARTER = f"""\
{turning.EARLIER_WORK}

def estimate(cell, goal):
    # Return the steps to the goal if there were no walls.
    return 0


# Change the line that pushes, and where cost comes from.
{cheapest_route.SEARCH}"""

ANSWER = f"""\
{turning.EARLIER_WORK}

def estimate(cell, goal):
    return abs(goal[0] - cell[0]) + abs(goal[1] - cell[1])


def cheapest_route(maze):
    first = (maze.start, 0)
    best = {{first: 0}}  # the lowest costs found
    parents = {{first: None}}
    done = set()
    heap = [(0, first)]
    while heap:
        guess, state = heappop(heap)
        cost = best[state]
        cell, heading = state
        if cell == maze.goal:
            return route_to(state, parents)
        if state not in done:
            done.add(state)
            for near in maze.neighbours(cell):
                wanted = heading_to(cell, near)
                after = (near, wanted)
                total = cost + move_cost(heading, wanted)
                if after not in best or total < best[after]:
                    best[after] = total
                    parents[after] = state
                    guess = total + estimate(near, maze.goal)
                    heappush(heap, (guess, after))
    return None
"""

ROOM = """
o---o---o---o---o---o
|                   |
o   o   o   o   o   o
|                   |
o   o   o   o   o   o
|             G     |
o   o   o   o   o   o
| S                 |
o---o---o---o---o---o
"""

JUNCTION = cheapest_route.case(maze_from(cheapest_route.JUNCTION))
ESTIMATES = common.search_case(
    maze_from(ROOM),
    "cells = [(x, y) for x in range(maze.width) for y in range(maze.height)]\n"
    "{cell: estimate(cell, maze.goal) for cell in cells}",
)


def steps_left(attempt: Attempt, square: Square) -> int:
    grid = attempt.search.grid
    (x, y), (goal_x, goal_y) = cell_of(grid, square), cell_of(grid, attempt.search.goal)
    return abs(goal_x - x) + abs(goal_y - y)


def estimates(attempt: Attempt) -> dict[Square, object]:
    grid, given = attempt.search.grid, attempt.value if isinstance(attempt.value, dict) else {}
    return {square: given.get(cell_of(grid, square)) for square in grid.squares}


def highest_estimate(attempt: Attempt, square: Square) -> int:
    """It may count the turn that any route needs from outside the goal's row and column."""
    world = attempt.search
    must_turn = square != world.goal and world.grid.heading(square, world.goal) is None
    return steps_left(attempt, square) + turning.TURN * must_turn


def judge_estimates(attempt: Attempt) -> Fault | None:
    for square, given in estimates(attempt).items():
        steps = steps_left(attempt, square)
        if isinstance(given, int | float) and steps <= given <= highest_estimate(attempt, square):
            continue
        cell, got = attempt.search.place_name(square), as_code(given)
        message = msg(
            "The estimate for {cell} should be {wanted}, but yours is {given}.",
            cell=cell,
            wanted=steps,
            given=got,
        )
        return Fault(message, Expected(squares=(square,), numbers=((square, steps),)))
    return None


def judge(attempt: Attempt) -> Fault | None:
    return turning.fault(attempt, partial(steps_left, attempt))


def exchanges_x_and_y(attempt: Attempt) -> bool:
    grid = attempt.search.grid
    goal_x, goal_y = cell_of(grid, attempt.search.goal)
    cells = (cell_of(grid, square) for square in grid.squares)
    return attempt.value == {(x, y): abs(goal_y - x) + abs(goal_x - y) for x, y in cells}


def is_steered_by(attempt: Attempt, toll: turning.Estimate) -> bool:
    """Whether it searched as Dijkstra would, if each square cost that much more to enter."""
    world = attempt.search
    if not common.leads_to_goal(world.maze, common.route_of(attempt)):
        return False
    costs = turning.Costs(world.maze, toll).of_square
    cheaper = {square for square, cost in costs.items() if cost < costs[world.goal]}
    return cheaper.issubset(world.expanded) and common.expands_in_order_of(attempt, costs)


def ignores_the_estimate(attempt: Attempt) -> bool:
    return not turning.is_too_dear(attempt) and is_steered_by(attempt, turning.nothing)


def adds_estimates_up(attempt: Attempt) -> bool:
    return is_steered_by(attempt, partial(steps_left, attempt))


def estimates_too_high(attempt: Attempt) -> bool:
    if attempt.case == ESTIMATES:
        return any(
            isinstance(given, int | float) and given > highest_estimate(attempt, square)
            for square, given in estimates(attempt).items()
        )
    if not turning.is_too_dear(attempt):
        return False
    # With a fair estimate, a search expands every cell that might lie on a cheaper route.
    world, costs = attempt.search, turning.Costs(attempt.search.maze).of_square
    hopeful = {s for s, cost in costs.items() if cost + steps_left(attempt, s) < costs[world.goal]}
    return not hopeful.issubset(world.expanded)


def drops_abs(attempt: Attempt) -> bool:
    numbers = [given for given in estimates(attempt).values() if isinstance(given, int)]
    return min(numbers, default=0) < 0 < max(numbers, default=0)


STEP = CourseStep(
    name="a-star",
    title=msg("A*"),
    text=TEXT,
    example=cheapest_route.HALL,
    starter=STARTER,
    gives_away=["route-costs", "cheapest-route"],
    checks=[
        shown(msg("The estimate"), judge_estimates, ESTIMATES),
        noted(
            shown(msg("The great hall again"), judge, cheapest_route.HALL),
            cheapest_route.expansions,
        ),
        guard(shown(msg("Two ways into a cell"), judge, JUNCTION)),
        fresh(msg("New mazes"), judge, cheapest_route.fresh_case, sizes=[4, 6, 9]),
    ],
    hints=[
        msg("The steps across are `abs(goal[0] - cell[0])`. Add the same for y."),
        msg("Push `(total + estimate(near, maze.goal), after)`, but keep plain `total` in `best`."),
        msg(
            "The number that you pop has an estimate in it. Set `cost = best[state]` after the pop."
        ),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "Some estimates are below 0. Use `abs` on the steps across, and again on the "
                "steps up."
            ),
            drops_abs,
            example=[("abs(", "(")],
        ),
        Mistake(
            msg("Your estimates are lowest at the wrong cell. Are x and y exchanged?"),
            exchanges_x_and_y,
            example=[("cell[0]) + abs(goal[1] - cell[1])", "cell[1]) + abs(goal[1] - cell[0])")],
        ),
        Mistake(
            msg(
                "Estimates are piling up in your costs, one more at each step. "
                "An estimate should only order the heap. Where does `cost` come from?"
            ),
            adds_estimates_up,
            example=[("cost = best[state]", "cost = guess")],
        ),
        Mistake(
            msg(
                "Your estimate can be more than the true cost, so a good route may look bad and be "
                "passed over. What is the least that each step can cost?"
            ),
            estimates_too_high,
            example=[("total + estimate", "total + 4 * estimate")],
        ),
        Mistake(
            msg(
                "The search still spreads by cost alone. Is the estimate in the number that you "
                "push?"
            ),
            ignores_the_estimate,
            example=[("total + estimate(near, maze.goal)", "total")],
        ),
    ],
)
