"""Every edit gives a playable puzzle or is refused, whatever barriers the board has."""

from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import InputError
from engine.picture import Point
from engine.ricochet import read_puzzle, tiles, write_puzzle
from engine.ricochet.board import MAX_ROBOTS, Barrier, Slant
from engine.ricochet.building import editing
from engine.ricochet.building.editing import BoardTool, Brush

PLAIN = read_puzzle(
    "nobrakes puzzle 1\nsize 4 4\nrobot 0 0\nrobot 3 3\ngoal 0 2 1\ntarget 1 0 A\nend"
)
GREEN = Barrier(5, 1, Slant.RISING)
WITH_GREEN = editing.toggle_barrier(PLAIN, GREEN)

robots, sides = st.integers(0, MAX_ROBOTS - 1), st.integers(3, 5)
brushes = st.builds(
    Brush,
    st.sampled_from([*BoardTool, *[BoardTool.BARRIERS] * 4]),
    mark=st.sampled_from(editing.MARKS),
    robot=robots,
    colour=robots,
    slant=st.sampled_from(Slant),
)
strokes = st.tuples(brushes, st.integers(0, 24))
set_ups = st.tuples(sides, sides, st.integers(1, MAX_ROBOTS))


def test_a_barrier_replaces_another_and_the_same_again_removes_it():
    silver = Barrier(5, 4, Slant.FALLING)
    replaced = editing.toggle_barrier(WITH_GREEN, silver)
    assert (WITH_GREEN.board.barriers, replaced.board.barriers) == ((GREEN,), (silver,))
    assert editing.toggle_barrier(replaced, silver) == PLAIN


@pytest.mark.parametrize(("square", "obstacle"), [(0, "a robot"), (2, "the goal"), (4, "a target")])
def test_a_barrier_is_refused_on_a_square_that_is_taken(square, obstacle):
    with pytest.raises(InputError, match=f"a square that has {obstacle}"):
        editing.toggle_barrier(PLAIN, GREEN._replace(square=square))


@pytest.mark.parametrize("tool", [BoardTool.ROBOTS, BoardTool.TARGETS, BoardTool.GOAL])
def test_nothing_else_is_put_on_a_barrier(tool):
    with pytest.raises(InputError, match="on the green barrier"):
        Brush(tool).used(WITH_GREEN, GREEN.square, Point(0, 0))


def test_a_resize_keeps_a_barriers_row_and_column_or_drops_it():
    puzzle = editing.toggle_barrier(WITH_GREEN, GREEN._replace(square=7))
    assert [b.square for b in editing.resized(puzzle, 6, 4).board.barriers] == [7, 9]
    assert [b.square for b in editing.resized(puzzle, 3, 3).board.barriers] == [4]


def test_a_board_too_full_of_barriers_refuses_more_robots_unless_it_is_cleared():
    puzzle = editing.set_up(PLAIN, 3, 3, 1, clear=True)
    for square in range(3, 9):
        puzzle = editing.toggle_barrier(puzzle, GREEN._replace(square=square))
    with pytest.raises(InputError, match="too few squares"):
        editing.set_up(puzzle, 3, 3, 5, clear=False)
    cleared = editing.set_up(puzzle, 3, 3, 5, clear=True)
    assert (len(cleared.robots), cleared.board.barriers) == (5, ())


def test_new_tiles_move_only_a_robot_that_stood_on_one_of_their_barriers():
    layout = (0xC, 0xD, 0xE, 0xF)
    square = tiles.board_of(layout, barriers=True).barriers[0].square
    before = replace(editing.with_tiles(PLAIN, layout), robots=(square, 200))
    first, second = editing.with_tiles(before, layout, barriers=True).robots
    assert (first != square, second) == (True, 200)


def is_forbidden(puzzle, brush, square):
    """Whether the rules refuse a stroke that is aimed at the board's top left corner."""
    board = puzzle.board
    has_barrier, is_boxed_in = square in board.barrier_on, board.grid.is_boxed_in(square)
    if brush.tool is BoardTool.WALLS:
        return square == 0  # Only there is the side nearest to that corner a part of the rim.
    if brush.tool is BoardTool.ROBOTS:
        return square not in puzzle.robots and (has_barrier or is_boxed_in)
    if brush.tool is BoardTool.BARRIERS:
        is_removal = Barrier(square, brush.colour, brush.slant) in board.barriers
        taken = {*puzzle.robots, puzzle.goal.square, *(target.square for target in board.targets)}
        return not is_removal and (square in taken or is_boxed_in)
    return has_barrier


def after_stroke(puzzle, brush, number):
    square = number % len(puzzle.board.grid.squares)
    if is_forbidden(puzzle, brush, square):
        with pytest.raises(InputError):
            brush.used(puzzle, square, Point(0, 0))
        return puzzle
    edited, _ = brush.used(puzzle, square, Point(0, 0))
    return edited


def after_set_up(puzzle, width, height, robot_count):
    """A set-up may be refused only if the barriers leave no room for the robots and the goal."""
    places = map(puzzle.board.grid.row_column, puzzle.board.barrier_on)
    room = width * height - sum(row < height and column < width for row, column in places)
    try:
        edited = editing.set_up(puzzle, width, height, robot_count, clear=False)
    except InputError:
        if room > robot_count:
            raise
        return puzzle
    grid = edited.board.grid
    assert (grid.width, grid.height, len(edited.robots)) == (width, height, robot_count)
    return edited


@given(st.lists(strokes | strokes | set_ups, max_size=40))
def test_any_edits_that_the_rules_allow_give_a_puzzle_that_its_link_holds(edits):
    puzzle = PLAIN
    for edit in edits:
        if isinstance(edit[0], Brush):
            puzzle = after_stroke(puzzle, *edit)
        else:
            puzzle = after_set_up(puzzle, *edit)
    assert read_puzzle(write_puzzle(puzzle, "link")) == puzzle
