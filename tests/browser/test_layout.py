"""The board, the task and the next action are in view, and the page does not scroll."""

from playwright.sync_api import expect

from engine.ricochet import read_puzzle, solve, write_puzzle
from engine.ricochet.puzzles.goals import with_goal
from tests.browser.conftest import PHONE
from tests.browser.test_ricochet_modes import as_shared, at_address
from tests.support import MAZE_ROUTE, SAMPLES, moves

SIZES = [{"width": w, "height": h} for w, h in ((1280, 800), (664, 340), (390, 664))]
LONGEST_TASK = write_puzzle(
    with_goal(read_puzzle("2B50+43+C19D53F4+ED"), None, "yellow triangle"), "id"
)
FAULTS = """(next) => {
  const fits = (e) => e.scrollHeight <= e.clientHeight + 1 && e.scrollWidth <= e.clientWidth + 1;
  const isInView = (e) => {
    const box = e.getBoundingClientRect();
    const isOnTop = e.contains(document.elementFromPoint(box.x + box.width / 2, box.bottom - 3));
    return isOnTop && box.top >= 0 && box.left >= 0 && box.right <= innerWidth;
  };
  const find = (selector) => document.querySelector(selector);
  return [
    ...["html", ".panel", ".task h2", ".status"].filter((selector) => !fits(find(selector))),
    ...[find("#board"), find(".task h2"), next].filter((e) => !isInView(e)).map((e) => e.outerHTML),
  ];
}"""
OFFERED = """[...document.querySelectorAll("main :is(button, a, .stats .detail)")]
  .filter((e) => e.checkVisibility()).map((e) => e.textContent)"""
SEATS = ".seats button"
BOARD_BOX = "JSON.stringify(board.getBoundingClientRect())"


def tour(player):
    """Yields the name of the next action at each stop."""
    player.open_text(LONGEST_TASK)
    player.sees("yellow triangle")
    player.slide(moves("1U 1D") * 5)
    yield "Hint"
    player.visit("#/ricochet")
    for mode, onward in (
        ("Classic", "Next goal"),
        ("Learn", "Next"),
        ("Daily", "Copy result"),
        ("Endless", "Next"),
    ):
        player.follow(mode)
        yield "Hint"
        before = player.page.evaluate(BOARD_BOX)
        player.slide(solve(at_address(player)).moves)
        player.hears("★★★")
        yield onward
        assert player.page.evaluate(BOARD_BOX) == before
    player.press("Best route")
    yield "Done"
    player.open_text("#/ricochet/endless/progress")
    yield "Play on"
    player.open_text("#/ricochet")
    player.press("Restart")
    player.slide(moves("3R 2U 1D 2L 4D 4L 2U 2L 2D"))
    yield "Retry from move 3"
    player.open_text((SAMPLES / "friend-match-1.txt").read_text())
    player.press("Play puzzle 1")
    yield "Give up"
    player.follow("Table")
    yield "New game…"
    player.press("New game…")
    player.page.get_by_label("Up to six players").fill("North, East, South, West, Fifth, Sixth")
    player.press("Start")
    yield "Pass this chip"
    player.bid("East", 30)
    player.bid("West", 40)
    player.press("End bidding now")
    yield "Begin: East"
    player.press("Begin: East")
    yield "Give up"
    player.slide(solve(as_shared(player)).moves)
    yield "Next chip"
    player.follow("Build")
    yield "Play it"
    player.follow("Maze")
    yield "Hint"
    player.keys(*MAZE_ROUTE)
    yield "Next maze…"
    player.open_text((SAMPLES / "maze-one-is-open.java").read_text(), "Open a maze…")
    yield "Play"
    player.follow("Build a maze")
    yield "Play it"


def each_size(player):
    for size in SIZES:
        player.page.set_viewport_size(size)
        player.page.wait_for_function("width => innerWidth === width", arg=size["width"])
        yield size


def test_every_game_screen_fits_a_laptop_and_a_phone_either_way_up(arrive):
    player, faults = arrive(device=PHONE, reduced_motion="reduce"), []
    for name in tour(player):
        for size in each_size(player):
            found = player.button(name).evaluate(FAULTS)
            faults += [(player.page.url[-30:], size["width"], fault) for fault in found]
    assert faults == []
    player.follow("Table")
    player.press("Next chip")
    player.bid("East", 30)
    player.page.get_by_role("button", name="West: bid").click()
    for _ in each_size(player):
        for part in (player.button("14"), player.stat("left"), *player.page.locator(SEATS).all()):
            assert part.evaluate(FAULTS) == []
    player.keys("Escape")
    player.press("Text view")
    text = player.page.get_by_role("region", name="Text screen")
    for mode in ("Table", "Classic"):
        player.follow(mode)
        for _ in each_size(player):
            assert text.evaluate("e => parseFloat(getComputedStyle(e).fontSize)") >= 13
            assert text.evaluate("e => e.scrollHeight <= e.clientHeight")
        assert text.evaluate("e => e.scrollWidth <= e.clientWidth")
    player.open_text((SAMPLES / "friend-match-1.txt").read_text())
    player.press("Play puzzle 1")
    player.hears("Your first win counts")
    as_text = player.page.evaluate(OFFERED)
    player.press("Text view")
    expect(text).to_be_hidden()
    assert ("Give up" in as_text, as_text) == (True, player.page.evaluate(OFFERED))
