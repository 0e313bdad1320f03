"""The time from Run to the verdict on a warm worker, for some early steps. The aim is a second."""

import statistics

from playwright.sync_api import expect, sync_playwright

from engine.lab.course.contents import STEPS
from nobrakes.site import build
from tests.browser.browsers import launch_for_benchmarks
from tests.browser.player import Player
from tests.serving import serving

NAMES = "first-move", "until-wall", "wall-follower", "where-am-i", "breadth-first"
RUNS = 7
IDLE_MILLISECONDS = 500
TIME_CHECK = """() => new Promise((resolve) => {
  const status = document.querySelector("[role=status]"), started = performance.now();
  document.querySelector("[data-action=run]").click();
  new MutationObserver((_, observer) => {
    if (!/checks? passed/.test(status.textContent)) return;
    observer.disconnect();
    resolve(performance.now() - started);
  }).observe(status, { childList: true, characterData: true, subtree: true });
})"""


def time_checks(player, code):
    """The first run, which may have had to start the worker, is not counted."""
    player.run_code(code)
    player.hears(" passed.")
    for _ in range(RUNS):
        player.skip_to_the_end()
        player.page.wait_for_timeout(IDLE_MILLISECONDS)
        yield player.page.evaluate(TIME_CHECK)


def main():
    expect.set_options(timeout=60_000)
    with serving(build.cached_site()) as address, sync_playwright() as playwright:
        page = launch_for_benchmarks(playwright).new_page(viewport={"width": 1280, "height": 800})
        player = Player(page, f"{address}/")
        for name in NAMES:
            player.visit(f"#/lab/course/{name}")
            player.hears("Press Run")
            for kind in ("starter", "answer"):
                times = list(time_checks(player, getattr(STEPS[name], kind)))
                median, worst = statistics.median(times), max(times)
                print(f"{name}, {kind}: median {median:.0f} ms, worst {worst:.0f} ms", flush=True)


if __name__ == "__main__":
    main()
