"""The shortest route, read back from each cell's parent."""

import re

from engine.grid import Square
from engine.lab.course import mazes
from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, guard, shown
from engine.lab.course.model import Case, Expected, Fault
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.search import common
from engine.lab.programs.file_text import source_of
from engine.maze.library import maze_from
from engine.maze.model import Maze
from engine.messages import msg, plural
from engine.seeded_random import SeededRandom

TEXT = msg("""
The numbers say how far, but not which way. So note each new cell's parent, the cell that it was
found from. Parents lead from any cell back to the start.

    parents[near] = cell

The start has no parent, so it gets `None`, and `while end is not None:` stops there. A list can be
turned round:

    route = [3, 2, 1]
    route.reverse()  # now [1, 2, 3]

Finish both functions. `route_to` follows the parents from `end`, and returns the route to it.
`shortest_route` returns a list of cells, from `maze.start` to `maze.goal` and with both of them in
it, or `None` if there is no route. Stop searching as soon as the goal leaves the queue.
""")

STARTER = """\
from collections import deque


def route_to(end, parents):
    route = []
    # Follow the parents from end until you come to None.
    return route


def shortest_route(maze):
    steps = {maze.start: 0}
    parents = {maze.start: None}
    queue = deque([maze.start])
    while queue:
        cell = queue.popleft()
        # If this is the goal, return the route to it.
        for near in maze.neighbours(cell):
            if near not in steps:
                steps[near] = steps[cell] + 1
                # Note the parent of near.
                queue.append(near)
    return None
"""

ANSWER = """\
from collections import deque


def route_to(end, parents):
    route = []
    while end is not None:
        route.append(end)
        end = parents[end]
    route.reverse()
    return route


def shortest_route(maze):
    steps = {maze.start: 0}
    parents = {maze.start: None}
    queue = deque([maze.start])
    while queue:
        cell = queue.popleft()
        if cell == maze.goal:
            return route_to(cell, parents)
        for near in maze.neighbours(cell):
            if near not in steps:
                steps[near] = steps[cell] + 1
                parents[near] = cell
                queue.append(near)
    return None
"""

# Whichever way a stack goes first, it takes the long way round in one of these two.
LOOPS = (
    """
o---o---o---o
|           |
o   o---o   o
| S       G |
o---o---o---o
""",
    """
o---o---o---o
| G         |
o   o---o   o
|   |       |
o   o---o   o
| S         |
o---o---o---o
""",
)

WALLED_OFF = """
o---o---o---o---o
|       |     G |
o   o   o---o   o
| S         |   |
o---o---o---o---o
"""


def case(maze: Maze) -> Case:
    return common.search_case(maze, "shortest_route(maze)")


def fresh_case(random: SeededRandom, side: int) -> Case:
    return case(mazes.with_ends_anywhere(random, side))


LARGE = case(mazes.with_goal_at(mazes.with_loops(SeededRandom(3), 9), 5, 4))


def unneeded(attempt: Attempt) -> list[Square]:
    """The squares that it expanded, though they are further off than the end that it sought."""
    world = attempt.search
    # A search may just as well run from the goal to the start.
    origin = world.goal if world.expanded[:1] == [world.goal] else world.maze.start
    steps, fewest = world.grid.distances([origin]), world.maze.fewest_steps
    if fewest is None:
        return []
    return [square for square in world.expanded if steps.get(square, 0) > fewest]


def judge(attempt: Attempt) -> Fault | None:
    right, route = mazes.shortest_route(attempt.search.maze), common.route_of(attempt)
    if fault := common.route_fault(attempt, right):
        return fault
    if len(route) > len(right):
        message = plural(
            "Your route takes {count} step, but the shortest takes {fewest}.",
            "Your route takes {count} steps, but the shortest takes {fewest}.",
            len(route) - 1,
            fewest=len(right) - 1,
        )
        return Fault(message, Expected(tuple(right)))
    if extra := unneeded(attempt):
        cell = attempt.search.place_name(extra[0])
        message = msg(
            "The route is right, but you expanded {cell}, which is further off than its end.",
            cell=cell,
        )
        return Fault(message, Expected(squares=tuple(extra)))
    return None


def is_backwards(attempt: Attempt) -> bool:
    maze, route = attempt.search.maze, common.route_of(attempt)[::-1]
    return common.leads_to_goal(maze, route) or _lacks_an_end(maze, route)


def lacks_an_end(attempt: Attempt) -> bool:
    return _lacks_an_end(attempt.search.maze, common.route_of(attempt))


def _lacks_an_end(maze: Maze, route: list[Square]) -> bool:
    mended = ([maze.start, *route], [*route, *maze.goals], [maze.start, *route, *maze.goals])
    return len(route) > 1 and any(common.leads_to_goal(maze, each) for each in mended)


def searches_on(attempt: Attempt) -> bool:
    has_route = common.leads_to_goal(attempt.search.maze, common.route_of(attempt))
    return has_route and common.expands_nearest_first(attempt) and bool(unneeded(attempt))


def returns_what_reverse_gives(attempt: Attempt) -> bool:
    """Such a program behaves like the starting code, so only its text can tell them apart."""
    source = source_of(attempt.program, attempt.program.main)
    return attempt.value is None and bool(re.search(r"(=|return) *\w+\.reverse\(", source))


STEP = CourseStep(
    name="route-back",
    title=msg("The route back"),
    text=TEXT,
    example=LARGE,
    starter=STARTER,
    gives_away=["breadth-first"],
    checks=[
        shown(msg("Two ways round"), judge, *(case(maze_from(loop)) for loop in LOOPS)),
        guard(shown(msg("No way through"), judge, case(maze_from(WALLED_OFF)))),
        shown(msg("A goal in the middle"), judge, LARGE),
        fresh(msg("New mazes"), judge, fresh_case, sizes=[3, 5, 10]),
    ],
    hints=[
        msg(
            "The search needs two things: `parents[near] = cell`, and `if cell == maze.goal:` with "
            "`return route_to(cell, parents)` under it."
        ),
        msg(
            "In `route_to`, loop `while end is not None:`. Append `end` to the route, and then go "
            "back one cell with `end = parents[end]`."
        ),
        msg(
            "That collects the cells from the goal to the start, so reverse the list after the "
            "loop."
        ),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg("Your route is backwards. Parents lead from the goal to the start."),
            is_backwards,
            example=[("    route.reverse()\n", "")],
        ),
        Mistake(
            msg("Your route lacks an end. Does your loop add both the first cell and the last?"),
            lacks_an_end,
            example=[("while end is not None", "while parents[end] is not None")],
        ),
        Mistake(
            msg("The search went on after it had found the goal. Where could it return sooner?"),
            searches_on,
            example=[
                ("if cell == maze.goal:\n            return route_to(cell, parents)\n        ", ""),
                (
                    "    return None",
                    "    if maze.goal in parents:\n        return route_to(maze.goal, parents)",
                ),
            ],
        ),
        common.STACK,
        Mistake(
            msg(
                "`reverse` turns the list round where it is, and gives back `None`. "
                "Call it on a line of its own, and then return the list."
            ),
            returns_what_reverse_gives,
            example=[("route.reverse()", "route = route.reverse()")],
        ),
    ],
)
