"""A setting has one owner, the saves, whichever tab changes it."""

import pytest

from engine.maze import contest_maze, write_maze
from engine.saves.formats import Section
from tests.web.stand_in import Tab


def chosen(items):
    return [item.value for item in items if item.current]


@pytest.mark.parametrize(
    ("address", "action", "values", "shown"),
    [
        ("#/lab/contest", "choose_contest", ("apec", "ieee"), lambda tab: tab.mode.contests),
        ("#/lab/contest", "choose_robot", ("expert", "half-size"), lambda tab: tab.mode.robots),
        ("#/lab/compare", "choose_mazes", ("20", "200"), lambda tab: tab.mode.maze_sets),
        ("#/lab", "choose_program", ("champion", "flood-fill"), lambda t: t.mode.program.choices),
    ],
)
def test_the_last_choice_in_any_tab_is_the_one_that_a_reload_shows(address, action, values, shown):
    first = Tab(address)
    second = first.reloaded()
    for tab, value in ((first, values[0]), (second, values[1]), (first, values[0])):
        tab.use(action, value)
    assert chosen(shown(first.reloaded())) == [values[0]]


def test_two_tabs_keep_their_own_programs_open():
    first = Tab("#/lab")
    first.edit("print(1)")
    first.reloaded().use("choose_program", "champion")
    first.wait(0)
    assert first.screen.source.text == "print(1)"


def compared():
    tab = Tab(f"#/lab/compare/{write_maze(contest_maze(8, 1), 'link')}")
    tab.use("toggle_entrant", "champion")
    tab.use("run")
    tab.let_workers_finish()
    return tab


def test_compare_keeps_its_entrants_and_its_mazes():
    tab = compared()
    tab.use("toggle_entrant", "starter")
    again = tab.reloaded().mode
    assert (chosen(again.entrants), chosen(again.maze_sets)) == (["starter", "flood-fill"], ["own"])


def test_a_comparison_from_before_those_were_saved_names_its_own():
    tab = compared()
    tab.saves.update(Section.SETTINGS, dict.fromkeys(tab.saves.entries(Section.SETTINGS)))
    again = tab.reloaded().mode
    assert (chosen(again.entrants), chosen(again.maze_sets)) == (["flood-fill"], ["own"])


@pytest.mark.parametrize("stored", ["", "x", "-1", "0", "9" * 5000, "1e3"])
def test_a_stored_number_that_is_not_allowed_gives_the_default(stored):
    tab = Tab("#/lab")
    tab.saves.put(Section.SETTINGS, "seconds", stored)
    assert tab.run_options()["seconds"] == 30
