"""A day's result is its first win, with all the help that came before it."""

import json
from dataclasses import replace

import pytest

from engine import Game
from engine.ricochet import solve, write_puzzle
from engine.ricochet.formats import link
from tests.web.stand_in import DAY, NOON, Storage, Tab

TODAY, HOUR = "#/ricochet/daily/2026-12-25", 60 * 60
PUZZLE = Tab(TODAY).game.puzzle
ROUTE = solve(PUZZLE).moves


def code(moves=(), **changes):
    return link.write(Game.begin(replace(PUZZLE, **changes)).play(*moves))


def shared(tab):
    tab.visit(TODAY)
    tab.use("share_result")
    return tab.clipboard.splitlines()


def row(tab):
    return shared(tab)[2]


def stored(section, entries):
    return {f"nobrakes/{section}": json.dumps({"version": 1, "entries": entries})}


def test_copying_the_best_route_after_a_bad_win_shows_separately():
    tab = Tab(TODAY)
    tab.win(wasted=3)
    over = len(tab.game.moves) - 8
    tab.let_workers_finish()
    tab.use("watch_best")
    tab.use("restart")
    tab.wait(60)
    tab.win()
    assert f"Your result is your first win: {8 + over} moves." in tab.status
    assert row(tab) == "🟧⬜⬜ Daily"
    tab.use("restart")
    assert "You have since done it in 8, with 4 hints." in tab.view.status.seen


def test_seven_presses_are_four_hints_and_a_reload_adds_none():
    tab = Tab(TODAY)
    tab.hint(7)
    tab = tab.reloaded()
    tab.hint(2)
    tab.win()
    assert row(tab).endswith("💡4")


def test_being_told_one_next_move_after_another_is_being_told_the_route():
    tab = Tab(TODAY)
    for move in ROUTE[:2]:
        tab.hint(3)
        tab.type([move])
    tab.win()
    assert row(tab).endswith("💡4")


def test_the_fewest_moves_are_hidden_until_the_win_even_by_a_hint():
    tab = Tab(TODAY)
    tab.hint()
    assert (tab.stat("fewest"), "8" in tab.status) == ("?", False)
    tab.win()
    assert tab.stat("fewest") == "8"


@pytest.mark.parametrize(("presses", "figure"), [(1, "8–10"), (2, "8")])
def test_the_range_comes_before_the_fewest_moves_and_they_are_one_hint(presses, figure):
    tab = Tab(TODAY)
    tab.use("toggle", "show_fewest")
    for answer in ("in 8 to 10 moves.", "in 8 moves.")[:presses]:
        tab.use("ask_fewest")
        assert answer in tab.status
        tab = tab.reloaded()
    assert (tab.stat("fewest"), tab.mode.hides_fewest) == (figure, presses == 1)
    tab.win()
    assert row(tab).endswith("💡1")


ELSEWHERE = {
    "a link with a move": f"#/ricochet/{code(ROUTE[:1])}",
    "endless": f"#/ricochet/endless/{code()}",
    "the turn rule": f"#/ricochet/{code(turn_rule=True)}",
    "other marks": write_puzzle(PUZZLE, "board"),
    "the editor": f"#/ricochet/build/{code()}",
}


@pytest.mark.parametrize("way", ELSEWHERE)
def test_every_other_way_to_the_puzzle_hides_the_fewest_and_counts_its_help(way):
    tab = Tab(TODAY)
    (tab.visit if ELSEWHERE[way].startswith("#/") else tab.open)(ELSEWHERE[way])
    tab.let_workers_finish()
    assert tab.stat("fewest") == "?"
    tab.use("watch_best" if way == "the editor" else "hint")
    tab.let_workers_finish()
    tab.visit(TODAY)
    tab.win()
    assert row(tab).endswith("💡4" if way == "the editor" else "💡1")


@pytest.mark.parametrize(
    ("steps", "count"),
    [
        ([("open_text", {"text": code(ROUTE)})], 4),
        ([("share", ""), ("share_as", "asp"), ("dismiss", "")], 1),
    ],
    ids=["someone's solution", "a file that gives the length"],
)
def test_an_answer_that_is_shown_unasked_is_a_hint_too(steps, count):
    tab = Tab(TODAY)
    for step in steps:
        tab.use(*step)
    tab.visit(TODAY)
    tab.win()
    assert row(tab).endswith(f"💡{count}")


