from engine.ricochet import solve
from tests.browser.test_ricochet_modes import at_address
from tests.screens.stops import Stop, dialogs

START = "#/home"


def long_route(puzzle):
    """It begins with a move that is no help."""
    fewest = solve(puzzle).at_least
    for move, after in puzzle.options(puzzle.start):
        if len(rest := solve(puzzle, after).moves) >= fewest:
            return move, *rest
    raise AssertionError("every move helps")


def tour(player):
    player.page.get_by_role("link", name="Mini: Play").click()
    player.hears("Robots slide until")
    yield Stop("mini", "Hint")
    player.press("Fewest?")
    yield Stop("range", "Hint")
    player.slide(long_route(at_address(player)))
    player.hears("you left a shortest route")
    yield Stop("mini won", "Play Daily")
    player.press("Play Daily")
    player.hears("The same puzzle for everyone")
    yield Stop("daily", "Hint")
    player.slide(solve(at_address(player)).moves)
    player.hears("★★★")
    yield Stop("daily won", "Play Hard")
    player.follow("Home")
    player.page.get_by_role("link", name="Mini").click()
    player.press("Restart")
    for _ in range(3):
        player.press("Hint")
        player.page.wait_for_timeout(600)
    player.hears("Another hint means one star")
    yield Stop("the price of a hint", "Hint")
    player.slide(solve(at_address(player)).moves)
    yield Stop("a shorter win", "Play Hard")
    yield from dialogs(player, "Calendar…")
    player.follow("Home")
    yield Stop("two of three")
