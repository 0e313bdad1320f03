from dataclasses import replace

from engine.ricochet import read_puzzle, solve, write_puzzle
from engine.ricochet.puzzles.goals import with_goal
from tests.browser.test_ricochet_modes import at_address
from tests.screens.stops import Stop, dialogs
from tests.support import MAZE_ROUTE, moves

START = "#/ricochet"
DEALT = with_goal(read_puzzle("2B50+43+C19D53F4+ED"), None, "yellow triangle")
FOR_ANY_OF_FIVE = replace(DEALT, robots=(*DEALT.robots, 255), goal=DEALT.goal._replace(robot=None))
LONGEST_TASK = write_puzzle(replace(FOR_ANY_OF_FIVE, turn_rule=True), "link")


def go_to(player, address):
    player.page.evaluate("address => { location.hash = address }", address)
    player.page.wait_for_function("() => history.state")


def won(player, name, onward):
    before = player.page.locator("#board").bounding_box()
    player.slide(solve(at_address(player)).moves)
    player.hears("★★★")
    yield Stop(f"{name} won", onward)
    assert player.page.locator("#board").bounding_box() == before


def tour(player):
    yield from dialogs(player, "New board…")
    for mode, onward, *buttons in (
        ("Classic", "Next goal", "Challenge…"),
        ("Learn", "Next", "All puzzles…"),
        ("Endless", "Next"),
    ):
        player.follow(mode)
        yield Stop(mode, "Hint")
        yield from won(player, mode, onward)
        yield from dialogs(player, *buttons)
    go_to(player, "#/ricochet/endless/progress")
    yield Stop("progress", "Play on")
    go_to(player, "#/ricochet/learn/alone-11")
    yield from won(player, "chapter", "Next chapter")
    go_to(player, "#/ricochet/learn/leapfrog-1")
    yield Stop("playing along", "Hint")
    go_to(player, "#/ricochet")
    player.press("Restart")
    player.slide(moves("3R 2U 1D 2L 4D 4L 2U 2L 2D"))
    yield Stop("long win", "Retry from move 3")
    player.press("Best route")
    player.press("Step")
    yield Stop("best route", "Done")
    player.press("Done")
    yield Stop("routes compared", "Next goal")
    go_to(player, f"#/ricochet/{LONGEST_TASK}")
    player.slide(moves("1U 1D") * 5)
    player.keys("h")
    player.hears("more moves")
    yield Stop("longest task", "Hint")
    yield from dialogs(player, "Choose goal…", "Menu")
    player.press("Text view")
    yield Stop("as text", "Hint")
    player.press("Text view")
    player.follow("Maze")
    yield Stop("maze", "Hint")
    yield from dialogs(player, "Choose maze…")
    player.keys(*MAZE_ROUTE)
    yield Stop("maze won", "Next maze")
