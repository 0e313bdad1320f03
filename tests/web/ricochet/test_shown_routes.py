"""A win that follows a shown route sets no best, and earns one star and no praise."""

import pytest

from engine.ricochet import solve
from engine.ricochet.formats import link
from tests.support import CLASSIC, CLASSIC_ROUTE, MAZE_ROUTE, played
from tests.web.ricochet.friends import challenged, play_five, sent, started
from tests.web.ricochet.test_table import SHARP, start_table, watch_computer
from tests.web.stand_in import Tab

PRAISE = "Nobody could do better"


def by_the_fourth_hint(tab):
    tab.hint(4)


def by_two_next_moves(tab):
    for move in solve(tab.game.puzzle).moves[:2]:
        tab.hint(3)
        tab.type([move])


def by_the_editor(tab):
    tab.visit(f"#/ricochet/build/{link.write(tab.game)}")
    tab.use("watch_best")
    tab.let_workers_finish()
    tab.back()


def by_a_link(tab):
    tab.visit(f"#/ricochet/{link.write(tab.game.play(*solve(tab.game.puzzle).moves))}")
    tab.back()


def judged(tab):
    tab.let_workers_finish()
    return tab.view.status.stars, PRAISE in tab.status, tab.stat("your best")


@pytest.mark.parametrize("show", [by_the_fourth_hint, by_two_next_moves, by_the_editor, by_a_link])
@pytest.mark.parametrize("mode", ["", "/learn/blocker-7", "/daily", "/endless"])
def test_however_and_wherever_it_was_shown(mode, show):
    tab = Tab(f"#/ricochet{mode}")
    show(tab)
    tab.win()
    assert judged(tab) == judged(tab.reloaded()) == ("★☆☆", False, "–")
    assert "You had been shown a route" in tab.status


def test_the_next_move_is_the_whole_of_a_route_of_one():
    tab = Tab("#/ricochet/learn/slide")
    tab.hint(3)
    tab.win()
    assert judged(tab) == ("★☆☆", False, "–")


def test_three_hints_are_not_a_route():
    tab = Tab()
    tab.hint(3)
    tab.win()
    assert judged(tab) == ("★★★", True, "8")


@pytest.mark.parametrize(
    ("asks_for_the_route", "expected"), [(False, ("★★★", True, "8")), (True, ("★★☆", False, "9"))]
)
def test_a_retry_earns_more_stars_unless_the_route_was_asked_for(asks_for_the_route, expected):
    tab = Tab()
    tab.type("3R 2U 1D 2L 4D 4L 2U 2L 2D")
    assert judged(tab) == ("★★☆", False, "9")
    if asks_for_the_route:
        tab.use("watch_best")
        tab.use("leave_replay")
    tab.use("retry")
    tab.win()
    assert judged(tab) == expected


def test_a_route_that_is_seen_after_a_best_win_takes_nothing_away():
    tab = Tab()
    tab.win()
    tab.use("watch_best")
    tab.let_workers_finish()
    tab.use("restart")
    tab.win()
    assert judged(tab) == ("★★★", True, "8")


def test_the_course_lists_the_one_star():
    tab = Tab("#/ricochet/learn/alone-2")
    tab.hint(4)
    tab.win()
    tab.use("show_contents")
    assert [step.share for step in tab.dialog.steps[1:3]] == [1 / 3, 0]


def test_playing_along_earns_an_openings_stars_but_no_praise_and_is_sent_as_helped():
    tab = Tab("#/ricochet/learn/blocker-1")
    while not tab.game.solved:
        tab.type([tab.app.router.screen.cue()])
    assert judged(tab)[:2] == ("★★★", False)
    assert ", with 4 hints." in sent(tab, "challenge")


def test_the_daily_has_the_one_star_in_its_result_its_tile_and_its_calendar():
    tab = Tab("#/ricochet/daily")
    tab.hint(4)
    tab.win()
    tab.use("share_result")
    assert tab.clipboard.splitlines()[2] == "🟧⬜⬜ Daily 💡4"
    tab.use("show_calendar")
    days = tab.inset.levels[1], next(day for day in tab.dialog.days if day.current)
    assert [day.label[-12:] for day in days] == ["1 of 3 stars"] * 2


def test_a_challengers_route_counts():
    _, tab = challenged()
    tab.use("give_up")
    tab.use("confirm")
    tab.win()
    assert judged(tab) == ("★☆☆", False, "–")


@pytest.mark.parametrize("is_watched", [False, True])
def test_a_friends_route_in_a_match_counts_once_it_is_seen(is_watched):
    north, south = started(), Tab(seed=2)
    play_five(north)
    south.open(sent(north, "send_own"))
    for action in ("next", "give_up", "confirm"):
        south.use(action)
    if is_watched:
        south.use("watch_friend")
        south.use("leave_replay")
    south.win()
    assert judged(south)[:2] == (("★☆☆", False) if is_watched else ("★★★", True))


def test_a_friends_route_that_is_drawn_beside_a_win_counts_before_any_review_arrives():
    sender, tab = Tab(), Tab(seed=2)
    sender.win()
    tab.open(sent(sender, "challenge"))
    tab.type("3R 2U 1D 2L 4D 4L 2U 2L 2D")
    tab.use("restart")
    tab.type(CLASSIC_ROUTE)
    assert (tab.game, judged(tab)) == (played(CLASSIC, CLASSIC_ROUTE), ("★★☆", False, "9"))


def test_the_computers_route_at_the_table_counts():
    tab = start_table("North", SHARP)
    tab.let_workers_finish()
    tab.use("end_bidding")
    watch_computer(tab)
    assert tab.game.solved
    tab.visit(f"#/ricochet/{link.write(tab.game.restart())}")
    tab.win()
    assert judged(tab) == ("★☆☆", False, "–")


@pytest.mark.parametrize(("hints", "is_own"), [(0, True), (1, True), (2, False)])
def test_a_mazes_second_hint_is_its_route(hints, is_own):
    tab = Tab("#/maze")
    for _ in range(hints):
        tab.use("hint")
        tab = tab.reloaded()
    tab.type([MAZE_ROUTE])
    assert judged(tab) == ("", is_own, "46" if is_own else "–")


def test_a_link_that_walks_a_maze_shows_its_route():
    sender, tab = Tab("#/maze"), Tab()
    sender.type([MAZE_ROUTE])
    sender.use("share")
    sender.use("switch_moves")
    tab.open(sender.dialog.text)
    tab.follow(tab.mode.game.versions[0].value)
    tab.type([MAZE_ROUTE])
    assert judged(tab) == ("", False, "–")
