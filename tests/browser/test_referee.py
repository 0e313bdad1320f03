"""A real table followed on a phone, and barriers edited, by touch and keys."""

from playwright.sync_api import expect

from engine.picture import centre_of
from engine.ricochet import drawing
from engine.ricochet.building import gallery
from engine.ricochet.formats import link
from tests.browser.conftest import PHONE
from tests.screens import faults, stops
from tests.web.ricochet.test_referee import BEST, BOARD, CHIP, LAYOUT, ROBOTS, ends_of


def tap(player, frame, point):
    player.page.touchscreen.tap(*player.pixel(frame, point))


def tap_square(player, square):
    tap(player, drawing.frame(BOARD.grid), centre_of(BOARD.grid, square))


def saved(player, mode):
    return link.read_code(player.saved("drafts")[f"ricochet/{mode}"]).puzzle


def check_fit(player, next_action):
    stop = stops.Stop("", next_action)
    button = faults.next_action_of(player, stop)
    for size in stops.each_size(player.page, stops.PHONE):
        assert (size, faults.of_layout(player, stop, stops.PHONE, button)) == (size, [])


def test_a_chip_is_refereed_and_a_barrier_edited_by_touch(arrive):
    player = arrive("#/ricochet/referee", device=PHONE)
    check_fit(player, "Back a tile")
    for count, tile in enumerate(LAYOUT, 1):
        player.hears(f"Tile {count} of 4")
        for _ in range(2):
            tap(player, gallery.FRAME, gallery.tile_box(tile).middle)
    for robot, square in enumerate(ROBOTS):
        player.page.get_by_role("button", name=f"Robot {robot + 1} (").tap()
        tap_square(player, square)
    check_fit(player, "Done")
    player.button("Done").tap()
    check_fit(player, CHIP.mark)
    player.button(CHIP.mark).tap()
    check_fit(player, "No winner")
    player.button("Fewest moves?").tap()
    player.hears(f"the fewest is {len(BEST)} moves")
    player.keys("h")
    check_fit(player, "This route won: next chip")
    player.button("This route won: next chip").tap()
    expect(player.button("vortex")).to_be_visible()
    assert (saved(player, "referee").board, saved(player, "referee").robots) == (
        BOARD,
        ends_of(BEST),
    )

    player.follow("Build a board")
    player.open_text("CDEF+40+C19D53F4+31")
    check_fit(player, "Play it")
    player.button("Barriers").tap()
    player.page.get_by_label("Barrier’s colour").get_by_role("button").last.tap()
    tap_square(player, 17)
    player.keys("ArrowUp", "\\")
    player.hears("Row 0, column 0: a silver barrier")
    check_fit(player, "Play it")
    assert saved(player, "build").board.barriers == ((0, 4, "\\"), (17, 4, "/"))


def test_a_tap_on_the_board_does_not_press_the_control_that_it_brings_up(arrive):
    player = arrive("#/ricochet/referee", device=PHONE)
    for count, tile in enumerate((1, 2, 3, 12), 1):
        player.hears(f"Tile {count} of 4")
        middle = gallery.tile_box(tile).middle
        x, y = player.pixel(gallery.FRAME, middle._replace(y=middle.y + 2))
        player.page.touchscreen.tap(x, y)
    third = player.page.get_by_role("button", name="Robot 3 (")
    box = third.bounding_box()
    assert 0 < x - box["x"] < box["width"]
    assert 0 < y - box["y"] < box["height"]
    player.button("Right").tap()
    player.hears("Robot 1, red, is on row 0, column 1.")
