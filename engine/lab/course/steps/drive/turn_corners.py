"""Turning left and right."""

from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import shown
from engine.lab.course.mishaps import has_crashed, mishap
from engine.lab.course.model import Case, Expected, Fault, Stage
from engine.lab.course.step import Check, CourseStep, Examiner, Mistake, Verdict
from engine.lab.course.steps.drive.judging import ends_in_goal, squares_of, turns, turns_too_soon
from engine.lab.course.steps.drive.layouts import corridor
from engine.messages import msg

TEXT = msg("""
The mouse can only move the way that it faces. To go another way, turn it first:

    API.turnRight()
    API.turnLeft()

Each makes a quarter turn on the spot, and the mouse stays in its cell. Left and right are the
mouse's own, as if you were riding on it. If it drives into a wall, the program stops with an error.

Messages name a cell by two numbers: how far across it is, and how far up. The mouse starts in
(0, 0), facing north, which is up. East is to the right.

Drive the mouse round both corners, and stop in the goal.
""")

STARTER = """\
import API

API.moveForward()
# Turn, and carry on to the goal.
"""

ANSWER = """\
import API

API.moveForward()
API.turnRight()
API.moveForward()
API.moveForward()
API.turnLeft()
API.moveForward()
"""

BENDS = Case(Stage.MOUSE, corridor("NEEN"), most_steps=100, seconds=0.3)
PAST_THE_CORNER = (1, 1)


def rounds_the_first_corner(examiner: Examiner) -> Verdict:
    """It counts even if the mouse crashes later."""
    attempt = examiner.attempt(BENDS)
    if PAST_THE_CORNER in attempt.mouse.cells:
        return Verdict(None, attempt)
    message = msg(
        "The mouse should turn right and move on, into cell {cell}.", cell=PAST_THE_CORNER
    )
    fault = Fault(message, Expected(squares=squares_of(attempt, PAST_THE_CORNER)))
    return Verdict(mishap(attempt) or fault, attempt)


def exchanges_left_and_right(attempt: Attempt) -> bool:
    mouse, made = attempt.mouse, turns(attempt)
    if not (has_crashed(attempt) and made):
        return False
    (cell, heading), (before, after) = mouse.stances[-1], made[-1]
    is_corner = mouse.has_wall(*before) and not mouse.has_wall(cell, heading + 2)
    return after.cell == cell and is_corner


STEP = CourseStep(
    name="turn-corners",
    title=msg("Round the corners"),
    text=TEXT,
    example=BENDS,
    starter=STARTER,
    checks=[
        Check(msg("The first corner"), rounds_the_first_corner),
        shown(msg("All the way to the goal"), ends_in_goal, BENDS),
    ],
    hints=[
        msg("Add one line at a time, and run the program after each to see where the mouse is."),
        msg(
            "After the first move, turn right and move two cells. Which way is the goal from there?"
        ),
        msg("The whole trip is: forward, right, forward, forward, left, forward."),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "The mouse turned towards the wall. Picture yourself riding on it: "
                "is the opening on its left, or on its right?"
            ),
            exchanges_left_and_right,
            example=[("turnLeft", "turnRight")],
        ),
        Mistake(
            msg(
                "The mouse turned before it had got to the corner. A turn does not move it at all."
            ),
            turns_too_soon,
            example=[("API.moveForward()\nAPI.turnLeft()", "API.turnLeft()")],
        ),
    ],
)
