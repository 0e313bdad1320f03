from engine.ricochet import solve
from tests.browser.test_ricochet_modes import as_shared
from tests.screens.stops import Stop, dialogs
from tests.support import SAMPLES

START = "#/ricochet/friend"


def tour(player):
    yield Stop("matches", "New match")
    player.open_text((SAMPLES / "friend-match-1.txt").read_text())
    yield Stop("match", "Play puzzle 1")
    player.press("Play puzzle 1")
    yield Stop("in a match", "Give up")
    player.follow("Table")
    yield Stop("table", "New game…")
    yield from dialogs(player, "New game…")
    player.press("New game…")
    player.page.get_by_label("Up to six players").fill("North, East, South, West, Fifth, Sixth")
    player.press("Start")
    yield Stop("bidding", "Pass this chip")
    player.bid("East", 30)
    player.page.get_by_role("button", name="West: bid").click()
    yield Stop("choosing a bid", "14")
    player.keys("Escape")
    player.press("End bidding now")
    yield Stop("before a turn", "Begin: East")
    player.press("Begin: East")
    yield Stop("a turn", "Give up")
    player.slide(solve(as_shared(player)).moves)
    yield Stop("a chip won", "Next chip")
    for button in ("End game…", "End it"):
        player.press(button)
    yield Stop("table result", "New game…")
    player.follow("Referee")
    yield Stop("referee tiles")
    player.page.locator("#board").focus()
    player.keys("ArrowUp", *["Enter", "ArrowRight"] * 3, "Enter")
    for button in ("Done", "vortex"):
        player.press(button)
        yield Stop(f"referee after {button}")
