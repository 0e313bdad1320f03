"""Picking a board's tiles, which Referee and the editor do alike."""

from itertools import product

import pytest

from engine import InputError
from engine.picture import Point
from engine.ricochet import tiles
from engine.ricochet.building import gallery
from tests.web.stand_in import Tab


def pick(tab, *picks):
    for tile in picks:
        tab.tap(gallery.tile_box(tile).middle)


@pytest.fixture(params=["#/ricochet/referee", "#/ricochet/build"])
def tab(request):
    tab = Tab(request.param)
    tab.use("pick_tiles")
    return tab


def test_exactly_the_boxes_boards_can_be_picked():
    layouts = [()]
    for _ in tiles.CORNERS:
        layouts = [(*some, tile) for some in layouts for tile in tiles.left_in_box(some)]
    assert len(layouts) == 4 * 1536  # each board, from each of its four sides
    for first, second in product(tiles.TILES, repeat=2):
        marks = [{target.mark for target in tiles.laid(tile, 0)[1]} for tile in (first, second)]
        assert (second in tiles.left_in_box((first,))) == marks[0].isdisjoint(marks[1])
    with pytest.raises(InputError, match="already has a tile"):
        tiles.with_tile((0,), 4)


def test_a_tile_or_its_like_is_not_picked_twice(tab):
    pick(tab, 5, 5, 5, 5, 1, 0xD)
    tab.tap(Point(1, gallery.FRAME.top + 1))  # the one that was picked
    assert (tab.history[-1][-8:], tab.status[:11]) == ("/tiles-5", "Tile 2 of 4")


def test_picks_step_back_by_button_and_key_and_survive_a_reload(tab):
    pick(tab, 0xC, 5)
    assert tab.reloaded().scene == gallery.scene((0xC, 5))
    tab.keys("y", "1", "u", "/", "z")
    assert tab.scene == gallery.scene((0xC,))
    tab.use("take_back_tile")
    assert (tab.scene, tab.mode.picker.can_step_back) == (gallery.scene(()), False)


@pytest.mark.parametrize("detour", ["none", "a reload", "the mode's tab", "a typed address"])
@pytest.mark.parametrize("mode", ["#/ricochet/referee", "#/ricochet/build"])
def test_back_after_picking_leaves_the_mode_and_reopens_no_step(mode, detour):
    tab = Tab("#/maze")
    tab.visit(mode)
    tab.use("pick_tiles")
    pick(tab, 0xC, 5)
    if detour == "a reload":
        tab = tab.reloaded()
    elif detour != "none":
        tab.visit(mode if detour == "the mode's tab" else f"{mode}/tiles-1")
        tab.visit(f"{mode}/tiles-c5")
    pick(tab, 0xE, 3)
    if tab.view.title == "Referee":
        tab.use("end_placing")
    assert (tab.history, tab.mode.picker) == (["#/maze", mode], None)


def test_the_keyboard_picks_tiles_and_the_board_has_their_barriers(tab):
    tab.keys(*["arrowdown"] * 4)
    assert "green barrier on row 1, column 4" in tab.status
    tab.keys(*["enter", "arrowright"] * 3, "enter")
    board = tiles.board_of((0xC, 0xD, 0xE, 0xF), barriers=True)
    if tab.view.title == "Referee":
        tab.use("end_placing")
        tab.use("turn_up_chip", str(tab.mode.chips[0].value))
    assert tab.game.puzzle.board == board


@pytest.mark.parametrize("argument", ["tiles-55", "tiles-0123", "tiles-x", "tilesx"])
def test_an_address_with_tiles_that_the_box_forbids_is_refused(tab, argument):
    tab.visit(tab.history[-1].replace("tiles", argument))
    assert tab.status.startswith("That link did not open")


def test_cancelling_leaves_the_draft_as_it_was():
    tab = Tab("#/ricochet/build")
    before = tab.game
    tab.use("pick_tiles")
    pick(tab, 0, 1, 2)
    tab.keys("escape")
    assert (tab.game, tab.history[-1]) == (before, "#/ricochet/build")
