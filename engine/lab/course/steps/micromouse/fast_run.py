"""The fast run: by known cells only, and each straight in one move."""

from collections.abc import Sequence
from itertools import groupby, pairwise

from engine.grid import Grid, Square
from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, noted, shown
from engine.lab.course.model import Expected, Fault
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.micromouse import earlier_work, second_run, trips
from engine.lab.course.steps.micromouse.trips import Leg
from engine.maze.library import maze_from
from engine.maze.mouse.scoring import Tally, effective
from engine.maze.mouse.simulator import Ending
from engine.messages import msg

TEXT = msg(
    """
A mouse gathers speed. Four single moves add 8 to a run, but this adds only 5:

    API.moveForward(4)

It cannot stop to look, so hope will not do. `explore` now keeps the cells that it has looked at in
`visited`. Flood over those, and not `CELLS`.

Finish `race`. Flood once, and follow the numbers from the start to the centre, with one move for
each straight: face downhill, count the cells for which downhill is straight on, and move that far.
Stop in the centre. Beat the starter's {score} in the lab's maze.

Then paste your mouse into the Mouse lab, score it on many mazes in Compare, and race it in Contest.
""",
    score=trips.STARTER_SCORE,
)

EARLIER_WORK = f"""\
{earlier_work.MOUSE}

{earlier_work.DOWNHILL}

def explore(cell, heading, targets):
    while cell not in targets:
        look(walls, cell, heading)
        visited.add(cell)
        steps = flood(walls, targets, CELLS)
        heading = face(heading, downhill(cell, steps))
        API.moveForward()
        cell = beside(cell, heading)
    return cell, heading
"""

TRIPS = """\
visited = set()
cell, heading = explore(START, 0, CENTRE)
cell, heading = explore(cell, heading, [START])
race(cell, heading)
"""

STARTER = f"""\
{EARLIER_WORK}

def race(cell, heading):
    # Flood once, over the cells that you have visited.
    # Until cell is in CENTRE: face downhill, count the cells
    # for which downhill is straight on, and move that far.
    print("Ready to race from", cell)


{TRIPS}"""

ANSWER = f"""\
{EARLIER_WORK}

def race(cell, heading):
    steps = flood(walls, CENTRE, visited)
    while cell not in CENTRE:
        heading = face(heading, downhill(cell, steps))
        count = 0
        while downhill(cell, steps) == heading:
            cell = beside(cell, heading)
            count = count + 1
        API.moveForward(count)


{TRIPS}"""

# After one trip there and back, the map still has a short cut that is not really there.
FALSE_HOPE = """
o---o---o---o---o---o
|                   |
o---o   o   o   o   o
|       | G     |   |
o   o   o---o---o   o
|       | G     |   |
o   o   o---o   o   o
| S |       |       |
o---o---o---o---o---o
"""

SMALL = trips.mouse_case(maze_from(FALSE_HOPE))


def last_run(attempt: Attempt) -> tuple[list[Square], set[Square]]:
    """The mouse's path since it was last at the start, and the squares that it knew by then."""
    path = attempt.mouse.path
    begun = max(n for n, square in enumerate(path) if square == attempt.mouse.maze.start)
    return path[begun:], set(path[: begun + 1])


def has_come_back(attempt: Attempt) -> bool:
    return not attempt.mouse.maze.goals.isdisjoint(last_run(attempt)[1])


def first_gamble(attempt: Attempt) -> tuple[Square, Square] | None:
    """Finds a step of the last run across a side that had been seen from neither of its cells."""
    run, known = last_run(attempt)
    return next((step for step in pairwise(run) if known.isdisjoint(step)), None)


def known_route(attempt: Attempt) -> list[Square]:
    maze, (_, known) = attempt.mouse.maze, last_run(attempt)
    steps, route = maze.grid.distances(maze.goals, known), [maze.start]
    while steps[route[-1]]:
        exits = (beyond for _, beyond in maze.grid.exits(route[-1]) if beyond in steps)
        route.append(min(exits, key=steps.__getitem__))
    return route


def joined(grid: Grid, route: Sequence[Square]) -> Tally:
    """What a route adds to the score if each straight is one move. A cell is two half-steps."""
    headings = (grid.heading(*step) for step in pairwise(route))
    straights = [2 * len(list(steps)) for _, steps in groupby(headings)]
    return Tally(sum(straights), len(straights) - 1, sum(map(effective, straights)))


