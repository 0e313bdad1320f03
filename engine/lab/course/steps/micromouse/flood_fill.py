"""Flood fill: to the centre of a maze that the mouse has never seen."""

from itertools import pairwise

from engine.grid import DIRECTIONS, Wall
from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import first_failure, fresh, noted, shown
from engine.lab.course.model import Case, Expected, Fault
from engine.lab.course.step import Check, CourseStep, Examiner, Mistake, Verdict
from engine.lab.course.steps.micromouse import earlier_work, trips
from engine.lab.course.steps.micromouse.trips import Leg
from engine.maze.library import maze_from
from engine.maze.model import Maze, cell_of
from engine.messages import msg
from engine.seeded_random import SeededRandom

TEXT = msg(
    """
Now drive. In each cell, call `look` to note its walls, flood from `CENTRE`, and step downhill: to a
neighbour with a lower number, and no wall between. Each new wall changes the numbers, and the mouse
changes its mind.

A mouse's score is the turns and distance of its best run to the centre, plus a tenth of all that it
does. Lower is better. The Mouse lab has a simple mouse, the starter, which scores
{score} in its maze. Yours can score 258.5, since a first run is luck.

Finish `downhill`, which returns the heading to take. Then write the loop that takes the mouse to
the centre, where your program is stopped. Each time round, look, flood over `CELLS`, `face`
downhill, move, and work out the new `cell`.
""",
    score=trips.STARTER_SCORE,
)

STARTER = f"""\
{earlier_work.MOUSE}

def downhill(cell, steps):
    # Return a heading with no wall, and a lower number beyond.
    return 0


cell = START
heading = 0
# Until cell is in CENTRE: look, flood over CELLS,
# face downhill, move, and work out the new cell.
"""

ANSWER = f"""\
{earlier_work.MOUSE}

{earlier_work.DOWNHILL}

{earlier_work.TO_THE_CENTRE}"""

# The way to the centre is downhill even on an empty map.
CORNER = """
o---o---o---o
|           |
o---o   o   o
|     G |   |
o   o---o   o
| S |       |
o---o---o---o
"""

DEAD_END = """
o---o---o---o---o---o
|                   |
o   o---o---o   o   o
|           |   |   |
o   o---o---o   o   o
|       | G     |   |
o   o   o---o---o   o
|   |       |       |
o   o---o---o   o---o
| S |               |
o---o---o---o---o---o
"""


def case(maze: Maze) -> Case:
    return trips.mouse_case(maze, stops_at_goal=True)


def fresh_case(random: SeededRandom, side: int) -> Case:
    return case(trips.to_the_centre(random, side))


# Each larger check begins with this maze, so a mouse that never stops is soon told so.
SMALL = case(maze_from(DEAD_END))
ISLAND = case(maze_from("m1-aqbdrbw3shebcviywdgkirkktwkckkjwiiaap4ah"))
MAP_AFTER_CORNER = trips.mouse_case(maze_from(CORNER))._replace(call="walls")


def judge(attempt: Attempt) -> Fault | None:
    return trips.fault(attempt, [Leg.THERE])


def missing_faces(attempt: Attempt) -> list[Wall]:
    """The faces that a program's `walls` lacks, though it has the other face of the same wall."""
    grid, walls = attempt.mouse.grid, attempt.value
    if not isinstance(walls, set):
        return []
    missing = []
    for square, side in grid.walls():
        faces = [(square, side), (square + grid.stride(side), side.opposite)]
        lacking = [(s, way) for s, way in faces if (cell_of(grid, s), way) not in walls]
        if len(lacking) == 1:
            missing += lacking
    return missing


def examine_dead_end(examiner: Examiner) -> Verdict:
    """A mouse with one-sided walls drives just like one that floods only once.

    So after a failure, its map is read in a maze that is easy enough for both.
    """
    verdict = first_failure(examiner, judge, [SMALL])
    if not verdict.fault:
        return verdict
    attempt = examiner.attempt(MAP_AFTER_CORNER)
    if not (missing := missing_faces(attempt)):
        return verdict
    square, side = missing[0]
    face = (cell_of(attempt.mouse.grid, square), side.value)
    message = msg(
        "After this small maze, `walls` should have `{wall}`, but it does not.", wall=face
    )
    return Verdict(Fault(message, Expected(walls=tuple(missing))), attempt)


