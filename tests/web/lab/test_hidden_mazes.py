"""A hidden maze gives nothing away, and goes nowhere that the teacher has not sent it."""

from itertools import pairwise

import pytest

from engine.maze.formats import link
from tests.web.lab.test_teaching import finish, graded, sheet
from tests.web.stand_in import Tab
from web.lab.stores.classes import ClassStore


def with_new_mazes():
    tab = graded()
    tab.use("show_class_mazes")
    tab.use("add_maze_set", "10")
    return tab


def watching(number):
    tab = with_new_mazes()
    tab.use("dismiss")
    tab.use("show_student", "bo")
    finish(tab, "watch_row", str(number))
    return tab


def lab_link(tab):
    return str(next(link.value for link in tab.view.tabs if link.text == "Mouse lab"))


def test_new_mazes_have_seeds_far_apart_which_not_even_the_csv_holds():
    tab = with_new_mazes()
    names = [f"Maze {number}" for number in range(1, 11)]
    assert [maze.text for maze in tab.dialog.mazes] == names
    tab.use("dismiss")
    assert [column.name for column in tab.mode.columns[1:]] == names
    tab.use("show_student", "bo")
    assert [run.text for run in tab.dialog.runs[1:]] == names
    tab.use("dismiss")
    finish(tab)
    rows, key = sheet(tab), tab.history[-1].removeprefix("#/lab/teach/")
    seeds = sorted(each.maze[1] for each in tab.app.context.kept(ClassStore).terms(key).hidden)
    assert set(names) < rows[0].keys()
    assert not any(str(seed) in str(rows) for seed in seeds)
    assert len(seeds) == 10
    assert min(after - before for before, after in pairwise(seeds)) > 100


def test_a_hidden_maze_is_marked_in_the_lab_and_not_returned_to():
    tab = watching(2)
    assert tab.screen.heading == tab.reloaded().screen.heading == "Hidden: Maze 2"
    tab.visit("#/lab/teach")
    assert lab_link(tab) == lab_link(tab.reloaded()) == "#/lab"
    tab.follow(lab_link(tab))
    assert (tab.screen.heading, tab.history[-1]) == ("Club night", "#/lab")


def test_the_address_opens_a_hidden_maze_again_but_only_in_the_teachers_browser():
    tab = watching(2)
    maze, (*_, in_teach, address) = tab.game.puzzle, tab.history
    assert address == f"#/lab/2-{in_teach.removeprefix('#/lab/teach/')}/hidden"
    assert tab.reloaded().game.puzzle == maze
    tab.visit("#/lab")
    tab.back()
    assert (tab.game.puzzle, tab.history[-1]) == (maze, address)
    assert "its class is in another browser" in Tab(address).status


def test_the_address_of_a_hidden_maze_that_was_removed_says_so():
    tab = watching(2)
    address = tab.history[-1]
    tab.back()
    tab.use("show_class_mazes")
    tab.use("remove_mazes")
    tab.use("confirm")
    tab.visit(address)
    assert "has been removed" in tab.status


def test_an_earlier_releases_address_still_opens_as_hidden():
    code = link.PUZZLE_CODEC.write(watching(2).game.puzzle)
    assert Tab(f"#/lab/{code}/hidden").screen.heading == "Hidden: Maze 2"


@pytest.mark.parametrize("action", ["share", "edit_maze"])
@pytest.mark.parametrize(("number", "asks"), [(0, False), (1, True)])
def test_only_a_hidden_maze_is_asked_about_before_it_leaves_the_lab(action, number, asks):
    tab = watching(number)
    tab.use(action)
    assert (tab.view.question is not None) == asks