def judge(attempt: Attempt) -> Fault | None:
    mouse, (run, _) = attempt.mouse, last_run(attempt)
    if fault := trips.fault(attempt, [Leg.THERE, Leg.BACK]):
        return fault
    right, name = known_route(attempt), mouse.place_name
    driven, best = mouse.card.current, joined(mouse.grid, run)
    if run[-1] not in mouse.maze.goals:
        message = msg(
            "The fast run should end in the centre, but it ended at {cell}.", cell=name(run[-1])
        )
    elif gamble := first_gamble(attempt):
        here, there = map(name, gamble)
        message = msg(
            "The fast run went from {here} to {there}, and had visited neither before.",
            here=here,
            there=there,
        )
    elif len(run) > len(right) and driven.cost > joined(mouse.grid, right).cost:
        message = msg(
            "The fast run took {steps} steps, but you know a way of {fewest}.",
            steps=len(run) - 1,
            fewest=len(right) - 1,
        )
    elif driven.effective_distance > best.effective_distance:
        message = msg(
            "The fast run's moves add {added:g} to the score, but need only add {least:g}.",
            added=driven.effective_distance,
            least=best.effective_distance,
        )
        right = run
    else:
        return None
    return Fault(message, Expected(tuple(right)))


def judge_score(attempt: Attempt) -> Fault | None:
    if fault := judge(attempt):
        return fault
    if attempt.case == second_run.LAB and attempt.mouse.card.score >= trips.STARTER_SCORE:
        return Fault(trips.score(attempt))
    return None


def stays_in_the_centre(attempt: Attempt) -> bool:
    _, *later = trips.trips_of(attempt)
    is_still_there = attempt.mouse.path[-1] in attempt.mouse.maze.goals
    return len(later) == 1 and is_still_there and attempt.end.ending is Ending.FINISHED


def races_into_the_unknown(attempt: Attempt) -> bool:
    run, known = last_run(attempt)
    crashed_there = attempt.mouse.crashes > 0 and run[-1] not in known
    return has_come_back(attempt) and (crashed_there or first_gamble(attempt) is not None)


def moves_a_cell_at_a_time(attempt: Attempt) -> bool:
    mouse, (run, _) = attempt.mouse, last_run(attempt)
    driven, best = mouse.card.current, joined(mouse.grid, run)
    is_slow = driven.effective_distance == driven.distance > best.effective_distance
    return has_come_back(attempt) and run[-1] in mouse.maze.goals and is_slow


def miscounts_a_straight(attempt: Attempt) -> bool:
    return has_come_back(attempt) and attempt.mouse.crashes > 0


STEP = CourseStep(
    name="fast-run",
    title=msg("The fast run"),
    text=TEXT,
    example=second_run.CONTEST,
    starter=STARTER,
    gives_away=["where-am-i", "wall-map", "flood-map", "flood-fill", "second-run"],
    checks=[
        shown(msg("A small maze"), judge, SMALL),
        shown(msg("A contest maze"), judge, SMALL, second_run.CONTEST),
        noted(shown(msg("Beat the starter"), judge_score, SMALL, second_run.LAB), trips.score),
        fresh(msg("New mazes"), judge, second_run.fresh_case, sizes=[4, 6, 8]),
    ],
    hints=[
        msg(
            "Begin with `steps = flood(walls, CENTRE, visited)`. The numbers will not change, so "
            "there is no need to look or to flood again."
        ),
        msg(
            "For each straight, `face` downhill and set `count = 0`. Then walk along it in your "
            "head: change `cell` and add 1 to `count`, but do not move yet."
        ),
        msg(
            "The inner loop is `while downhill(cell, steps) == heading:`. "
            "After it comes `API.moveForward(count)`."
        ),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg("The mouse never went back to the start, and a run counts only from there."),
            stays_in_the_centre,
            example=[("cell, heading = explore(cell, heading, [START])\n", "")],
        ),
        Mistake(
            msg(
                "The fast run goes through cells that the mouse has never visited, where any side "
                "may be a wall. Which cells does your last flood cover?"
            ),
            races_into_the_unknown,
            example=[("CENTRE, visited)", "CENTRE, CELLS)")],
        ),
        Mistake(
            msg(
                "The fast run moves one cell at a time. Count the cells of a straight first, "
                "and then make one move."
            ),
            moves_a_cell_at_a_time,
            example=[("API.moveForward(count)", "for n in range(count): API.moveForward()")],
        ),
        Mistake(
            msg(
                "The mouse crashed in cells that it knows, so it is not where `cell` says. Does "
                "the count begin at 0 for each straight, and does the mouse then move just that "
                "far?"
            ),
            miscounts_a_straight,
            example=[("count = 0", "count = 1")],
        ),
    ],
)
