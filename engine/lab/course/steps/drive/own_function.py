"""Writing a function, with a parameter and a result."""

from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, shown
from engine.lab.course.model import Case, Expected, Fault, Stage
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.drive.judging import FROM_THE_START, has_finished, squares_of
from engine.lab.course.steps.drive.layouts import corridor
from engine.lab.course.values import arguments_in, as_code, call_in
from engine.messages import msg, plural
from engine.seeded_random import SeededRandom

TEXT = msg("""
You can make functions of your own, with `def`:

    def spin(times):
        for n in range(times):
            API.turnRight()
        return times * 90

    degrees = spin(2)

The indented lines wait until the function is called. `times` is a parameter: a variable that gets
its value from the call, here 2. `return` ends the function and hands a value back, so `degrees`
becomes 180, since `*` multiplies.

Finish `dash(most)`. It moves the mouse forward `most` cells, but stops early if it meets a wall.
It returns the number of cells that it moved. Count each with `moved = moved + 1`.

From now on, when a step asks for a function, the checks call it for you. The first one here calls
`dash(3)`.
""")

STARTER = """\
import API


def dash(most):
    moved = 0
    # Move, and add 1 to moved for each cell.
    return moved
"""

ANSWER = """\
import API


def dash(most):
    moved = 0
    for n in range(most):
        if not API.wallFront():
            API.moveForward()
            moved = moved + 1
    return moved
"""


def case(most: int, room: int) -> Case:
    layout, call = corridor("N" * room), f"{FROM_THE_START}dash({most})"
    return Case(Stage.MOUSE, layout, call, most_steps=200, seconds=0.3)


def fresh_case(random: SeededRandom, size: int) -> Case:
    return case(2 + random.below(size), 2 + random.below(size))


def cells_wanted(attempt: Attempt) -> int:
    most: int = arguments_in(attempt)[0]
    return min(most, attempt.mouse.grid.height - 1)


def cells_moved(attempt: Attempt) -> int:
    return attempt.mouse.cells[-1][1]


def judge(attempt: Attempt) -> Fault | None:
    call, wanted, moved = call_in(attempt), cells_wanted(attempt), cells_moved(attempt)
    expected = Expected(squares=squares_of(attempt, (0, wanted)))
    if moved != wanted:
        message = plural(
            "`{call}` should move {count} cell here, but it moved {moved}.",
            "`{call}` should move {count} cells here, but it moved {moved}.",
            wanted,
            call=call,
            moved=moved,
        )
        return Fault(message, expected)
    if attempt.value != wanted:
        message = msg(
            "`{call}` should return {wanted} here, but it returned {given}.",
            call=call,
            wanted=wanted,
            given=as_code(attempt.value),
        )
        return Fault(message, expected)
    return None


def returns_nothing(attempt: Attempt) -> bool:
    is_there = cells_moved(attempt) == cells_wanted(attempt)
    return has_finished(attempt) and is_there and attempt.value is None


def returns_too_soon(attempt: Attempt) -> bool:
    return cells_moved(attempt) == attempt.value == 1 < cells_wanted(attempt)


def ignores_its_parameter(attempt: Attempt) -> bool:
    return cells_wanted(attempt) < cells_moved(attempt) == attempt.mouse.grid.height - 1


def miscounts(attempt: Attempt) -> bool:
    is_there = cells_moved(attempt) == cells_wanted(attempt)
    return is_there and isinstance(attempt.value, int)


STEP = CourseStep(
    name="own-function",
    title=msg("A function of your own"),
    text=TEXT,
    example=case(3, 5),
    starter=STARTER,
    checks=[
        shown(msg("A clear run"), judge, case(3, 5), case(0, 2)),
        shown(msg("A wall in the way"), judge, case(5, 2)),
        fresh(msg("New corridors"), judge, fresh_case, sizes=[4, 7, 9]),
    ],
    hints=[
        msg(
            "Repeat `most` times with a `for` loop. Each time, move only if there is no wall in "
            "front."
        ),
        msg("`moved = moved + 1` counts a cell. Indent it as far as the move."),
        msg(
            "Under `for n in range(most):` put `if not API.wallFront():`, and under that the move "
            "and the count. Leave `return moved` where it is."
        ),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "The mouse went the right distance, but nothing was handed back. "
                "`print` only shows a value. It takes `return` to give it to the caller."
            ),
            returns_nothing,
            example=[("return moved", "print(moved)")],
        ),
        Mistake(
            msg(
                "The function ended after one cell. `return` ends it at once, so it belongs "
                "after the loop. Is the move inside a loop, and the `return` outside?"
            ),
            returns_too_soon,
            example=[("    return moved", "        return moved")],
        ),
        Mistake(
            msg("The mouse ran on to the wall, which was too far. Does `most` limit your loop?"),
            ignores_its_parameter,
            example=[("for n in range(most):", "while not API.wallFront():")],
        ),
        Mistake(
            msg(
                "The mouse went the right distance, but the count is wrong. "
                "Does `moved` go up by 1 for each move, and only then? Is it what you return?"
            ),
            miscounts,
            example=[("            moved = moved + 1", "        moved = moved + 1")],
        ),
    ],
)
