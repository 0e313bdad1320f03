"""Every screen and dialog, for every player."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from engine.formats.archives import zipped
from tests.browser.conftest import DESKTOP
from tests.lab_cases import CLASS
from tests.support import CLASSIC_ROUTE, SAMPLES, moves

SMALL_PHONE = {"viewport": {"width": 360, "height": 640}, "has_touch": True, "is_mobile": True}
VIOLATIONS = "axe.run({resultTypes: ['violations']}).then((results) => results.violations)"
SMALL_CONTROLS = """() => [...document.querySelectorAll(
    'button, a, select, summary, label.switch, input:not([type=checkbox])')]
  .filter(e => e.checkVisibility() && Math.min(e.offsetWidth, e.offsetHeight) < (
    e.matches('.variables li *') && matchMedia('(pointer: fine)').matches ? 24 : 44))
  .map(e => e.outerHTML.slice(0, 80))"""


def tour(player):
    """Visit each screen and dialog, yielding at each."""

    def dialogs(*buttons):
        yield player.page.url
        for button in buttons:
            player.press(button)
            yield button
            player.keys("Escape")

    player.slide(moves(CLASSIC_ROUTE))
    player.press("Best route")
    player.hears("Best route, ")
    player.press("All best routes")
    player.hears("Route 1 of 3")
    yield from dialogs(
        "How to play",
        "Settings",
        "Share",
        "Open a board…",
        "Choose goal…",
        "New board…",
        "Saved games",
        *["More"] * player.is_small,
    )
    player.press("Done")
    yield from dialogs("Challenge…")
    player.open_text((SAMPLES / "friend-match-1.txt").read_text())
    yield "a match"
    player.follow("Endless")
    player.reach(player.page.get_by_role("link", name="Progress")).click()
    yield "the progress page"
    for tab, *buttons in (
        ("Learn", "All puzzles…"),
        ("Daily", "Calendar…"),
        ("Endless",),
        ("Friend",),
        ("Build", "Set up…"),
        ("Table", "New game…"),
    ):
        player.follow(tab)
        yield from dialogs(*buttons)
    player.press("New game…")
    player.press("Start")
    player.page.get_by_role("button", name="You: bid").click()
    yield "a bid"
    player.keys("Escape")
    player.press("Text view")
    yield "a table game as text"
    player.press("Text view")
    for button in ("Pass this chip", "End game…", "End it"):
        player.press(button)
    expect(player.page.get_by_role("region", name="Result")).to_be_visible()
    yield "a table game's result"
    player.follow("Referee")
    player.page.locator("#board").focus()
    player.keys("ArrowUp", *["Enter", "ArrowRight"] * 3, "Enter")
    for button in ("Done", "vortex"):
        player.press(button)
        yield f"Referee, after {button}"
    player.follow("Maze")
    yield from dialogs("Choose maze…")
    player.open_text("######\n#S$$ #\n#    #\n######", "Open a maze…")
    player.sees("This maze needs your answer")
    yield "a preview"
    player.follow("Build a maze" if player.is_small else "Build")
    yield from dialogs("Set up…")
    player.follow("Mouse lab")
    player.press("Run")
    player.hears("Reached the goal")
    player.page.get_by_label("Step", exact=True).fill("20")
    player.page.get_by_role("button", name="visits").click()
    player.page.get_by_text("statistics").click()
    yield from dialogs("Program…", "Options…")
    player.follow("Compare")
    player.page.get_by_role("combobox", name="Mazes").select_option("200")  # long enough to stop
    player.press("Run all")
    player.sees("Seed 001")
    player.press("Stop")
    yield "a comparison"
    player.press("Run all")
    yield "a question"
    player.keys("Escape")
    player.follow("Contest")
    player.upload("club.json", (SAMPLES / "recording-2.json").read_bytes())
    yield from dialogs("Robot…", "Mice…")
    if not player.is_small:
        player.press("Projector")
        yield "the projector"
        player.press("Leave projector")
    player.follow("Assignment")
    yield "the assignments"
    player.page.get_by_text("Set an assignment", exact=True).click()
    yield "setting an assignment"
    player.open_text((SAMPLES / "assignment-1.json").read_text(), "Open files…")
    yield from dialogs("Hand in…")
    player.press("Grade a class")
    player.upload("class.zip", zipped(CLASS), hears="Added")
    yield from dialogs("ada", "Hidden mazes…")


@pytest.mark.parametrize(
    ("theme", "device"),
    [("light", SMALL_PHONE), ("dark", DESKTOP)],
    ids=["light phone", "dark desktop"],
)
def test_no_screen_has_an_axe_violation_a_small_control_or_a_sideways_scroll(arrive, theme, device):
    player = arrive(device=device, color_scheme=theme, reduced_motion="reduce")
    page, faults = player.page, {}
    page.evaluate(Axe().axe_script)
    for place in tour(player):
        violations = page.evaluate(VIOLATIONS)
        found = [(v["id"], [node["html"][:80] for node in v["nodes"]]) for v in violations]
        found += page.evaluate(SMALL_CONTROLS)
        if page.evaluate("document.documentElement.scrollWidth") > device["viewport"]["width"]:
            found.append("wider than the screen")
        if found:
            faults[place] = found
    assert faults == {}


def test_the_board_is_explored_and_moves_are_heard_from_the_keyboard_alone(arrive):
    player = arrive()
    player.keys(*["Tab"] * 9)
    expect(player.page.get_by_role("application", name="Board")).to_be_focused()
    player.keys("Shift+ArrowUp", "Shift+ArrowUp", "Shift+ArrowLeft")
    player.hears("Row 14, column 14: robot 1. Walls above and right.")
    player.keys("Enter", "w")
    player.hears("It can slide down to row 15, column 14")
    player.keys("ArrowDown")
    player.hears("Robot 1 slid down to row 15, column 14, stopped by a wall.")
    player.keys("s")
    player.button("Hint").focus()
    player.slide(moves(CLASSIC_ROUTE))
    expect(player.page.get_by_role("application", name="Board")).to_be_focused()
