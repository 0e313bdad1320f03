"""Breadth-first search: the fewest steps from the start to every cell."""

from collections import Counter

from engine.grid import Square
from engine.lab.course import mazes
from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, shown
from engine.lab.course.model import Case, Expected, Fault
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.search import common
from engine.maze.library import maze_from
from engine.maze.model import Maze
from engine.maze.mouse.simulator import Ending
from engine.messages import msg, plural
from engine.seeded_random import SeededRandom

TEXT = msg("""
Water poured in at the start reaches every near cell before any far one. A queue does the same,
since the first to join it is the first to leave. Python's is called `deque` (say "deck"):

    queue = deque(["a"])
    queue.append("b")
    while queue:  # until it is empty
        print(queue.popleft())  # a, b

To expand a cell is to ask for its neighbours. Take a cell from the queue and expand it. Each
neighbour with no number yet gets one more than the cell has, and joins the queue.

Finish `distances`, which returns the fewest steps to each cell that can be reached. Expand no cell
twice. As it runs, the cells in your queue are yellow.
""")

STARTER = """\
from collections import deque


def distances(maze):
    steps = {maze.start: 0}
    queue = deque([maze.start])
    # While the queue has cells, take one and expand it.
    return steps
"""

ANSWER = """\
from collections import deque


def distances(maze):
    steps = {maze.start: 0}
    queue = deque([maze.start])
    while queue:
        cell = queue.popleft()
        for near in maze.neighbours(cell):
            if near not in steps:
                steps[near] = steps[cell] + 1
                queue.append(near)
    return steps
"""

CORRIDOR = """
o---o---o---o---o---o
| S               G |
o---o---o---o---o---o
"""

LOOP = """
o---o---o---o---o
|             G |
o   o---o   o---o
|   |       |   |
o   o---o   o   o
| S             |
o---o---o---o---o
"""


def case(maze: Maze) -> Case:
    return common.search_case(maze, "distances(maze)")


def fresh_case(random: SeededRandom, side: int) -> Case:
    return case(mazes.with_ends_anywhere(random, side))


LARGE = case(mazes.with_loops(SeededRandom(3), 9))


def expanded_again(attempt: Attempt) -> list[Square]:
    return [square for square, times in Counter(attempt.search.expanded).items() if times > 1]


def judge(attempt: Attempt) -> Fault | None:
    world = attempt.search
    steps = world.grid.distances([world.maze.start])
    if fault := common.numbers_fault(world.grid, attempt.value, steps):
        return fault
    if again := expanded_again(attempt):
        cell, times = world.place_name(again[0]), world.expanded.count(again[0])
        message = plural(
            "The numbers are right, but you expanded {cell} {count} time. Once is enough.",
            "The numbers are right, but you expanded {cell} {count} times. Once is enough.",
            times,
            cell=cell,
        )
        return Fault(message, Expected(squares=tuple(again)))
    return None


def never_marks(attempt: Attempt) -> bool:
    return attempt.end.ending is Ending.STEP_LIMIT and len(expanded_again(attempt)) > 1


def marks_too_late(attempt: Attempt) -> bool:
    """The first cell to be expanded twice is then one that two nearer cells lead to."""
    grid, again = attempt.search.grid, expanded_again(attempt)
    steps = grid.distances([attempt.search.maze.start])
    if not again or again[0] not in steps:
        return False
    return sum(steps[beyond] < steps[again[0]] for _, beyond in grid.exits(again[0])) > 1


def stops_after_the_start(attempt: Attempt) -> bool:
    return attempt.end.ending is Ending.FINISHED and len(attempt.search.expanded) == 1


STEP = CourseStep(
    name="breadth-first",
    title=msg("Breadth first"),
    text=TEXT,
    example=LARGE,
    starter=STARTER,
    checks=[
        shown(msg("A corridor"), judge, case(maze_from(CORRIDOR))),
        shown(msg("Mazes with loops"), judge, case(maze_from(LOOP)), LARGE),
        fresh(msg("New mazes"), judge, fresh_case, sizes=[3, 5, 10]),
    ],
    hints=[
        msg("Begin with `while queue:`, and inside it `cell = queue.popleft()`."),
        msg("Loop over `maze.neighbours(cell)`. A neighbour is new if it is `not in steps`."),
        msg(
            "For a new neighbour, set `steps[near] = steps[cell] + 1`, and append it to the queue."
        ),
    ],
    answer=ANSWER,
    mistakes=[
        common.STACK,
        Mistake(
            msg(
                "The same cells join the queue again and again, so it never empties. "
                "Which neighbours should be left out?"
            ),
            never_marks,
            example=[("if near not in steps:", "if True:")],
        ),
        Mistake(
            msg(
                "A cell joined the queue twice, from two sides, because it was marked too late. "
                "Do you mark it as seen when it joins the queue, or only when it leaves?"
            ),
            marks_too_late,
            example=[
                ("    while queue:", "    seen = set()\n    while queue:"),
                ("popleft()", "popleft()\n        seen.add(cell)"),
                ("not in steps", "not in seen"),
            ],
        ),
        Mistake(
            msg(
                "Only the start was expanded. Does each new neighbour join the queue, "
                "and does `return` wait until the loop is over?"
            ),
            stops_after_the_start,
            example=[("                queue.append(near)\n", "")],
        ),
    ],
)
