"""Keeping track of the way that the mouse faces."""

from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, shown
from engine.lab.course.model import Case, Fault, Stage
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.drive.judging import (
    COMPASS,
    FROM_THE_START,
    has_finished,
    went_on_and_on,
)
from engine.lab.course.steps.remember.earlier_work import FACE
from engine.lab.course.values import arguments_in, as_code, call_in
from engine.messages import msg
from engine.seeded_random import SeededRandom

TEXT = msg("""
To beat the island, the mouse needs a memory. It has no compass, so first it must remember which
way it faces. We call that its heading: 0 is north, 1 is east, 2 is south and 3 is west.

A right turn adds 1, except that after 3 comes 0 again. `%` gives the remainder of a division,
which does just that:

    print((2 + 1) % 4)  # 3
    print((3 + 1) % 4)  # 0

To compare two numbers, `==` asks whether they are equal, and `!=` whether they differ. `<`
means less than, and `>` more than.

Finish `face(heading, wanted)`. The mouse is facing `heading`. Turn it on the spot until it faces
`wanted`, and return its new heading. The checks call it with many pairs of headings.
""")

STARTER = """\
import API


def face(heading, wanted):
    # Turn the mouse, and keep heading up to date.
    return heading
"""

ANSWER = f"import API\n\n\n{FACE}"

ROOM = """
o---o---o---o
|         G |
o   o   o   o
|     S     |
o   o   o   o
|           |
o---o---o---o
"""


def case(heading: int, wanted: int) -> Case:
    call = FROM_THE_START + "API.turnRight()\n" * heading + f"face({heading}, {wanted})"
    return Case(Stage.MOUSE, ROOM, call, most_steps=100, seconds=0.3)


def fresh_case(random: SeededRandom, quarters: int) -> Case:
    heading = random.below(4)
    return case(heading, (heading + quarters) % 4)


def facing(attempt: Attempt) -> int:
    return attempt.mouse.stances[-1].heading


def judge(attempt: Attempt) -> Fault | None:
    call, (_, wanted) = call_in(attempt), arguments_in(attempt)
    if len({stance.cell for stance in attempt.mouse.stances}) > 1:
        return Fault(msg("`{call}` should only turn the mouse, but it moved it too.", call=call))
    if facing(attempt) != wanted:
        message = msg(
            "After `{call}` the mouse should face {wanted}, but it faces {way}.",
            call=call,
            wanted=COMPASS[wanted],
            way=COMPASS[facing(attempt)],
        )
        return Fault(message)
    if attempt.value != wanted:
        message = msg(
            "`{call}` should return {wanted}, but it returned {given}.",
            call=call,
            wanted=wanted,
            given=as_code(attempt.value),
        )
        return Fault(message)
    return None


def does_not_wrap(attempt: Attempt) -> bool:
    (heading, wanted), value = arguments_in(attempt), attempt.value
    is_out_of_range = isinstance(value, int) and value != wanted and value % 4 == wanted
    return is_out_of_range or (went_on_and_on(attempt) and wanted < heading)


def forgets_to_count(attempt: Attempt) -> bool:
    heading, wanted = arguments_in(attempt)
    is_stale = facing(attempt) == wanted != heading == attempt.value
    return is_stale or (went_on_and_on(attempt) and wanted > heading)


def turns_the_other_way(attempt: Attempt) -> bool:
    heading, wanted = arguments_in(attempt)
    return has_finished(attempt) and wanted != facing(attempt) == (2 * heading - wanted) % 4


def turns_only_once(attempt: Attempt) -> bool:
    heading, wanted = arguments_in(attempt)
    return has_finished(attempt) and wanted != facing(attempt) == (heading + 1) % 4


def turns_only_in_its_head(attempt: Attempt) -> bool:
    heading, wanted = arguments_in(attempt)
    return bool(facing(attempt) == heading != wanted == attempt.value)


STEP = CourseStep(
    name="which-way",
    title=msg("Which way am I facing?"),
    text=TEXT,
    example=case(0, 2),
    starter=STARTER,
    checks=[
        shown(msg("From north"), judge, case(0, 1), case(0, 2), case(0, 3)),
        shown(msg("Round past north"), judge, case(3, 0), case(2, 1)),
        fresh(msg("Any two headings"), judge, fresh_case, sizes=[0, 1, 2, 3]),
    ],
    hints=[
        msg(
            "Right turns alone will do. Keep turning while the heading is not the one that is "
            "wanted."
        ),
        msg("Under `while heading != wanted:`, turn the mouse and change `heading` to match."),
        msg("After a right turn, `heading = (heading + 1) % 4`."),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "The heading never wraps round. After 3 it must go back to 0, and not on to 4. "
                "Mind the brackets, since `%` is worked out before `+`."
            ),
            does_not_wrap,
            example=[("(heading + 1) % 4", "heading + 1")],
        ),
        Mistake(
            msg(
                "The mouse turns, but `heading` does not keep up. Change it after every turn, "
                "and keep it between 0 and 3."
            ),
            forgets_to_count,
            example=[("        heading = (heading + 1) % 4\n", "")],
        ),
        Mistake(
            msg("Left and right are exchanged. Headings count clockwise, so a right turn adds 1."),
            turns_the_other_way,
            example=[("turnRight", "turnLeft")],
        ),
        Mistake(
            msg(
                "The mouse made one turn and stopped. An `if` asks once, but a `while` asks again. "
                "Is `return` outside the loop?"
            ),
            turns_only_once,
            example=[("while", "if")],
        ),
        Mistake(
            msg(
                "The number is right, but changing `heading` does not turn the mouse. "
                "That takes `API.turnRight()`."
            ),
            turns_only_in_its_head,
            example=[("        API.turnRight()\n", "")],
        ),
    ],
)
