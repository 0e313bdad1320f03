"""A maze gets the right figure or a question, and the flag that a refusal names settles it."""

import re
from dataclasses import replace

import pytest
from hypothesis import assume, given, settings
from hypothesis import strategies as st

from engine import InputError
from engine.maze import contest_maze, read_maze, write_maze
from tests import coursework
from tests.coursework import END_MARKS, LAYOUTS, WITH_STATED_ENDS, cells
from tests.coursework_files import CHANGED, PLAIN, RICOCHET_BOARDS, UNSURE, Meant
from tests.engine.maze.test_block_styles import mazes_with_gaps, walled_mazes
from tests.strategies import block_mazes
from tests.support import SAMPLES


def answered(meant):
    """Gives each flag that a refusal names its true value. Returns the maze, and the flags."""
    answers = {}
    while True:
        try:
            return read_maze(meant.text, **answers), list(answers)
        except InputError as error:
            refusal = str(error)
            if not (named := re.findall(r"--(\w+)", refusal)):
                raise
        assert answers.keys().isdisjoint(named), f"It asks again: {refusal}"
        answers |= {flag: getattr(meant, flag) for flag in named}


@pytest.mark.parametrize("name", PLAIN)
def test_a_file_that_leaves_nothing_open_is_answered(name):
    assert read_maze(PLAIN[name].text).fewest_steps == PLAIN[name].fewest


@pytest.mark.parametrize("name", UNSURE)
def test_a_file_with_two_readings_is_refused_and_the_named_flags_give_its_figure(name):
    maze, flags = answered(UNSURE[name])
    assert (maze.fewest_steps, bool(flags)) == (UNSURE[name].fewest, True)


@pytest.mark.parametrize(
    ("name", "flags"),
    [
        ("open rim", ["open"]),
        ("départ and sortie", ["start", "goal"]),
        ("reassigned", ["grid"]),
        ("water", ["open"]),
        ("two ways out", ["goal"]),
    ],
)
def test_a_refusal_names_the_flags_that_matter(name, flags):
    assert answered(UNSURE[name])[1] == flags


@pytest.mark.parametrize("name", CHANGED)
def test_a_grid_that_its_program_changes_is_taken_as_written_only_on_request(name):
    with pytest.raises(InputError, match=r"may not be the maze; settle it with --grid N$"):
        read_maze(CHANGED[name])
    assert read_maze(CHANGED[name], grid=1).fewest_steps == 8


def test_a_choice_between_grids_says_if_the_program_changes_one():
    text = UNSURE["unused grid"].text + "maze2[2][2] = 1;"
    with pytest.raises(
        InputError, match=r"it holds 2 grids: 1 on lines 3 to 7 .* changes the wall"
    ):
        read_maze(text)


def test_rows_that_are_assigned_out_of_order_are_refused():
    with pytest.raises(InputError, match="assigned out of order"):
        read_maze(CHANGED["rows in Java"].replace("m[1]", "m[7]"), grid=1)


def test_ends_on_both_symbols_leave_the_floor_open_and_the_solid_one_is_then_named():
    text = "m = ['11111', '00101', '11111']\nstartRow = 1; startCol = 0; endRow = 2; endCol = 4"
    with pytest.raises(InputError, match="row 1, column 0 is solid"):
        answered(Meant(text, None, (1, 0), (2, 4), ("1",)))


def test_two_arrays_of_walls_are_a_question():
    mazes = [contest_maze(16, seed) for seed in (1, 2)]
    text = "int ways[] = {0x1, 0x2};\n" + "\n".join(write_maze(m, "c-array") for m in mazes)
    with pytest.raises(InputError, match=r"2 grids: 1 on line 2 and 2 on line 20; .* --grid N"):
        read_maze(text)
    assert [read_maze(text, grid=number) for number in (1, 2)] == mazes


@pytest.mark.parametrize(
    "name", ["x-walls.txt", "drawing.txt", "num.txt", "hex.txt", "c-array.txt"]
)
def test_a_grid_that_is_not_there_is_refused(name):
    text = (SAMPLES / f"maze-{name}").read_text()
    assert read_maze(text, grid=1) == read_maze(text)
    with pytest.raises(InputError, match="there is no grid 2; it holds 1 grid"):
        read_maze(text, grid=2)


def test_rows_of_letters_are_not_taken_for_a_drawing():
    assert answered(UNSURE["rows that pass for a drawing"])[0].grid.height == 6


def test_a_goal_may_be_one_square_or_several():
    text = "#####\n#S  #\n#####"
    assert read_maze(text, goal=(1, 2)).goals == {7}
    assert read_maze(text, goal=[(1, 2), (1, 3)]).goals == {7, 8}


@pytest.mark.parametrize(
    "text",
    [*RICOCHET_BOARDS.values(), *(path.read_text() for path in sorted(SAMPLES.glob("puzzle-*")))],
    ids=lambda text: text[:12],
)
def test_a_ricochet_board_is_never_solved_as_a_maze(text):
    with pytest.raises(InputError):
        read_maze(text)


@pytest.mark.parametrize("name", ["letters for walls", "drawn", "blocks"])
def test_nor_is_a_flag_offered_for_one(name):
    with pytest.raises(InputError, match=r"^[^-]*(Ricochet|each cell's walls)[^-]*$"):
        read_maze(RICOCHET_BOARDS[name])


@st.composite
def coursework_files(draw):
    """A maze that has a route, in any style, with its ends marked, stated or left unsaid."""
    maze = draw(walled_mazes() | mazes_with_gaps() | block_mazes())
    size = maze.grid
    assume(maze.fewest_steps and len(maze.goals) == 1 and min(size.width, size.height) > 4)
    assume(len(maze.solid) > 2 < len(size.squares) - len(maze.solid) - 2)
    assume(size.width != 17)  # The assignment's shape has ends of its own.
    looks = draw(st.sampled_from(["#.", "X.", "10", "01", "XO", "ab"]))
    start, goal = size.row_column(maze.start), size.row_column(*maze.goals)
    marks = draw(st.sampled_from([*END_MARKS[:-1], "MC", "DT"] if looks != "ab" else ["SE"]))
    text = draw(
        st.sampled_from(LAYOUTS).map(lambda layout: layout(cells(maze, looks, marks)))
        | st.sampled_from(WITH_STATED_ENDS).map(lambda way: way(cells(maze, looks), start, goal))
        | st.just(coursework.python_program(cells(maze, looks)))
    )
    meant = Meant(text, maze.fewest_steps, start, goal, (looks[1],))
    if text.startswith("from") and draw(st.booleans()):
        return maze, meant._replace(text=f"old = [[1,1,1],[1,0,1],[1,1,1]]\n{text}", grid=2)
    return maze, meant


@settings(max_examples=200)
@given(coursework_files())
def test_answering_what_is_asked_always_leads_to_the_maze_that_was_meant(file):
    maze, meant = file
    try:
        found, _ = answered(meant)
    except InputError:
        assume(maze.grid.width != 6)  # Six numbers on a line may pass for a num file.
        raise
    turned = replace(maze, start=min(maze.goals), goals=frozenset({maze.start}))
    assert found in (maze, turned)
