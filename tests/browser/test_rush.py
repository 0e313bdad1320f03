"""Rush, by real keys and touches."""

from playwright.sync_api import expect

from engine.ricochet import drawing
from engine.ricochet.rush.run import SECONDS
from tests.browser.conftest import PHONE
from tests.rushing import DECK, FROM_NORTH, StoppedClock


def test_a_pasted_run_is_played_by_keys_and_swipes_in_the_single_file(arrive):
    player = arrive("#/ricochet", where="file", device=PHONE)
    clock, keyboard = StoppedClock(player.page), player.page.keyboard
    player.open_text(f"Beat this! {FROM_NORTH.address.argument}")
    player.button("Start").tap()
    expect(player.page.locator("#board")).to_be_focused()
    arrows = player.page.locator(".arrow-keys").bounding_box()

    (move,) = DECK.best_game(0).moves
    keyboard.down(key := f"Arrow{move.direction.word.title()}")
    player.hears("Solved. Score 1.")
    clock.wind(1)
    keyboard.down(key)  # The key is still held, so this is a repeat.
    keyboard.up(key)
    player.hears("Solved. Score 1.")

    for index in range(1, 5):
        game = DECK.best_game(index)
        grid = game.puzzle.board.grid
        for position, move in zip(game.positions, game.moves, strict=False):
            player.swipe(drawing.frame(grid), grid, position.robots[move.robot], move.direction)
        player.hears(f"Solved. Score {index + 1}.")
        clock.wind(1)
    assert player.page.locator(".arrow-keys").bounding_box() == arrows

    player.button("Skip").tap()
    expect(player.page.get_by_role("img", name="Misses: 1 of 3")).to_be_visible()
    clock.wind(SECONDS)
    player.hears("You solved 5 puzzles. North scored 2. You win!")
    expect(player.page.get_by_role("heading", name="New best!")).to_be_focused()
    clock.wind(1)
    player.button("Puzzle 6: Skipped, 2 moves").tap()
    player.button("Best route").tap()
    player.hears("A best route from here")