@pytest.mark.parametrize("is_won", [False, True])
def test_an_older_export_lowers_no_count(is_won):
    tab = Tab(TODAY, Storage(stored("settings", {"hints 2026-12-25": "1"})))
    tab.hint()
    older = tab.exported()
    tab.hint(2)
    if is_won:
        tab.win()
    tab.open(older)
    tab.use("dismiss")
    if not is_won:
        tab.win()
    assert row(tab).endswith("💡3")


def test_help_taken_on_another_device_before_the_win_comes_in_with_its_export():
    phone, laptop = Tab(TODAY), Tab(TODAY, time=NOON + 60)
    phone.hint(2)
    laptop.win()
    phone.wait(120)
    phone.hint()
    laptop.open(phone.exported())
    laptop.use("dismiss")
    assert row(laptop).endswith("💡2")


def test_an_earlier_releases_presses_still_count_but_not_past_four():
    tab = Tab(TODAY, Storage(stored("settings", {"hints 2026-12-25": "7"})))
    tab.open(Tab(storage=Storage(stored("settings", {"hints 2026-12-25": "1"}))).exported())
    tab.use("dismiss")
    tab.win()
    assert row(tab).endswith("💡4")


def on_a_streak(time):
    return Tab("#/ricochet/daily", Storage(stored("dailies", {"2026-12-24": "7 7 0 1"})), time=time)


def test_a_reload_just_after_midnight_keeps_the_day_and_the_streak():
    tab = on_a_streak(NOON + 12 * HOUR - 60).reloaded(later=120)
    assert tab.screen.subtitle == "Fri 25 Dec (past) · Streak: 1 day"
    assert "a win counts until 3 in the morning" in tab.status
    tab.win()
    assert "you won it in time" in tab.status
    assert shared(tab)[:3:2] == ["No Brakes daily 2026-12-25 🔥2", "🟩🟩🟩 Daily"]


@pytest.mark.parametrize("is_restored", [False, True])
def test_a_tab_left_for_35_hours_says_that_its_day_is_past_and_a_win_is_late(is_restored):
    tab = on_a_streak(NOON)
    tab.type(ROUTE[:1])
    tab.wait(35 * HOUR)
    tab = tab.reloaded() if is_restored else tab
    assert (tab.inset.is_past, "A win now is marked late" in tab.status) == (True, True)
    tab.win()
    assert shared(tab)[:3:2] == ["No Brakes daily 2026-12-25", "🟩🟩🟩 Daily (late)"]
    tab.follow("#/ricochet/daily")
    assert (tab.history[-1], tab.inset.is_past) == ("#/ricochet/daily/2026-12-26", False)


def test_the_page_is_shown_again_at_midnight():
    tab = Tab(TODAY, time=NOON + 12 * HOUR - 90)
    assert tab.app.refresh()[1] == 90


def test_the_calendar_shows_the_month_the_streaks_and_the_chart():
    days = {"11-30": "4 4 0 1", "12-01": "5 5 2 1", "12-02": "7 6 0 1", "12-09": "12 6 0 0"}
    tab = Tab(TODAY, Storage(stored("dailies", {f"2026-{d}": r for d, r in days.items()})))
    tab.win()
    tab.use("show_calendar")
    month = {day.text: day for day in tab.dialog.days}
    assert [day.text for day in tab.dialog.days[:2]] == ["", "1"]  # a Tuesday
    assert (month["2"].cells, month["2"].tone, month["26"].value) == (("○", "●", "○"), "green", "")
    assert month["9"].label == "Wednesday 9 December 2026. Daily: 1 of 3 stars, late"
    assert [figure.text for figure in tab.dialog.figures] == ["1", "3", "5"]
    assert [bar.share for bar in tab.dialog.bars] == [1, 0.5, 0.5, 0, 0.5]
    months = []
    for step in ("later_month", "earlier_month", "later_month"):
        tab.use(step)
        months.append(tab.dialog.month)
    assert months == ["December 2026", "November 2026", "December 2026"]
    assert tab.reloaded(later=2 * DAY).screen.subtitle == "Fri 25 Dec (past)"


