"""Random mazes, written in each style of coursework, come back as they were."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine import InputError
from engine.files import sources
from engine.formats.reading import OPEN_FLAG, Choices
from engine.maze import Maze, block_maze
from nobrakes.files import resource
from tests import coursework
from tests.coursework import END_MARKS, LAYOUTS, LOOKS, PROGRAMS, WITH_STATED_ENDS, cells
from tests.strategies import block_mazes

looks, end_marks, layouts = map(st.sampled_from, (LOOKS, END_MARKS, LAYOUTS))
few = settings(max_examples=25)  # for each of many styles


@st.composite
def walled_mazes(draw):
    width, height = (2 * draw(st.integers(2, 8)) + 1 for _ in range(2))
    maze = block_maze(width, height, draw(st.integers(0, 10_000)))
    floor = [square for square in maze.grid.squares if square not in maze.solid]
    start, goal = draw(st.lists(st.sampled_from(floor), min_size=2, max_size=2, unique=True))
    return replace(maze, start=start, goals=frozenset({goal}))


@st.composite
def mazes_with_gaps(draw):
    """In at the top or the left, and out at the bottom or the right."""
    maze = draw(walled_mazes())
    size = maze.grid
    rows, columns = (st.sampled_from(range(1, side, 2)) for side in (size.height, size.width))
    start = size.square(*draw(st.tuples(st.just(0), columns) | st.tuples(rows, st.just(0))))
    bottom, right = st.just(size.height - 1), st.just(size.width - 1)
    goal = size.square(*draw(st.tuples(bottom, columns) | st.tuples(rows, right)))
    return Maze.of_blocks(size, maze.solid - {start, goal}, start, [goal])


def read(text, **choices):
    return sources.read(text, resource, sources.MAZE, Choices(**choices))


def ends(maze):
    return maze.grid.row_column(maze.start), maze.grid.row_column(*maze.goals)


@pytest.mark.parametrize("layout", LAYOUTS)
@few
@given(walled_mazes(), looks, end_marks)
def test_marked_ends(layout, maze, looks, marks):
    assert read(layout(cells(maze, looks, marks))).settled().puzzle == maze


@pytest.mark.parametrize("layout", [layout for layout in LAYOUTS if layout not in PROGRAMS])
@few
@given(mazes_with_gaps(), looks)
def test_gaps_in_the_rim_are_the_ends_and_that_is_said(layout, maze, looks):
    reading = read(layout(cells(maze, looks)))
    assert reading.settled().puzzle == maze
    assert sum("a gap in the rim" in guess.text for guess in reading.guesses) == 2


@pytest.mark.parametrize("style", WITH_STATED_ENDS)
@few
@given(walled_mazes(), looks)
def test_stated_ends(style, maze, looks):
    """They are asked for only if another way of counting puts them on open squares too."""
    reading, size = read(style(cells(maze, looks), *ends(maze))), maze.grid
    turned = [(column, row) for row, column in ends(maze)]
    from_1 = [[(row - 1, column - 1) for row, column in way] for way in (ends(maze), turned)]
    floor = {size.row_column(square) for square in size.squares if square not in maze.solid}
    if reading.questions:
        assert any(floor.issuperset(way) for way in (turned, *from_1))
    else:
        assert reading.game.puzzle == maze


@given(walled_mazes(), layouts, st.sampled_from(["# ", "X ", "█ ", "10"]), st.sampled_from("*.o+"))
def test_a_route_already_walked_is_floor_unless_there_is_a_way_round(maze, layout, looks, route):
    reading = read(layout(cells(maze, looks, "SE", route)))
    walked = set(coursework.shortest_route(maze)) - {maze.start, *maze.goals}
    if reading.questions:
        assert Maze.of_blocks(maze.grid, maze.solid | walked, maze.start, maze.goals).fewest_steps
    else:
        assert reading.game.puzzle == maze


@given(walled_mazes(), layouts, end_marks.filter(lambda marks: marks != "RE"))
def test_where_0_makes_the_rim_the_floor_is_asked_for(maze, layout, marks):
    text = layout(cells(maze, "01", marks))
    assert [question.flag for question in read(text).questions] == [OPEN_FLAG]
    assert read(text, open=("1",)).settled().puzzle == maze


@given(walled_mazes(), layouts, st.sampled_from([*LOOKS, "01", "ab", "75"]))
def test_choices_settle_everything(maze, layout, looks):
    start, goal = ends(maze)
    reading = read(layout(cells(maze, looks)), start=start, goals=(goal,), open=(looks[1],))
    assert (reading.game.puzzle, reading.guesses) == (maze, ())


@given(walled_mazes(), end_marks)
def test_walls_that_did_not_decode_are_walls(maze, marks):
    saved = coursework.packed(cells(maze, "█ ", marks)).encode("cp437")
    assert read(saved).settled().puzzle == maze


def may_be_refused(rows, layout, looks):
    """Whether a grid with no rim can pass for something else, and so need not be read."""
    width = len(rows[0])
    if looks == "10" and layout is coursework.under_a_size:
        return width == 4  # A board.txt also begins with two counts, and has four flags to a wall.
    if looks == "10" and layout in (coursework.spaced, coursework.sheet, coursework.semicolons):
        return width == 6  # A num file also has six numbers on each line.
    if width > 3:
        return False
    has_a_word = any(len(set(row)) == 3 and "".join(row).isalpha() for row in rows)  # as in AXB
    is_like_doubled_squares = all(row[0] == row[1] for row in rows)  # as on the text screen
    return has_a_word or is_like_doubled_squares


@settings(max_examples=150)
@given(block_mazes(), layouts, st.sampled_from(["#.", "X.", "10"]), end_marks)
def test_scattered_walls_with_no_rim_are_read_and_never_wrongly(maze, layout, looks, marks):
    rows = cells(maze, looks, marks)
    try:
        reading = read(layout(rows))
    except InputError:
        if may_be_refused(rows, layout, looks):
            return
        raise
    assert reading.questions or reading.game.puzzle == maze


@pytest.mark.parametrize(
    ("text", "size"),
    [(". E .\n. S #\n. # .", (3, 3)), ("0 1 1\n0 G 1\n0 0 1\n0 S 1\n1 0 0", (3, 5))],
)
def test_a_small_spaced_grid_is_not_taken_for_a_drawing_of_one_or_two_cells(text, size):
    grid = read(text).game.puzzle.grid
    assert (grid.width, grid.height) == size
