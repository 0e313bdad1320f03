"""Repeating with `for`, and asking with `input`."""

from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, shown
from engine.lab.course.mishaps import has_crashed
from engine.lab.course.model import Case, Stage
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.drive.judging import ends_in_goal, has_finished
from engine.lab.course.steps.drive.layouts import corridor
from engine.messages import msg
from engine.seeded_random import SeededRandom

TEXT = msg("""
A `for` loop repeats some lines, so that you need write them only once:

    for n in range(3):
        print("hip")
        print("hop")
    print("done")

The lines that are indented by four spaces, under the colon, run three times. The last line is not
indented, so it runs once, afterwards. `n` counts the rounds: 0, 1, 2.

Your program begins by asking a question. `input` waits for a line to be typed, and `int` turns
that text into a number. Here each check types the answer for you: the number of stairs that it has.

The mouse climbs only one stair. Make it climb as many as the variable `stairs` says, and so end in
the goal.
""")

STARTER = """\
import API

stairs = int(input("How many stairs? "))

# These four lines climb one stair. Repeat them.
API.moveForward()
API.turnRight()
API.moveForward()
API.turnLeft()
"""

ANSWER = """\
import API

stairs = int(input("How many stairs? "))

for n in range(stairs):
    API.moveForward()
    API.turnRight()
    API.moveForward()
    API.turnLeft()
"""


def staircase(stairs: int) -> Case:
    layout = corridor("NE" * stairs)
    return Case(Stage.MOUSE, layout, typed=(str(stairs),), most_steps=300, seconds=0.3)


def fresh_staircase(random: SeededRandom, fewest: int) -> Case:
    return staircase(fewest + random.below(3))


def leaves_a_line_out_of_the_loop(attempt: Attempt) -> bool:
    return has_crashed(attempt) and attempt.mouse.cells[-1] in ((0, 1), (1, 1))


def always_climbs_three(attempt: Attempt) -> bool:
    return has_finished(attempt) and attempt.mouse.cells[-1] == (3, 3)


STEP = CourseStep(
    name="climb-stairs",
    title=msg("Up the stairs"),
    text=TEXT,
    example=staircase(3),
    starter=STARTER,
    checks=[
        shown(msg("Three stairs"), ends_in_goal, staircase(3)),
        fresh(msg("Other staircases"), ends_in_goal, fresh_staircase, sizes=[5, 8]),
    ],
    hints=[
        msg("`range` can take a variable in place of a number."),
        msg("Put `for n in range(stairs):` above the four lines, and indent all four of them."),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "The mouse crashed before the second stair. "
                "Are all four lines indented, so that each of them is repeated?"
            ),
            leaves_a_line_out_of_the_loop,
            example=[("    API.turnLeft()", "API.turnLeft()")],
        ),
        Mistake(
            msg(
                "The mouse climbs three stairs, however many there are. Use the number that was "
                "typed."
            ),
            always_climbs_three,
            example=[("range(stairs)", "range(3)")],
        ),
    ],
)
