from tests.browser.player import HOLD_PYTHON
from tests.screens.stops import Stop
from tests.support import WARM_UP_ROUTES, moves

START = ""


def tour(player):
    page = player.page
    yield Stop("warm-up under Python", "Skip")
    page.add_init_script(HOLD_PYTHON)
    page.reload()
    for number, route in enumerate(WARM_UP_ROUTES, 1):
        player.hears(f"Puzzle {number} of 5")
        yield Stop(f"warm-up {number}", "Skip")
        if number == 3:
            player.keys("ArrowRight", "ArrowRight")
            yield Stop("warm-up refusal", "Restart")
            player.press("Restart")
        player.slide(moves(route))
        if number in (1, 5):
            yield Stop(f"warm-up {number} won", "Next" if number == 1 else "Play today’s Mini")
        player.keys("Enter")
    player.sees("warmed up")
    yield Stop("waiting")
    page.goto(player.home + "#/maze")
    yield Stop("waiting for a link", "Play a warm-up while you wait")
    page.route("**/pyodide.asm.wasm*", lambda route: route.abort())
    page.reload()
    player.sees("could not start")
    yield Stop("failure")
