"""A* over positions, guided by the lower bound."""

from itertools import islice

from engine.grid import Square
from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, shown
from engine.lab.course.model import Case, Fault
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.ricochet import boards, routes, survey
from engine.lab.course.steps.ricochet.helpers_alike import KEY, SOLVE
from engine.lab.course.steps.ricochet.lower_bound import LOWER_BOUNDS
from engine.lab.course.steps.ricochet.one_slide import AHEAD
from engine.lab.course.worlds.board import Robots
from engine.maze.mouse.simulator import Ending
from engine.messages import msg
from engine.seeded_random import SeededRandom

TEXT = msg("""
Say that a position took 4 moves, and red's square has a bound of 3. No route through it can take
fewer than 7. If the puzzle can be done in 6, expanding it is a waste.

A* avoids that waste. It always takes the position with the lowest total of moves and bound. Here
`bounds` is the dictionary from `lower_bounds`, and `move` leads to `after`:

    longer = route + [move]
    bound = bounds[after[0]]
    total = len(longer) + bound
    entry = (total, longer, after)
    heappush(heap, entry)

A shorter route to a position may turn up while it waits. So mark its key as seen when it leaves the
heap, and skip it if the key was seen already.

Turn `solve` into A*: call `lower_bounds` once, and use a heap for the queue. It must return a
shortest route, and expand no position whose total is more than the fewest moves.
""")

EARLIER_WORK = f"""\
from collections import deque
from heapq import heappop, heappush

DIRECTIONS = ["up", "right", "down", "left"]


{AHEAD}

{LOWER_BOUNDS}

{KEY}

"""

STARTER = f"""\
{EARLIER_WORK}\
# Call lower_bounds once, and use a heap for the queue.
{SOLVE}"""

ANSWER = f"""\
{EARLIER_WORK}\
def solve(board):
    bounds = lower_bounds(board)
    seen = set()
    heap = [(0, [], board.start)]
    while heap:
        total, route, position = heappop(heap)
        if position[0] == board.goal:
            return route
        if key(position) in seen:
            continue
        seen.add(key(position))
        for move, after in board.moves(position):
            longer = route + [move]
            total = len(longer) + bounds[after[0]]
            heappush(heap, (total, longer, after))
"""

LONG_WAY = routes.case("r1-ayfaajcbadeiev2smmakhs7j", positions=400)
SECOND_THOUGHTS = routes.case("r1-a4gisaey2daaaccbafej5efamjcye", positions=700)

FRESH_POSITIONS = 600


def fresh_case(random: SeededRandom, side: int) -> Case:
    key = survey.helpers_sorted
    search = boards.random_search(random, side, key, FRESH_POSITIONS, rewards_the_bound)
    return routes.case(search.layout, FRESH_POSITIONS)


def rewards_the_bound(search: boards.Search) -> bool:
    """Breadth-first search wastes many of the positions that it cannot help expanding."""
    bounds, layers = survey.lower_bounds(search.grid, search.goal), search.layers[:-2]
    totals = [moves + bounds[red] for moves, layer in enumerate(layers) for red, *_ in layer]
    return sum(total > search.fewest for total in totals) > 4 * search.fewest


def bounds_of(attempt: Attempt) -> dict[Square, int]:
    return survey.lower_bounds(attempt.board.grid, attempt.board.puzzle.goal.square)


def judge(attempt: Attempt) -> Fault | None:
    fewest, world = routes.fewest_moves(attempt), attempt.board
    if fault := routes.search_fault(attempt):
        return fault
    bounds, key = bounds_of(attempt), survey.helpers_sorted
    layers = islice(survey.layers(world.grid, world.puzzle.robots, key), fewest + 1)
    hopeful = {
        robots
        for moves, layer in enumerate(layers)
        for robots in layer
        if moves + bounds[robots[0]] <= fewest
    }
    if wasted := sum(key(robots) not in hopeful for robots in world.expanded):
        return Fault(
            msg(
                "Your route is right, but you expanded {expanded} positions. For {wasted} "
                "of them, the moves so far and the bound add up to more than {fewest}.",
                expanded=len(world.expanded),
                wasted=wasted,
                fewest=fewest,
            )
        )
    return None


def totals_when_offered(attempt: Attempt) -> dict[Robots, int]:
    """The total of each key, by the first route that led to it."""
    bounds, moves = bounds_of(attempt), routes.moves_when_offered(attempt, survey.helpers_sorted)
    return {key: count + bounds.get(key[0], 0) for key, count in moves.items()}


def overrates_a_position(attempt: Attempt) -> bool:
    """It settled for a long route while a position with a lower total was waiting."""
    totals = totals_when_offered(attempt)
    waiting = totals.keys() - map(survey.helpers_sorted, attempt.board.expanded)
    is_hopeful = any(totals[key] <= routes.fewest_moves(attempt) for key in waiting)
    return bool(attempt.board.expanded) and routes.is_too_long(attempt) and is_hopeful


def keeps_the_first_route(attempt: Attempt) -> bool:
    """It took the positions in the right order, if only their first routes are counted."""
    totals = totals_when_offered(attempt)
    taken = [totals.get(survey.helpers_sorted(robots), 0) for robots in attempt.board.expanded]
    return bool(taken) and routes.is_too_long(attempt) and taken == sorted(taken)


def skips_the_start(attempt: Attempt) -> bool:
    is_over = attempt.end.ending is Ending.FINISHED
    return (
        is_over
        and attempt.value is None
        and bool(attempt.board.asked)
        and not attempt.board.expanded
    )


STEP = CourseStep(
    name="guided-solver",
    title=msg("A guided solver"),
    text=TEXT,
    example=LONG_WAY,
    starter=STARTER,
    gives_away=["one-slide", "first-solver", "helpers-alike", "lower-bound"],
    checks=[
        shown(msg("A long way round"), judge, LONG_WAY),
        shown(msg("A better route turns up"), judge, SECOND_THOUGHTS),
        fresh(msg("New puzzles"), judge, fresh_case, sizes=[5, 6]),
    ],
    hints=[
        msg(
            "Begin with `bounds = lower_bounds(board)`, an empty `seen`, and "
            "`heap = [(0, [], board.start)]`."
        ),
        msg(
            "After `heappop`, return the route if red is on the goal. If the key is in `seen`, "
            "write `continue`, which goes back to the top of the loop. Otherwise add the key."
        ),
        msg(
            "Push every move's position, with `route + [move]` as its route. Its total is the "
            "length of that route, plus `bounds[after[0]]`."
        ),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "A position on the best route was left waiting, so its total must have been too "
                "high. A total is the moves so far plus the bound for red's square, and nothing "
                "more."
            ),
            overrates_a_position,
            example=[("+ bounds[after[0]]", "+ 3 * bounds[after[0]]")],
        ),
        Mistake(
            msg(
                "A position kept the first route that reached it, though a shorter one came later. "
                "Mark it as seen when it leaves the heap, and not when it joins."
            ),
            keeps_the_first_route,
            example=[
                ("        if key(position) in seen:\n            continue\n", ""),
                (
                    "            longer =",
                    "            if key(after) in seen:\n                continue\n"
                    "            seen.add(key(after))\n            longer =",
                ),
            ],
        ),
        Mistake(
            msg(
                "You expanded nothing, not even the start. It must be in the heap, and not yet in "
                "`seen`."
            ),
            skips_the_start,
            example=[("seen = set()", "seen = {key(board.start)}")],
        ),
    ],
)
