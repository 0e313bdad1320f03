"""The clock check in a real browser, with the service worker in charge of every request."""

from playwright.sync_api import expect

from tests.browser.host import hosting
from tests.browser.probes import running_first

SHIFTABLE_CLOCK = (
    "{ const { now } = Date; window.shift = 0; Date.now = () => now() + 1000 * shift }"
)
# With this, every screen wants the check, and the page's root element has the result.
SHOW_THE_CHECK = """
from js import document
from web.shell.app import App
from web.shell.clock_check import ClockCheck
def refresh(app, refresh=App.refresh):
    check = app.context.kept(ClockCheck)
    check.want()
    document.documentElement.dataset.minutesFast = round(check.seconds_fast / 60)
    return refresh(app)
App.refresh = refresh
"""


def test_a_wrong_clock_is_found_through_the_service_worker_and_a_cache(arrive, site):
    def shift_and_expect(minutes, found):
        player.page.evaluate(f"shift = {60 * minutes}")
        player.keys("1")
        expect(player.page.locator("html")).to_have_attribute("data-minutes-fast", str(found))

    script = SHIFTABLE_CLOCK + running_first(SHOW_THE_CHECK)
    with hosting(site) as host:
        player = arrive(where=host.address, service_workers="allow", script=script, workers=False)
        player.page.wait_for_function("() => navigator.serviceWorker.controller")
        shift_and_expect(-60, found=-60)
        shift_and_expect(0, found=0)
        assert host.refused == []
        host.age = 500
        shift_and_expect(2, found=2)
    with player.page.expect_event("requestfailed"):
        shift_and_expect(60, found=0)
    player.hears("obot 1")
