"""The saves in a real browser: other tabs, closing, an earlier release, and a full disk."""

import json

import pytest
from playwright.sync_api import expect

from engine.ricochet.formats import link
from engine.saves import backup
from engine.saves.formats import Section
from tests.browser.player import Player
from tests.support import CLASSIC, CLASSIC_ROUTE, moves

KEY = link.identity(CLASSIC).key
# The browser drops every transaction from now on, as it may those of a tab that is closing.
DROP_TRANSACTIONS = "IDBTransaction.prototype.commit = IDBTransaction.prototype.abort; null"
REFUSE_LARGE_RECORDS = """const put = IDBObjectStore.prototype.put;
IDBObjectStore.prototype.put = function (record) {
  const fits = record.text.length < 6e6 || window.hasRoom;
  return fits ? put.call(this, record) : this.transaction.abort();
};"""


def released(**entries):
    return f"localStorage['nobrakes/games'] = {json.dumps({'version': 1, 'entries': entries})!r}"


def second_tab(player, address="#/ricochet"):
    other = Player(player.page.context.new_page(), player.home)
    other.visit(address)
    return other


def import_drafts(player, drafts):
    content = backup.write({Section.DRAFTS: drafts}, {})
    player.press("Settings")
    file = {"name": "saves.json", "mimeType": "application/json", "buffer": content}
    player.page.get_by_label("Import saves").set_input_files(file)
    player.press("OK")


@pytest.mark.parametrize(("where", "engine"), [("file", "chromium"), ("file", "firefox")])
def test_a_second_tab_follows_and_a_move_outlasts_the_tab_that_made_it(arrive, where, engine):
    first = arrive(where=where, engine=engine, workers=False)
    second = second_tab(first)
    first.slide(moves("3R"))
    expect(second.stat("move")).to_have_text("1")
    second.slide(moves("2U"))
    expect(first.stat("move")).to_have_text("2")
    second.page.close()
    first.page.evaluate(DROP_TRANSACTIONS)
    first.slide(moves("2L"))
    assert first.saved("games")[KEY] == "2:3R 2U"
    first.page.close()
    third = second_tab(first)
    expect(third.stat("move")).to_have_text("3")
    third.page.wait_for_function("() => localStorage.length === 0")
    assert third.saved("games")[KEY] == "3:3R 2U 2L"
    third.slide(moves(CLASSIC_ROUTE)[3:])
    third.hears("Solved in 8 moves")


def test_released_saves_arrive_and_so_do_the_moves_of_a_tab_that_is_still_on_that_release(arrive):
    player = arrive(script=f"if (!localStorage.length) {released(**{KEY: '1:3R'})}", workers=False)
    expect(player.stat("move")).to_have_text("1")
    old_tab = player.page.context.new_page()
    old_tab.goto(player.home + "app.webmanifest")
    old_tab.evaluate(released(**{KEY: "2:3R 2U"}))
    expect(player.stat("move")).to_have_text("2")
    player.slide(moves("2L"))
    player.reload()
    expect(player.stat("move")).to_have_text("3")
    assert "2:3R 2U" in old_tab.evaluate("localStorage['nobrakes/games']")


def test_what_does_not_fit_holds_up_nothing_else_and_is_stored_once_there_is_room(arrive):
    player = arrive(script=REFUSE_LARGE_RECORDS, workers=False)
    import_drafts(player, {"large": "x" * 12_000_000})
    player.sees("This browser is not saving")
    player.slide(moves("3R"))
    assert (player.saved("games")[KEY], player.saved("drafts")) == ("1:3R", {})
    player.page.evaluate("window.hasRoom = true")
    player.press("Saved games")
    player.press("Delete")
    player.page.get_by_role("alertdialog").get_by_role("button", name="Delete").click()
    expect(player.page.get_by_text("storage is full")).to_be_hidden()
    assert len(player.saved("drafts")["large"]) == 12_000_000
