"""A case in the debugger: what is drawn of a search, at which step, and what a call gives."""

import pytest

from engine.lab.course import drawing
from engine.lab.course.contents import STEPS
from engine.lab.course.model import Case, Stage
from engine.lab.course.records import TrialPlayback
from engine.maze.model import cell_of, square_of
from engine.maze.mouse.overlay import COLOUR
from engine.maze.mouse.simulator import Ending
from tests import course_support
from tests.course_support import tried

LOOP = """
o---o---o---o
|         G |
o   o---o   o
| S         |
o---o---o---o
"""
SEARCH = """
def search(maze):
    steps = {maze.start: 0}
    queue = [maze.start]
    for cell in queue:
        for near in maze.neighbours(cell):
            if near not in steps:
                steps[near] = steps[cell] + 1
                queue.append(near)
    return [(0, 0), (1, 0)]
"""


def trial(code, stage=Stage.MAZE, call="search(maze)", **fields):
    return tried(next(iter(STEPS)), code, Case(stage, LOOP, call, **fields))


def frontier_by_step(recording):
    colours, frontiers = {}, []
    for frame in recording.frames[1:]:
        colours |= {square: value for layer, square, value in frame.marks if layer == COLOUR}
        squares = [square for square, value in colours.items() if value == drawing.FRONTIER]
        frontiers.append({cell_of(recording.grid, square) for square in squares})
    return frontiers


def test_a_search_is_drawn_from_its_own_dictionary_and_can_be_wound_back():
    recording = trial(SEARCH)
    playback, far = TrialPlayback(recording), square_of(recording.grid, 2, 1)
    playback.seek(playback.length)
    assert playback.text_on(far) == "3"
    playback.seek(1)
    assert playback.text_on(far) == ""
    assert playback.text_on(square_of(recording.grid, 1, 0)) == "1"
    assert playback.place[1] == 6
    assert frontier_by_step(recording)[:3] == [set(), {(0, 1), (1, 0)}, {(1, 0), (1, 1)}]


def test_the_route_that_a_search_returns_is_drawn_but_not_counted():
    recording = trial(SEARCH)
    assert recording.moves[-2:] == ["route 0 0", "route 1 0"]
    assert len(recording.world.expanded) == 6


@pytest.mark.parametrize(
    ("cell", "cause"),
    [("(0, 2)", "the cell (0, 2) is outside the maze"), ("7", "needs a cell"), ("None", "None")],
)
def test_a_cell_that_is_none_is_an_error_at_the_students_line(cell, cause):
    end = trial(f"def search(maze):\n    maze.neighbours({cell})").end
    assert cause in end.cause
    assert end.place[1] == 2


def test_a_number_that_cannot_be_drawn_does_not_spoil_the_next_answer():
    code = "def search(maze):\n  steps = {(50, 50): 1}\n  print(maze.neighbours((0, 0)))"
    recording = trial(code)
    assert (recording.ended, recording.log) == (Ending.FINISHED, "[(0, 1), (1, 0)]\n")


def test_an_endless_search_is_cut_off_at_the_cases_limit():
    recording = trial("def search(maze):\n  while True: maze.neighbours((0, 0))", most_steps=20)
    assert (recording.ended, len(recording.moves)) == (Ending.STEP_LIMIT, 20)


def test_the_stand_in_halts_a_program_again_if_the_first_halt_is_lost():
    code = """
import time
def spin():
    while True: pass
try:
    spin()
except BaseException:
    until = time.process_time() + 3
    while time.process_time() < until: pass
    import tests.course_support as support
    support.went_on = True
"""
    assert trial(code, Stage.MOUSE, "", seconds=0.05).ended is Ending.TIME_LIMIT
    assert not hasattr(course_support, "went_on")


def test_print_is_never_a_command_and_input_reads_the_console():
    code = "print('turnLeft', input('Name? '))\ninput()"
    recording = trial(code, Stage.MOUSE, "", typed=("North",))
    assert recording.log == "Name? North\nturnLeft North\n"
    assert (recording.moves, recording.ended, recording.end.place[1]) == ([], Ending.WAITING, 2)


def test_a_long_move_enters_every_cell_on_its_way():
    recording = trial("import API\nAPI.turnRight()\nAPI.moveForward(2)", Stage.MOUSE, "")
    assert recording.world.cells == [(0, 0), (1, 0), (2, 0)]


def test_a_mouse_shows_its_latest_table_of_numbers_at_each_move():
    code = """
from API import moveForward, turnRight
turnRight()
steps = {(0, 0): 2, (1, 0): 1}
moveForward()
steps = {(1, 0): 5}
moveForward(distance=1)
"""
    recording = trial(code, Stage.MOUSE, "")
    playback, shown = TrialPlayback(recording), []
    for step in (1, 2):  # A step shows all that is drawn before the next move.
        playback.seek(step)
        shown.append([playback.text_on(square_of(recording.grid, x, 0)) for x in (0, 1)])
    assert shown == [["2", "1"], ["", "5"]]
