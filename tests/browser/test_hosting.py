import json
import re
import struct
import threading
import time

from playwright.sync_api import expect

from engine.formats.archives import zipped
from nobrakes import compiler, runtime
from nobrakes.files import cache_folder
from nobrakes.site import unzipped
from nobrakes.site.assets import EDITOR, LIBRARY
from nobrakes.site.build import SERVICE_WORKER, write_site
from nobrakes.site.page import integrity
from tests.browser.conftest import PHONE, everywhere
from tests.browser.host import hosting
from tests.serving import serving
from tests.support import CLASSIC_ROUTE, TINY_MAZE, WAYS_TO_SAVE, moves

MAZE, LAB, FILES = (f"{wing}.zip.bin" for wing in ("maze", "lab", "files"))
WAYS_WITH_A_CODEC = ("bom", "utf-16", "utf-16 without a mark", "windows no-break spaces")
PATIENCE_SECONDS = 60
IS_KEPT = "() => navigator.serviceWorker.controller"
CHECK_FOR_A_RELEASE = """async () => {
  const registration = await navigator.serviceWorker.getRegistration();
  await registration.update();
  window.arriving = registration.installing ?? registration.waiting;
}"""
IS_CHECKED = "() => !arriving || ['activated', 'redundant'].includes(arriving.state)"
COUNT_PERSIST = "window.asked = 0; StorageManager.prototype.persist = async () => ++asked > 0"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 18_0) AppleWebKit/605.1.15 Version/18.0 Safari/604.1"
IMPORTS_EVERYTHING = """
import API, bz2, decimal, email.mime.text, importlib.util, io, statistics, sys, unittest, zipfile
assert statistics.mean([1, 3]) == 2 and "я".encode("koi8-r") and bz2.compress(b"")
zipfile.ZipFile(io.BytesIO(), "w", zipfile.ZIP_LZMA).writestr("a", "b")
def is_there(name):
    try:
        return name in sys.modules or importlib.util.find_spec(name)
    except ImportError as error:  # its package needs something that Pyodide itself lacks
        return error.name not in {names}
print("missing:", [name for name in {names} if not is_there(name)], file=sys.stderr)
"""


def wait_until(player, condition):
    player.page.wait_for_function(condition, timeout=1000 * PATIENCE_SECONDS, polling=50)


def check_for_a_release(player):
    player.page.evaluate(CHECK_FOR_A_RELEASE)
    wait_until(player, IS_CHECKED)


def standard_modules():
    pyodide = runtime.pinned_packages()["pyodide"]
    stock = runtime.obtain(pyodide, cache_folder())[pyodide.site_path("python_stdlib.zip")]
    paths = (path.removesuffix(".py") for path in unzipped(stock) if path.endswith(".py"))
    return [path.removesuffix("/__init__").replace("/", ".") for path in paths]


def test_one_visit_fetches_each_file_once_and_then_all_works_with_the_server_gone(arrive, site):
    with hosting(site) as host:
        player = arrive(where=host.address, service_workers="allow")
        player.follow("Mouse lab")  # so that the page wants files while it is fetching them to keep
        wait_until(player, IS_KEPT)
        player.follow("Classic")
        player.reload()  # on a host that redirects /index.html
    assert host.repeats() == []
    player.page.context.set_offline(True)
    player.visit("index.html#/ricochet")
    expect(player.stat("fewest possible")).to_have_text("8")
    player.reach(player.link("Download")).click()
    player.hears("The download failed")
    player.follow("Mouse lab")
    player.sees("least visited cell")
    player.upload("main.py", IMPORTS_EVERYTHING.format(names=standard_modules()).encode())
    player.press("Run")
    player.hears("the program ended")
    expect(player.page.get_by_label("Log")).to_have_text("missing: []")
    assert {icon["src"] for icon in json.loads(site["app.webmanifest"])["icons"]} <= site.keys()


def test_an_interrupted_first_visit_is_completed_when_the_connection_is_back(arrive, site):
    with hosting(site) as host:
        del host.files[LIBRARY]
        player = arrive(where=host.address, service_workers="allow")
        deadline = time.monotonic() + PATIENCE_SECONDS
        while LIBRARY not in host.refused:
            assert time.monotonic() < deadline, "the page never asked for the library"
            player.page.wait_for_timeout(50)
        player.page.context.set_offline(True)
        host.files = site
        player.page.context.set_offline(False)
        wait_until(player, IS_KEPT)
    player.reload()
    player.hears("Robots slide")


def test_a_page_that_came_by_a_redirect_opens_again(arrive, site):
    """With nothing handed over, the service worker fetches /index.html itself."""
    with hosting(site) as host:
        player = arrive(where=host.address, service_workers="allow", script="delete window.caches")
        wait_until(player, IS_KEPT)
        player.reload()
        assert "index.html" in host.repeats()
        player.hears("Robots slide")


