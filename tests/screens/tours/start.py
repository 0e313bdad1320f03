from playwright.sync_api import expect

from tests.browser.player import HOLD_PYTHON
from tests.screens.languages import worded
from tests.screens.stops import Stop
from tests.support import WARM_UP_ROUTES, moves

START = ""
HOLDS_PYTHON = True


def tour(player):
    page = player.page
    yield Stop("warm-up under Python", "Skip")
    page.add_init_script(HOLD_PYTHON)
    page.reload()
    for number, route in enumerate(WARM_UP_ROUTES, 1):
        expect(page.locator("#warm-up:not([data-on])")).to_be_attached()
        expect(page.locator("#warm-up i[data-on]")).to_have_count(number - 1)
        yield Stop(f"warm-up {number}", "Skip")
        if number == 3:
            player.keys("ArrowRight", "ArrowRight")
            yield Stop("warm-up refusal", "Restart")
            player.press(worded(page, "Restart"))
        player.slide(moves(route))
        if number in (1, 5):
            yield Stop(f"warm-up {number} won", "Next" if number == 1 else "Play today’s Mini")
        player.keys("Enter")
    player.sees(worded(page, "You are all warmed up"))
    yield Stop("waiting")
    page.goto(player.home + "#/maze")
    yield Stop("waiting for a link", "Play a warm-up while you wait")
    page.route("**/pyodide.asm.wasm*", lambda route: route.abort())
    page.reload()
    expect(page.locator("#start-failed")).to_be_visible()
    yield Stop("failure")
