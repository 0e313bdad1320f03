"""Playing without a pointer, or without a picture."""

from playwright.sync_api import expect

from tests.browser.conftest import PHONE
from tests.screens import stops
from tests.support import CLASSIC_ROUTE, SAMPLES, moves

OFFERED = """[...document.querySelectorAll("main :is(button, a, .stats .detail):not(.pad *)")]
  .filter((e) => e.checkVisibility()).map((e) => e.textContent)"""


def test_the_board_is_explored_and_moves_are_heard_from_the_keyboard_alone(arrive):
    player = arrive(workers=False)
    player.keys(*["Tab"] * 13)
    expect(player.page.get_by_role("application", name="Board")).to_be_focused()
    player.keys("Shift+ArrowUp", "Shift+ArrowUp", "Shift+ArrowLeft")
    player.hears("Row 14, column 14: robot 1. Walls above and right.")
    player.keys("Enter", "w")
    player.hears("It can slide down to row 15, column 14")
    player.keys("ArrowDown")
    player.hears("Robot 1 slid down to row 15, column 14, stopped by a wall.")
    player.keys("s")
    player.button("Hint").focus()
    player.slide(moves(CLASSIC_ROUTE))
    expect(player.page.get_by_role("application", name="Board")).to_be_focused()


def test_the_board_as_text_is_legible_and_whole_and_the_same_controls_are_offered(arrive):
    player = arrive(device=PHONE, workers=False)
    player.press("Text view")
    text = player.page.get_by_role("region", name="Text screen")
    for mode in ("Table", "Classic"):
        player.follow(mode)
        if mode == "Table":
            player.press("Play alone")
        for size in ((1280, 800), (664, 340), (390, 664)):
            stops.resize(player.page, size)
            assert text.evaluate("e => parseFloat(getComputedStyle(e).fontSize)") >= 13
            assert text.evaluate("e => e.scrollHeight <= e.clientHeight")
        assert text.evaluate("e => e.scrollWidth <= e.clientWidth")
    player.open_text((SAMPLES / "friend-match-1.txt").read_text())
    player.press("Play round 1")
    player.hears("Your first win counts")
    as_text = player.page.evaluate(OFFERED)
    player.press("Text view")
    expect(text).to_be_hidden()
    assert ("Give up" in as_text, as_text) == (True, player.page.evaluate(OFFERED))
