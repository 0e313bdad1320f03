import functools
from pathlib import Path

import pytest

from nobrakes.site import build
from tests.browser.probes import NO_WORKERS
from tests.serving import serving

SUB_PATH = "some/where/"
DESKTOP = {"viewport": {"width": 1440, "height": 900}}
PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
# With no graphics card, animation is much of a test's cost. A test that is to have it asks for it.
USUAL_OPTIONS = {"service_workers": "block", "reduced_motion": "reduce", "locale": "en-GB"}
ANIMATED = {"reduced_motion": "no-preference"}
CORES = "Object.defineProperty(navigator, 'hardwareConcurrency', { value: %d })"

everywhere = pytest.mark.parametrize("where", ["hosted", "file"])


def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.delivery)


def pytest_ignore_collect(config):
    """Plain `pytest` needs no Playwright."""
    return config.option.markexpr == "not delivery" or None


@pytest.fixture(scope="session")
def site():
    return build.cached_site()


@pytest.fixture(scope="session")
def homes(site, tmp_path_factory):
    """The page's address when hosted under a sub-path, and as a file with no neighbours."""
    file = tmp_path_factory.mktemp("alone") / "my game.html"
    file.write_bytes(site[build.SINGLE_FILE])
    with serving(site, SUB_PATH) as address:
        yield {"hosted": f"{address}/{SUB_PATH}", "file": file.as_uri()}


@pytest.fixture(scope="session")
def browser():
    from playwright.sync_api import expect, sync_playwright

    from tests.browser.browsers import launch_for_tests

    expect.set_options(timeout=45_000)
    with sync_playwright() as playwright:
        yield functools.cache(lambda name="chromium": launch_for_tests(playwright, name))


@pytest.fixture
def arrive(browser, homes):
    """Open the page as a new visitor. Any script error or outside request fails the test.

    A test that needs neither the solver nor a program's run says `workers=False`. Each further
    core would start Python twice more, so a test of runs side by side says `cores=2`.
    """

    from tests.browser.player import Player

    contexts, faults = [], []

    def open_page(
        address="#/ricochet", where="hosted", engine="chromium", device=DESKTOP, **options
    ):
        home, script = homes.get(where, where), options.pop("script", "")
        has_workers = options.pop("workers", True)
        cores = options.pop("cores", 1)
        attempts = options.pop("attempts", ())  # reported as requests even when they are blocked
        context = browser(engine).new_context(**device, **USUAL_OPTIONS | options)
        contexts.append(context)
        context.add_init_script(CORES % cores)
        if script:
            context.add_init_script(script)
        if not has_workers:
            context.add_init_script(NO_WORKERS)
        allowed = (home, "blob:", "data:", "about:", *attempts)
        context.on("request", lambda r: r.url.startswith(allowed) or faults.append(r.url[:200]))
        page = context.new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        player = Player(page, home)
        player.visit(address)
        return player

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []
