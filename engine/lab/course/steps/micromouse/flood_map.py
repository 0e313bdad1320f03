"""A flood from several targets at once, over a map that is only partly known."""

import ast
from collections.abc import Sequence

from engine.grid import DIRECTIONS, Grid, Square
from engine.lab.course import mazes
from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, shown
from engine.lab.course.model import Case, Fault, Stage
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.micromouse import earlier_work, trips
from engine.lab.course.steps.search import common
from engine.maze.library import maze_from
from engine.maze.model import Maze, cell_of, square_of
from engine.maze.mouse.simulator import Ending
from engine.messages import msg
from engine.seeded_random import SeededRandom

TEXT = msg("""
In a Micromouse contest, the mouse must find the centre of a maze that it has never seen. The trick
is to hope: treat each side as open until you have seen a wall there. The faint walls on the maze
have not been seen yet.

A flood is breadth first, but it starts from the targets. They all get 0, and they all begin in the
queue. Each number then says how far there is to go, at best.

Finish `flood`, which returns a dictionary of those numbers. There is no `maze` to ask now. Water
goes from `cell` to `beside(cell, heading)` if that is in the set `cells`, and `(cell, heading)` is
not in `walls`. Try all four headings from each cell.
""")

STARTER = f"""\
from collections import deque

{earlier_work.GEOMETRY}

def flood(walls, targets, cells):
    steps = {{}}
    # Give each target the number 0.
    queue = deque(targets)
    # Search breadth first, trying all four headings.
    return steps
"""

ANSWER = f"from collections import deque\n\n{earlier_work.GEOMETRY}\n\n{earlier_work.FLOOD}"

CALL = """\
import API
walls = {walls}
for (x, y), heading in walls:
    API.setWall(x, y, "nesw"[heading])
targets = {targets}
cells = {cells}
flood(set(walls), targets, set(cells))"""

SMALL = """
o---o---o---o---o
|             G |
o   o---o---o   o
|   |       |   |
o   o---o   o   o
| S             |
o---o---o---o---o
"""

TWO_TARGETS = """
o---o---o---o---o
|     G |       |
o   o---o   o   o
|           | G |
o   o---o---o   o
| S             |
o---o---o---o---o
"""


def case(maze: Maze, visited: Sequence[Square], cells: Sequence[Square]) -> Case:
    """The map has the walls that can be seen from `visited`."""
    grid, walls = maze.grid, set[tuple[tuple[int, int], int]]()
    for square in visited:
        x, y = cell_of(grid, square)
        for side, (dx, dy) in zip(DIRECTIONS, [(0, 1), (1, 0), (0, -1), (-1, 0)], strict=True):
            if grid.is_walled(square, side):
                walls |= {((x, y), side.value), ((x + dx, y + dy), side.opposite.value)}
    call = CALL.format(
        walls=sorted(walls),
        targets=sorted(cell_of(grid, goal) for goal in maze.goals),
        cells=[cell_of(grid, square) for square in cells],
    )
    return Case(Stage.MOUSE, mazes.code_of(maze), call, seconds=0.2)


def whole_map(layout: str) -> Case:
    maze = maze_from(layout)
    return case(maze, maze.grid.squares, maze.grid.squares)


