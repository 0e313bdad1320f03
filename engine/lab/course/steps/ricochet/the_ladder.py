"""How far up the ladder does a solver get, within a limit on its work?"""

from functools import partial
from typing import NamedTuple

from engine.lab.course.attempt import Attempt
from engine.lab.course.mishaps import mishap
from engine.lab.course.model import Case, Fault, Stage
from engine.lab.course.step import Check, CourseStep, Examiner, Mistake, Verdict
from engine.lab.course.steps.ricochet import every_move, routes
from engine.lab.course.steps.ricochet.helpers_alike import KEY
from engine.lab.course.steps.ricochet.lower_bound import LOWER_BOUNDS
from engine.lab.course.steps.ricochet.one_slide import AHEAD
from engine.lab.course.steps.ricochet.rungs import RUNGS, layout_of
from engine.maze.mouse.simulator import Ending
from engine.messages import msg

SECONDS = 0.5
# Breadth-first search passes the first height with ease. The second needs the chapter's ideas.
FIRST_HEIGHT, PASSING_HEIGHT = 8, 18

TEXT = msg(
    """
The ladder has {rungs} puzzles on the full board, from {least} moves up to {most}. Your solver gets
{seconds} seconds of work for each, and climbs until that is not enough. Every route must be a
shortest one.

There is no `board.moves` here, so the code has your own `moves`, and a plain breadth-first `solve`.
Run it to see how far that gets.

Then bring in A*, with `key` and `lower_bounds`, which are there but not used yet. To go higher
still, do less for each position. For example, the walls never move, so you could work out only once
where they stop each slide.

Reach rung {passing} to pass. After that, how high can you go?
""",
    rungs=len(RUNGS),
    least=RUNGS[0].fewest,
    most=RUNGS[-1].fewest,
    seconds=SECONDS,
    passing=PASSING_HEIGHT,
)

STARTER = f"""\
from collections import deque
from heapq import heappop, heappush

{every_move.ANSWER}

# This is not used yet.
{LOWER_BOUNDS}

# Nor is this.
{KEY}

def solve(board):
    seen = {{board.start}}
    queue = deque([(board.start, [])])
    while queue:
        position, route = queue.popleft()
        if position[0] == board.goal:
            return route
        for move, after in moves(board, position):
            if after not in seen:
                seen.add(after)
                queue.append((after, route + [move]))
"""

ANSWER = f"""\
from collections import deque
from heapq import heappop, heappush

DIRECTIONS = ["up", "right", "down", "left"]


{AHEAD}

{LOWER_BOUNDS}

{KEY}

# For each square and direction, this lists where a robot
# stops at the wall, and where each blocker would stop it.
def all_slides(board, squares):
    table = {{}}
    for start in squares:
        table[start] = []
        for direction in DIRECTIONS:
            square = start
            before = {{}}
            while not board.has_wall(square, direction):
                next_square = ahead(square, direction)
                before[next_square] = square
                square = next_square
            if square != start:
                table[start].append((direction, square, before))
    return table


def solve(board):
    bounds = lower_bounds(board)
    table = all_slides(board, bounds)
    seen = set()
    # Of equal totals, the lowest bound is nearest to a win.
    heap = [(0, 0, [], board.start)]
    while heap:
        total, bound, route, position = heappop(heap)
        if position[0] == board.goal:
            return route
        if key(position) in seen:
            continue
        seen.add(key(position))
        for robot, start in enumerate(position):
            for direction, stop, before in table[start]:
                blockers = before.keys() & position
                if blockers:
                    stop = before[nearest(blockers, direction)]
                if stop == start:
                    continue
                squares = list(position)
                squares[robot] = stop
                bound = bounds[squares[0]]
                longer = route + [(robot, direction)]
                total = len(longer) + bound
                after = tuple(squares)
                heappush(heap, (total, bound, longer, after))


def nearest(squares, direction):
    if direction == "right" or direction == "down":
        return min(squares)
    return max(squares)
"""


class Climb(NamedTuple):
    height: int  # the number of rungs solved
    attempt: Attempt  # the last that was made
    fault: Fault | None  # There is none if the solver only ran out of work.


def case(height: int, seed: int) -> Case:
    return Case(Stage.BARE_BOARD, layout_of(RUNGS[height - 1], seed), routes.CALL, seconds=SECONDS)


def climb(examiner: Examiner, top: int) -> Climb:
    """Every check climbs from the bottom, but no rung is run twice."""
    for solved, rung in enumerate(RUNGS[:top]):
        attempt = examiner.attempt(case(solved + 1, examiner.seed))
        if attempt.end.ending in (Ending.TIME_LIMIT, Ending.MEMORY_LIMIT):
            return Climb(solved, attempt, None)
        if fault := mishap(attempt) or routes.route_fault(attempt, rung.fewest):
            return Climb(solved, attempt, fault)
    return Climb(top, attempt, None)


def verdict_on(reached: Climb, wanted: int) -> Verdict:
    height, attempt, fault = reached
    if not fault and height < wanted:
        fault = Fault(
            msg(
                "Rung {rung} took more than {seconds} seconds of work. You need to reach rung "
                "{wanted}.",
                rung=height + 1,
                seconds=SECONDS,
                wanted=wanted,
            )
        )
    return Verdict(fault, attempt)


def up_to(height: int, examiner: Examiner) -> Verdict:
    return verdict_on(climb(examiner, height), height)


def as_far_as_it_goes(examiner: Examiner) -> Verdict:
    reached = climb(examiner, len(RUNGS))
    note = msg("Your solver reached none of the {rungs} rungs.", rungs=len(RUNGS))
    if height := reached.height:
        moves = RUNGS[height - 1].fewest
        note = msg(
            "Your solver reached rung {rung} of {rungs}, which takes {moves} moves.",
            rung=height,
            rungs=len(RUNGS),
            moves=moves,
        )
    return verdict_on(reached, PASSING_HEIGHT)._replace(note=note)


STEP = CourseStep(
    name="the-ladder",
    title=msg("The ladder"),
    text=TEXT,
    example=case(FIRST_HEIGHT, seed=0),
    starter=STARTER,
    gives_away=[
        "one-slide",
        "other-robots",
        "every-move",
        "first-solver",
        "helpers-alike",
        "lower-bound",
    ],
    checks=[
        Check(
            msg("Up to rung {rung}", rung=FIRST_HEIGHT), partial(up_to, FIRST_HEIGHT), is_guard=True
        ),
        Check(msg("Rung {rung} and beyond", rung=PASSING_HEIGHT), as_far_as_it_goes),
    ],
    hints=[
        msg(
            "Start from your A* of the last step, with `moves(board, position)` for `board.moves`."
        ),
        msg(
            "Many positions have the same total. Put the bound second in each entry of the heap, "
            "so that those nearest to the goal come out first."
        ),
        msg(
            "Most of the work is in `slide`. Before the search, list the squares from each square "
            "to the wall in each direction. A slide then only has to look for robots among them."
        ),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "A short cut has lost the best route. Is your bound ever too high? Is a position "
                "marked as seen before its shortest route is known, or is red sorted into the key?"
            ),
            routes.is_too_long,
            example=[("bound = bounds[squares[0]]", "bound = 4 * bounds[squares[0]]")],
        )
    ],
)
