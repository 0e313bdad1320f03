import re

from playwright.sync_api import expect

from engine.picture import centre_of
from engine.ricochet import drawing, read_puzzle, solve
from engine.ricochet.building import gallery
from engine.ricochet.learning.hints import route_text
from engine.ricochet.puzzles.dealing import with_own_barriers
from engine.ricochet.solver import SearchLimits, Solver
from nobrakes.files import resource
from tests.browser.conftest import ANIMATED, PHONE
from tests.sources import read_source
from tests.support import CLASSIC_ROUTE, TINY_BOARD, moves

BARRIER_ID = "34E9+40+550AD0A6+39"  # its barriers change the fewest moves

CLIPBOARD = {"permissions": ["clipboard-read", "clipboard-write"]}
RECORD = "7650+42+E2302B12+C9"


def at_address(player):
    return read_source(player.page.url, resource).puzzle


def as_shared(player):
    player.press("Share")
    link = player.page.get_by_label("To share").input_value()
    player.keys("Escape")
    return read_source(link, resource).puzzle


def win(player, puzzle):
    route = solve(puzzle).moves
    player.page.locator("#board").focus()
    player.slide(route)
    player.hears(f"Solved in {len(route)} move")


def test_the_solver_hints_and_reviews_from_its_worker(arrive):
    player = arrive(where="file", **ANIMATED)
    expect(player.stat("fewest possible")).to_have_text("8")
    player.slide(moves("3R 2U 1D"))
    for words in (
        "6 more moves",
        "A blocker is wanted on",
        "Next, move robot",
        "A best route from here",
    ):
        player.press("Hint")
        player.hears(words)
    player.press("Step")
    player.hears("Best route, 1 of 6")
    player.press("Done")
    player.slide(moves(CLASSIC_ROUTE)[2:])
    player.hears("Solved in 9 moves. The best is 8; you left a shortest route at move 3.")
    player.press("Best route")
    player.hears("Best route, 8 of 8. Robot 2 slid down to row 12, column 6 (square M)")
    player.press("Done")
    player.press("Retry from move 3")
    player.hears("2 moves played")


def test_barriers_are_added_to_a_game_id_and_each_best_route_is_shown_and_one_played(arrive):
    puzzle = with_own_barriers(read_puzzle(BARRIER_ID))
    *_, last = routes = Solver(puzzle).routes(puzzle.start, SearchLimits()).routes
    player = arrive(device=PHONE)
    player.open_text(BARRIER_ID)
    player.sees("these tiles have diagonal barriers")
    player.press("Add the tiles’ barriers")
    for words in (f"{len(last)} more moves", "blocker", "Next, move", "from here"):
        player.button("Hint").tap()
        player.hears(words)
    player.button("All best routes").tap()
    for number, route in enumerate(routes, 1):
        player.hears(f"Route {number} of {len(routes)}, with")
        player.hears(route_text(route))
        player.button("Next route").tap()
    player.button("Previous route").tap()
    player.slide(last)
    player.hears("You had been shown a route")


def check_play_goes_on_during_a_long_search_which_is_then_cancelled(player):
    player.open_text(RECORD)
    expect(player.stat("fewest possible")).to_contain_text("+")
    record = read_puzzle(RECORD)
    player.slide([next(record.options(record.start))[0]])
    player.hears("Robot 1 slid")
    player.open_text(TINY_BOARD)
    expect(player.stat("fewest possible")).to_have_text("1")


def check_the_course_is_played_along_with_and_its_stars_are_kept(player):
    player.hears("Play along. Now move robot 1 down")
    for title in (f"Going alone, {number} of 11" for number in range(1, 5)):
        player.sees(title)
        win(player, at_address(player))
        player.press("Next")
    player.reload()
    player.press("All puzzles…")
    expect(player.page.get_by_role("link", name="3 of 3 stars")).to_have_count(4)


def test_the_daily_is_the_same_as_under_cpython_and_keeps_its_day_past_midnight(arrive):
    player = arrive("#/ricochet/daily", timezone_id="Pacific/Kiritimati", **CLIPBOARD)
    today = player.page.evaluate("new Date().toLocaleDateString('sv')")
    assert player.page.url.endswith(today)
    assert as_shared(player) == at_address(player)
    expect(player.stat("fewest possible")).to_have_text("?")
    player.press("Fewest?")
    player.page.clock.set_system_time(player.page.evaluate("new Date().setHours(24, 5)") / 1000)
    player.reload()
    player.hears("This day is past. You began it on the day")
    win(player, at_address(player))
    player.sees("1-day streak")
    player.press("Share result")
    player.hears("copied")
    result = player.page.evaluate("navigator.clipboard.readText()")
    assert f"{today} 🔥1\n⬜⬜⬜ Mini\n🟩🟩🟩 Daily 💡1\n" in result
    player.press("Play today’s")
    player.hears("The same puzzle for everyone")


def check_endless_is_played_on_and_the_back_button_returns(player):
    first = at_address(player)
    win(player, first)
    player.page.get_by_label("Grade", exact=True).select_option(label="Master: 14 or more moves")
    expect(player.stat("fewest possible")).to_have_text(re.compile(r"^(1[4-9]|2\d)$"))
    player.page.go_back()
    player.hears("Solved in")
    assert at_address(player) == first


def check_a_board_is_built_from_tiles_and_played(player):
    wanted = read_puzzle("2B50+43+C19D53F4+ED")
    grid = wanted.board.grid
    frame, mouse = drawing.frame(grid), player.page.mouse
    player.press("Pick tiles")
    for tile in (0x2, 0xB, 0x5, 0x0):
        mouse.click(*player.pixel(gallery.FRAME, gallery.tile_box(tile).middle))
    for start, end in zip(as_shared(player).robots, wanted.robots, strict=True):
        mouse.move(*player.pixel(frame, centre_of(grid, start)))
        mouse.down()
        mouse.move(*player.pixel(frame, centre_of(grid, end)))
        mouse.up()
    player.click(frame, grid, wanted.goal.square)
    expect(player.stat("fewest possible")).to_have_text("4")
    player.press("Play it")
    assert at_address(player) == wanted
    win(player, wanted)


def test_saves_survive_a_reload_and_move_to_the_single_file(arrive, tmp_path):
    player = arrive(workers=False)
    player.slide(moves(CLASSIC_ROUTE))
    player.reload()
    player.hears("Solved in 8 moves")
    player.press("Settings")
    with player.page.expect_download() as download:
        player.press("Export saves")
    download.value.save_as(tmp_path / "saves.json")
    offline = arrive(where="file", workers=False)
    offline.press("Settings")
    offline.page.get_by_label("Import saves").set_input_files(tmp_path / "saves.json")
    expect(offline.stat("your best")).to_have_text("8")


def test_blocked_storage_leaves_the_game_playable(arrive):
    blocked = """const refuse = () => { throw new DOMException("no") };
    Object.defineProperty(window, "localStorage", { get: refuse });
    IDBFactory.prototype.open = refuse;"""
    player = arrive(script=blocked, workers=False)
    player.sees("This browser is not saving")
    player.slide(moves(CLASSIC_ROUTE))
    player.hears("Solved in 8 moves")


def test_one_solver_serves_one_mode_after_another(arrive):
    player = arrive()
    check_play_goes_on_during_a_long_search_which_is_then_cancelled(player)
    player.follow("Endless")
    check_endless_is_played_on_and_the_back_button_returns(player)
    player.follow("Build a board")
    check_a_board_is_built_from_tiles_and_played(player)
    player.follow("Learn")
    check_the_course_is_played_along_with_and_its_stars_are_kept(player)
