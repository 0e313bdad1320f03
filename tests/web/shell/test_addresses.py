"""An address says what is shown, and Back always leads somewhere else."""

import pytest

from engine.ricochet import solve
from engine.ricochet.formats import link
from tests.support import CLASSIC, CLASSIC_ROUTE, moves, played
from tests.web.stand_in import HOME, Tab

SENT = played(CLASSIC, CLASSIC_ROUTE)
SENT_ADDRESS = f"#/ricochet/{link.write(SENT)}"


def test_endless_names_the_grade_of_the_puzzle_shown():
    tab = Tab("#/ricochet/endless")
    tab.use("choose_dealing", "0")
    tab.use("choose_dealing", "2")
    tab.back()
    assert tab.screen.subtitle == "Easy · Your rating: 900"
    tab = tab.reloaded()
    tab.use("next")
    assert tab.screen.subtitle == "Hard · Your rating: 900"


def test_a_link_with_moves_always_opens_on_them_and_ones_own_try_stays_reachable():
    tab = Tab(SENT_ADDRESS)
    tab.use("restart")
    tab.type("2L")
    assert tab.reloaded().game.moves == tuple(moves("2L"))
    tab.visit(SENT_ADDRESS)
    assert tab.game == SENT
    own_game, own_try = tab.mode.game.versions
    tab.use("undo")
    assert tab.view.question
    tab.follow(own_try.value)
    assert tab.game.moves == tuple(moves("2L"))
    tab.follow(own_game.value)
    assert (tab.game.moves, tab.history[-1]) == ((), "#/ricochet")


def test_finishing_a_links_moves_earns_nothing():
    tab = Tab(SENT_ADDRESS)
    tab.let_workers_finish()
    tab.use("undo")
    tab.type("2D")
    assert (tab.game.solved, tab.view.status.stars, tab.stat("your best")) == (True, "", "–")


def daily_in_progress(home):
    tab = Tab("#/ricochet/daily", home=home)
    tab.type(solve(tab.game.puzzle).moves[:2])
    tab.use("share")
    return tab, tab.dialog.text


@pytest.mark.parametrize("home", [HOME, ""])
@pytest.mark.parametrize("as_released", [False, True])
def test_a_dailys_link_opens_the_daily_in_progress(home, as_released):
    tab, shared = daily_in_progress(home)
    game = tab.game
    tab.visit("#/maze")
    tab.open(link.write(game.restart()) if as_released else shared)
    assert (tab.history[-1], tab.game) == ("#/ricochet/daily/2026-12-25", game)


@pytest.mark.parametrize("address", ["#/ricochet/learn/7", "#/ricochet/table", "#/lab/compare"])
def test_a_pasted_address_leads_to_its_mode(address):
    tab = Tab()
    tab.open(f"Look: {HOME}{address}")
    assert tab.history[-1] == address


@pytest.mark.parametrize("address", ["#/maze/fog", "#/maze/clear", f"{SENT_ADDRESS}/mine"])
def test_a_pasted_address_opens_what_the_address_bar_does(address):
    pasted, visited = Tab(), Tab(address)
    pasted.open(HOME + address)
    assert (pasted.history[-1], pasted.mode) == (visited.history[-1], visited.mode)


@pytest.mark.parametrize("mode", ["ricochet/daily", "ricochet/learn", "ricochet/endless", "maze"])
def test_the_current_tab_adds_no_entry_by_link_or_by_address(mode):
    tab = Tab(f"#/{mode}")
    history = tab.history[:]
    tab.follow(f"#/{mode}")
    tab.visit(f"#/{mode}/")
    assert tab.history == history


@pytest.mark.parametrize("home", [HOME, ""])
def test_a_maze_shared_from_fog_opens_in_fog(home):
    sender, receiver = Tab("#/maze/fog", home=home), Tab()
    sender.type("uu")
    sender.use("share")
    sender.use("switch_moves")
    receiver.open(sender.dialog.text)
    assert (receiver.mode.in_fog, receiver.game) == (True, sender.game)
