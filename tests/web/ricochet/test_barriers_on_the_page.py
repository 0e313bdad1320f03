"""Editing barriers, adding a board's own, and sharing a board that has some."""

import pytest

from engine.picture import centre_of
from engine.ricochet import read_puzzle, text_game, write_puzzle
from engine.ricochet.board import Barrier, Slant
from engine.ricochet.formats import WRITERS
from engine.ricochet.puzzles.dealing import with_own_barriers
from tests.web.stand_in import HOME, Tab

GAME_ID = "CDEF+40+C19D53F4+31"
PLAIN = read_puzzle(GAME_ID)
BOXED = with_own_barriers(PLAIN)
CODE, DUMP = write_puzzle(PLAIN, "link"), write_puzzle(PLAIN, "dump")


@pytest.mark.parametrize("text", [GAME_ID, DUMP, f"{HOME}#/ricochet/{CODE}"])
@pytest.mark.parametrize("as_file", [False, True])
def test_tiles_open_without_their_barriers_and_offer_them(text, as_file):
    tab = Tab()
    assert tab.use("open_files", [("a.txt", text.encode())]) if as_file else tab.open(text)
    assert (tab.game.puzzle, tab.inset.offers_barriers) == (PLAIN, True)
    tab.type("2u")
    tab.use("add_barriers")
    assert (tab.reloaded().game.puzzle, tab.inset.offers_barriers) == (BOXED, False)
    tab.back()
    assert (tab.game.puzzle, len(tab.game.moves)) == (PLAIN, 1)


def test_tiles_with_no_barriers_offer_none():
    tab = Tab()
    tab.open("2B50+43+C19D53F4+ED")
    assert not tab.inset.offers_barriers


@pytest.mark.parametrize(
    ("address", "control"),
    [("#/ricochet", "add_barriers"), ("#/ricochet/build", "add_barriers")],
)
def test_a_robot_on_a_barriers_square_is_named_and_nothing_changes(address, control):
    tab = Tab(address)
    tab.open(game_id := "CDEF+40+149D53F4+31")
    assert not tab.use(control)
    assert "robot 1 cannot be on the green barrier at row 1, column 4" in tab.status
    assert tab.game.puzzle == read_puzzle(game_id)


def test_the_editor_offers_the_tiles_barriers_as_an_edit():
    tab = Tab("#/ricochet/build")
    tab.open(GAME_ID)
    assert (tab.mode.offers_barriers, "without barriers" in tab.status) == (True, True)
    tab.use("add_barriers")
    assert (tab.game.puzzle, tab.mode.offers_barriers) == (BOXED, False)
    tab.use("undo")
    assert tab.game.puzzle == PLAIN


def test_a_barrier_is_put_on_and_off_by_pointer_and_by_keys():
    tab = Tab(f"#/ricochet/build/{CODE}")
    tab.use("use_tool", "barriers")
    tab.use("choose_barrier_colour", "4")
    tab.use("turn_barrier")
    tab.tap(middle := centre_of(PLAIN.board.grid, 17))
    tab.keys("3", "arrowup", "/")
    both = (Barrier(0, 2, Slant.RISING), Barrier(17, 4, Slant.FALLING))
    assert tab.reloaded().game.puzzle.board.barriers == both
    tab.keys("enter", "5")
    tab.use("turn_barrier")
    tab.tap(middle)
    assert tab.game.puzzle == PLAIN


@pytest.mark.parametrize("form", WRITERS)
def test_share_holds_the_barriers_or_says_that_it_cannot(form):
    tab = Tab(f"#/ricochet/{write_puzzle(BOXED, 'link')}")
    tab.use("share")
    tab.use("share_as", form)
    if form in ("link", "puzzle"):
        assert read_puzzle(tab.dialog.text) == BOXED
    else:
        assert (tab.dialog.text, tab.dialog.fits) == ("", False)
        assert "no place for barriers" in tab.dialog.remark


def test_the_text_view_keeps_the_barriers_key_out_of_the_boards_closed_up_lines():
    tab = Tab(f"#/ricochet/{write_puzzle(BOXED, 'link')}")
    tab.use("toggle", "text_view")
    board, below, _ = tab.view.text
    assert len(board.splitlines()) == 1 + 33
    assert f"{board}\n{below}" == f"{text_game.screen(tab.game)}\n{text_game.prompt(tab.game)}"
