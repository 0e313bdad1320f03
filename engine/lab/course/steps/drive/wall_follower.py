"""Solving any maze that has no loops, with one hand on the wall."""

from itertools import pairwise

from engine.lab.course import mazes
from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, shown
from engine.lab.course.mishaps import has_crashed
from engine.lab.course.model import Case, Stage
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.drive.judging import ends_in_goal, has_finished, moves, went_on_and_on
from engine.lab.programs import slips
from engine.lab.programs.file_text import source_of
from engine.messages import msg
from engine.seeded_random import SeededRandom

TEXT = msg("""
Now for a real maze, with forks and dead ends. There is an old trick: keep your left hand on the
wall, and walk. In each cell, that means:

- If there is no wall on the left, turn left.
- Then, while there is a wall in front, turn right.
- Then move forward one cell.

In a dead end, the second rule turns the mouse right twice, so it walks back out.

Write these rules in the function `step`, in place of `pass`, which does nothing. The loop at the
bottom calls it again and again. Your program is stopped as soon as the mouse reaches the goal.
""")

STARTER = """\
import API


def step():
    # Choose a way to face, and move one cell.
    pass


for n in range(1000):
    step()
"""

STEP_FUNCTION = """\
def step():
    if not API.wallLeft():
        API.turnLeft()
    while API.wallFront():
        API.turnRight()
    API.moveForward()
"""

ANSWER = f"""\
import API


{STEP_FUNCTION}

for n in range(1000):
    step()
"""

SIDE_TURNING = """
o---o---o---o
|   |   |   |
o   o---o   o
|           |
o   o   o   o
| S | G |   |
o---o---o---o
"""

FORKS = """
o---o---o---o---o---o
|           |     G |
o---o   o---o   o---o
|   |       |       |
o   o   o---o---o   o
|           |       |
o   o---o   o   o   o
| S |           |   |
o---o---o---o---o---o
"""


def case(layout: str) -> Case:
    return Case(Stage.MOUSE, layout, stops_at_goal=True, most_steps=800, seconds=0.6)


def fresh_case(random: SeededRandom, side: int) -> Case:
    return case(mazes.code_of(mazes.without_loops(random, side)))


def turns_without_moving(attempt: Attempt) -> bool:
    """Whether it keeps turning left to face an opening, and then turns again without going in."""
    mouse = attempt.mouse
    late = mouse.stances[-30:]
    return went_on_and_on(attempt) and any(
        (before.heading - facing.heading) % 4 == 1
        and not mouse.has_wall(*facing)
        and after.cell == facing.cell
        and not mouse.has_wall(facing.cell, facing.heading - 1)
        for before, facing, after in zip(late, late[1:], late[2:], strict=False)
    )


def goes_straight_past_openings(attempt: Attempt) -> bool:
    """Whether it has passed openings on its left and on its right, so that it follows no wall."""
    passed = {
        turn
        for (_, arrival), (departure, _) in pairwise(moves(attempt))
        for turn in (-1, 1)
        if arrival == departure and not attempt.mouse.has_wall(arrival.cell, arrival.heading + turn)
    }
    return went_on_and_on(attempt) and len(passed) == 2


def crashes_in_a_dead_end(attempt: Attempt) -> bool:
    cell = attempt.mouse.cells[-1]
    walls = sum(attempt.mouse.has_wall(cell, heading) for heading in range(4))
    return has_crashed(attempt) and walls == 3 and len(attempt.mouse.path) > 1


def skips_its_move(attempt: Attempt) -> bool:
    """The starting code does not move either, but nor does it have a move to make."""
    source = source_of(attempt.program, attempt.program.main)
    is_called = all(function.name != "step" for function in slips.never_called(source))
    has_a_move = is_called and "moveForward" in source
    return has_finished(attempt) and len(attempt.mouse.path) == 1 and has_a_move


STEP = CourseStep(
    name="wall-follower",
    title=msg("Follow the wall"),
    text=TEXT,
    example=case(FORKS),
    starter=STARTER,
    checks=[
        shown(msg("Dead ends"), ends_in_goal, case(SIDE_TURNING)),
        shown(msg("A maze with forks"), ends_in_goal, case(FORKS)),
        fresh(msg("New mazes"), ends_in_goal, fresh_case, sizes=[3, 5, 6]),
    ],
    hints=[
        msg("The three rules are an `if`, then a `while`, then a move. None is inside another."),
        msg(
            "Begin with `if not API.wallLeft():` and a left turn. Next comes "
            "`while API.wallFront():`."
        ),
        msg("The last line of `step` is `API.moveForward()`, indented as far as the `if` is."),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "The mouse turns to face an opening, but then turns again before it has gone in. "
                "Every call of `step` should end with a move."
            ),
            turns_without_moving,
            example=[("        API.turnLeft()\n", "        API.turnLeft()\n        return\n")],
        ),
        Mistake(
            msg(
                "The mouse goes straight past openings, so its hand leaves the wall. "
                "It must look left first, even when the way ahead is clear."
            ),
            goes_straight_past_openings,
            example=[("if not API.wallLeft():", "if API.wallFront() and not API.wallLeft():")],
        ),
        Mistake(
            msg(
                "The mouse crashed in a dead end. "
                "Before each move, it must keep turning for as long as there is a wall in front."
            ),
            crashes_in_a_dead_end,
            example=[("while API.wallFront():", "if API.wallFront():")],
        ),
        Mistake(
            msg(
                "The mouse never gets to its move. Is that indented under the `if` or the `while`? "
                "It should happen in every call of `step`."
            ),
            skips_its_move,
            example=[("    API.moveForward()", "        API.moveForward()")],
        ),
    ],
)
