import json
import random

import pytest

from engine import Direction, Game, IllegalMoveError
from engine.locales import ENGLISH
from engine.ricochet import Move, solve, text_game
from engine.ricochet.warm_up import words
from engine.ricochet.warm_up.stages import all_stages
from nobrakes.files import resource
from nobrakes.site import warm_up
from tests.support import SAMPLES, WARM_UP_ROUTES, moves
from tests.web.stand_in import Storage, Tab

START = "#/ricochet/start"
STAGES = all_stages(resource)


def slide(tab, route):
    for robot, direction in moves(route):
        tab.keys(str(robot + 1), f"arrow{direction.word}")


def resumed(text):
    return Tab(START, Storage(records={"settings/warm-up": f"1:{text}"}))


def test_five_coached_wins_lead_home_and_count_in_learn():
    tab = Tab(START)
    for stage, route in zip(STAGES, WARM_UP_ROUTES, strict=True):
        assert tab.status.startswith(f"Puzzle {stage.number} of 5.")
        assert len(solve(stage.puzzle).moves) == len(moves(route))
        for move in route.split():
            tab.keys("enter")  # It means nothing until the puzzle is won.
            slide(tab, move)
            assert words.ASTRAY not in tab.status
        assert tab.status.startswith(f"Solved in {len(moves(route))} move")
        assert sum(tab.mode.has_won.values()) == stage.number
        tab.keys("arrowleft", "enter")
    assert tab.history == ["#/ricochet/daily/2026-12-25/mini"]
    assert json.loads(tab.exported())["sections"]["settings"]["warm-up"] == "over"
    tab.follow("#/ricochet/learn/bounce")
    assert tab.stat("your best") == "3"


def test_a_lost_player_is_told_how_to_get_back():
    tab = resumed("3 1")
    slide(tab, "1R 1U")
    assert tab.view.status.seen == words.ASTRAY
    tab.keys("arrowup")
    assert tab.status == "Robot 1 cannot move up: a wall is in the way."
    tab.keys("2")
    assert tab.status == "There is no robot 2 in this puzzle."
    tab.use("undo")
    assert "slid right" in tab.status
    tab.use("restart")
    assert not tab.mode.can_undo


def test_what_the_loader_stored_still_opens_whole():
    tab = Tab(START, Storage(records=json.loads((SAMPLES / "warm-up-1.json").read_text())))
    stage, selected, game = tab.app.router.screen.progress
    assert (stage.number, selected, list(game.moves)) == (5, 1, list(moves("1U 2D")))
    tab.follow("#/ricochet/learn/slide")
    assert tab.stat("your best") == "1"


@pytest.mark.parametrize("text", ["over", "", "0 1", "6 1", "2 2", "2 1 1D", "2 1 9U", "1 1 1R 1L"])
def test_anything_but_a_game_in_progress_opens_the_first_puzzle(text):
    assert resumed(text).status.startswith("Puzzle 1 of 5.")


def test_a_second_tab_plays_on_from_the_first():
    tab = Tab(START)
    other = Tab(START, tab.storage)
    tab.keys("arrowright", "enter", "arrowup")
    other.keys("arrowright")
    assert other.status.startswith("Solved in 2 moves")


def test_the_loaders_tables_agree_with_the_engine():
    tables, chance = warm_up.tables(ENGLISH), random.Random(1)
    for stage, table in zip(STAGES, tables["stages"], strict=True):
        game = Game.begin(stage.puzzle)
        assert (game.puzzle.board.grid.width, game.puzzle.board.grid.height) == (6, 6)
        for _ in range(2000):
            squares = game.position.robots
            digits = table["positions"][" ".join(map(str, squares))]
            assert game.solved == (not digits)
            if game.solved:
                game = game.restart()
                continue
            move = Move(chance.randrange(len(squares)), chance.choice(list(Direction)))
            digit = int(digits[4 * move.robot + "URDL".index(move.direction.letter)])
            outcome = tables["slides"][f"{move} {squares[move.robot]}"][digit]
            if "refusal" in outcome:
                with pytest.raises(IllegalMoveError, match=outcome["refusal"]):
                    game.play(move)
            else:
                game = game.play(move)
                told = game.position.robots[move.robot], text_game.last_move_report(game)
                assert (outcome["stop"], outcome["report"]) == told
