from engine.ricochet import read_puzzle, solve, write_puzzle
from engine.ricochet.puzzles.goals import with_goal
from tests.browser.test_ricochet_modes import at_address
from tests.screens.stops import Stop, dialogs
from tests.support import MAZE_ROUTE, moves

START = "#/ricochet"
LONGEST_TASK = write_puzzle(
    with_goal(read_puzzle("2B50+43+C19D53F4+ED"), None, "yellow triangle"), "id"
)


def tour(player):
    yield from dialogs(player, "Share", "Choose goal…", "New board…")
    for mode, onward, *buttons in (
        ("Classic", "Next goal", "Challenge…"),
        ("Learn", "Next", "All puzzles…"),
        ("Daily", "Copy result", "Calendar…"),
        ("Endless", "Next"),
    ):
        player.follow(mode)
        yield Stop(mode, "Hint")
        before = player.page.locator("#board").bounding_box()
        player.slide(solve(at_address(player)).moves)
        player.hears("★★★")
        yield Stop(f"{mode} won", onward)
        assert player.page.locator("#board").bounding_box() == before
        yield from dialogs(player, *buttons)
    player.press("Best route")
    yield Stop("best route", "Done")
    player.open_text("#/ricochet/endless/progress")
    yield Stop("progress", "Play on")
    player.open_text("#/ricochet")
    player.press("Restart")
    player.slide(moves("3R 2U 1D 2L 4D 4L 2U 2L 2D"))
    yield Stop("long win", "Retry from move 3")
    player.open_text(LONGEST_TASK)
    player.slide(moves("1U 1D") * 5)
    yield Stop("longest task", "Hint")
    player.press("Text view")
    yield Stop("as text", "Hint")
    player.press("Text view")
    player.follow("Maze")
    yield Stop("maze", "Hint")
    yield from dialogs(player, "Choose maze…")
    player.keys(*MAZE_ROUTE)
    yield Stop("maze won", "Next maze…")
