"""Keeping track of the mouse's cell, with tuples and a list."""

from engine.lab.course import mazes
from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, shown
from engine.lab.course.model import Case, Expected, Fault, Stage
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.drive import layouts
from engine.lab.course.steps.drive.judging import FROM_THE_START, squares_of
from engine.lab.course.steps.remember import earlier_work
from engine.lab.course.values import arguments_in, as_code, call_in, pair_in
from engine.lab.course.worlds.maze import Cell
from engine.messages import msg
from engine.seeded_random import SeededRandom

TEXT = msg("""
A cell is `(x, y)`: how far across and how far up it is, from (0, 0) at the bottom left. Values
in round brackets make a tuple, which you can take apart again:

    cell = (2, 5)
    x, y = cell  # x is 2, y is 5

Square brackets make a list. `for` can go through its items, or you can pick one by its place,
counting from 0:

    names = ["north", "east"]
    print(names[1])  # east

The list `STEPS` has a tuple for each heading, which says how a move changes x and y. So
`STEPS[1]` is `(1, 0)`: east adds 1 to x, and 0 to y.

Finish `beside(cell, heading)`, which returns the next cell in that direction, without moving the
mouse. So `beside((2, 5), 1)` is `(3, 5)`. Then use it in `drive`, which follows a list of
headings, to keep `cell` up to date.
""")

DRIVE = """\
def drive(ways):
    cell = (0, 0)
    heading = 0
    for way in ways:
        heading = face(heading, way)
        API.moveForward()
        {}
        print("I am in", cell)
    return cell
"""

UNFINISHED_BESIDE = """\
def beside(cell, heading):
    x, y = cell
    # Return the next cell that way, not this one.
    return (x, y)
"""

STARTER = earlier_work.program(
    earlier_work.FACE, UNFINISHED_BESIDE, DRIVE.format("# The mouse has moved, so change cell.")
)
ANSWER = earlier_work.program(
    earlier_work.FACE, earlier_work.BESIDE, DRIVE.format("cell = beside(cell, heading)")
)

FIELD = """
o---o---o---o---o---o
|                 G |
o   o   o   o   o   o
|                   |
o   o   o   o   o   o
|                   |
o   o   o   o   o   o
| S                 |
o---o---o---o---o---o
"""


def next_cell(cell: Cell, heading: int) -> Case:
    return Case(Stage.MOUSE, FIELD, f"beside({cell}, {heading})", most_steps=100, seconds=0.3)


def trip(layout: str, ways: list[int]) -> Case:
    return Case(Stage.MOUSE, layout, f"{FROM_THE_START}drive({ways})", most_steps=800, seconds=0.5)


def fresh_trip(random: SeededRandom, side: int) -> Case:
    maze = mazes.without_loops(random, side)
    ways = [int(way) for way in layouts.shortest_way(maze)]
    return trip(mazes.code_of(maze), ways[: len(ways) - random.below(side)])


def is_a_trip(attempt: Attempt) -> bool:
    return call_in(attempt).startswith("drive")


def wanted(attempt: Attempt) -> Cell:
    if is_a_trip(attempt):
        return layouts.cells_along(*arguments_in(attempt))[-1]
    return layouts.beside(*arguments_in(attempt))


def judge(attempt: Attempt) -> Fault | None:
    cell, expected = wanted(attempt), Expected(squares=squares_of(attempt, wanted(attempt)))
    call = "drive" if is_a_trip(attempt) else call_in(attempt)
    if attempt.value != cell:  # A list will not do, since later steps put cells in sets.
        message = msg(
            "`{call}` should return {wanted} here, but it returned {given}.",
            call=call,
            wanted=as_code(cell),
            given=as_code(attempt.value),
        )
        return Fault(message, expected)
    if is_a_trip(attempt) and attempt.mouse.cells[-1] != cell:
        message = msg(
            "The mouse should end in cell {wanted}, but it is in {cell}.",
            wanted=cell,
            cell=attempt.mouse.cells[-1],
        )
        return Fault(message, expected)
    return None


def exchanges_x_and_y(attempt: Attempt) -> bool:
    if is_a_trip(attempt):
        return False
    (x, y), heading = arguments_in(attempt)
    across, up = layouts.STEPS[heading]
    exchanged = (y + up, x + across), (x + up, y + across), (y + across, x + up)
    return pair_in(attempt.value) in exchanged


def returns_a_list(attempt: Attempt) -> bool:
    return attempt.value == list(wanted(attempt))


def drops_the_new_cell(attempt: Attempt) -> bool:
    return is_a_trip(attempt) and attempt.value == (0, 0)


def joins_the_tuples(attempt: Attempt) -> bool:
    return isinstance(attempt.value, tuple) and len(attempt.value) == 4


STEP = CourseStep(
    name="where-am-i",
    title=msg("Where am I?"),
    text=TEXT,
    example=trip(FIELD, [0, 0, 1, 1, 2, 1]),
    starter=STARTER,
    gives_away=["which-way"],
    checks=[
        shown(msg("The next cell"), judge, *(next_cell((3, 1), heading) for heading in range(4))),
        shown(msg("A short trip"), judge, trip(FIELD, [0, 0, 1, 1, 2, 1])),
        fresh(msg("New trips"), judge, fresh_trip, sizes=[3, 5]),
    ],
    hints=[
        msg(
            "`STEPS[heading]` is a tuple too, so you can take it apart: "
            "`across, up = STEPS[heading]`."
        ),
        msg("The next cell is `(x + across, y + up)`."),
        msg("In `drive`, store what `beside` returns: `cell = beside(cell, heading)`."),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "x and y are exchanged. x comes first and grows to the east, and y grows to the "
                "north."
            ),
            exchanges_x_and_y,
            example=[("across, up = ", "up, across = ")],
        ),
        Mistake(
            msg("The numbers are right, but square brackets make a list. A cell is a tuple."),
            returns_a_list,
            example=[("return (x + across, y + up)", "return [x + across, y + up]")],
        ),
        Mistake(
            msg(
                "`cell` never changes in `drive`. `beside` only returns the next cell, "
                "so its answer must be stored with `=`."
            ),
            drops_the_new_cell,
            example=[("cell = beside(", "beside(")],
        ),
        Mistake(
            msg(
                "`+` joins two tuples end to end. Take each apart, and add their numbers one by "
                "one."
            ),
            joins_the_tuples,
            example=[("(x + across, y + up)", "cell + STEPS[heading]")],
        ),
    ],
)
