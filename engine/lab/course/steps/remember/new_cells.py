"""Remembering the cells that have been visited, so as never to go round in circles."""

from engine.lab.course import mazes
from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, shown
from engine.lab.course.mishaps import has_crashed
from engine.lab.course.model import Case, Expected, Fault, Stage
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.drive.judging import COMPASS, has_finished, squares_of
from engine.lab.course.steps.drive.layouts import beside
from engine.lab.course.steps.remember import earlier_work
from engine.lab.course.steps.remember.exploring import new_ways, spins
from engine.messages import msg
from engine.seeded_random import SeededRandom

TEXT = msg("""
The wall follower went in circles because it never knew that it had been there before. A set of
visited cells cures that.

    visited = {(0, 0), (0, 1)}
    print((0, 1) in visited)      # True
    print((5, 5) not in visited)  # True

`and` joins two questions, as in `if x > 0 and y > 0:`. Both must be `True`.

Finish `new_way(walls, visited, cell)`. It returns a heading that leads out of `cell`, through no
wall, to a cell that has not been visited. If there is none, it returns `None`, which is Python's
word for nothing, and `way is None` asks for that. `for side in range(4):` tries each heading.

The loop at the bottom follows new ways until there are none, and then `break` ends it. Make it add
each cell that the mouse enters to `visited`.

The mouse must never enter a cell twice. It need not reach the goal yet.
""")

WANDER = """\
walls = set()
visited = {(0, 0)}
cell = (0, 0)
heading = 0
while True:
    look(walls, cell, heading)
    way = new_way(walls, visited, cell)
    if way is None:
        break
    heading = face(heading, way)
    API.moveForward()
    cell = beside(cell, heading)
    visited.add(cell)
"""

UNFINISHED = """\
def new_way(walls, visited, cell):
    # Try each side, and return the first that will do.
    return None
"""

GIVEN = earlier_work.FACE, earlier_work.BESIDE, earlier_work.ADD_WALL, earlier_work.LOOK
STARTER = earlier_work.program(
    *GIVEN, UNFINISHED, WANDER.replace("visited.add(cell)", "# Remember this cell.")
)
ANSWER = earlier_work.program(*GIVEN, earlier_work.NEW_WAY, WANDER)

RING = """
o---o---o---o
|         G |
o   o---o   o
| S         |
o---o---o---o
"""

SPIRAL = """
o---o---o---o---o
|               |
o   o---o---o   o
|   |     G |   |
o   o   o---o   o
| S             |
o---o---o---o---o
"""


def case(layout: str) -> Case:
    return Case(Stage.MOUSE, layout, most_steps=600, seconds=0.8)


def fresh_case(random: SeededRandom, side: int) -> Case:
    return case(mazes.code_of(mazes.with_loops(random, side)))


def judge(attempt: Attempt) -> Fault | None:
    cells = attempt.mouse.cells
    for count, cell in enumerate(cells):
        if cell in cells[:count]:
            message = msg(
                "The mouse went back into cell {cell}, which it had already visited.", cell=cell
            )
            return Fault(message, Expected(squares=squares_of(attempt, cell)))
    if ways := new_ways(attempt, cells):
        way = ways[0]
        message = msg(
            "The mouse stopped in cell {cell}, but it could have gone {way}, to the new cell "
            "{new}.",
            cell=cells[-1],
            way=COMPASS[way],
            new=beside(cells[-1], way),
        )
        return Fault(message, Expected(squares=squares_of(attempt, beside(cells[-1], way))))
    return None


def forgets_where_it_has_been(attempt: Attempt) -> bool:
    path = attempt.mouse.path
    return len(set(path)) < len(path)


def tries_only_north(attempt: Attempt) -> bool:
    cells = attempt.mouse.cells
    return has_finished(attempt) and len(cells) > 1 and all(x == 0 for x, _ in cells)


STEP = CourseStep(
    name="new-cells",
    title=msg("Somewhere new"),
    text=TEXT,
    example=case(SPIRAL),
    starter=STARTER,
    gives_away=["which-way", "where-am-i", "wall-map"],
    checks=[
        shown(msg("A ring"), judge, case(RING)),
        shown(msg("A spiral"), judge, case(SPIRAL)),
        fresh(msg("New mazes"), judge, fresh_case, sizes=[3, 4, 5]),
    ],
    hints=[
        msg(
            "A side will do if two things are true of it: it has no wall, and the cell beyond is "
            "new."
        ),
        msg(
            "Inside `for side in range(4):`, ask `if (cell, side) not in walls:`. Inside that, ask "
            "whether `beside(cell, side)` is not in `visited`, and if so return `side`."
        ),
        msg("`return None` stays after the loop. The program's last line is `visited.add(cell)`."),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "The mouse returns to cells that it has been in. Is each cell added to `visited`, "
                "and does `new_way` look there for the cell beyond the side?"
            ),
            forgets_where_it_has_been,
            example=[("    visited.add(cell)\n", "")],
        ),
        Mistake(
            msg("`new_way` chose a side that has a wall. The map holds a wall as `(cell, side)`."),
            has_crashed,
            example=[("(cell, side) not in walls", "side not in walls")],
        ),
        Mistake(
            msg(
                "The mouse only ever goes north. `new_way` may return `None` only after it has "
                "tried all four sides. How far is that line indented?"
            ),
            tries_only_north,
            example=[("    return None", "        return None")],
        ),
        Mistake(
            msg(
                "`face` turns for ever if it is given anything but 0, 1, 2 or 3. "
                "`new_way` should return the side, and not the cell beyond it."
            ),
            spins,
            example=[("return side", "return beside(cell, side)")],
        ),
    ],
)
