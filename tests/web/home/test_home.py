"""Home, the sections' pages, and the list of saved games."""

import pytest

from engine.maze import drawing as maze_drawing
from tests.support import CLASSIC, CLASSIC_ROUTE, MAZE_ROUTE
from tests.web.ricochet.friends import started
from tests.web.ricochet.test_table import start_table
from tests.web.stand_in import DAY, Tab
from web.shell.modes import SECTIONS, listed_in


def at_home(tab):
    tab.visit("#/home")
    return tab.mode


def link_named(items, name):
    return next(item.value for item in items if item.text == name)


def saved_games(tab):
    tab.use("show_games")
    return tab.dialog.games


def test_a_returning_player_comes_to_home_and_looking_saves_nothing():
    tab = Tab()
    tab.type("3R")
    before = dict(tab.storage.shared.records)
    again = Tab("", tab.storage)
    assert (again.view.title, again.history) == ("Home", ["#/home"])
    assert tab.storage.shared.records == before


def test_the_classic_puzzle_and_maze_are_one_press_away_whatever_was_played_last():
    tab = Tab()
    tab.use("deal_board", {})
    tab.visit("#/maze")
    classic_maze = tab.game.puzzle
    tab.use("show_mazes")
    tab.use("choose_shipped_maze", "2")
    tab.use("toggle", "fog")
    for name, puzzle in (("Classic", CLASSIC), ("Maze", classic_maze)):
        tab.follow(link_named(at_home(tab).to_try, name))
        assert tab.game.puzzle == puzzle
    assert not tab.mode.in_fog


def test_today_follows_the_games_the_results_and_the_date():
    def tiles():
        return [(level.label, level.is_next) for level in at_home(tab).today.levels]

    tab = Tab("#/home")
    first = tab.mode.today
    assert (first.day, first.streak, tab.app.refresh()[1]) == ("Friday 25\xa0December", "", DAY / 2)
    assert tiles() == [("Mini: Play", True), ("Daily: Play", False), ("Hard: Play", False)]
    tab.follow(first.levels[1].address)
    tab.type([next(tab.game.puzzle.options(tab.game.position))[0]])
    assert (tiles()[1], len(tab.mode.to_continue)) == (("Daily: Carry on", True), 1)
    tab.visit("#/ricochet/daily")
    tab.use("restart")
    tab.win()
    assert tiles()[:2] == [("Mini: Play", True), ("Daily: 3 of 3 stars", False)]
    assert (tab.mode.today.remark, tab.app.refresh()[1]) == ("New puzzles in 12:00:00", 1)
    tab.wait(DAY / 2)
    today = tab.mode.today
    assert (today.day, today.streak) == ("Saturday 26\xa0December", "1-day streak")
    assert tiles()[1] == ("Daily: Play", False)
    assert today.levels[0].picture != first.levels[0].picture


def test_the_latest_unsolved_game_is_offered_to_continue():
    tab = Tab("#/maze")
    tab.type("uu")
    tab.visit("#/ricochet")
    tab.type("3R")
    assert at_home(tab).to_continue[0].detail == CLASSIC.task
    tab.follow(tab.mode.to_continue[0].value)
    tab.use("restart")
    tab.type(CLASSIC_ROUTE)
    offered = at_home(tab).to_continue[0]
    tab.follow(offered.value)
    assert (offered.text, len(tab.game.moves)) == ("Continue: Maze", 2)


def test_a_table_game_is_offered_until_it_ends():
    tab = start_table("North, South")
    offered = at_home(tab).to_continue[0]
    assert (offered.text, offered.detail) == ("Continue: Table", "Round 1 · 2 players")
    tab.follow(offered.value)
    tab.use("end_game")
    tab.use("confirm")
    assert len(at_home(tab).to_continue) == 1


def test_a_party_is_offered_until_it_is_over():
    tab = started(seconds=60, rounds=1)
    offered = at_home(tab).to_continue[0]
    assert (offered.text, offered.detail) == ("Party", "Starts at 12:02")
    tab.wait(130)
    assert tab.mode.to_continue[0].detail == "Being played now"
    tab.follow(offered.value)
    assert tab.screen.subtitle == "Round 1 of 1"
    tab.wait(70)
    assert len(at_home(tab).to_continue) == 1


def test_learns_bar_counts_the_chapters_puzzles_that_are_won():
    tab = Tab("#/ricochet/learn/blocker-5")
    assert at_home(tab).to_continue[-1].share == 0
    tab.back()
    tab.win()
    assert at_home(tab).to_continue[-1].share == 1 / 11


@pytest.mark.parametrize(
    ("step", "text", "detail"),
    [
        ("leapfrog-2", "Learn: Leapfrog", "Chapter 7 · puzzle 2 of 11"),
        ("3", "Learn: the ladder", ""),
    ],
)
def test_learn_is_offered_where_it_was_left(step, text, detail):
    tab = Tab(f"#/ricochet/learn/{step}")
    puzzle = tab.game.puzzle
    offered = at_home(tab).to_continue[-1]
    tab.follow(offered.value)
    assert (offered.text, offered.detail, tab.game.puzzle) == (text, detail, puzzle)


@pytest.mark.parametrize("section", SECTIONS[1:], ids=lambda section: section.title)
def test_a_section_leads_to_each_of_its_modes_and_back(section):
    tab = Tab("#/home")
    tab.follow(link_named(tab.view.sections, section.title))
    cards, modes = tab.mode.modes, [m for m in listed_in(section) if not m.is_listed_once_used]
    assert [card.text for card in cards if card.picture] == [mode.title for mode in modes]
    for card in cards:
        tab.follow(card.value)
        assert [each.text for each in tab.view.tabs if each.current] == [card.text]
        tab.follow(tab.view.back.value)
        assert tab.view.title == section.title


def test_a_sections_card_leads_back_to_the_maze_that_was_in_the_lab():
    tab = Tab("#/lab")
    tab.use("show_mazes")
    tab.use("choose_shipped_maze", "2")
    maze = tab.game.puzzle
    tab.follow(tab.view.back.value)
    tab.follow(link_named(tab.mode.modes, "Mouse lab"))
    assert tab.game.puzzle == maze


def test_a_saved_game_has_the_day_of_its_last_move_and_a_mark_when_solved():
    tab = Tab()
    tab.type(CLASSIC_ROUTE)
    tab.wait(DAY)
    tab.visit("#/maze")
    tab.type("uu")
    tab.visit("#/ricochet")
    assert [game.cells for game in saved_games(tab)] == [("", "Today"), ("Solved", "Yesterday")]
    tab.wait(7 * DAY)
    assert [game.cells[1] for game in saved_games(tab)] == ["26 Dec 2026", "25 Dec 2026"]


def test_no_picture_shows_what_the_fog_hides():
    tab = Tab("#/maze/fog")
    tab.type(MAZE_ROUTE[:2])
    in_daylight = maze_drawing.walls(tab.game.puzzle)[-1].path
    tab.use("share")
    assert in_daylight not in str([tab.dialog.picture, saved_games(tab)[0].picture])
    tab.use("dismiss")
    tab.use("toggle", "fog")
    tab.use("share")
    assert in_daylight in str(tab.dialog.picture)


@pytest.mark.parametrize("opens", [True, False])
def test_a_link_goes_by_the_share_sheet_or_is_copied_if_that_will_not_open(opens):
    tab = Tab()
    tab.use("share")
    assert not tab.dialog.can_send
    tab.has_share_sheet, tab.may_share = True, opens
    tab.use("send")
    link = tab.dialog.text
    assert (tab.shared, tab.clipboard) == ((link, "") if opens else ("", link))