def half_explored(maze: Maze) -> Case:
    nearest_first = list(maze.grid.distances([maze.start]))
    return case(maze, nearest_first[: len(nearest_first) // 2], maze.grid.squares)


def fresh_case(random: SeededRandom, side: int) -> Case:
    return half_explored(trips.to_the_centre(random, side))


def top_rows_only(layout: str) -> Case:
    maze = maze_from(layout)
    return case(maze, maze.grid.squares, maze.grid.squares[: -maze.grid.width])


LARGE = half_explored(maze_from("m1-aqbdrbw3sheckrjce2gyizgkd2kk2kczkaalzxav"))


def given(attempt: Attempt, name: str) -> str:
    """The text of the value that the case's call gives to a name."""
    return attempt.case.call.partition(f"\n{name} = ")[2].partition("\n")[0]


def known_map(attempt: Attempt) -> Grid:
    grid = attempt.mouse.grid
    walls = [
        (square_of(grid, x, y), DIRECTIONS[heading])
        for (x, y), heading in ast.literal_eval(given(attempt, "walls"))
        if grid.contains(y, x)
    ]
    return Grid.build(grid.width, grid.height, walls)


def allowed(attempt: Attempt) -> set[Square]:
    return set(common.squares_in(attempt.mouse.grid, ast.literal_eval(given(attempt, "cells"))))


def judge(attempt: Attempt) -> Fault | None:
    right = known_map(attempt).distances(sorted(attempt.mouse.maze.goals), allowed(attempt))
    return common.numbers_fault(attempt.mouse.grid, attempt.value, right)


def floods_from_one_target(attempt: Attempt) -> bool:
    """The others may have their 0, but no water spreads from them."""
    maze, value = attempt.mouse.maze, attempt.value
    if len(maze.goals) < 2 or not isinstance(value, dict):
        return False
    for goal in maze.goals:
        for cells in (allowed(attempt), (allowed(attempt) - maze.goals) | {goal}):
            numbers = common.by_cell(maze.grid, known_map(attempt).distances([goal], cells))
            if len(numbers) > 1 and all(value.get(cell) == n for cell, n in numbers.items()):
                return True
    return False


def ignores_cells(attempt: Attempt) -> bool:
    maze = attempt.mouse.maze
    everywhere = known_map(attempt).distances(maze.goals)
    return attempt.value == common.by_cell(maze.grid, everywhere)


def ignores_walls(attempt: Attempt) -> bool:
    maze = attempt.mouse.maze
    bare = trips.map_from(maze.grid, visited=())
    return attempt.value == common.by_cell(bare, bare.distances(maze.goals, allowed(attempt)))


def never_ends(attempt: Attempt) -> bool:
    return attempt.end.ending is Ending.TIME_LIMIT


STEP = CourseStep(
    name="flood-map",
    title=msg("Flood the map"),
    text=TEXT,
    example=LARGE,
    starter=STARTER,
    gives_away=["where-am-i"],
    checks=[
        shown(msg("A whole map"), judge, whole_map(SMALL)),
        shown(msg("Two targets"), judge, whole_map(TWO_TARGETS)),
        shown(msg("Only some cells"), judge, top_rows_only(SMALL)),
        shown(msg("Half a map"), judge, LARGE),
        fresh(msg("New maps"), judge, fresh_case, sizes=[3, 5, 8]),
    ],
    hints=[
        msg("Begin with `for target in targets:` and `steps[target] = 0`."),
        msg(
            "The loop is that of breadth first. In place of `maze.neighbours`, use "
            "`for heading in range(4):` and `near = beside(cell, heading)`."
        ),
        msg(
            "`near` gets a number if it is `in cells`, it is `not in steps`, and "
            "`(cell, heading) not in walls`."
        ),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "The water runs through walls that are on the map. Each wall in `walls` is a cell "
                "and a heading together: `(cell, heading)`."
            ),
            ignores_walls,
            example=[("(cell, heading) not in walls", "near not in walls")],
        ),
        Mistake(
            msg("The water spreads from only one target. Do they all begin in the queue?"),
            floods_from_one_target,
            example=[("deque(targets)", "deque([target])")],
        ),
        Mistake(
            msg(
                "The water has gone outside `cells`. Where no wall is known, only that test keeps "
                "it from running off the maze for ever."
            ),
            ignores_cells,
            example=[("near in cells and ", "")],
        ),
        Mistake(
            msg(
                "The queue may never empty. A cell should join it only if it is in `cells`, "
                "and has no number yet."
            ),
            never_ends,
            example=[(" and near not in steps", "")],
        ),
    ],
)
