"""The card of a win, the moments that go with it, and Enter."""

from dataclasses import replace

import pytest

from engine.maze import contest_maze
from engine.maze.formats import link as maze_link
from engine.maze.library import GRADED
from engine.ricochet import solve
from engine.ricochet.formats import link
from tests.support import CLASSIC, CLASSIC_ROUTE, MAZE_ROUTE, played
from tests.web.stand_in import DAY, Tab


def stars(tab):
    return [star.current for star in tab.screen.win.stars]


def figures(tab):
    return {figure.detail: figure.text for figure in tab.screen.win.figures}


def test_the_card_has_the_stars_the_figures_and_the_idea_of_a_shortest_win():
    tab = Tab()
    assert tab.screen.win is None
    tab.type(CLASSIC_ROUTE)
    assert (stars(tab), figures(tab)) == ([], {"best": "8"})  # The solver has yet to answer.
    tab.let_workers_finish()
    assert (tab.screen.win.headline, stars(tab)) == ("Solved in 8", [True] * 3)
    assert figures(tab) == {"fewest": "8", "the idea": "Placing a blocker", "best": "8"}
    assert tab.screen.pad is None


def test_a_long_win_names_no_idea_and_is_judged_in_one_sentence():
    tab = Tab()
    tab.type(CLASSIC_ROUTE.replace("2U", "2U 1D", 1))
    tab.let_workers_finish()
    assert (stars(tab), figures(tab)) == ([True, True, False], {"fewest": "8", "best": "9"})
    assert tab.view.status.seen == "Move 3 was not needed."


def test_a_copied_route_has_one_star_on_its_card_and_a_links_win_has_none():
    tab = Tab()
    tab.hint(4)
    tab.win()
    assert stars(tab) == [True, False, False]
    tab = Tab(f"#/ricochet/{link.write(played(CLASSIC, CLASSIC_ROUTE))}")
    tab.let_workers_finish()
    assert (stars(tab), figures(tab)) == ([], {})


@pytest.mark.parametrize("mode", ["", "/learn", "/daily", "/endless"])
def test_enter_means_next_only_on_a_win(mode):
    tab = Tab(f"#/ricochet{mode}")
    address = tab.history[-1]
    assert not tab.app.key("enter")
    tab.keys("shift+arrowup")  # The cursor has a use of its own for Enter.
    tab.win()
    tab.keys("enter")
    assert (tab.history[-1] != address, tab.game.solved) == (True, False)


def test_enter_ends_a_route_before_it_means_next():
    tab = Tab()
    tab.win()
    tab.use("watch_best")
    tab.let_workers_finish()
    assert tab.screen.win is None
    tab.keys("enter")
    assert (tab.history[-1], tab.screen.win.headline) == ("#/ricochet", "Solved in 8")


def test_enter_leads_from_a_won_maze_to_the_next_or_to_a_fast_run():
    tab = Tab("#/maze/fog")
    tab.type(MAZE_ROUTE)
    tab.keys("enter")
    assert tab.status.startswith("Fast run.")
    tab.use("toggle", "fog")
    tab.type(MAZE_ROUTE)
    assert (stars(tab), figures(tab)) == ([], {"fewest": "46", "best": "46"})
    tab.keys("enter")
    assert (tab.game.puzzle.title, tab.game.solved) == (GRADED[0].title, False)


def test_next_goes_through_the_graded_mazes_and_then_to_the_chooser():
    tab = Tab("#/maze")
    for graded in GRADED:
        tab.use("next")
        assert tab.game.puzzle.title == graded.title
    tab.use("next")
    assert all(maze.picture for maze in tab.dialog.shipped)


def test_a_maze_that_only_has_a_graded_title_leads_to_the_chooser():
    namesake = replace(contest_maze(8, 1), title=GRADED[2].title)
    tab = Tab(f"#/maze/{maze_link.PUZZLE_CODEC.write(namesake)}")
    tab.use("next")
    assert tab.dialog.shipped


def test_a_streak_has_its_moment_once_when_a_daily_extends_it():
    tab = Tab("#/ricochet/daily")
    tab.win()
    tab = Tab("#/ricochet/daily", tab.storage, time=tab.time + DAY)
    tab.win()
    assert [moment.text for moment in tab.screen.win.moments] == ["2-day streak"]
    assert "2-day streak." in tab.status
    assert "day streak" not in figures(tab)
    tab = tab.reloaded()
    assert (tab.screen.win.moments, figures(tab)["day streak"]) == ([], "2")


def test_a_late_daily_has_no_moment_and_leads_to_todays_mini():
    tab = Tab("#/ricochet/daily/2026-12-21")
    tab.win()
    assert (tab.screen.win.moments, tab.mode.next_button) == ([], "Play today’s")
    tab.use("next")
    assert tab.history[-1] == "#/ricochet/daily/2026-12-25/mini"


def test_a_result_and_a_challenge_go_by_the_share_sheet_where_there_is_one():
    tab = Tab("#/ricochet/daily")
    tab.has_share_sheet = True
    tab.win()
    tab.use("share_result")
    assert tab.shared.startswith("No Brakes daily 2026-12-25")
    tab.use("challenge")
    tab.use("send")
    assert (tab.shared, tab.clipboard) == (tab.dialog.text, "")


def test_the_card_shows_how_the_rating_moved():
    tab = Tab("#/ricochet/endless")
    tab.type(solve(tab.game.puzzle).moves)
    rating = tab.screen.win.figures[0]
    assert rating.detail == f"rating, +{int(rating.text) - 900}"
