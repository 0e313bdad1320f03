"""Mini, Daily and Hard: one streak, one shared result, and the way from each to the next."""

from dataclasses import replace
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest

from engine import Game
from engine.ricochet import solve, write_puzzle
from engine.ricochet.board import Board
from engine.ricochet.formats import link
from tests.web.stand_in import DAY, HOME, NOON, Tab

DAILY = "#/ricochet/daily/2026-12-25"
MINI, HARD = f"{DAILY}/mini", f"{DAILY}/hard"
HOUR = 60 * 60


def figures(tab):
    return {figure.detail: figure.text for figure in tab.screen.win.figures}


def shared(tab):
    tab.use("share_result")
    return tab.clipboard.splitlines()


def test_each_win_leads_to_the_next_unwon_puzzle_and_only_the_first_adds_to_the_streak():
    tab, cards = Tab(DAILY), []
    for _ in range(3):
        tab.win()
        is_celebrated = bool(tab.screen.win.moments)
        cards.append((tab.history[-1], figures(tab)["today"], tab.mode.next_button, is_celebrated))
        streak = figures(tab).get("day streak")
        tab.keys("enter")
    assert cards == [
        (DAILY, "1 of 3", "Play Hard", True),
        (HARD, "2 of 3", "Play Mini", False),
        (MINI, "3 of 3", "Play on", False),
    ]
    assert (streak, tab.view.title) == ("1", "Endless")


def test_mini_alone_keeps_a_streak_that_daily_began():
    tab = Tab(DAILY)
    tab.win()
    tab.wait(DAY)
    tab.follow("#/ricochet/daily/mini")
    tab.win()
    assert tab.history[-1] == "#/ricochet/daily/2026-12-26/mini"
    assert "2-day streak." in tab.status


def test_the_tab_leads_to_the_puzzle_under_way_or_else_to_the_easiest_unwon():
    def by_the_tab():
        tab.follow(next(each.value for each in tab.view.tabs if each.text == "Daily"))
        return tab.history[-1]

    tab = Tab()
    assert by_the_tab() == MINI
    tab.win()
    assert by_the_tab() == DAILY
    tab.follow(tab.inset.levels[2].value)
    tab.type([next(tab.game.puzzle.options(tab.game.position))[0]])
    tab.visit("#/ricochet")
    assert by_the_tab() == HARD


@pytest.mark.parametrize("home", [HOME, ""], ids=["hosted", "single file"])
def test_the_days_result_is_one_block_that_a_friend_can_open(home):
    tab = Tab(MINI, home=home)
    tab.win()
    tab.use("next")
    tab.hint()
    tab.win(wasted=3)
    assert shared(tab) == [
        "No Brakes daily 2026-12-25 🔥1",
        "🟩🟩🟩 Mini",
        "🟧⬜⬜ Daily 💡1",
        "⬜⬜⬜ Hard",
        f"{home}{MINI}",
    ]
    for start in ("#/home", "#/maze"):
        friend = Tab(start, home=home)
        friend.open(tab.clipboard)
        assert (friend.history[-1], friend.game.moves) == (MINI, ())


def test_only_the_puzzle_that_was_opened_on_its_day_has_the_hours_of_grace():
    tab = Tab(MINI, time=NOON + 12 * HOUR - 60)
    tab.wait(120)
    tab.win()
    tab.visit(DAILY)
    tab.win()
    assert shared(tab)[:3] == [
        "No Brakes daily 2026-12-25 🔥1",
        "🟩🟩🟩 Mini",
        "🟩🟩🟩 Daily (late)",
    ]


@pytest.mark.parametrize("address", [MINI, HARD])
def test_its_share_code_opens_it_and_any_variant_hides_its_fewest_moves(address):
    tab = Tab(address)
    puzzle = tab.game.puzzle
    for variant in (
        link.write(Game.begin(replace(puzzle, board=Board(puzzle.board.grid)))),
        write_puzzle(replace(puzzle, turn_rule=True), "link"),
    ):
        tab.open(variant)
        assert tab.mode.hides_fewest
    tab.open(link.write(Game.begin(puzzle)))
    assert tab.history[-1] == address


def test_a_minis_solution_seen_elsewhere_counts_as_its_route():
    tab = Tab(MINI)
    tab.open(link.write(tab.game.play(*solve(tab.game.puzzle).moves)))
    tab.visit(MINI)
    tab.win()
    assert shared(tab)[1] == "🟧⬜⬜ Mini 💡4"


def test_an_import_brings_each_level_and_keeps_the_earlier_win():
    phone, laptop = Tab(MINI), Tab(MINI, time=NOON + 60)
    phone.hint()
    phone.win()
    laptop.win()
    laptop.use("next")
    laptop.win()
    phone.open(laptop.exported())
    phone.use("dismiss")
    assert shared(phone)[1:3] == ["🟩🟩🟩 Mini 💡1", "🟩🟩🟩 Daily"]
    phone.use("show_games")
    assert "Mini, Fri 25 Dec 2026" in str(phone.dialog.games)


def test_the_time_until_tomorrow_ticks_and_allows_for_summer_time():
    london = ZoneInfo("Europe/London")
    tab = Tab("#/home", time=datetime(2027, 3, 28, 0, 30, tzinfo=london).timestamp())
    tab.zone = london  # The clocks go forward at one that night.
    tab.follow("#/ricochet/daily/mini")
    assert not tab.inset.until_tomorrow
    tab.win()
    status = tab.status
    assert (tab.inset.until_tomorrow, tab.app.refresh()[1]) == ("New puzzles in 22:30:00", 1)
    tab.wait(1)
    assert (tab.inset.until_tomorrow, tab.status) == ("New puzzles in 22:29:59", status)
    tab.wait(22.5 * HOUR)
    assert (tab.inset.until_tomorrow, tab.mode.next_button) == ("", "Play today’s")


def test_the_calendar_marks_each_level_and_links_to_the_one_in_play():
    tab = Tab(DAILY)
    tab.win(wasted=3)
    tab.visit(MINI)
    tab.win()
    tab.use("show_calendar")
    month = {day.text: day for day in tab.dialog.days}
    assert (month["25"].cells, month["24"].cells) == (("★", "●", "○"), ())
    assert month["25"].label.endswith("2026. Mini: 3 of 3 stars. Daily: 1 of 3 stars")
    assert str(month["24"].value) == "#/ricochet/daily/2026-12-24/mini"
    assert [bar.cells for bar in tab.dialog.bars[::4]] == [("1", "0", "0"), ("0", "1", "0")]
