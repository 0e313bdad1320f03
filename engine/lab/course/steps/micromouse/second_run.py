"""Back to the start, learning more on the way, and then to the centre again."""

from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, noted, shown
from engine.lab.course.model import Case, Fault
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.micromouse import earlier_work, trips
from engine.lab.course.steps.micromouse.trips import Leg
from engine.maze.library import maze_from
from engine.messages import msg
from engine.seeded_random import SeededRandom

TEXT = msg("""
Only your best run counts in full, and the rest costs a tenth. So it is cheap to go back and run
again, now that you know where the dead ends are.

Do not retrace your steps. Flood from `[START]`, a list of one target. Then the mouse tries each
short cut that might be open, so it learns more of the maze on its way home.

A function can return two things at once:

    def home():
        return (0, 0), 2

    cell, heading = home()

Move your loop into `explore`, which drives to any `targets` and returns the new cell and heading.
Use it to go to the centre, back to the start, and to the centre again. Keep all your walls.
""")

STARTER = f"""\
{earlier_work.MOUSE}

{earlier_work.DOWNHILL}

def explore(cell, heading, targets):
    # Move the loop in here, and make it drive to targets.
    return cell, heading


{earlier_work.TO_THE_CENTRE}\
# In place of the loop, call explore three times.
"""

ANSWER = f"""\
{earlier_work.MOUSE}

{earlier_work.DOWNHILL}

def explore(cell, heading, targets):
    while cell not in targets:
        look(walls, cell, heading)
        steps = flood(walls, targets, CELLS)
        heading = face(heading, downhill(cell, steps))
        API.moveForward()
        cell = beside(cell, heading)
    return cell, heading


cell, heading = explore(START, 0, CENTRE)
cell, heading = explore(cell, heading, [START])
cell, heading = explore(cell, heading, CENTRE)
"""

SHORT_CUT = """
o---o---o---o---o---o
|       |           |
o   o   o---o   o   o
|   |     G |       |
o   o---o   o---o   o
|       | G         |
o   o   o---o---o   o
| S |               |
o---o---o---o---o---o
"""

# Each larger check begins with this maze, so a mouse that never stops is soon told so.
SMALL = trips.mouse_case(maze_from(SHORT_CUT))
CONTEST = trips.mouse_case(maze_from("m1-aqbdrbw3shebivi2myltirekr2i4kjtjiaaeiohd"))
LAB = trips.mouse_case(trips.LAB_MAZE)


def fresh_case(random: SeededRandom, side: int) -> Case:
    return trips.mouse_case(trips.to_the_centre(random, side))


def judge(attempt: Attempt) -> Fault | None:
    return trips.fault(attempt, [Leg.THERE, Leg.BACK, Leg.THERE_AGAIN])


def retraces_its_steps(attempt: Attempt) -> bool:
    there, *later = trips.trips_of(attempt)
    if not later or not later[0].has_arrived:
        return False
    return set(later[0].path) <= set(there.path) and bool(later[0].first_move_uphill())


def forgets_the_walls(attempt: Attempt) -> bool:
    later = trips.trips_of(attempt)[1:]
    with_no_memory = [trip._replace(visited=frozenset()) for trip in later]
    is_wrong = any(trip.first_move_uphill() for trip in later)
    return is_wrong and not any(trip.first_move_uphill() for trip in with_no_memory)


def loses_its_place(attempt: Attempt) -> bool:
    """Whether it drove well to the centre, and then went astray and never got home."""
    there, *later = trips.trips_of(attempt)
    if len(later) != 1 or there.first_move_uphill():
        return False
    mouse = attempt.mouse
    return bool(mouse.crashes or mouse.overlay.has_wrong_wall or later[0].first_move_uphill())


def gives_one_cell_for_targets(attempt: Attempt) -> bool:
    is_a_number = attempt.end.cause.startswith("TypeError: cannot unpack non-iterable int")
    return is_a_number and attempt.mouse.reached


STEP = CourseStep(
    name="second-run",
    title=msg("There and back"),
    text=TEXT,
    example=CONTEST,
    starter=STARTER,
    gives_away=["where-am-i", "wall-map", "flood-map", "flood-fill"],
    checks=[
        shown(msg("A short cut home"), judge, SMALL),
        shown(msg("A contest maze"), judge, SMALL, CONTEST),
        noted(shown(msg("The lab's maze"), judge, SMALL, LAB), trips.score),
        fresh(msg("New mazes"), judge, fresh_case, sizes=[4, 6, 8]),
    ],
    hints=[
        msg(
            "Indent the loop under `def explore`, and change `CENTRE` to `targets` in both places."
        ),
        msg("The first call is `cell, heading = explore(START, 0, CENTRE)`."),
        msg(
            "The next call starts where that one ended: `explore(cell, heading, [START])`. "
            "Keep what it returns too."
        ),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "The mouse sets off as if it had never seen the maze. "
                "Is `walls` emptied between one trip and the next?"
            ),
            forgets_the_walls,
            example=[("while cell not in", "walls.clear()\n    while cell not in")],
        ),
        Mistake(
            msg(
                "The mouse went home by cells that it knew, and learnt nothing. "
                "Flood over all of `CELLS` on the way back too."
            ),
            retraces_its_steps,
            example=[
                ("walls = set()", "walls = set()\nseen = set()"),
                ("steps = flood", "seen.add(cell)\n        steps = flood"),
                ("targets, CELLS)", "targets, seen if START in targets else CELLS)"),
            ],
        ),
        Mistake(
            msg(
                "The mouse got lost when it left the centre. "
                "Does each trip begin with the cell and the heading that the last one ended with?"
            ),
            loses_its_place,
            example=[("explore(cell, heading, [START])", "explore(cell, 0, [START])")],
        ),
        Mistake(
            msg(
                "`targets` must be a list or a set of cells, even if there is only one: `[START]`."
            ),
            gives_one_cell_for_targets,
            example=[("[START]", "START")],
        ),
        Mistake(
            msg(
                "`downhill` found no way, so it gave `None` to `face`. "
                "Do both the loop and the flood use `targets`, in place of `CENTRE`?"
            ),
            trips.finds_no_way_downhill,
            example=[("flood(walls, targets, CELLS)", "flood(walls, CENTRE, CELLS)")],
        ),
    ],
)
