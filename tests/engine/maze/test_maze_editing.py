import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine.maze import contest_maze, editing
from engine.maze.model import square_of
from engine.maze.styles import as_blocks
from tests.support import CLASSIC_MAZE

WALLS = contest_maze(8, 1)


@given(
    st.sampled_from([WALLS, CLASSIC_MAZE]),
    st.integers(2, 20),
    st.integers(2, 20),
    st.booleans(),
    st.booleans(),
)
def test_a_new_size_is_the_size_that_comes_out(maze, width, height, blocks, clear):
    made = editing.set_up(maze, width, height, blocks=blocks, clear=clear)
    if clear or (width, height) != (maze.grid.width, maze.grid.height):
        assert (made.grid.width, made.grid.height) == (width, height)
    assert (made.solid is not None, made.start in made.goals) == (blocks, False)


def test_a_change_of_style_alone_redraws_the_same_maze():
    assert editing.set_up(WALLS, 8, 8, blocks=True, clear=False) == as_blocks(WALLS)


@pytest.mark.parametrize("side", [5, 12])
def test_resizing_keeps_the_walls_at_the_bottom_left(side):
    def corner(grid):
        return [grid.sides[square_of(grid, x, y)] for x in range(4) for y in range(4)]

    assert corner(editing.resized(WALLS, side, side).grid) == corner(WALLS.grid)
