"""Drawing walls and moving pieces by dragging, in both editors."""

import math
from collections import defaultdict

import pytest

from engine.grid import Direction, Grid
from engine.picture import Point, centre_of
from engine.strokes import along_lines
from tests.web.stand_in import Tab
from web.shell.actions import Action

EDITORS = {"#/maze/build": "clear_maze", "#/ricochet/build": "clear_board"}


def drag(tab, *points):
    """Does as the page does: the screen is asked for a sketch, which must change nothing."""
    path, before = [Point(*point) for point in points], tab.game
    sketch = tab.app.router.screen.sketch(path)
    assert tab.app.router.screen.game == before
    tab.act(Action("drag", path[0], path[-1]) if sketch is None else Action("stroke", path))
    return sketch


def grid_of(tab):
    return getattr(tab.game.puzzle, "board", tab.game.puzzle).grid


def posts_of(grid, wall):
    row, column = grid.row_column(wall[0])
    first = (column + 1, row) if wall[1] is Direction.RIGHT else (column, row + 1)
    return first, (column + 1, row + 1)


def lines_of(grid):
    return {posts_of(grid, wall) for wall in grid.walls()}


def across(y, start, end):
    return {((x, y), (x + 1, y)) for x in range(start, end)}


@pytest.fixture(params=EDITORS)
def empty(request):
    tab = Tab(request.param)
    tab.use(EDITORS[request.param])
    assert not grid_of(tab).walls()
    return tab


def test_a_fast_stroke_skips_nothing_and_is_one_undo(empty):
    sketch = drag(empty, (1.1, 3.2), (8.9, 2.9), (9.1, 5.1))
    assert lines_of(grid_of(empty)) == across(3, 1, 9) | {((9, 3), (9, 4)), ((9, 4), (9, 5))}
    assert (sketch[0].path.count("M"), empty.status) == (10, "Put up 10 walls.")
    empty.use("undo")
    assert not grid_of(empty).walls()


def test_the_first_wall_touched_decides_whether_a_stroke_draws_or_erases(empty):
    drag(empty, (4, 3), (6, 3))
    drag(empty, (2, 3), (8, 3), (3, 3))
    assert lines_of(grid_of(empty)) == across(3, 2, 8)
    drag(empty, (5, 3), (12, 3))
    assert (lines_of(grid_of(empty)), empty.status) == (across(3, 2, 5), "Took down 3 walls.")


def test_a_wobbling_finger_draws_a_straight_wall(empty):
    drag(empty, *((1 + n / 10, 3 + 0.6 * math.sin(n / 3)) for n in range(101)))
    assert lines_of(grid_of(empty)) == across(3, 1, 11)


def test_the_rim_and_what_is_beyond_it_are_left_alone(empty):
    drag(empty, (-3, -3), (-3, 0), (20, 0), (20, 4), (14, 4))
    assert lines_of(grid_of(empty)) == across(4, 14, 16)


def test_a_tap_that_slips_switches_the_wall_under_it():
    stroke = along_lines(grid := Grid.build(5, 5), [Point(2.55, 3.1), Point(2.9, 3.1)])
    assert lines_of(stroke.applied(grid)) == across(3, 2, 3)


def test_blocks_are_drawn_across_squares_and_spare_the_ends():
    tab = Tab("#/maze/build")
    tab.use(
        "set_up_maze", {"title": "", "blocks": "on", "width": "9", "height": "9", "clear": "on"}
    )
    rim = tab.game.puzzle.solid
    drag(tab, (1.5, 4.5), (8.5, 4.4))
    assert tab.game.puzzle.solid - rim == {37, 38, 39, 41, 42, 43}
    drag(tab, (2.5, 4.5), (5.5, 4.5))
    assert tab.game.puzzle.solid - rim == {37, 42, 43}
    tab.use("clear_maze")
    assert tab.game.puzzle.solid == rim


def straight_runs(lines):
    for start, end in sorted(lines):
        step = Point(end[0] - start[0], end[1] - start[1])
        if ((start[0] - step.x, start[1] - step.y), start) not in lines:
            last = end
            while (last, beyond := (last[0] + step.x, last[1] + step.y)) in lines:
                last = beyond
            yield start, last


def tracings(lines):
    """A finger follows every wall that it can reach without lifting, by the rim if need be."""
    rim = {line for n in (0, 16) for line in across(n, 0, 16)}
    rim |= {(start[::-1], end[::-1]) for start, end in rim}
    ways = defaultdict(set)
    for start, end in lines | rim:
        ways[start].add(end)
        ways[end].add(start)

    def trace(post):
        yield post
        while ways[post]:
            ways[onward := ways[post].pop()].remove(post)
            yield from trace(onward)
            yield post

    return ([*trace(post)] for post in sorted(ways) if ways[post])


@pytest.mark.parametrize(("plan", "strokes"), [(straight_runs, 123), (tracings, 19)])
def test_a_contest_maze_of_206_walls_takes_far_fewer_strokes(plan, strokes):
    tab = Tab("#/maze/build")
    wanted = tab.game.puzzle
    tab.use("clear_maze")
    paths = list(plan(lines_of(wanted.grid)))
    for path in paths:
        drag(tab, *path)
    assert tab.game.puzzle == wanted
    assert (len(wanted.grid.walls()), len(paths)) == (206, strokes)


def test_the_start_and_a_goal_of_a_maze_are_dragged():
    tab = Tab("#/maze/build")
    grid = grid_of(tab)
    drag(tab, (0.5, 15.5), (3.5, 12.5))
    tab.use("use_tool", "goals")
    drag(tab, (7.5, 7.5), (0.5, 0.5))
    maze = tab.game.puzzle
    assert (maze.grid, maze.start, maze.goals) == (grid, grid.square(12, 3), {0, 120, 135, 136})


@pytest.mark.parametrize("tool", ["walls", "robots", "goal", "targets", "barriers"])
def test_a_robot_is_dragged_with_any_tool(tool):
    tab = Tab("#/ricochet/build")
    before = tab.game.puzzle
    tab.use("use_tool", tool)
    drag(tab, centre_of(before.board.grid, before.robots[1]), (0.5, 0.5))
    assert (tab.game.puzzle.robots[1], tab.game.puzzle.board) == (0, before.board)


@pytest.mark.parametrize("tool", ["goal", "targets"])
def test_the_goal_is_dragged_alone_or_with_its_target(tool):
    tab = Tab("#/ricochet/build")
    before = tab.game.puzzle
    tab.use("use_tool", tool)
    drag(tab, centre_of(before.board.grid, before.goal.square), (0.5, 0.5))
    board, mark = tab.game.puzzle.board, before.board.target_on(before.goal.square).mark
    assert tab.game.puzzle.goal == before.goal._replace(square=0)
    assert board.target_named(mark).square == (0 if tool == "targets" else before.goal.square)


def test_text_view_shows_the_draft_and_its_edits(empty):
    empty.use("toggle", "text_view")
    before = empty.view.text.board
    empty.keys("arrowup", "r")
    assert empty.view.text.board.count("|") == before.count("|") + 1
    assert empty.view.status.text.startswith("Row ")
