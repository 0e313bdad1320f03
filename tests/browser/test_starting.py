import pytest
from playwright.sync_api import expect

from tests.browser.player import Player
from tests.serving import serving
from tests.support import ROOT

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


def test_the_board_and_progress_show_while_python_loads(page, homes):
    page.route("**/pyodide.asm.wasm*", lambda _: None)  # never answered
    page.goto(homes["hosted"])
    expect(page.locator(".poster")).to_be_visible()
    expect(page.locator("#progress-text")).to_contain_text("MB")
    assert 0 < page.locator("#progress").evaluate("bar => bar.value") < 1


def test_the_hosted_page_offers_the_single_file(arrive, site):
    player = arrive()
    with player.page.expect_download() as download:
        player.page.get_by_role("link", name="Download").click()
    assert download.value.path().read_bytes() == site["nobrakes.html"]


def test_the_page_starts_while_chromiums_heap_profiler_is_on(browser, homes):
    """It is on in some of players' sessions, and it crashed any page whose Python used JSPI."""
    with browser("profiled").new_context() as context:
        player = Player(context.new_page(), homes["hosted"])
        player.visit()
        player.hears("Robots slide")
