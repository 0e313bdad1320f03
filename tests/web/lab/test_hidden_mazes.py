"""A hidden maze gives nothing away, and goes nowhere that the teacher has not sent it."""

from itertools import pairwise

import pytest

from tests.web.lab.test_teaching import finish, graded, sheet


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


def test_new_mazes_have_seeds_far_apart_which_only_the_csv_holds():
    tab = with_new_mazes()
    names = [f"Maze {number}" for number in range(1, 11)]
    assert [maze.text for maze in tab.dialog.mazes] == names
    tab.use("dismiss")
    assert [column.name for column in tab.mode.columns[1:]] == names
    tab.use("show_student", "bo")
    assert [run.text for run in tab.dialog.runs[1:]] == names
    tab.use("dismiss")
    finish(tab)
    seeds = sorted(int(name[5:]) for name in sheet(tab)[0] if name.startswith("Seed "))
    assert len(seeds) == 10
    assert min(after - before for before, after in pairwise(seeds)) > 100


def test_a_hidden_maze_is_marked_in_the_lab_and_not_returned_to():
    tab = watching(2)
    assert tab.screen.heading == tab.reloaded().screen.heading == "Hidden: Maze 2"
    tab.visit("#/lab/teach")
    assert lab_link(tab) == lab_link(tab.reloaded()) == "#/lab"
    tab.follow(lab_link(tab))
    assert (tab.screen.heading, tab.history[-1]) == ("Club night", "#/lab")


@pytest.mark.parametrize("action", ["share", "edit_maze"])
@pytest.mark.parametrize(("number", "asks"), [(0, False), (1, True)])
def test_only_a_hidden_maze_is_asked_about_before_it_leaves_the_lab(action, number, asks):
    tab = watching(number)
    tab.use(action)
    assert (tab.view.question is not None) == asks
