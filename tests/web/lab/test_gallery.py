"""A dropped collection becomes a gallery, from which its mazes are played, raced and compared."""

from dataclasses import replace
from functools import cache
from itertools import count

import pytest

from engine.formats.archives import zipped
from engine.grid import Direction
from engine.lab.timing.line import line_to_beat
from engine.lab.timing.profiles import BUILT_IN
from engine.maze import contest_maze, write_maze
from engine.maze.formats import link
from engine.maze.generators import training_maze
from engine.saves.formats import Section
from tests.lab_cases import DASH
from tests.web.lab.test_teaching import graded
from tests.web.stand_in import Storage, Tab
from web.lab.gallery.shelf import PAGE_SIZE, Shelf
from web.lab.stores.programs import saved_comparison
from web.lab.stores.robots import RobotStore
from web.maze import kept_mazes

HEAT, FINAL, SMALL = contest_maze(8, 1), contest_maze(8, 2), training_maze(5, 5, 1)
SEALED = replace(HEAT, grid=HEAT.grid.toggled((HEAT.start, Direction.UP)))


def drawn(maze):
    return write_maze(maze, "drawing").encode()


CLUB = {
    "a/sealed.txt": drawn(SEALED),
    "b/final.txt": drawn(FINAL),
    "b/small.txt": drawn(SMALL),
    "c/again.txt": drawn(FINAL),
    "c/heat.txt": drawn(HEAT),
    "c/torn.txt": b"o--",
}


@cache
def many():
    return {f"set/{n:02}.txt": drawn(training_maze(4, 4, n)) for n in range(50)}


def settled(tab):
    while tab.app.refresh()[1] == 0:
        pass
    tab.render()
    return tab


def dropped(files, address="#/maze", tab=None):
    tab = tab or Tab(address)
    tab.use("open_files", [("mazes.zip", zipped(files))])
    return settled(tab)


def names(tab):
    return [card.text for card in settled(tab).mode.cards]


def cells(tab):
    return {card.text: card.cells for card in settled(tab).mode.cards}


def test_each_card_has_its_figures_and_the_unsolvable_come_last():
    tab = dropped(CLUB)
    assert names(tab) == ["final", "small", "again", "heat", "sealed"]
    line = f"{line_to_beat(FINAL, BUILT_IN['kit']).seconds:.2f} s"
    assert cells(tab)["again"] == ("Same as final", f"8×8 · {FINAL.fewest_steps} steps", line)
    assert cells(tab)["sealed"] == ("", "8×8", "Unsolvable")
    assert cells(tab)["heat"][0] == "1 wall differs from sealed"
    assert all(card.picture for card in tab.mode.cards)
    assert tab.reloaded().history == tab.history
    assert settled(tab.reloaded()).mode.cards == tab.mode.cards
    RobotStore(tab.reloaded().app.context).choose("expert")
    assert cells(tab)["final"][2] == f"{line_to_beat(FINAL, BUILT_IN['expert']).seconds:.2f} s"
    tab.use("show_left_out")
    assert [(file.text, file.detail[:20]) for file in tab.dialog.files] == [
        ("c/torn.txt", "It is not a maze in ")
    ]


def test_searching_filtering_and_sorting():
    tab = dropped(CLUB)
    for text, found in (("FIN", ["final"]), ("5x5", ["small"]), ("8×8 ag", ["again"]), ("zz", [])):
        tab.use("search_mazes", text)
        assert names(tab) == found
    tab.use("search_mazes", "")
    for order, column, sign in (("shortest", 1, 1), ("longest", 1, -1), ("slowest", 2, -1)):
        tab.use("choose_order", order)
        *solvable, last = cells(tab).values()
        figures = [sign * float(each[column].split()[-2]) for each in solvable]
        assert (figures, last[2]) == (sorted(figures), "Unsolvable")
    tab.use("choose_order", "smallest")
    assert names(tab)[0] == "small"
    tab.use("choose_group", "originals")
    assert names(tab) == ["small", "final", "sealed"]


def test_a_maze_opens_where_it_was_wanted_and_back_returns_to_the_search():
    tab = Tab("#/lab/contest")
    dropped(CLUB, tab=tab).use("search_mazes", "heat")
    tab.use("show_maze", tab.mode.cards[0].value)
    tab.use("use_maze", tab.dialog.first_use[0].value)
    assert (tab.view.title, tab.game.puzzle) == ("Contest", HEAT)
    tab.back()
    assert (tab.mode.search, names(tab)) == ("heat", ["heat"])


