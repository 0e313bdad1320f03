"""Exploring every cell, by backing up along a stack."""

from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, shown
from engine.lab.course.mishaps import has_crashed
from engine.lab.course.model import Case, Expected, Fault, Stage
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.drive import layouts
from engine.lab.course.steps.drive.island_maze import ISLAND
from engine.lab.course.steps.drive.judging import turns
from engine.lab.course.steps.remember import earlier_work
from engine.lab.course.steps.remember.exploring import new_ways, spins
from engine.maze.model import cell_of
from engine.messages import msg, plural, sentences
from engine.seeded_random import SeededRandom

TEXT = msg("""
When there is no new way, the mouse should back up one cell and look again. That is depth-first
search, and no island can hide from it.

To back up, it needs a trail of its moves. `append` puts an item on the end of a list, and `pop`
takes the last one off. A list that is used like this is called a stack.

    trail = []
    trail.append(0)
    trail.append(1)
    print(trail.pop())  # 1
    if len(trail) > 0:  # its length
        print("not empty yet")

Put the heading of each move to a new cell on `trail`. To back up, pop a heading, and drive one
cell the opposite way. When there is no new way and the trail is empty, `break`.

The mouse must visit every cell, in at most four moves for each, and the program must then end.
""")

LOOP = """\
walls = set()
visited = {(0, 0)}
trail = []
cell = (0, 0)
heading = 0
while True:
    look(walls, cell, heading)
    way = new_way(walls, visited, cell)
    if way is not None:
        heading = face(heading, way)
        API.moveForward()
        cell = beside(cell, heading)
        visited.add(cell)
"""

UNFINISHED = """\
        # Put this move on the trail.
    # Add a choice: back up, if the trail is not empty.
    else:
        break
"""

BACKING_UP = """\
        trail.append(heading)
    elif len(trail) > 0:
        back = (trail.pop() + 2) % 4
        heading = face(heading, back)
        API.moveForward()
        cell = beside(cell, back)
    else:
        break
"""

GIVEN = (
    earlier_work.FACE,
    earlier_work.BESIDE,
    earlier_work.ADD_WALL,
    earlier_work.LOOK,
    earlier_work.NEW_WAY,
)
STARTER = earlier_work.program(*GIVEN, LOOP + UNFINISHED)
ANSWER = earlier_work.program(*GIVEN, LOOP + BACKING_UP)

FORK = """
o---o---o---o
|   |   | G |
o   o   o   o
|           |
o   o---o---o
| S         |
o---o---o---o
"""

MOVES_A_CELL = 4


def case(layout: str) -> Case:
    return Case(Stage.MOUSE, layout, most_steps=1000, seconds=1)


def fresh_case(random: SeededRandom, side: int) -> Case:
    return case(layouts.with_island(random, side))


def judge(attempt: Attempt) -> Fault | None:
    mouse, grid = attempt.mouse, attempt.mouse.grid
    nearest_first = grid.distances([mouse.maze.start])
    if missed := [square for square in nearest_first if square not in mouse.path]:
        message = sentences(
            msg("The program ended with the mouse in cell {cell}.", cell=mouse.cells[-1]),
            plural(
                "It had missed {count} cell, {cell}.",
                "It had missed {count} cells, such as {cell}.",
                len(missed),
                cell=cell_of(grid, missed[0]),
            ),
        )
        return Fault(message, Expected(squares=tuple(missed)))
    moves, most = len(mouse.path) - 1, MOVES_A_CELL * len(grid.squares)
    if moves > most:
        message = plural(
            "The mouse made {count} move. In this maze it may make at most {most}.",
            "The mouse made {count} moves. In this maze it may make at most {most}.",
            moves,
            most=most,
        )
        return Fault(message)
    return None


def never_leaves_its_first_dead_end(attempt: Attempt) -> bool:
    cells = attempt.mouse.cells
    return len(set(cells)) == len(cells) and not new_ways(attempt, cells)


def has_turned_in_its_last_cell(attempt: Attempt) -> bool:
    return any(after.cell == attempt.mouse.cells[-1] for _, after in turns(attempt))


def backs_up_only_in_its_head(attempt: Attempt) -> bool:
    is_lost = attempt.mouse.overlay.has_wrong_wall or has_turned_in_its_last_cell(attempt)
    return never_leaves_its_first_dead_end(attempt) and is_lost


def does_not_turn_round(attempt: Attempt) -> bool:
    return never_leaves_its_first_dead_end(attempt) and has_crashed(attempt)


def backs_past_a_new_way(attempt: Attempt) -> bool:
    cells = attempt.mouse.cells
    return any(
        cells[n] in cells[:n] and cells[n + 1] in cells[:n] and new_ways(attempt, cells[: n + 1])
        for n in range(min(len(cells) - 1, 2 * len(attempt.mouse.grid.squares)))
    )


def goes_to_and_fro(attempt: Attempt) -> bool:
    last = attempt.mouse.path[-12:]
    return len(last) == 12 and len(set(last)) == 2


STEP = CourseStep(
    name="depth-first",
    title=msg("Depth first"),
    text=TEXT,
    example=case(ISLAND),
    starter=STARTER,
    gives_away=["which-way", "where-am-i", "wall-map", "new-cells"],
    checks=[
        shown(msg("Dead ends"), judge, case(FORK)),
        shown(msg("The island"), judge, case(ISLAND)),
        fresh(msg("New islands"), judge, fresh_case, sizes=[3, 5]),
    ],
    hints=[
        msg(
            "After a move to a new cell, `trail.append(heading)`. Moves back do not go on the "
            "trail."
        ),
        msg(
            "Above the `else`, add `elif len(trail) > 0:`. The way back is `(trail.pop() + 2) % 4`."
        ),
        msg(
            "Backing up is a move like any other: `face` that way, move forward, and update `cell` "
            "with `beside`."
        ),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg(
                "`face` turns for ever if it is given anything but 0, 1, 2 or 3. "
                "Does the way back wrap round with `% 4`?"
            ),
            spins,
            example=[("(trail.pop() + 2) % 4", "trail.pop() + 2")],
        ),
        Mistake(
            msg(
                "The program backs up, but the mouse stays in the dead end. "
                "It has to be turned and driven back too."
            ),
            backs_up_only_in_its_head,
            example=[("face(heading, back)\n        API.moveForward()", "heading")],
        ),
        Mistake(
            msg(
                "The mouse drove on into the dead end's wall. The trail has the way that it came "
                "in, so the way back is the opposite of that."
            ),
            does_not_turn_round,
            example=[("(trail.pop() + 2) % 4", "trail.pop()")],
        ),
        Mistake(
            msg(
                "The mouse goes to and fro between two cells. Each move back should take a heading "
                "off the trail, and put none on."
            ),
            goes_to_and_fro,
            example=[("beside(cell, back)", "beside(cell, back)\n        trail.append(back)")],
        ),
        Mistake(
            msg(
                "The mouse backed straight past a way that it had not tried. "
                "After each cell back, update both `heading` and `cell`, and look for a new way."
            ),
            backs_past_a_new_way,
            example=[("        cell = beside(cell, back)\n", "")],
        ),
    ],
)