@pytest.mark.parametrize(
    "day", ["2027-01-01", "2027-01-01/mini", "yesterday", "2026-13-01", "2026-12-25/easy"]
)
def test_a_future_or_false_date_is_refused(day):
    tab = Tab(f"#/ricochet/daily/{day}")
    assert (tab.view.status.is_complaint, tab.view.title) == (True, "Home")


def test_the_calendar_stops_at_the_first_day():
    tab = Tab("#/ricochet/daily/2026-02-01/mini")
    tab.use("show_calendar")
    for _ in range(3):
        tab.use("earlier_month")
    linked = [day.text for day in tab.dialog.days if day.value]
    assert (tab.dialog.month, tab.dialog.has_earlier, linked[0]) == ("January 2026", False, "5")


@pytest.mark.parametrize("level", ["mini", "hard"])
def test_mini_and_hard_have_no_date_before_the_first(level):
    assert "begin on 2026-01-05" in Tab(f"#/ricochet/daily/2026-01-04/{level}").status


def test_an_earlier_daily_still_opens_with_its_result_and_leads_to_todays():
    storage = Storage(stored("dailies", {"2025-12-26": "9 8 0 0"}))
    tab = Tab("#/ricochet/daily/2025-12-26", storage)
    assert ("your first win: 9 moves" in tab.status, tab.inset.levels) == (True, [])
    tab.use("share_result")
    assert tab.clipboard.splitlines()[1] == "🟨🟨⬜ Daily (late)"
    tab.use("next")
    assert tab.history[-1] == f"{TODAY}/mini"


def test_a_turned_copy_of_todays_waits_until_todays_is_won():
    copy = "#/ricochet/daily/2024-12-20"
    tab = Tab(copy)
    assert "a turned copy of the puzzle for 2026-12-25" in tab.status
    tab.visit(TODAY)
    tab.win()
    tab.visit(copy)
    assert tab.screen.subtitle.startswith("Fri 20 Dec 2024")


@pytest.mark.parametrize("days", [(25, 26), (26, 25)])
def test_winning_tomorrows_too_makes_a_streak_of_two_and_each_date_shares_its_own(days):
    tab = Tab()
    for day in days:
        tab.visit(f"#/ricochet/daily/2026-12-{day}/mini")
        tab.win()
    assert "2-day streak. Come back on Sunday to make it 3." in tab.status
    for day, streak in ((25, 1), (26, 2)):
        tab.visit(f"#/ricochet/daily/2026-12-{day}/mini")
        tab.use("share_result")
        assert tab.clipboard.startswith(f"No Brakes daily 2026-12-{day} 🔥{streak}")


@pytest.mark.parametrize("address", [TODAY, "#/ricochet", "#/ricochet/learn/5"])
def test_only_the_hint_before_the_route_tells_its_price(address):
    tab, warnings = Tab(address), []
    for _ in range(4):
        tab.hint()
        warnings.append("Another hint means one star." in tab.status)
    assert warnings == [False, False, True, False]


def test_the_price_is_told_before_a_second_next_move_too():
    tab = Tab(TODAY)
    tab.hint(3)
    tab.type(ROUTE[:1])
    tab.hint(2)
    assert tab.view.status.seen.endswith("Another hint means one star.")


@pytest.mark.parametrize("address", [TODAY, "#/ricochet/daily/2026-12-24/mini"])
def test_someone_who_has_never_won_reads_the_rules(address):
    tab = Tab(address)
    assert tab.view.status.seen.startswith("Robots slide until something stops them. Move any")
    tab.visit("#/ricochet/learn/1")
    tab.win()
    tab.visit(address)
    assert "Robots slide" not in tab.view.status.seen


def test_a_later_win_has_the_days_result_over_it():
    tab = Tab(TODAY)
    tab.win(wasted=3)
    tab.use("restart")
    tab.win()
    assert [moment.text for moment in tab.screen.win.moments] == ["The day’s result: ★☆☆"]
    assert "first win" not in tab.view.status.seen


def test_the_level_is_a_phones_title_and_leads_a_laptops_subtitle():
    view = Tab(f"{TODAY}/hard").view
    assert (view.title, view.wide_subtitle) == ("Hard", "Hard · Fri 25 Dec")


def test_homes_date_opens_the_calendar():
    tab = Tab("#/home")
    tab.use("show_calendar")
    assert tab.dialog.month == "December 2026"
