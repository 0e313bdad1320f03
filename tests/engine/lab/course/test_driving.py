"""The first two chapters accept other right programs, and refuse those that only look right."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.grid import Direction
from engine.lab.course.contents import STEPS
from engine.lab.course.steps.drive import layouts
from engine.lab.course.steps.remember import earlier_work
from engine.maze import read_maze
from engine.seeded_random import SeededRandom
from tests.course_support import marked

RIGHT_HAND = """\
from API import *
def step():
    turnRight()
    while wallFront():
        turnLeft()
    moveForward()
"""

COUNTS_ITS_MOVES = """\
moves = 0
while True:
    step()
    moves += 1
    if moves > 4 * mazeWidth() * mazeHeight():
        print("I am STUCK!")
        break
"""

ONE_LONG_MOVE = """\
import API
def dash(most):
    cells = 0
    while cells < most and not API.wallFront(2 * cells + 1):
        cells += 1
    if cells:
        API.moveForward(cells)
    return cells
"""

SHORTER_TURN = """\
import API
def face(heading, wanted):
    if (wanted - heading) % 4 == 3:
        API.turnLeft()
    else:
        for _ in range((wanted - heading) % 4):
            API.turnRight()
    return wanted
"""

RECURSIVE = """\
visited = set()
def explore(cell, heading):
    visited.add(cell)
    for way in (3, 2, 1, 0):
        heading = face(heading, way)
        if not API.wallFront() and beside(cell, way) not in visited:
            API.moveForward()
            heading = face(explore(beside(cell, way), way), (way + 2) % 4)
            API.moveForward()
    return heading
explore((0, 0), 0)
"""


def answer(name, old="", new=""):
    assert old in STEPS[name].answer
    return STEPS[name].answer.replace(old, new)


@pytest.mark.parametrize(
    ("name", "code"),
    [
        ("first-move", "print(1)\nfrom API import *\nmoveForward(3)"),
        (
            "climb-stairs",
            answer("climb-stairs", 'int(input("How many stairs? "))', "API.mazeWidth() - 1"),
        ),
        ("winding-corridor", RIGHT_HAND + "while True: step()"),
        ("own-function", ONE_LONG_MOVE),
        ("own-function", answer("own-function") + "print(dash(1))"),
        ("wall-follower", RIGHT_HAND + "while True: step()"),
        ("island-maze", RIGHT_HAND + COUNTS_ITS_MOVES),
        ("island-maze", answer("depth-first")),
        ("which-way", SHORTER_TURN + "face(0, 3)"),
        ("wall-map", answer("wall-map", "return walls", "return sorted(walls)")),
        ("new-cells", answer("new-cells", "range(4)", "[3, 2, 1, 0]")),
        ("depth-first", earlier_work.program(earlier_work.FACE, earlier_work.BESIDE, RECURSIVE)),
    ],
    ids=lambda value: value if value in STEPS else "",
)
def test_another_right_program_passes(name, code):
    assert marked(name, code).first_failure is None


@pytest.mark.parametrize(
    ("name", "code", "words"),
    [
        ("first-move", "import API\nAPI.moveForward(3)", "Nothing was printed"),
        ("until-wall", "from API import *\nmoveForward(3)\nturnRight()\nmoveForward(4)", "wall"),
        ("wall-follower", answer("winding-corridor"), "had not found the goal"),
        ("island-maze", "print('stuck')", "did not move"),
        ("island-maze", answer("island-maze", 'print("stuck")', ""), "did not print `stuck`"),
        ("which-way", "def face(heading, wanted):\n    return wanted", "but it faces north"),
        (
            "which-way",
            answer("which-way", "    return", "    API.moveForward()\n    return"),
            "moved",
        ),
        ("where-am-i", answer("where-am-i", "API.moveForward()", "pass"), "it is in (0, 0)"),
        ("wall-map", answer("wall-map", "API.setWall", "print"), "was not drawn"),
        ("depth-first", RIGHT_HAND + "for n in range(30): step()", "It had missed"),
        ("depth-first", RIGHT_HAND + "for n in range(70): step()", "may make at most 36"),
    ],
    ids=lambda value: value if value in STEPS else "",
)
def test_a_program_that_only_looks_right_fails(name, code, words):
    assert words in marked(name, code).first_failure.fault.message


@pytest.mark.parametrize(
    "junk", ["None", "'a'", "[[], 1.5]", "{((9, -9), 0), ((0, 0), True)}", "{1: 2}", "(1, 'b')"]
)
def test_any_value_gets_a_fault(junk):
    functions = "dash", "face", "beside", "drive", "survey"
    code = "".join(f"def {name}(*given): return {junk}\n" for name in functions)
    for name in ("own-function", "which-way", "where-am-i", "wall-map"):
        assert marked(name, code).points == 0


@settings(max_examples=30)
@given(st.integers(0, 10**6), st.integers(3, 5), st.sampled_from([-1, 1]))
def test_an_island_can_be_reached_but_not_by_a_hand_on_the_wall(seed, side, hand):
    maze = read_maze(layouts.with_island(SeededRandom(seed), side))
    grid, square, way = maze.grid, maze.start, Direction.UP
    assert len(maze.steps_to_goal) == len(grid.squares)
    for _ in range(4 * len(grid.squares)):
        way = way.turned(hand)
        while grid.is_walled(square, way):
            way = way.turned(-hand)
        square += grid.stride(way)
        assert square not in maze.goals


@pytest.mark.parametrize("far_face", ["cell, (side + 2)", "beside(cell, side), (side + 1)"])
def test_a_wrong_far_face_is_not_blamed_on_the_sensing(far_face):
    code = STEPS["wall-map"].answer.replace("beside(cell, side), (side + 2)", far_face)
    assert not marked("wall-map", code).first_failure.advice