def test_play_begins_on_under_5_2_mb_and_the_rest_shows_its_progress(arrive, site):
    with hosting(site) as host:
        later = {name: host.files.pop(name) for name in (MAZE, LAB, FILES, EDITOR, LIBRARY)}
        player = arrive(where=host.address)
        assert sum(size for _, size in host.sent) < 5_200_000
        player.keys("h")
        player.hears("It can be done in 8 more moves")
        player.page.goto(host.address + "#/lab")
        player.hears("The Mouse lab did not load")
        host.files |= {name: later[name] for name in (MAZE, LAB, FILES)}
        for way in WAYS_WITH_A_CODEC:
            files = {"é": WAYS_TO_SAVE[way](TINY_MAZE), "x": b"x"}
            player.upload("mazes.zip", zipped(files), "Open a board…")
            player.follow("Classic")
        player.follow("Mouse lab")
        player.sees("The editor did not load")
        player.press("Run")
        player.hears("its files did not load")

        host.held_back[LIBRARY] = threading.Event()  # first, as the page retries by itself too
        host.files |= later
        player.press("Try again")
        player.sees("least visited cell")
        player.press("Run")
        player.sees(re.compile(r"Loading 0\.\d of 1\.\d MB"))
        host.held_back[LIBRARY].set()
        player.hears("Reached the goal")
        expect(player.page.locator("#fetching")).to_be_hidden()


def test_a_release_during_a_first_visit_is_named_as_the_cause(arrive, site):
    with hosting(site) as host:
        later = {name: host.files.pop(name) for name in (LAB, EDITOR, LIBRARY)}
        player = arrive(where=host.address)
        host.files |= {name: content + b"new" for name, content in later.items()}
        for content in later.values():
            page = host.files["index.html"]
            host.files["index.html"] = page.replace(integrity(content).encode(), b"new")
        player.page.goto(host.address + "#/lab")
        player.hears("No Brakes has been updated. Reload the page")
        host.files[LAB] = later[LAB]
        player.follow("Mouse lab")
        player.press("Run")
        player.hears("updated since this page opened")
        player.sees("so reload the page")
        expect(player.page.get_by_text("connection").locator("visible=true")).to_have_count(0)


def test_a_file_in_a_rare_encoding_is_shown_once_the_library_has_arrived(arrive, site):
    with hosting(site) as host:
        host.held_back[LIBRARY] = threading.Event()
        player = arrive("#/lab", where=host.address)
        player.upload("main.py", "# coding: euc_jp\n# 迷路\nimport API".encode("euc_jp"))
        player.sees("bytes that are not text")
        host.held_back[LIBRARY].set()
        player.press("Run")
        expect(player.page.get_by_role("textbox", name="Program")).to_contain_text("迷路")


def test_an_iphone_is_asked_to_keep_a_win_and_its_owner_warned(arrive):
    player = arrive(device=PHONE, user_agent=IPHONE, script=COUNT_PERSIST, workers=False)
    *opening, last = moves(CLASSIC_ROUTE)
    player.slide(opening)
    assert player.page.evaluate("asked") == 0
    player.slide([last])
    player.sees("Add to Home Screen")
    with player.page.expect_download():
        player.press("Export now")
    assert player.page.evaluate("asked") == 1


def test_a_release_arrives_whole_or_not_at_all_and_keeps_the_game(arrive, site):
    served = dict(site)
    page = site["index.html"].replace(b'<html lang="en"', b'<html lang="en" class="next-release"')
    hashes = (integrity(index).encode() for index in (site["index.html"], page))
    with serving(served) as address:
        player = arrive(where=f"{address}/", service_workers="allow", workers=False)
        wait_until(player, IS_KEPT)
        player.slide(moves("3R 2U"))
        kept = [f"nobrakes-compiler {address}/ {v}" for v in (compiler.pinned().version, "0.1")]
        player.page.evaluate("names => Promise.all(names.map((name) => caches.open(name)))", kept)
        served[SERVICE_WORKER] = site[SERVICE_WORKER].replace(*hashes)  # its page is yet to come
        check_for_a_release(player)
        expect(player.page.get_by_text("A new version is ready")).to_be_hidden()
        served["index.html"] = page
        check_for_a_release(player)
        player.sees("A new version is ready")
        player.reload()
    assert [name for name in player.page.evaluate("caches.keys()") if name in kept] == kept[:1]
    expect(player.page.locator("html")).to_have_class("next-release")
    expect(player.stat("move")).to_have_text("2")


@everywhere
def test_the_policy_blocks_injected_script(arrive, where, site):
    page = arrive(where=where, workers=False).page
    page.evaluate(
        """document.body.append(Object.assign(document.createElement("script"),
           {nonce: "importmap", textContent: "window.wasRun = true"}))"""
    )
    assert page.evaluate("window.wasRun") is None
    policy = re.search(rb'Content-Security-Policy" content="([^"]*)"', site["index.html"])[1]
    assert policy.startswith(b"default-src 'none'")


def test_a_link_has_a_preview_that_no_visit_fetches(site, tmp_path):
    write_site(tmp_path, "https://example.org/a&b")
    page, worker = ((tmp_path / name).read_bytes() for name in ("index.html", SERVICE_WORKER))
    assert b'"og:image" content="https://example.org/a&amp;b/preview.png"' in page
    assert b'"og:image" content="preview.png"' in site["index.html"]
    assert worker == site[SERVICE_WORKER].replace(
        integrity(site["index.html"]).encode(), integrity(page).encode()
    )
    assert (page.count(b"preview.png"), worker.count(b"preview.png")) == (1, 0)
    picture = (tmp_path / "preview.png").read_bytes()
    assert struct.unpack(">II", picture[16:24]) == (1200, 630)
    assert len(picture) < 300_000  # WhatsApp may show none that is larger.
