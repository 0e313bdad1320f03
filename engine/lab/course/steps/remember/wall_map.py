"""A map of the walls, as a set that holds both faces of each."""

from itertools import takewhile
from typing import TypeAlias

from engine.grid import DIRECTIONS, Wall
from engine.lab.course import mazes
from engine.lab.course.attempt import Attempt
from engine.lab.course.checks import fresh, shown
from engine.lab.course.model import Case, Expected, Fault, Stage
from engine.lab.course.step import CourseStep, Mistake
from engine.lab.course.steps.drive import layouts
from engine.lab.course.steps.drive.judging import COMPASS, FROM_THE_START, squares_of
from engine.lab.course.steps.remember import earlier_work
from engine.lab.course.values import arguments_in, as_code
from engine.lab.course.worlds.maze import Cell
from engine.maze.library import maze_from
from engine.messages import msg
from engine.seeded_random import SeededRandom

TEXT = msg("""
Now the mouse can make a map. A set is a bag of things, with no repeats:

    walls = set()
    walls.add(((0, 0), 1))
    print(((0, 0), 1) in walls)  # True

We store a wall as `(cell, side)`, where the side is a heading. That one is east of (0, 0). But a
wall has two faces: it is also west of (1, 0). The map needs both.

- Finish `add_wall`, so that it adds both faces to `walls`. It already draws the wall for you to
see, with `API.setWall`, which names a side by one letter of `"nesw"`.
- Finish `look`, so that it records the walls on the right, behind and on the left too.
`API.wallBack()` senses behind.

The checks call `survey`, which drives about and returns your map.
""")

SURVEY = """\
def survey(ways):
    walls = set()
    cell = (0, 0)
    heading = 0
    look(walls, cell, heading)
    for way in ways:
        heading = face(heading, way)
        API.moveForward()
        cell = beside(cell, heading)
        look(walls, cell, heading)
    return walls
"""

UNFINISHED = """\
def add_wall(walls, cell, side):
    x, y = cell
    API.setWall(x, y, "nesw"[side])
    # Add the wall's two faces to walls.


def look(walls, cell, heading):
    if API.wallFront():
        add_wall(walls, cell, heading)
    # Do the same for the other three sides.
"""

STARTER = earlier_work.program(earlier_work.FACE, earlier_work.BESIDE, UNFINISHED, SURVEY)
ANSWER = earlier_work.program(
    earlier_work.FACE, earlier_work.BESIDE, earlier_work.ADD_WALL, earlier_work.LOOK, SURVEY
)

HOOK = """
o---o---o---o
|       |   |
o   o   o   o
|   | G |   |
o   o---o   o
| S         |
o---o---o---o
"""

ROOMS = """
o---o---o---o---o
|           |   |
o   o---o   o   o
|   | G |       |
o   o   o---o   o
| S |           |
o---o---o---o---o
"""

Face: TypeAlias = tuple[Cell, int]


def case(layout: str) -> Case:
    ways = [int(way) for way in layouts.shortest_way(maze_from(layout))]
    return Case(Stage.MOUSE, layout, f"{FROM_THE_START}survey({ways})", most_steps=800, seconds=0.6)


def fresh_case(random: SeededRandom, side: int) -> Case:
    return case(mazes.code_of(mazes.with_loops(random, side)))


def other_face(face: Face) -> Face:
    cell, side = face
    return layouts.beside(cell, side), (side + 2) % 4


def is_inside(attempt: Attempt, face: Face) -> bool:
    (x, y), _ = face
    return attempt.mouse.grid.contains(y, x)


def is_real(attempt: Attempt, face: Face) -> bool:
    """The outer face of the rim counts, though it is never demanded."""
    faces = (each for each in (face, other_face(face)) if is_inside(attempt, each))
    return any(attempt.mouse.has_wall(*each) for each in faces)


def passed(attempt: Attempt) -> list[Face]:
    """The faces that the mouse could sense on its way."""
    cells = layouts.cells_along(*arguments_in(attempt))
    return [(c, side) for c in cells for side in range(4) if attempt.mouse.has_wall(c, side)]


def as_face(item: object) -> Face | None:
    match item:
        case ((int(x), int(y)), int(side)):
            return (x, y), side
    return None


def recorded(attempt: Attempt) -> set[Face]:
    items = attempt.value if isinstance(attempt.value, set | list) else ()
    return {face for item in items if (face := as_face(item))}


def as_wall(attempt: Attempt, face: Face) -> Wall:
    cell, side = face
    return squares_of(attempt, cell)[0], DIRECTIONS[side]


def judge(attempt: Attempt) -> Fault | None:
    value, faces, near = attempt.value, recorded(attempt), passed(attempt)
    if not isinstance(value, set | list):
        message = msg(
            "`survey` should return the set of walls, but it returned {given}.",
            given=as_code(value),
        )
        return Fault(message)
    for item in sorted(value, key=repr):
        if (face := as_face(item)) is None or face[1] not in range(4):
            message = msg(
                "Your map has {item}. Each item should be `(cell, side)`, with a side from 0 to 3.",
                item=as_code(item),
            )
            return Fault(message)
        if not is_real(attempt, face):
            message = msg(
                "Your map has a wall on the {side} side of cell {cell}, but there is none there.",
                side=COMPASS[face[1]],
                cell=face[0],
            )
            return Fault(message, Expected(walls=tuple(as_wall(attempt, each) for each in near)))
    drawn = attempt.mouse.walls_drawn
    for face in (*near, *(far for far in map(other_face, near) if is_inside(attempt, far))):
        expected = Expected(walls=(as_wall(attempt, face),))
        cell, side = face[0], COMPASS[face[1]]
        if face not in faces:
            message = msg(
                "There is a wall on the {side} side of cell {cell}, but your map lacks `{face}`.",
                side=side,
                cell=cell,
                face=face,
            )
            return Fault(message, expected)
        if as_wall(attempt, face) not in drawn:
            message = msg(
                "The wall on the {side} side of cell {cell} was not drawn with `API.setWall`.",
                side=side,
                cell=cell,
            )
            return Fault(message, expected)
    return None


