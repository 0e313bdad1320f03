"""What a route costs when turning takes time."""

from dataclasses import replace
from itertools import pairwise

from engine.lab.course import mazes
from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, shown
from engine.lab.course.model import Case, Fault
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.search import common, turning
from engine.maze.library import maze_from
from engine.maze.model import Maze, cell_of
from engine.messages import msg
from engine.seeded_random import SeededRandom

TEXT = msg("""
A real mouse must slow down to turn. Say that a step costs 1, and each quarter turn before it costs
3 more. So a step ahead costs 1, one to the left or right costs 4, and one behind costs 7.

`costs` is written for you. It adds up a route for a mouse that starts facing north, but it needs
two functions. These will help:

    near[0] - cell[0]    # change in x
    near[1] - cell[1]    # change in y
    STEPS.index((1, 0))  # 1, its place
    (0 - 3) % 4          # 1 right turn

Finish `heading_to`, which returns the heading from a cell to its neighbour. Then finish
`move_cost`, which returns the cost of turning from `heading` to `wanted` and taking one step.
""")

COSTS = """\
def costs(route):
    cell = route[0]
    heading = 0
    so_far = {cell: 0}
    for near in route[1:]:  # every cell but the first
        wanted = heading_to(cell, near)
        cost = move_cost(heading, wanted)
        so_far[near] = so_far[cell] + cost
        cell = near
        heading = wanted
    return so_far
"""

STARTER = f"""\
STEPS = [(0, 1), (1, 0), (0, -1), (-1, 0)]


def heading_to(cell, near):
    # Return 0, 1, 2 or 3 for north, east, south or west.
    return 0


def move_cost(heading, wanted):
    # Add 3 for each quarter turn.
    return 1


{COSTS}"""

ANSWER = f"{turning.MOVE_COST}\n\n{COSTS}"

RIGHT_TURNS = """
o---o---o---o
|           |
o   o---o   o
| S | G     |
o---o---o---o
"""

LEFT_TURNS = """
o---o---o---o
|           |
o   o---o   o
|     G | S |
o---o---o---o
"""

ABOUT_TURN = """
o---o---o---o
| S |     G |
o   o   o---o
|           |
o---o---o---o
"""


def case(maze: Maze) -> Case:
    route = [cell_of(maze.grid, square) for square in mazes.shortest_route(maze)]
    return common.search_case(maze, f"route = {route}\ncosts(route)")


def fresh_case(random: SeededRandom, side: int) -> Case:
    maze = mazes.without_loops(random, side)
    bottom_rows = maze.grid.squares[-2 * maze.grid.width :]
    return case(replace(maze, start=random.choice(bottom_rows)))


def judge(attempt: Attempt) -> Fault | None:
    grid, route = attempt.search.grid, mazes.shortest_route(attempt.search.maze)
    right = dict(zip(route, turning.costs_along(grid, route), strict=True))
    fault = common.numbers_fault(grid, attempt.value, right)
    return fault and fault._replace(expected=fault.expected._replace(route=tuple(route)))


def wrong_charges(attempt: Attempt) -> list[tuple[int, float]]:
    """For each move that is priced wrongly, its right cost and the cost that it was given."""
    grid, route = attempt.search.grid, mazes.shortest_route(attempt.search.maze)
    given = attempt.value if isinstance(attempt.value, dict) else {}
    totals = [given.get(cell_of(grid, square)) for square in route]
    numbers = [total for total in totals if isinstance(total, int | float)]
    if numbers != totals:
        return []
    moves = zip(pairwise(turning.costs_along(grid, route)), pairwise(numbers), strict=True)
    return [(b - a, d - c) for (a, b), (c, d) in moves if b - a != d - c]


def exchanges_x_and_y(attempt: Attempt) -> bool:
    """That mirrors the route, so a first step north seems to need a turn, and no other changes."""
    grid, route = attempt.search.grid, mazes.shortest_route(attempt.search.maze)
    given = attempt.value if isinstance(attempt.value, dict) else {}
    is_first_wrong = given.get(cell_of(grid, route[1])) != 1
    return is_first_wrong and wrong_charges(attempt) == [(1, 1 + turning.TURN)]


def turns_the_long_way(attempt: Attempt) -> bool:
    return set(wrong_charges(attempt)) == {(1 + turning.TURN, 1 + 3 * turning.TURN)}


def turns_round_in_one(attempt: Attempt) -> bool:
    return wrong_charges(attempt) == [(1 + 2 * turning.TURN, 1 + turning.TURN)]


def subtracts_backwards(attempt: Attempt) -> bool:
    """That turns the whole route round, which changes only the cost of its first step."""
    return wrong_charges(attempt) == [(1, 1 + 2 * turning.TURN)]


def counts_turns_below_zero(attempt: Attempt) -> bool:
    return any(given < 0 for _, given in wrong_charges(attempt))


STEP = CourseStep(
    name="route-costs",
    title=msg("Turns cost time"),
    text=TEXT,
    example=case(mazes.with_loops(SeededRandom(3), 7)),
    starter=STARTER,
    checks=[
        shown(msg("Right turns"), judge, case(maze_from(RIGHT_TURNS))),
        shown(msg("Left turns"), judge, case(maze_from(LEFT_TURNS))),
        shown(msg("Turning round"), judge, case(maze_from(ABOUT_TURN))),
        fresh(msg("New routes"), judge, fresh_case, sizes=[3, 5, 8]),
    ],
    hints=[
        msg(
            "The step from `cell` to `near` is `(near[0] - cell[0], near[1] - cell[1])`. "
            "Its place in `STEPS` is the heading."
        ),
        msg("`(wanted - heading) % 4` is the number of quarter turns to the right."),
        msg(
            "Three turns to the right are one to the left, so change a 3 into a 1. "
            "Then return `1 + 3 * turns`."
        ),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg("A quarter turn was charged as three. The mouse can turn either way."),
            turns_the_long_way,
            example=[("    if turns == 3:\n        turns = 1\n", "")],
        ),
        Mistake(
            msg(
                "A step north was charged for a turn, as if it went east. Are x and y exchanged? "
                "A cell is `(x, y)`, and north adds 1 to y."
            ),
            exchanges_x_and_y,
            example=[("STEPS.index(step)", "STEPS.index((step[1], step[0]))")],
        ),
        Mistake(
            msg("Turning round was charged as one quarter turn. How many does it take?"),
            turns_round_in_one,
            example=[("turns == 3", "turns > 1")],
        ),
        Mistake(
            msg(
                "A step north was charged as if it went south. The step is from `cell` to `near`, "
                "so which of them should be taken from the other?"
            ),
            subtracts_backwards,
            example=[
                ("near[0] - cell[0], near[1] - cell[1]", "cell[0] - near[0], cell[1] - near[1]")
            ],
        ),
        Mistake(
            msg(
                "A step cost less than nothing, so its number of turns was below 0. "
                "`% 4` keeps that between 0 and 3."
            ),
            counts_turns_below_zero,
            example=[("(wanted - heading) % 4", "wanted - heading")],
        ),
    ],
)
