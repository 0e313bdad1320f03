import pytest

from engine.picture import Point, centre_of
from engine.ricochet import write_puzzle
from engine.ricochet.building import gallery
from engine.ricochet.formats import link
from tests.support import CLASSIC, MAZE_ROUTE
from tests.web.stand_in import Tab
from web.shell.actions import Action


def test_a_new_board_has_barriers_only_when_asked():
    tab = Tab()
    tab.use("deal_board", {"barriers": "on"})
    assert tab.game.puzzle.board.barriers
    assert tab.status.startswith("A diagonal barrier turns every robot but")
    assert tab.reloaded().game == tab.game
    tab.use("deal_board", {})
    assert not tab.game.puzzle.board.barriers


def test_a_real_board_is_copied_by_four_tiles_and_drags():
    tab = Tab("#/ricochet/build")
    tab.use("use_tool", "walls")
    tab.use("pick_tiles")
    for tile in (0, 7, 6, 5):
        tab.tap(gallery.tile_box(tile).middle)
    grid = tab.game.puzzle.board.grid
    for robot, square in enumerate(bytes.fromhex("2E21BD0F")):
        start = tab.game.puzzle.robots[robot]
        tab.act(Action("stroke", [centre_of(grid, start), centre_of(grid, square)]))
    tab.tap(centre_of(grid, 0x93))
    assert write_puzzle(tab.reloaded().game.puzzle, "id") == "0765+42+2E21BD0F+93"


def test_the_editor_works_from_the_keyboard_with_undo_and_a_live_figure():
    tab = Tab("#/ricochet/build")
    form = {"width": "5", "height": "4", "robots": "1", "title": "Mine", "clear": "on"}
    tab.use("set_up_board", form)
    tab.keys("1", "arrowup", "enter", "arrowright", "arrowright")
    tab.use("use_tool", "goal")
    tab.keys("enter", "r")
    tab.let_workers_finish()
    assert (tab.status, tab.stat("fewest")) == (
        "Row 0, column 2: the goal. Walls above and right.",
        "1",
    )
    tab.keys("z")
    tab.let_workers_finish()
    assert tab.stat("fewest") == "none"
    tab.keys("y")
    tab.use("play_draft")
    tab.keys("arrowright")
    assert tab.status.startswith("Solved in 1 move.")


def test_fog_hides_the_maze_and_remembers_for_the_fast_run():
    tab = Tab("#/maze")
    tab.use("toggle", "fog")
    tab.use("toggle", "text_view")
    assert tab.stat("fewest") is None
    assert tab.view.text.board.count("?") == 17 * 17 - 5 - 1
    tab.type([MAZE_ROUTE])
    tab = tab.reloaded()
    tab.use("fast_run")
    assert tab.status == "Fast run. What you have seen allows 46."
    assert tab.view.text.board.count("?") < 170
    tab.use("forget_fog")
    tab.use("confirm")
    assert tab.view.text.board.count("?") == 17 * 17 - 5 - 1


def test_the_maze_editor_shows_which_contest_rules_hold():
    tab = Tab("#/maze/build")

    def broken():
        return [rule.text for rule in tab.mode.contest_rules if rule.detail == "No"]

    assert broken() == []
    tab.tap(Point(0.95, 15.5))
    assert "The start has three walls" in broken()
    tab.use("undo")
    tab.use("use_tool", "goals")
    tab.tap(Point(3.5, 3.5))
    assert "The goal is the centre" in broken()


def test_a_board_can_be_explored_without_sight():
    tab = Tab()
    tab.keys("shift+arrowup", "shift+arrowup", "shift+arrowleft")
    assert tab.status == "Row 14, column 14: robot 1. Walls above and right."
    tab.keys("w")
    assert tab.status == (
        "Robot 2 is on row 15, column 15. It can slide up to row 10, column 15; "
        "left to row 15, column 12. The goal is on row 12, column 6."
    )
    tab.keys("enter")
    assert tab.status == "Robot 1, red, is on row 14, column 14."


def test_shrinking_a_board_does_not_wall_the_goal_in():
    tab = Tab("#/ricochet/build/" + write_puzzle(CLASSIC, "link"))
    tab.use("set_up_board", {"width": "8", "height": "8", "robots": "4", "title": ""})
    tab.let_workers_finish()
    assert tab.stat("fewest").isdigit()


@pytest.mark.parametrize(("style", "clear"), [("", ""), ("on", ""), ("on", "on")])
def test_the_mazes_set_up_gives_the_size_typed_and_reopens_with_it(style, clear):
    tab = Tab("#/maze/build")
    tab.use(
        "set_up_maze", {"title": "", "blocks": style, "width": "17", "height": "9", "clear": clear}
    )
    maze = tab.reloaded().mode.maze
    assert (maze.grid.width, maze.grid.height, maze.solid is not None) == (17, 9, bool(style))


def test_an_action_that_nothing_carries_out_raises():
    with pytest.raises(NotImplementedError, match="give_up"):
        Tab("#/maze").use("give_up")


def test_the_next_goal_is_another_one():
    tab = Tab()
    tab.use("deal_board", {})
    for _ in range(60):
        goal = tab.game.puzzle.goal
        tab.use("next")
        assert tab.game.puzzle.goal != goal


def test_undo_brings_back_what_a_smaller_board_dropped_even_after_a_reload():
    tab = Tab(f"#/ricochet/build/{link.PUZZLE_CODEC.write(CLASSIC)}")
    tab.use("set_up_board", {"width": "5", "height": "5", "robots": "2", "title": ""})
    tab = tab.reloaded()
    assert tab.game.puzzle.board.grid.width == 5
    tab.use("undo")
    assert tab.game.puzzle == CLASSIC