def has_both_faces(attempt: Attempt) -> bool:
    """Whether `add_wall` works, so that any fault is in `look`."""
    faces = recorded(attempt)
    return all(far in faces for far in map(other_face, faces) if is_inside(attempt, far))


def does_not_wrap(attempt: Attempt) -> bool:
    is_off_the_end = attempt.end.cause.startswith("IndexError")
    return is_off_the_end or any(side not in range(4) for _, side in recorded(attempt))


def records_one_face(attempt: Attempt) -> bool:
    faces, near = recorded(attempt), set(passed(attempt))
    return bool(faces) and faces <= near


def exchanges_left_and_right(attempt: Attempt) -> bool:
    """Whether the map has just what a mouse that saw in a mirror would sense in its first cells."""
    (ways,), faces, mouse = arguments_in(attempt), recorded(attempt), attempt.mouse
    mirrored = {
        (cell, (heading - turn) % 4)
        for cell, heading in zip(layouts.cells_along(ways), [0, *ways], strict=True)
        for turn in (-1, 1)
        if mouse.has_wall(cell, heading + turn)
    }
    is_false = not all(is_real(attempt, face) for face in mirrored)
    return has_both_faces(attempt) and mirrored <= faces and is_false


def keeps_the_same_side(attempt: Attempt) -> bool:
    faces = recorded(attempt)
    far = {(layouts.beside(*face), face[1]) for face in faces.intersection(passed(attempt))}
    return len(far & faces) > len(far) / 2 and not all(is_real(attempt, face) for face in faces)


def misses_a_second_wall(attempt: Attempt) -> bool:
    """Whether its map is true and has walls at the mouse's sides, but lacks some that it passed."""
    faces, near = recorded(attempt), set(passed(attempt))
    at_the_start = {side for cell, side in faces if cell == (0, 0)}
    is_true = all(is_real(attempt, face) for face in faces)
    return is_true and bool(at_the_start) and not near <= faces


def forgets_its_heading(attempt: Attempt) -> bool:
    """Whether its map goes wrong only after the mouse has turned from north."""
    (ways,), faces = arguments_in(attempt), recorded(attempt)
    northward = layouts.cells_along(list(takewhile(lambda way: way == 0, ways)))
    early = {face for face in passed(attempt) if face[0] in northward}
    is_false = not all(is_real(attempt, face) for face in faces)
    return has_both_faces(attempt) and early <= faces and is_false


STEP = CourseStep(
    name="wall-map",
    title=msg("A map of walls"),
    text=TEXT,
    example=case(ROOMS),
    starter=STARTER,
    gives_away=["which-way", "where-am-i"],
    checks=[
        shown(msg("A small maze"), judge, case(HOOK)),
        shown(msg("Every heading"), judge, case(ROOMS)),
        fresh(msg("New mazes"), judge, fresh_case, sizes=[3, 5]),
    ],
    hints=[
        msg(
            "The near face is `(cell, side)`. The far one belongs to the cell "
            "`beside(cell, side)`, and is on the opposite side of that."
        ),
        msg("The opposite side is two right turns away: `(side + 2) % 4`."),
        msg(
            "In `look`, the mouse's right is `(heading + 1) % 4`. Behind it is 2 more than "
            "`heading`, and its left is 3 more. Give each an `if` of its own, not an `elif`."
        ),
    ],
    answer=ANSWER,
    mistakes=[
        Mistake(
            msg("A side seems to have gone outside 0 to 3. Wrap each sum round with `% 4`."),
            does_not_wrap,
            example=[("(side + 2) % 4", "side + 2")],
        ),
        Mistake(
            msg(
                "Each wall is recorded on one side only. From the cell beyond it, your map would "
                "show an opening."
            ),
            records_one_face,
            example=[("    walls.add((beside(cell, side), (side + 2) % 4))\n", "")],
        ),
        Mistake(
            msg(
                "Left and right are exchanged. Headings count clockwise, so the mouse's right is "
                "1 more than its heading."
            ),
            exchanges_left_and_right,
            example=[("wallRight", "wallOther"), ("wallLeft", "wallRight"), ("Other", "Left")],
        ),
        Mistake(
            msg(
                "The far face has the right cell, but the wrong side. A wall to the north of one "
                "cell is to the south of the next."
            ),
            keeps_the_same_side,
            example=[("(side + 2) % 4", "side")],
        ),
        Mistake(
            msg(
                "Some walls were passed but not recorded. A cell can have several, so each of the "
                "four sides needs an `if` of its own, and not an `elif`."
            ),
            misses_a_second_wall,
            example=[("if API.wallBack", "elif API.wallBack")],
        ),
        Mistake(
            msg(
                "The map goes wrong once the mouse has turned. Its right is east only while it "
                "faces north. Is every side worked out from `heading`?"
            ),
            forgets_its_heading,
            example=[("cell, (heading + 1) % 4)", "cell, 1)")],
        ),
    ],
)
