"""Calling a function, and printing."""

from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import shown
from engine.lab.course.mishaps import has_crashed
from engine.lab.course.model import Case, Fault, Stage
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.drive.judging import ends_in_goal
from engine.lab.course.steps.drive.layouts import corridor
from engine.messages import msg

TEXT = msg("""
This is your mouse. Python reads your program from the top, and the mouse does what each line says.

    import API
    API.moveForward()
    print("Off I go!")

`import API` fetches the mouse's commands. `API.moveForward` is a function, and the brackets after
it call it, which makes it happen: the mouse moves one cell. `print` is a function too. It shows
the text in its brackets. A line that begins with `#` is a comment, which Python skips.

Run the program and watch. Then make the mouse move three cells in all, to the goal, and print any
message you like.
""")

STARTER = """\
import API

API.moveForward()
# Move two more cells, and print a message.
"""

ANSWER = """\
import API

API.moveForward()
API.moveForward()
API.moveForward()
print("I made it!")
"""

STRAIGHT = Case(Stage.MOUSE, corridor("NNN"), most_steps=100, seconds=0.3)


def prints_a_message(attempt: Attempt) -> Fault | None:
    if attempt.printed.strip():
        return None
    return Fault(msg('Nothing was printed. Add a line such as `print("Hello")`.'))


def goes_too_far(attempt: Attempt) -> bool:
    return has_crashed(attempt) and attempt.mouse.path[-1] in attempt.mouse.maze.goals


STEP = CourseStep(
    name="first-move",
    title=msg("First move"),
    text=TEXT,
    example=STRAIGHT,
    starter=STARTER,
    checks=[
        shown(msg("It reaches the goal"), ends_in_goal, STRAIGHT),
        shown(msg("It prints a message"), prints_a_message, STRAIGHT),
    ],
    hints=[
        msg("Each `API.moveForward()` moves one cell. Give each one a line of its own."),
        msg('Write `API.moveForward()` three times in all. Then add `print("I made it!")`.'),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg("The mouse got to the goal, but then tried to go further. Count your moves."),
            goes_too_far,
            example=[("print(", "API.moveForward()\nprint(")],
        )
    ],
)
