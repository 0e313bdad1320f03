"""The table game on a phone that several people reach for."""

import json

from playwright.sync_api import expect

from engine.ricochet import solve
from engine.ricochet.table import record
from tests.browser.conftest import DESKTOP, PHONE
from tests.browser.test_presses import press_button_twice
from tests.web.ricochet.test_table import CALLED

DRAFTS = json.dumps({"version": 1, "entries": {"ricochet/table": CALLED}})
RELEASED_GAME = f"localStorage['nobrakes/drafts'] ??= {json.dumps(DRAFTS)}"


def saved_table(player):
    return record.FORMAT.from_text(player.saved("drafts")["ricochet/table"]).table


def test_a_released_game_is_played_to_its_result_and_another_is_begun(arrive):
    player = arrive("#/ricochet/table", device=PHONE, script=RELEASED_GAME)
    page, result = player.page, player.page.get_by_role("region", name="Result")
    board = page.locator("#board").bounding_box()
    begin = player.button("Begin: East").bounding_box()
    player.button("Begin: East").tap()
    pad = page.locator(".pad").bounding_box()
    assert pad["y"] + pad["height"] < begin["y"]
    assert page.locator("#board").bounding_box() == board
    for robot, direction in solve(saved_table(player).attempt.puzzle).moves:
        page.get_by_role("button", name=f"Robot {robot + 1} (").tap()
        player.button(direction.word.title()).tap()
    player.keys("ArrowUp")
    player.hears("East won with 5 chips.")
    expect(page.get_by_role("heading", name="East won")).to_be_visible()
    expect(result.get_by_role("row").last).to_have_accessible_name("5 East 8 7")

    expect(player.button("New game…")).to_be_enabled()
    player.keys("Enter")
    for name in ("North", "East", "South", "West"):
        player.button(f"Remove {name}").click()
    page.get_by_label("Add a player").press_sequentially("<i>North</i>\nEast\nSouth")
    player.button("2 min").tap()
    player.button("Rules…").tap()
    page.get_by_role("checkbox", name="Barriers").check()
    player.press("Done")
    player.press("Start")
    expect(player.stat("timer")).to_have_text("2:00")
    assert saved_table(player).attempt.puzzle.board.barriers
    for name, moves in (("<i>North</i>", 5), ("East", 6), ("South", 7)):
        page.get_by_role("button", name=f"{name}: bid").tap()
        player.button(str(moves)).tap()
    page.set_viewport_size(DESKTOP["viewport"])
    player.press("Text view")
    command = page.get_by_label("Command", exact=True)
    command.fill("East 4")
    player.button("End bidding now").tap()
    expect(command).to_be_empty()
    player.press("Text view")
    page.set_viewport_size(PHONE["viewport"])
    player.button("Begin: <i>North</i>").tap()
    expect(player.button("Give up")).to_be_enabled()
    press_button_twice(player, "Give up")
    player.hears("East bid 6 moves, and may begin.")

    player.button("Begin: East").tap()
    expect(player.button("Give up")).to_be_enabled()
    player.button("Give up").focus()
    page.keyboard.down("Enter")
    expect(player.button("Begin: South")).to_be_enabled()
    page.keyboard.down("Enter")  # the key repeats
    player.hears("South bid 7 moves, and may begin.")
    page.keyboard.up("Enter")
    player.keys("Enter")
    player.hears("South bid 7 moves, and must now show the route.")
