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
    player.button("Begin: East").tap()
    player.slide(solve(saved_table(player).attempt.puzzle).moves)
    player.keys("ArrowUp")
    player.hears("East won with 5 chips.")
    expect(result.get_by_role("heading")).to_have_text("East won with 5 chips.")
    expect(result.get_by_role("cell")).to_have_text(["East", "8", "7"])

    player.button("New game…").tap()
    page.get_by_label("Up to six players").fill("<i>North</i>\nEast\nSouth")
    page.get_by_label("Timer").select_option(label="2 minutes")
    page.get_by_role("checkbox", name="Barriers").check()
    player.press("Start")
    expect(player.stat("timer")).to_have_text("2:00")
    assert saved_table(player).attempt.puzzle.board.barriers
    for name, moves in (("<i>North</i>", 5), ("East", 6), ("South", 7)):
        page.get_by_role("button", name=f"{name}: bid").tap()
        player.button(str(moves)).tap()
    page.set_viewport_size(DESKTOP["viewport"])
    command = page.get_by_label("Command", exact=True)
    command.fill("East 4")
    player.button("End bidding now").tap()
    expect(command).to_be_empty()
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
