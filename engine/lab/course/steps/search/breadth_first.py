from engine.lab.course import mazes
from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, shown
from engine.lab.course.model import Case, Expected, Fault, Stage
from engine.lab.course.step import CourseStep, Mistake
from engine.maze.model import cell_of
from engine.seeded_random import SeededRandom

TEXT = """
Water poured in at the start reaches every near cell before any far one. A queue does the same.

Write `distances`, which gives the fewest steps to each cell. Each number that you store appears
on the maze.
"""

STARTER = """\
def distances(maze):
    steps = {maze.start: 0}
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

LOOP = """
o---o---o---o
|         G |
o   o---o   o
| S         |
o---o---o---o
"""


def case(layout: str) -> Case:
    return Case(Stage.MAZE, layout, "distances(maze)")


def fresh_case(random: SeededRandom, side: int) -> Case:
    return case(mazes.code_of(mazes.with_loops(random, side)))


def judge(attempt: Attempt) -> Fault | None:
    maze, given = attempt.search.maze, attempt.value
    if not isinstance(given, dict):
        return Fault("`distances` must return a dictionary.")
    for square, steps in maze.grid.distances([maze.start]).items():
        if given.get(cell := cell_of(maze.grid, square)) != steps:
            message = f"Cell {cell} is {steps} steps away, but you gave {given.get(cell)}."
            return Fault(message, Expected(squares=(square,), numbers=((square, steps),)))
    return None


def goes_far_before_near(attempt: Attempt) -> bool:
    maze = attempt.search.maze
    steps = maze.grid.distances([maze.start])
    order = [steps[square] for square in attempt.search.expanded]
    return order != sorted(order)


STEP = CourseStep(
    name="breadth-first",
    title="Breadth first",
    text=TEXT,
    example=case(LOOP),
    starter=STARTER,
    checks=[
        shown("A maze with a loop", judge, case(LOOP)),
        fresh("New mazes", judge, fresh_case, sizes=[3, 5, 8]),
    ],
    hints=["Keep the cells that are waiting in a `deque`."],
    answer=ANSWER,
    mistakes=[
        Mistake(
            "Far cells were expanded before near ones. Which end of the queue do you take from?",
            goes_far_before_near,
            example=[("popleft()", "pop()")],
        )
    ],
)
