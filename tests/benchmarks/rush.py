"""How long Rush takes from the key that solves a puzzle to the drawing of the next."""

import statistics

from playwright.sync_api import sync_playwright

from engine.ricochet.rush.run import SECONDS_TO_SETTLE
from nobrakes.site import build
from tests.browser.browsers import launch_for_benchmarks
from tests.browser.conftest import PHONE
from tests.browser.player import Player
from tests.rushing import DECK, FROM_NORTH
from tests.serving import serving

PUZZLES = 40
AIM = 100  # milliseconds
SLOWDOWNS = 1, 4
# The page asks for its frame while it handles the key, before this listener does. A message that
# is posted from that frame arrives once the browser has laid the page out and painted it.
TIME_KEYS = """window.addEventListener("keydown", ({ timeStamp }) => {
  window.drawn = new Promise((resolve) => requestAnimationFrame(() => {
    const { port1, port2 } = new MessageChannel();
    port1.onmessage = () => resolve(performance.now() - timeStamp);
    port2.postMessage(null);
  }));
})"""


def times_to_next(player):
    for index in range(PUZZLES):
        *earlier, last = DECK.best_game(index).moves
        player.slide(earlier)
        player.keys(str(last.robot + 1))
        player.page.evaluate("window.drawn")
        player.keys(f"Arrow{last.direction.word.title()}")
        yield player.page.evaluate("window.drawn")
        player.hears(f"Solved. Score {index + 1}.")
        player.page.wait_for_timeout(1000 * SECONDS_TO_SETTLE + 50)


def main():
    with serving(build.cached_site()) as address, sync_playwright() as playwright:
        browser = launch_for_benchmarks(playwright)
        for slowdown in SLOWDOWNS:
            with browser.new_page(**PHONE, device_scale_factor=2) as page:
                player = Player(page, f"{address}/")
                player.visit(str(FROM_NORTH.address))
                page.wait_for_load_state("networkidle")
                device = page.context.new_cdp_session(page)
                device.send("Emulation.setCPUThrottlingRate", {"rate": slowdown})
                page.evaluate(TIME_KEYS)
                player.press("Start")
                times = list(times_to_next(player))
            late = sum(time > AIM for time in times)
            print(
                f"Processor slowed {slowdown} times, {len(times)} puzzles: "
                f"median {statistics.median(times):.0f} ms, slowest {max(times):.0f} ms "
                f"(puzzle {times.index(max(times)) + 1}), {late} over the aim"
            )


if __name__ == "__main__":
    main()
