from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from engine import Game, IllegalMoveError, InputError
from engine.ricochet import read_puzzle, text_game
from engine.ricochet.puzzles.goals import with_goal, with_random_goal
from engine.ricochet.rules import Goal
from engine.seeded_random import SeededRandom
from tests.strategies import puzzles
from tests.support import CLASSIC, CLASSIC_ROUTE, TINY_BOARD, moves, played, shared_file


def test_a_robot_stops_at_a_wall_the_rim_or_another_robot():
    assert played(CLASSIC, "2L").position.robots[1] == 252
    assert played(CLASSIC, "3R").position.robots[2] == 191
    assert played(CLASSIC, "3R 2U").position.robots[1] == 207


def test_the_classic_puzzle_is_won_and_then_takes_no_more_moves():
    game = played(CLASSIC, CLASSIC_ROUTE)
    assert (game.solved, game.result) == (True, "Solved in 8 moves")
    with pytest.raises(IllegalMoveError, match="solved already"):
        game.play(*moves("1L"))


def test_passing_over_the_target_or_parking_another_robot_there_wins_nothing():
    assert not played(replace(CLASSIC, goal=Goal(1, 253)), "2L").solved
    assert not played(replace(CLASSIC, goal=Goal(0, 252)), "2L").solved
    assert played(replace(CLASSIC, goal=Goal(None, 252)), "2L").solved


@pytest.mark.parametrize(
    ("route", "reason"),
    [("2R", "a wall is in the way"), ("3R 2U 2U", "robot 3 is in"), ("5L", "no robot 5")],
)
def test_a_refused_move_says_why(route, reason):
    with pytest.raises(IllegalMoveError, match=reason):
        played(CLASSIC, route)


def test_the_turn_rule_refuses_a_straight_shot_but_counts_the_arriving_slide():
    puzzle = replace(read_puzzle(TINY_BOARD), turn_rule=True)
    with pytest.raises(IllegalMoveError, match="Turn rule"):
        played(puzzle, "2R")
    assert played(puzzle, "2D 2U 2R").solved
    assert played(replace(CLASSIC, goal=Goal(1, 108), turn_rule=True), "2L 2U").solved


def test_undo_redo_and_restart_keep_the_moves_until_another_is_played():
    game = played(CLASSIC, "2L 2U 1L")
    assert game.undo().undo().position == played(CLASSIC, "2L").position
    assert game.restart().redo().redo().redo() == game == game.redo()
    assert game.restart().play(*moves("2L")).undone == tuple(moves("2U 1L"))
    assert game.restart().play(*moves("3R")).undone == ()


@given(puzzles(), st.data())
def test_a_slide_moves_one_robot_straight_until_it_is_blocked(puzzle, data):
    position, grid = puzzle.start, puzzle.board.grid
    for _ in range(6):
        if not (options := list(puzzle.options(position))):
            return
        (robot, direction), after = data.draw(st.sampled_from(options))
        start, stop = position.robots[robot], after.robots[robot]
        assert set(after.robots) ^ set(position.robots) == {start, stop}
        assert stop in grid.ray(start, direction)
        assert grid.is_walled(stop, direction) or grid.beside(stop, direction) in after.robots
        position = after


def test_random_goals_vary_both_robot_and_letter_and_are_never_solved():
    parked = replace(CLASSIC, robots=(18, 25, 46, 49))
    drawn = [with_random_goal(parked, SeededRandom(seed)) for seed in range(600)]
    assert len({puzzle.goal for puzzle in drawn}) == 4 * 15 - 4
    assert not any(Game.begin(puzzle).solved for puzzle in drawn)


def test_a_goal_is_chosen_by_number_and_letter():
    assert with_goal(CLASSIC, 4, "k").task == "Move robot 4 to square K"
    with pytest.raises(InputError, match="no target 'Z'; this board has A, B"):
        with_goal(CLASSIC, None, "Z")


@pytest.mark.parametrize(
    ("name", "route", "all_letters"),
    [("start", "", False), ("after-2L-2U", "2L 2U", False), ("all-letters", "", True)],
)
def test_the_text_board_matches_the_reference_screens(name, route, all_letters):
    expected = shared_file(f"ricochet/screen-{name}.txt").read_text()
    assert text_game.board_text(played(CLASSIC, route), all_letters=all_letters) + "\n" == expected


def test_a_robot_hides_a_letter_until_it_leaves():
    assert "H" not in text_game.board_text(played(CLASSIC, "2L 2U"), all_letters=True)
    assert "H" in text_game.board_text(played(CLASSIC, "2L 2U 2R"), all_letters=True)


@pytest.mark.parametrize("line", ["", "2", "r", "2 q", "22r", "2 r r", "r 2", "٢r"])
def test_anything_else_is_not_a_command(line):
    with pytest.raises(InputError, match="is not a move"):
        text_game.parse_line(line)
