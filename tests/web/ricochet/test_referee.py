"""Following a real table, chip after chip."""

from dataclasses import replace

import pytest

from engine import Game, InputError
from engine.picture import Point, centre_of
from engine.ricochet import solve, tiles
from engine.ricochet.puzzles.goals import goal_for
from engine.ricochet.rules import Puzzle
from nobrakes.files import resource
from tests.sources import read_source
from tests.support import moves
from tests.web.ricochet.test_tile_picker import pick
from tests.web.stand_in import Tab
from web.shell.actions import Action

LAYOUT, ROBOTS = (0xC, 0x5, 0xE, 0x3), (34, 77, 200, 170)
BOARD = tiles.board_of(LAYOUT, barriers=True)
CHIP = BOARD.target_named("red circle")
PUZZLE = Puzzle(BOARD, ROBOTS, goal_for(CHIP, len(ROBOTS)), turn_rule=True)
BEST = solve(PUZZLE).moves
DETOUR = tuple(moves("2L"))


def place(tab, robot, square):
    tab.use("select", str(robot))
    tab.tap(centre_of(BOARD.grid, square))


def turn_up(tab, mark=CHIP.mark):
    tab.use("turn_up_chip", str(next(chip.value for chip in tab.mode.chips if chip.label == mark)))


def standing(tab):
    """The robots' squares, as they are drawn."""
    squares = {centre_of(BOARD.grid, square): square for square in BOARD.grid.squares}
    return tuple(squares[sprite.at] for sprite in tab.scene.sprites)


def ends_of(route):
    return Game.begin(PUZZLE).play(*route).position.robots


def ask(tab):
    tab.use("hint")
    tab.let_workers_finish()


@pytest.fixture
def tab():
    """With a chip turned up."""
    tab = Tab("#/ricochet/referee")
    pick(tab, *LAYOUT)
    for robot, square in enumerate(ROBOTS):
        place(tab, robot, square)
    tab.use("end_placing")
    turn_up(tab)
    return tab


def test_the_fewest_moves_are_kept_back_until_asked_for_each_time(tab):
    tab.let_workers_finish()
    assert (tab.game.puzzle, tab.mode.round.figure, tab.screen.stats) == (PUZZLE, "", [])
    assert not any(map(str.isdigit, tab.status))
    ask(tab)
    assert tab.status == f"With the turn rule on, the fewest is {len(BEST)} moves."
    assert (tab.mode.round.figure, tab.mode.replay) == (f"{len(BEST)} moves", None)
    tab.use("next")
    turn_up(tab)
    assert (tab.game.puzzle, tab.mode.round.figure) == (PUZZLE, "")


@pytest.mark.parametrize("played", [(), DETOUR])
@pytest.mark.parametrize("followed", [0, 1])
def test_taking_the_best_route_leaves_the_robots_at_its_end(tab, played, followed):
    tab.type(played)
    assert tab.game.moves == played
    ask(tab)
    ask(tab)
    tab.type(BEST[: 0 if played else followed])
    tab.use("take_route")
    assert (standing(tab), len(tab.mode.chips)) == (ends_of(BEST), 17)
    turn_up(tab, "vortex")
    assert tab.game.puzzle.robots == ends_of(BEST)


def test_the_tables_own_longer_route_is_where_the_robots_stay(tab):
    route = (*DETOUR, *solve(replace(PUZZLE, robots=ends_of(DETOUR))).moves)
    assert ends_of(route) != ends_of(BEST)
    tab.type(route)
    assert tab.status.startswith(f"Solved in {len(route)} moves")
    tab.use("next")
    assert standing(tab.reloaded()) == ends_of(route)


def test_with_no_winner_the_robots_go_back_and_undo_restores_the_try(tab):
    tab.type(DETOUR)
    tab.use("next")
    assert (standing(tab), tab.status[:9]) == (ROBOTS, "No winner")
    tab.use("undo")
    assert tab.game.moves == DETOUR


def test_placing_by_hand_corrects_a_round_or_wins_it(tab):
    ask(tab)
    tab.use("begin_placing")
    tab.act(Action("drag", centre_of(BOARD.grid, 77), centre_of(BOARD.grid, 78)))
    tab.use("end_placing")
    assert (tab.game.puzzle.robots, tab.mode.round.figure) == ((34, 78, 200, 170), "")
    tab.use("begin_placing")
    place(tab, 0, CHIP.square)
    tab.use("end_placing")
    assert (standing(tab), "chip is won" in tab.status) == ((CHIP.square, 78, 200, 170), True)


