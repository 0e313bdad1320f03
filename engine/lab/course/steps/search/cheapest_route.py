"""Dijkstra's search, over states that are a cell and a heading."""

import re

from engine.lab.course import mazes
from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, noted, shown
from engine.lab.course.model import Case
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.search import common, turning
from engine.maze.library import maze_from
from engine.maze.model import Maze
from engine.messages import msg, plural
from engine.seeded_random import SeededRandom

TEXT = msg("""
When turns cost, the shortest route may not be the cheapest. Dijkstra's search always expands the
cheapest thing that is waiting. A heap is a list that gives up its smallest item first:

    heap = []
    heappush(heap, (7, "far"))
    heappush(heap, (2, "near"))
    heappop(heap)  # (2, "near")

What a step costs depends on the way that you face. So search states, each a `(cell, heading)`.

Finish `cheapest_route`. For each neighbour, work out the state that the step leads to, and its
total cost. If that state is not in `best`, or is cheaper than before, store its cost and its parent
state, and push it. `or` is like `and`, but one `True` is enough.
""")

OPENING = """\
def cheapest_route(maze):
    first = (maze.start, 0)
    best = {first: 0}  # the lowest costs found
    parents = {first: None}
    done = set()
    heap = [(0, first)]
    while heap:
        cost, state = heappop(heap)
        cell, heading = state
        if cell == maze.goal:
            return route_to(state, parents)
        if state not in done:
            done.add(state)
            for near in maze.neighbours(cell):
                wanted = heading_to(cell, near)
"""

STARTER = f"""\
{turning.EARLIER_WORK}

{OPENING}\
                # Which state does this step lead to?
                # What does it cost to get there this way?
                # If that is the best yet, store it and push it.
    return None
"""

SEARCH = f"""\
{OPENING}\
                after = (near, wanted)
                total = cost + move_cost(heading, wanted)
                if after not in best or total < best[after]:
                    best[after] = total
                    parents[after] = state
                    heappush(heap, (total, after))
    return None
"""

ANSWER = f"{turning.EARLIER_WORK}\n\n{SEARCH}"

STAIRS = """
o---o---o---o---o
|               |
o   o---o---o   o
|   |   |     G |
o   o---o   o---o
|   |       |   |
o   o   o---o   o
| S     |       |
o---o---o---o---o
"""

# The cheapest way into one cell leaves the mouse facing the wrong way, and a dearer one does not.
JUNCTION = """
o---o---o---o---o
|           | G |
o   o   o   o   o
|   |           |
o   o   o   o   o
| S     |       |
o---o---o---o---o
"""


def case(maze: Maze) -> Case:
    return common.search_case(maze, "cheapest_route(maze)")


def fresh_case(random: SeededRandom, side: int) -> Case:
    return case(mazes.with_ends_anywhere(random, side))


HALL = case(mazes.with_goal_at(mazes.with_few_walls(SeededRandom(69), 11), 8, 7))


def expansions(attempt: Attempt) -> str:
    return plural(
        "In the great hall, your search expands {count} state.",
        "In the great hall, your search expands {count} states.",
        len(attempt.search.expanded),
    )


def keeps_first_way_in(attempt: Attempt) -> bool:
    """Whether a dear route went wrong just after it had reached a cell in the cheapest way."""
    if not turning.is_too_dear(attempt):
        return False
    world, route = attempt.search, common.route_of(attempt)
    least, costs = turning.Costs(world.maze), turning.costs_along(world.grid, route)
    if not common.expands_in_order_of(attempt, least.of_square):
        return False
    for number, state in enumerate(turning.states_along(world.grid, route)):
        if costs[number] > least.of_state[state]:
            return costs[number - 1] == least.of_square[route[number - 1]]
    return False


def never_improves(attempt: Attempt) -> bool:
    world = attempt.search
    return world.expanded.count(world.maze.start) > 1 and keeps_first_way_in(attempt)


def has_cells_for_states(attempt: Attempt) -> bool:
    expanded = attempt.search.expanded
    return len(expanded) == len(set(expanded)) and keeps_first_way_in(attempt)


def counts_only_steps(attempt: Attempt) -> bool:
    return turning.is_too_dear(attempt) and common.expands_nearest_first(attempt)


def looks_up_a_new_state(attempt: Attempt) -> bool:
    return attempt.end.cause.startswith("KeyError: ((") and len(attempt.search.expanded) == 1


def pushes_the_state_first(attempt: Attempt) -> bool:
    is_a_number = attempt.end.cause.startswith("TypeError: cannot unpack non-iterable int")
    return is_a_number and len(attempt.search.expanded) == 1


def confuses_cells_with_states(attempt: Attempt) -> bool:
    """Either a cell is looked up among the states, or it is taken apart as if it were one."""
    pattern = r"KeyError: \(\d+, \d+\)$|TypeError: neighbours needs a cell.* given \d+$"
    return bool(re.match(pattern, attempt.end.cause))


STEP = CourseStep(
    name="cheapest-route",
    title=msg("The cheapest route"),
    text=TEXT,
    example=HALL,
    starter=STARTER,
    gives_away=["route-costs"],
    checks=[
        shown(msg("The long way is cheaper"), turning.fault, case(maze_from(STAIRS))),
        shown(msg("Two ways into a cell"), turning.fault, case(maze_from(JUNCTION))),
        noted(shown(msg("A great hall"), turning.fault, HALL), expansions),
        fresh(msg("New mazes"), turning.fault, fresh_case, sizes=[4, 6, 9]),
    ],
    hints=[
        msg(
            "After the step, the mouse is in `near` and faces `wanted`, so the state is "
            "`after = (near, wanted)`."
        ),
        msg("The cost of getting there is `total = cost + move_cost(heading, wanted)`."),
        msg(
            "Test `if after not in best or total < best[after]:`. Under it, set `best[after]` and "
            "`parents[after]`, and push `(total, after)`."
        ),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "Cells were expanded in order of their steps, and not of their cost. "
                "Does your total count the turns?"
            ),
            counts_only_steps,
            example=[("cost + move_cost(heading, wanted)", "cost + 1")],
        ),
        Mistake(
            msg(
                "Each cell was expanded only once, but the cheapest way into a cell may leave you "
                "facing the wrong way. Is the heading a part of every state that you look up?"
            ),
            has_cells_for_states,
            example=[("state not in done", "cell not in done"), ("add(state)", "add(cell)")],
        ),
        Mistake(
            msg(
                "A state kept the first cost that was found for it. "
                "What should happen when a cheaper way to it turns up later?"
            ),
            never_improves,
            example=[(" or total < best[after]", "")],
        ),
        Mistake(
            msg(
                "A new state has no cost in `best` to compare with. Ask first whether it is "
                "`not in best`, and join the two questions with `or`."
            ),
            looks_up_a_new_state,
            example=[("after not in best or ", "")],
        ),
        Mistake(
            msg(
                "A number came out of the heap where a state should be. "
                "Each item is a tuple, with the cost first and the state second."
            ),
            pushes_the_state_first,
            example=[("(total, after))", "(after, total))")],
        ),
        Mistake(
            msg(
                "A cell is used where a state is needed. "
                "The heap, `best` and `parents` all hold whole states: `(cell, heading)`."
            ),
            confuses_cells_with_states,
            example=[("parents[after] = state", "parents[after] = cell")],
        ),
        Mistake(
            msg(
                "Some costs seem to be wrong. Does each total add to the cost so far? "
                "Does each new state have the heading that the mouse has after the step?"
            ),
            turning.is_too_dear,
            example=[("(near, wanted)", "(near, heading)")],
        ),
    ],
)