def drives_at_a_number_behind_a_wall(attempt: Attempt) -> bool:
    mouse, trip = attempt.mouse, trips.trips_of(attempt)[0]
    if not mouse.crashes or trip.first_move_uphill():
        return False
    *_, steps = trip.floods()
    # The simulator has eight headings.
    ahead = mouse.grid.beside(trip.path[-1], DIRECTIONS[mouse.heading // 2])
    return ahead in steps and steps[ahead] < steps[trip.path[-1]]


def floods_only_once(attempt: Attempt) -> bool:
    """Whether it followed the numbers of an empty map into a cell from which none is lower."""
    maze, path = attempt.mouse.maze, attempt.mouse.path
    steps = trips.map_from(maze.grid, visited=()).distances(maze.goals)
    lowest = {square: trips.lowest_exits(maze.grid, square, steps) for square in set(path)}
    is_stuck = any(0 < steps[square] < steps[lowest[square][0]] for square in lowest)
    return is_stuck and all(after in lowest[square] for square, after in pairwise(path))


def draws_walls_that_are_not_there(attempt: Attempt) -> bool:
    return attempt.mouse.overlay.has_wrong_wall


STEP = CourseStep(
    name="flood-fill",
    title=msg("Flood fill"),
    text=TEXT,
    example=ISLAND,
    starter=STARTER,
    gives_away=["where-am-i", "wall-map", "flood-map"],
    checks=[
        Check(msg("A dead end"), examine_dead_end),
        shown(msg("A contest maze"), judge, SMALL, ISLAND),
        noted(shown(msg("The lab's maze"), judge, SMALL, case(trips.LAB_MAZE)), trips.score),
        fresh(msg("New mazes"), judge, fresh_case, sizes=[4, 6, 8]),
    ],
    hints=[
        msg(
            "In `downhill`, try each `way` in `range(4)`, with `near = beside(cell, way)`. Skip "
            "it if `(cell, way)` is in `walls`, or `near` is not in `steps`."
        ),
        msg("Return `way` if `steps[near] < steps[cell]`."),
        msg(
            "Under `while cell not in CENTRE:`, call `look(walls, cell, heading)`, and then set "
            "`steps = flood(walls, CENTRE, CELLS)`."
        ),
        msg(
            "Then `heading = face(heading, downhill(cell, steps))`, `API.moveForward()` and "
            "`cell = beside(cell, heading)`."
        ),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "The mouse has drawn a wall that is not there, so it has lost its place. "
                "After each move, are both `heading` and `cell` up to date?"
            ),
            draws_walls_that_are_not_there,
            example=[("heading = face(", "face(")],
        ),
        Mistake(
            msg(
                "A wall is recorded on one side only. The flood comes at it from the other side, "
                "and runs straight through."
            ),
            lambda attempt: bool(missing_faces(attempt)),
            example=[("    walls.add((beside(cell, side), (side + 2) % 4))\n", "")],
        ),
        Mistake(
            msg(
                "The mouse drove at a lower number that is behind a wall. "
                "Do you look first, and does `downhill` test `walls`?"
            ),
            drives_at_a_number_behind_a_wall,
            example=[(" and (cell, way) not in walls", "")],
        ),
        Mistake(
            msg(
                "The mouse followed old numbers into a dead end. "
                "Do you flood again after you have looked at each new cell?"
            ),
            floods_only_once,
            example=[
                ("    steps = flood(walls, CENTRE, CELLS)\n", ""),
                ("while cell not", "steps = flood(walls, CENTRE, CELLS)\nwhile cell not"),
            ],
        ),
        Mistake(
            msg(
                "`downhill` found no way, so it gave `None` to `face`. Does it return a heading "
                "that leads to a lower number? Is the flood from `CENTRE`, over `CELLS`?"
            ),
            trips.finds_no_way_downhill,
            example=[("steps[near] < steps[cell]", "steps[near] > steps[cell] + 1")],
        ),
    ],
)