@pytest.mark.parametrize("correction", ["tap", "nudge", "silver"])
def test_a_correction_drops_a_half_played_route(tab, correction):
    tab.type(DETOUR)
    tab.use("begin_placing")
    assert standing(tab) == ROBOTS
    tab.use("select", "3")
    if correction == "nudge":
        tab.keys("arrowright")
    else:
        if correction == "silver":
            tab.use("switch_silver")
        place(tab, 3, 171)
    tab.use("end_placing")
    tab.use("next")
    assert (standing(tab)[:4], tab.status[:9]) == ((34, 77, 200, 171), "No winner")


def test_a_correction_after_a_winning_route_starts_from_its_end(tab):
    tab.type(BEST)
    tab.use("begin_placing")
    place(tab, 3, 100)
    tab.use("end_placing")
    assert (standing(tab), "chip is won" in tab.status) == ((*ends_of(BEST)[:3], 100), True)


def with_the_robot_on_the_target(tab):
    tab.type(BEST)
    tab.use("next")
    turn_up(tab)


@pytest.mark.parametrize("is_reloaded", [False, True])
@pytest.mark.parametrize(
    "play", [with_the_robot_on_the_target, lambda t: t.type(DETOUR), lambda t: t.type(BEST)]
)
def test_placing_that_moves_nothing_changes_nothing(tab, play, is_reloaded):
    play(tab)
    game = tab.game
    tab.use("begin_placing")
    tab = tab.reloaded() if is_reloaded else tab
    at = centre_of(BOARD.grid, standing(tab)[2])
    tab.act(Action("drag", at, at))
    tab.use("end_placing")
    assert (tab.game, "chip is won" in tab.status) == (game, False)


def test_a_robot_that_began_on_its_target_does_not_win_by_anothers_correction(tab):
    with_the_robot_on_the_target(tab)
    tab.use("begin_placing")
    place(tab, 3, 100)
    tab.use("end_placing")
    assert (tab.game.puzzle.goal, "chip is won" in tab.status) == (PUZZLE.goal, False)


def test_a_robot_is_nudged_over_barriers_and_never_put_on_one(tab):
    tab.use("begin_placing")
    place(tab, 0, 19)
    place(tab, 0, 20)
    assert tab.status == "A robot cannot stand on the green barrier."
    tab.keys("arrowright", "arrowup", "arrowup")
    assert (standing(tab)[0], tab.status) == (5, "Robot 1 can go no further up.")


def test_the_silver_robot_and_the_turn_rule_last_through_other_tiles(tab):
    tab.use("switch_turn_rule")
    tab.use("begin_placing")
    tab.use("switch_silver")
    tab.tap(centre_of(BOARD.grid, 100))
    tab.use("pick_tiles")
    pick(tab, 0, 1, 2, 3)
    tab.use("end_placing")
    turn_up(tab)
    assert (tab.game.puzzle.robots, tab.game.puzzle.turn_rule) == ((*ROBOTS, 100), False)


def test_a_chip_is_also_turned_up_by_tapping_near_its_target(tab):
    tab.use("next")
    x, y = centre_of(BOARD.grid, CHIP.square)
    tab.tap(centre_of(BOARD.grid, 255))
    assert tab.view.status.is_complaint
    tab.tap(Point(x + 0.7, y))
    assert tab.game.puzzle == PUZZLE


def test_a_round_survives_reload_back_and_a_second_tab(tab):
    stale = Tab("#/ricochet/referee", tab.storage)
    tab.type(DETOUR)
    game = tab.game
    assert tab.reloaded().game == game
    tab.visit("#/ricochet")
    tab.back()
    assert tab.game == game
    stale.type("3u")
    tab.render()
    assert tab.game.moves == (*DETOUR, *moves("3U"))


def test_a_step_of_setting_up_is_not_a_puzzle_and_an_unknown_one_is_refused():
    assert Tab("#/ricochet/referee/nonsense").status.startswith("That link did not open")
    with pytest.raises(InputError, match="leads to a screen"):
        read_source("#/ricochet/referee/robots", resource)


def test_the_shared_pad_nudges_a_robot_while_placing_and_slides_it_in_a_round(tab):
    tab.use("begin_placing")
    tab.use("select", "1")
    tab.use("press_direction", "right")
    assert [key.current for key in tab.screen.pad.robots] == [False, True, False, False]
    assert (standing(tab)[1], "row" in tab.status) == (78, True)
    assert "row" not in tab.view.status.seen
    tab.use("end_placing")
    tab.use("select", "1")
    tab.use("press_direction", "left")
    assert (tab.game.moves, "row" in tab.view.status.seen) == (DETOUR, False)


def test_enter_goes_to_the_next_chip_only_after_a_win(tab):
    tab.keys("enter")
    tab.type(BEST)
    tab.keys("enter")
    assert (standing(tab), len({chip.picture for chip in tab.mode.chips})) == (ends_of(BEST), 17)
