"""A first dictionary: the cells within two steps of the start."""

from engine.lab.course import mazes
from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, shown
from engine.lab.course.model import Case, Fault
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.search import common
from engine.maze.library import maze_from
from engine.maze.model import Maze, cell_of
from engine.messages import msg
from engine.seeded_random import SeededRandom

TEXT = msg("""
Now you are given the whole `maze`, and can plan without driving. `maze.start` is a cell.
`maze.neighbours(cell)` lists the cells that are one step from it, with no wall between.

A dictionary keeps a value for each key:

    steps = {(0, 0): 0}
    steps[(0, 1)] = 1     # add a key
    print(steps[(0, 1)])  # 1
    if (5, 5) not in steps:
        print("no number yet")

Finish `near_cells`. It returns a dictionary with 0 for the start, 1 for its neighbours, and 2 for
the cells that are two steps away. The checks call it for you, and each number that you store
appears on the maze.
""")

STARTER = """\
def near_cells(maze):
    steps = {maze.start: 0}
    for near in maze.neighbours(maze.start):
        # Give near the number 1.
        # Then give its own neighbours the number 2.
        print(near)
    return steps
"""

ANSWER = """\
def near_cells(maze):
    steps = {maze.start: 0}
    for near in maze.neighbours(maze.start):
        steps[near] = 1
        for far in maze.neighbours(near):
            if far not in steps:
                steps[far] = 2
    return steps
"""

CORRIDOR = """
o---o---o---o---o
| S           G |
o---o---o---o---o
"""

CROSSROADS = """
o---o---o---o---o---o---o
|       |             G |
o   o---o   o---o---o   o
|   |           |       |
o   o   o   o---o   o---o
|         S             |
o---o---o   o   o---o   o
|           |       |   |
o   o---o   o---o   o   o
|       |           |   |
o---o---o---o---o---o---o
"""


def case(maze: Maze) -> Case:
    return common.search_case(maze, "near_cells(maze)")


def fresh_case(random: SeededRandom, side: int) -> Case:
    return case(mazes.with_ends_anywhere(random, side))


def judge(attempt: Attempt) -> Fault | None:
    maze = attempt.search.maze
    near = {square: n for square, n in maze.grid.distances([maze.start]).items() if n <= 2}
    return common.numbers_fault(maze.grid, attempt.value, near)


def numbers_the_start_again(attempt: Attempt) -> bool:
    maze, given = attempt.search.maze, attempt.value
    return isinstance(given, dict) and given.get(cell_of(maze.grid, maze.start)) == 2


def returns_inside_the_loop(attempt: Attempt) -> bool:
    maze, given = attempt.search.maze, attempt.value
    ring = [cell_of(maze.grid, square) for _, square in maze.grid.exits(maze.start)]
    return isinstance(given, dict) and len(ring) > 1 and [c for c in ring if c in given] == ring[:1]


STEP = CourseStep(
    name="near-cells",
    title=msg("Numbers on cells"),
    text=TEXT,
    example=case(maze_from(CROSSROADS)),
    starter=STARTER,
    checks=[
        shown(msg("A corridor"), judge, case(maze_from(CORRIDOR))),
        shown(msg("A crossroads"), judge, case(maze_from(CROSSROADS))),
        fresh(msg("New mazes"), judge, fresh_case, sizes=[3, 5, 7]),
    ],
    hints=[
        msg("`steps[near] = 1` gives the cell `near` its number."),
        msg("Put a second loop inside the first: `for far in maze.neighbours(near):`."),
        msg("Give `far` the number 2 only `if far not in steps`."),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "The start is a neighbour of its own neighbours, so its 0 was written over. "
                "How can you tell that a cell has a number already?"
            ),
            numbers_the_start_again,
            example=[("if far not in steps:", "if True:")],
        ),
        Mistake(
            msg("Only the first neighbour has a number. Is your `return` inside the loop?"),
            returns_inside_the_loop,
            example=[("    return steps", "        return steps")],
        ),
    ],
)
