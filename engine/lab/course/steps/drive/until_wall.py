"""Repeating with `while`, for as long as a sensor allows."""

from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, shown
from engine.lab.course.mishaps import has_crashed
from engine.lab.course.model import Case, Stage
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.drive.judging import ends_in_goal, turns
from engine.lab.course.steps.drive.layouts import corridor
from engine.messages import msg
from engine.seeded_random import SeededRandom

TEXT = msg("""
This time nobody tells the mouse how far to go. It must feel its way.

`API.wallFront()` asks whether there is a wall just ahead. The answer is `True` or `False`. Putting
`not` before it gives the opposite answer.

A `while` loop asks a question, runs its indented lines if the answer is `True`, and then asks
again. This one turns the mouse until the way is clear:

    while API.wallFront():
        API.turnLeft()

Drive forward until there is a wall ahead. Then turn right, and drive forward until the next wall,
where the goal is. The checks use corridors of other lengths.
""")

STARTER = """\
import API

# Move forward while there is no wall ahead.

# Turn right.

# Move forward again while there is no wall ahead.
"""

ANSWER = """\
import API

while not API.wallFront():
    API.moveForward()
API.turnRight()
while not API.wallFront():
    API.moveForward()
"""


def bend(up: int, across: int, side: int = 1) -> Case:
    layout = corridor("N" * up + "E" * across, side, side)
    return Case(Stage.MOUSE, layout, most_steps=200, seconds=0.3)


def fresh_bend(random: SeededRandom, side: int) -> Case:
    return bend(2 + random.below(side - 2), 1 + random.below(side - 1), side)


def asks_the_opposite(attempt: Attempt) -> bool:
    return has_crashed(attempt) and len(attempt.mouse.path) == 1 and bool(turns(attempt))


def turns_after_one_cell(attempt: Attempt) -> bool:
    made = turns(attempt)
    return bool(made) and made[0][0].cell == (0, 1) and not attempt.mouse.has_wall((0, 1), 0)


def never_stops_for_the_wall(attempt: Attempt) -> bool:
    return has_crashed(attempt) and len(attempt.mouse.path) > 1 and not turns(attempt)


STEP = CourseStep(
    name="until-wall",
    title=msg("As far as the wall"),
    text=TEXT,
    example=bend(3, 4),
    starter=STARTER,
    checks=[
        shown(msg("One corner"), ends_in_goal, bend(3, 4)),
        shown(msg("A short corridor"), ends_in_goal, bend(1, 1)),
        fresh(msg("New corridors"), ends_in_goal, fresh_bend, sizes=[5, 7, 9]),
    ],
    hints=[
        msg("The mouse should keep moving while there is not a wall in front."),
        msg("Begin with `while not API.wallFront():`, and indent one move under it."),
        msg(
            "After that loop comes `API.turnRight()`, not indented. Then write the same loop again."
        ),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "The mouse stayed still while the way was clear, and moved when there was a wall. "
                "A `while` repeats when its answer is `True`. Do you need the opposite?"
            ),
            asks_the_opposite,
            example=[("while not", "while")],
        ),
        Mistake(
            msg(
                "The mouse turned after only one cell. The move should be repeated, but not the "
                "turn. Is there a `while`, with only the move indented under it?"
            ),
            turns_after_one_cell,
            example=[("API.turnRight()", "    API.turnRight()")],
        ),
        Mistake(
            msg(
                "The mouse did not stop for the wall. It must ask `API.wallFront()` again before "
                "every move. An answer that is kept in a variable does not change."
            ),
            never_stops_for_the_wall,
            example=[
                ("import API", "import API\nwall = API.wallFront()"),
                ("not API.wallFront()", "not wall"),
            ],
        ),
    ],
)
