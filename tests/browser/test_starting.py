import pytest
from playwright.sync_api import expect

from engine.grid import Direction
from engine.ricochet import drawing
from engine.ricochet.warm_up.stages import Stage
from nobrakes.files import resource
from tests.benchmarks.first_visit import NOTE_WHEN_PLAYABLE
from tests.browser.conftest import PHONE
from tests.browser.host import hosting
from tests.browser.player import HOLD_PYTHON, Player
from tests.serving import serving
from tests.support import ROOT, WARM_UP_ROUTES, moves

GRID = Stage(1, resource).puzzle.board.grid
FRAME = drawing.frame(GRID)
ON_SHOW = """[...document.querySelectorAll("#board, .status, #warm-up > *")]
  .map((each) => [each.textContent, each.hidden, each.getBoundingClientRect().toJSON()])"""
REFUSE = "WebAssembly.{step} = async () => {{ throw new WebAssembly.{error}('unknown opcode') }}"


def shows(page, text):
    expect(page.get_by_role("alert").get_by_text(text)).to_be_visible()


@pytest.fixture
def page(browser):
    with browser().new_context() as context:
        yield context.new_page()


def test_the_unbuilt_page_says_what_to_run(page):
    page.goto((ROOT / "index.html").as_uri())
    shows(page, "python3 -m nobrakes")


def test_the_hosted_page_opened_as_a_file_points_to_the_single_file(page, site, tmp_path):
    (tmp_path / "index.html").write_bytes(site["index.html"])
    page.goto((tmp_path / "index.html").as_uri())
    shows(page, "nobrakes.html")


@pytest.mark.parametrize("lost", ["pyodide.asm.wasm", "pyodide.asm.mjs", "core.js"])
def test_a_missing_file_is_reported(page, site, lost):
    with serving({name: data for name, data in site.items() if not name.endswith(lost)}) as home:
        page.goto(home)
        shows(page, "could not start")


@pytest.mark.parametrize(("address", "lost"), [("", "ricochet"), ("#/lab/contest", "lab")])
def test_a_missing_first_wing_is_reported_and_its_link_kept(page, site, address, lost):
    with serving({name: data for name, data in site.items() if name != f"{lost}.zip.bin"}) as home:
        page.goto(f"{home}/{address}")
        shows(page, "could not start")
        assert page.evaluate("location.hash") == address


def test_a_damaged_application_is_reported(page, site):
    with serving(site | {"app.zip.bin": bytes(len(site["app.zip.bin"]))}) as home:
        page.goto(home)
        shows(page, "could not start")


@pytest.mark.parametrize(
    ("script", "cause"),
    [
        (REFUSE.format(step="compile", error="CompileError"), "This browser is too old"),
        (REFUSE.format(step="instantiate", error="LinkError"), "This browser is too old"),
        ("delete window.DecompressionStream", "This browser is too old"),
        ("delete window.WebAssembly", "switched off"),
    ],
)
def test_a_browser_that_cannot_run_python_is_told_why(page, homes, script, cause):
    page.add_init_script(script)
    page.goto(homes["hosted"])
    shows(page, cause)
    expect(page.get_by_text("Safari 16.4")).to_be_visible(visible="old" in cause)


def test_damaged_webassembly_is_not_blamed_on_the_browser(page, site):
    name = next(name for name in site if name.endswith(".wasm"))
    with serving(site | {name: bytes(len(site[name]))}) as home:
        page.goto(home)
        shows(page, "is damaged or out of date")


def test_a_newcomer_plays_at_once_and_python_takes_over_unnoticed(browser, site):
    with hosting(site) as host, browser().new_context(**PHONE, service_workers="block") as context:
        player = Player(page := context.new_page(), host.address)
        page.add_init_script(HOLD_PYTHON + NOTE_WHEN_PLAYABLE)
        page.goto(host.address)
        assert page.evaluate("playable")["requests"] == 0
        assert dict(host.sent)["index.html"] < 150_000
        player.keys("ArrowLeft")
        player.hears("Robot 1 cannot move left")
        player.swipe(FRAME, GRID, GRID.square(3, 0), Direction.RIGHT)
        player.hears("Solved in 1 move")
        player.press("Next")
        player.click(FRAME, GRID, GRID.square(1, 1))
        player.hears("Robot 1 slid up to row 1, column 1")
        page.reload()
        player.hears("Robot 1 slid up")
        player.keys("ArrowRight", "Enter")
        for route in WARM_UP_ROUTES[2:4]:
            player.slide(moves(route))
            player.keys("Enter")
        player.slide(moves("1U 2L"))
        before = page.evaluate(ON_SHOW)
        page.evaluate("releasePython()")
        player.wait_until_ready()
        assert page.evaluate(ON_SHOW) == before
        player.keys("z", "ArrowDown", "1", "ArrowRight")
        player.hears("Solved in 3 moves")
        player.press("Play today’s Mini")
        expect(player.page.locator("header .title")).to_have_text("Mini")
        assert sorted(player.saved("bests").values()) == ["1", "2", "2", "3", "3"]


def test_a_link_offers_the_warm_up_and_still_opens(page, homes):
    page.add_init_script(HOLD_PYTHON)
    player = Player(page, homes["file"])
    page.goto(player.home + "#/ricochet")
    expect(page.locator("#progress")).to_be_visible()
    expect(page.locator("body[data-playable]")).to_have_count(0)
    player.button("Play a warm-up while you wait").click()
    player.keys("ArrowUp")
    player.hears("Robot 1 slid up")
    page.evaluate("releasePython()")
    player.wait_until_ready()
    player.keys("3", "ArrowRight")
    player.hears("Robot 3 slid right")
    page.goto(player.home)
    player.sees("Starting Python")  # There are saves now, so there is no warm-up.
    expect(page.locator("body[data-playable]")).to_have_count(0)


@pytest.mark.parametrize("saves", ["skipped", "released"])
def test_only_a_newcomer_gets_the_warm_up(page, homes, saves):
    page.add_init_script(HOLD_PYTHON)
    page.goto(homes["hosted"])
    page.wait_for_selector("body[data-playable]")
    if saves == "skipped":
        page.get_by_role("button", name="Skip").click()
        expect(page).to_have_url(homes["hosted"] + "#/home")
    else:
        page.evaluate("localStorage['nobrakes/bests'] = '{}'")
    page.goto(homes["hosted"])
    page.evaluate("waiting.opened")
    expect(page.locator("body[data-playable]")).to_have_count(0)


def test_the_hosted_page_offers_the_single_file(arrive, site):
    player = arrive(workers=False)
    with player.page.expect_download() as download:
        player.reach(player.page.get_by_role("link", name="Download")).click()
    assert download.value.path().read_bytes() == site["nobrakes.html"]


def test_the_page_starts_while_chromiums_heap_profiler_is_on(browser, homes):
    """It is on in some of players' sessions, and it crashed any page whose Python used JSPI."""
    with browser("profiled").new_context() as context:
        player = Player(context.new_page(), homes["hosted"])
        player.visit()
        player.hears("Robots slide")
