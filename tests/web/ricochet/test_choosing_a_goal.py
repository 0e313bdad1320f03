from engine.ricochet import read_puzzle
from tests.web.stand_in import Tab

BOXED = "2B50+43+C19D53F4+ED"


def choosing():
    tab = Tab()
    tab.open(BOXED)
    tab.use("show_goal")
    return tab


def choose_target(tab, name):
    tab.use("choose_target", str(next(t.value for t in tab.dialog.targets if t.text == name)))


def test_a_symbol_brings_its_own_robot_and_the_board_shows_where_it_is():
    tab = choosing()
    before = tab.dialog.board
    choose_target(tab, "the blue triangle")
    assert (tab.dialog.board != before, tab.game.puzzle) == (True, read_puzzle(BOXED))
    tab.use("play_goal")
    assert (tab.screen.heading, tab.screen.caption) == (
        "Move robot 3 to the blue triangle",
        "to the triangle",
    )


def test_a_robot_that_was_chosen_stays_chosen():
    tab = choosing()
    tab.use("choose_robot", "")
    choose_target(tab, "the blue triangle")
    tab.use("switch_turn_rule")
    tab.use("play_goal")
    assert (tab.screen.caption, tab.game.puzzle.turn_rule) == ("Any robot to the triangle", True)
