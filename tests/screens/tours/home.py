from engine.ricochet import solve
from tests.browser.test_ricochet_modes import at_address
from tests.screens.stops import Stop, dialogs
from tests.support import moves

START = "#/home"
OWN_WORDS = "English Deutsch"  # Settings lists each language under its own name.


def tour(player):
    yield Stop("home")
    yield from dialogs(player, "Menu", "How to play", "Settings", "Saved games", "Open files…")
    for section in ("Together", "Code", "Build"):
        player.follow(section)
        yield Stop(section)
    player.follow("Daily")
    player.slide(solve(at_address(player)).moves)
    player.hears("Solved in")
    player.follow("Maze")
    player.keys("ArrowUp", "ArrowUp")
    player.follow("Classic")
    player.slide(moves("3R 2U"))
    yield from dialogs(player, "Menu", "Share")
    player.follow("Home")
    player.sees("1-day streak")
    yield Stop("home after playing")
    yield from dialogs(player, "Saved games")
