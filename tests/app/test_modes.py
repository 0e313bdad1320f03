import pytest

from engine.picture import Point, centre_of
from engine.ricochet import drawing, solve, write_puzzle
from engine.ricochet.dealing import GRADES, is_straight_shot
from tests.app.stand_in import DAY, Tab
from tests.support import CLASSIC, MAZE_ROUTE


def win(tab):
    tab.type(solve(tab.game.puzzle, tab.game.position).moves)
    assert tab.status.startswith("Solved in")


def test_the_lesson_is_offered_once_and_leads_on_to_the_ladder():
    tab = Tab()
    assert tab.panel["lesson_offered"]
    tab.visit("#/ricochet/learn")
    for _ in range(4):
        win(tab)
        assert "★★★" in tab.status
        tab.act("next")
    assert tab.history[-1] == "#/ricochet/learn/2"
    tab.act("dialog", "ladder")
    assert [rung.detail for rung in tab.panel["rungs"][3:5]] == ["★★★", "☆☆☆"]
    assert not Tab("#/ricochet", tab.storage).panel["lesson_offered"]


def test_a_streak_counts_only_days_solved_on_the_day():
    tab = Tab("#/ricochet/daily")
    win(tab)
    tab = Tab("#/ricochet/daily", tab.storage, time=tab.time + DAY)
    assert tab.panel["streak"] == "Streak: 1 day"
    win(tab)
    tab.visit("#/ricochet/daily/2026-12-24")
    win(tab)
    assert tab.panel["streak"] == "Streak: 2 days"
    assert tab.reloaded(later=2 * DAY).panel["streak"] == "Streak: 0 days"


def test_the_daily_result_spoils_nothing():
    tab = Tab("#/ricochet/daily")
    tab.keys("h")
    tab.let_workers_finish()
    win(tab)
    tab.act("copy_result")
    assert tab.clipboard.splitlines() == [
        "No Brakes daily 2026-12-25",
        "★★★ the fewest moves, with 1 hint",
        "Streak: 1",
        "https://example.org/game/#/ricochet/daily/2026-12-25",
    ]


@pytest.mark.parametrize("day", ["2027-01-01", "yesterday", "2026-13-01"])
def test_a_future_or_false_date_is_refused(day):
    tab = Tab(f"#/ricochet/daily/{day}")
    assert tab.panel["complaint"]
    assert tab.game.puzzle == CLASSIC


@pytest.mark.parametrize("silver", [False, True])
@pytest.mark.parametrize("grade", range(len(GRADES)))
def test_next_is_immediate_at_every_grade(grade, silver):
    tab = Tab("#/ricochet/endless")
    tab.app.shell.turn("silver", on=silver)
    tab.act("grade", str(grade))  # no worker has run
    assert int(tab.stat("fewest")) in GRADES[grade].lengths
    assert len(tab.game.puzzle.robots) == 4 + silver
    assert not is_straight_shot(tab.game.puzzle)


def test_endless_deals_ahead_in_the_worker_and_back_returns_to_the_last_puzzle():
    tab = Tab("#/ricochet/endless")
    first = tab.game.puzzle
    tab.let_workers_finish()
    dealt = tab.app.shell.oracle.dealt(tab.app.screen.questions()[-1])
    tab.act("next")
    assert tab.game.puzzle == dealt.puzzle == tab.reloaded().game.puzzle
    tab.back()
    assert tab.game.puzzle == first


def start_table(names, computer=""):
    tab = Tab("#/ricochet/table")
    tab.act("start_table", {"names": names, "computer": computer, "turn_rule": "on"})
    return tab


def test_a_table_game_survives_a_reload_with_its_timer_running():
    tab = start_table("North, <b>South</b>")
    route = solve(tab.game.puzzle).moves
    tab.act("bid", {"moves": str(len(route)), "player": "1"})
    tab = tab.reloaded(later=45)
    assert tab.stat("seconds") == "15"
    tab.wait(15)
    tab.type(route)
    tab.let_workers_finish()
    assert tab.status.endswith("The chip goes to <b>South</b>.")
    assert tab.stat("fewest") == str(len(route))


def test_the_computer_bids_and_shows_its_route():
    tab = start_table("", "Sharp")
    tab.let_workers_finish()
    for _ in range(200):
        tab.wait(1)
    assert tab.status.endswith("The chip goes to Sharp computer.")


def test_a_real_board_is_copied_by_four_tiles_and_drags():
    tab = Tab("#/ricochet/build")
    tab.act("pick_tiles")
    for tile in (0, 7, 6, 5):
        tab.tap(drawing.tile_box(tile).middle)
    editor = tab.app.screen
    for robot, square in enumerate(bytes.fromhex("2E21BD0F")):
        start = editor.draft.robots[robot]
        tab.app.drag(centre_of(editor.grid, start), centre_of(editor.grid, square))
    tab.tap(centre_of(editor.grid, 0x93))
    assert write_puzzle(tab.reloaded().app.screen.draft, "id") == "0765+42+2E21BD0F+93"


def test_the_editor_works_from_the_keyboard_with_undo_and_a_live_figure():
    tab = Tab("#/ricochet/build")
    form = {"width": "5", "height": "4", "robots": "1", "title": "Mine", "clear": "on"}
    tab.act("set_up", form)
    tab.keys("1", "arrowup", "enter", "arrowright", "arrowright")
    tab.act("tool", "Goal")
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
    tab.act("play_draft")
    tab.keys("arrowright")
    assert tab.status.startswith("Solved in 1 move.")


def test_fog_hides_the_maze_and_remembers_for_the_fast_run():
    tab = Tab("#/maze")
    tab.act("toggle_fog")
    tab.act("toggle", "text_view")
    assert tab.stat("fewest") is None
    assert tab.panel["text_screen"].count("?") == 17 * 17 - 5 - 1
    tab.type([MAZE_ROUTE])
    tab = tab.reloaded()
    tab.act("fast_run")
    assert tab.status == "Fast run. What you have seen allows 46."
    assert tab.panel["text_screen"].count("?") < 170
    tab.act("forget")
    assert not tab.panel["can_fast_run"]


def test_the_maze_editor_shows_which_contest_rules_hold():
    tab = Tab("#/maze/build")

    def broken():
        return [rule.text for rule in tab.panel["contest_rules"] if rule.detail == "No"]

    assert broken() == []
    tab.tap(Point(0.95, 15.5))
    assert "The start has three walls" in broken()
    tab.act("undo")
    tab.act("tool", "Goals")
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


def test_each_day_counts_its_own_hints_and_a_tab_left_open_earns_no_streak():
    tab = Tab("#/ricochet/daily")
    for address in ("#/ricochet/daily/2026-12-24", "#/ricochet/daily"):
        tab.keys("h")
        tab.let_workers_finish()
        tab.visit(address)
    tab.wait(3 * DAY)
    win(tab)
    assert tab.app.shell.saves.get("dailies", "2026-12-25") == "8 8 1 0"


def test_a_lone_bidder_needs_no_button():
    alone, together = start_table(""), start_table("A, B")
    assert alone.act("bid", {"moves": "9"})
    assert not together.act("bid", {"moves": "9"})


def test_shrinking_a_board_does_not_wall_the_goal_in():
    tab = Tab("#/ricochet/build/" + write_puzzle(CLASSIC, "link"))
    tab.act("set_up", {"width": "8", "height": "8", "robots": "4", "title": ""})
    tab.let_workers_finish()
    assert tab.stat("fewest").isdigit()