def test_compare_runs_the_solvable_mazes_or_those_that_were_shown():
    def compared():
        tab.use("run")
        return [course.name for course in saved_comparison(tab.saves).value.courses]

    tab = dropped(CLUB, "#/lab/compare")
    assert compared() == ["again.txt", "final.txt", "heat.txt", "small.txt"]
    tab.follow("#/lab/gallery/lab/compare")
    tab.use("search_mazes", "s 8x8 e")
    assert names(tab) == ["sealed"]
    assert not tab.use("use_shown_mazes")
    tab.use("search_mazes", "al")
    tab.use("use_shown_mazes")
    tab = tab.reloaded()
    assert compared() == ["final.txt", "small.txt"]


def test_a_second_collection_is_shown_alone_and_can_be_forgotten_alone():
    tab = dropped({"x.txt": drawn(HEAT), "y.txt": drawn(SMALL)}, tab=dropped(CLUB))
    assert {name: each[0] for name, each in cells(tab).items()} == {
        "x": "Same as heat",
        "y": "Same as small",
    }
    tab.use("forget_mazes")
    tab.use("confirm")
    assert len(names(tab)) == 5


@pytest.mark.parametrize("address", ["#/home", "#/lab/contest", "#/lab/compare", "#/lab/teach"])
def test_a_collection_with_a_script_is_no_club_and_no_class(address):
    tab = dropped(many() | {"set/check.py": b"import sys"}, address)
    assert (tab.view.title, tab.mode.left_out) == ("Gallery", "1 file did not open")
    assert (len(tab.mode.cards), tab.mode.page) == (PAGE_SIZE, "1 of 3")
    tab.keys(*["arrowright"] * 5)
    assert names(tab) == ["48", "49"]


def test_a_collection_that_is_dropped_again_is_shown_again_and_not_doubled():
    tab = dropped(many(), tab=dropped(many()))
    assert (tab.mode.use_all, len(tab.saves.entries(Section.MAZES))) == ("Compare on 50 mazes", 50)


def test_a_mouse_with_many_mazes_is_still_a_mouse():
    assert dropped(many() | {"set/main.py": DASH}, "#/lab").view.title == "Mouse lab"


def test_a_teacher_picks_from_it_but_a_classs_hidden_mazes_stay_out_of_it():
    tab = dropped(many(), "#/lab/teach/new")
    tab.use("search_mazes", "set 4")
    tab.use("use_shown_mazes")
    assert tab.mode.mazes_heading == "Mazes (14 chosen)"
    tab = graded()
    tab.use("open_files", [("mazes.zip", zipped(many()))])
    assert (tab.view.title, tab.saves.entries(Section.MAZES)) == ("Teach", {})


def test_the_work_is_done_in_slices_and_reading_goes_on_out_of_view():
    tab, moments = Tab("#/maze"), count()
    tab.now = lambda: tab.time + next(moments) / 100
    tab.use("open_files", [("mazes.zip", zipped(many()))])
    assert 0 < len(tab.saves.entries(Section.MAZES)) < 10
    assert (tab.status[:17], tab.mode.can_use_all) == ("Reading 50 files.", False)
    assert tab.asks_before_leaving
    tab.back()
    for _ in range(20):
        tab.render()
    assert (len(tab.saves.entries(Section.MAZES)), tab.asks_before_leaving) == (50, False)
    tab.follow("#/lab/gallery")
    assert tab.mode.cards[0].cells[2] == "…"
    lines = settled(tab).app.context.kept(Shelf).catalogue.lines
    assert lines.keys() == {card.value for card in tab.mode.cards}


def test_it_says_if_the_mazes_cannot_be_saved_or_there_is_no_room_for_them(monkeypatch):
    storage = Storage()
    storage.room = 0
    assert "keep the files" in dropped(CLUB, tab=Tab("#/maze", storage)).status
    monkeypatch.setattr(kept_mazes, "MOST_KEPT", 48)
    tab = dropped(many())
    assert (tab.mode.use_all, tab.mode.left_out) == ("Compare on 48 mazes", "2 files did not open")


def test_a_damaged_code_is_marked():
    tab = Tab("#/lab/gallery")
    tab.saves.put(Section.MAZES, "m1-aaaaaaaa", "bad")
    assert cells(tab) == {"bad": ("", "", "Damaged")}
    assert not tab.use("show_maze", "m1-aaaaaaaa")


def test_an_unsolvable_maze_that_an_earlier_release_saved_leaves_compares_set():
    tab = Tab("#/lab/compare")
    codes = [link.PUZZLE_CODEC.write(maze) for maze in (SEALED, FINAL)]
    tab.app.context.saves.update(Section.MAZES, dict(zip(codes, ("sealed", "final"), strict=True)))
    tab.use("choose_mazes", "own")
    settled(tab).use("run")
    courses = saved_comparison(tab.app.context.saves).value.courses
    assert [course.name for course in courses] == ["final"]
