"""Choosing with `if`, `elif` and `else`."""

from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, shown
from engine.lab.course.mishaps import has_crashed
from engine.lab.course.model import Case, Stage
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.drive import layouts
from engine.lab.course.steps.drive.judging import ends_in_goal, has_finished, turns_the_wrong_way
from engine.messages import msg
from engine.seeded_random import SeededRandom

TEXT = msg("""
This corridor bends both ways, so the mouse has to choose. `API.wallLeft()` and `API.wallRight()`
ask about the walls at its sides.

    if API.wallLeft():
        print("a wall on my left")
    elif API.wallRight():
        print("only on my right")
    else:
        print("on neither side")

Python runs the lines under the first question whose answer is `True`, and skips the rest. `elif`
is short for "else if". The lines under `else` run if no answer was `True`.

`while True:` repeats for ever. That is safe here, since this step stops your program as soon as the
mouse reaches the goal.

The mouse always turns right at a corner. Make it turn left when the opening is on its left.
""")

STARTER = """\
import API

while True:
    if not API.wallFront():
        API.moveForward()
    # Add a choice here, for an opening on the left.
    else:
        API.turnRight()
"""

ANSWER = """\
import API

while True:
    if not API.wallFront():
        API.moveForward()
    elif not API.wallLeft():
        API.turnLeft()
    else:
        API.turnRight()
"""


def case(layout: str) -> Case:
    return Case(Stage.MOUSE, layout, stops_at_goal=True, most_steps=400, seconds=0.4)


def fresh_case(random: SeededRandom, side: int) -> Case:
    return case(layouts.winding(random, side))


def chooses_only_once(attempt: Attempt) -> bool:
    return has_finished(attempt) and attempt.mouse.steps == 1


def goes_straight_on_at_a_corner(attempt: Attempt) -> bool:
    stances = attempt.mouse.stances
    return has_crashed(attempt) and len(stances) > 2 and stances[-3].heading == stances[-1].heading


SNAKE = case(layouts.corridor("NNEESSEENNNWWW"))

STEP = CourseStep(
    name="winding-corridor",
    title=msg("A winding corridor"),
    text=TEXT,
    example=SNAKE,
    starter=STARTER,
    checks=[
        shown(msg("Right, then left"), ends_in_goal, case(layouts.corridor("NNEEN"))),
        shown(msg("A snake"), ends_in_goal, SNAKE),
        fresh(msg("New corridors"), ends_in_goal, fresh_case, sizes=[4, 6]),
    ],
    hints=[
        msg("There are three choices: go on, turn left or turn right. The middle one is missing."),
        msg("An opening on the left means that there is not a wall on the left."),
        msg(
            "Above the `else`, add `elif not API.wallLeft():`, with a left turn indented under it."
        ),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "At the corner, the mouse turned towards the wall. Are left and right exchanged, "
                "or is a `not` missing?"
            ),
            turns_the_wrong_way,
            example=[("elif not API.wallLeft", "elif not API.wallRight")],
        ),
        Mistake(
            msg(
                "The mouse made one choice, and the program ended. An `if` needs a loop round it "
                "to be asked again."
            ),
            chooses_only_once,
            example=[("while True:", "if True:")],
        ),
        Mistake(
            msg(
                "The mouse drove straight on at a corner. It should move only when it has just "
                "found that there is no wall in front."
            ),
            goes_straight_on_at_a_corner,
            example=[("        API.moveForward()\n", "        API.moveForward()\n" * 3)],
        ),
    ],
)
