"""What a recorded flood-fill run costs on the page, and what a step through it costs.

Give the folder of another build of the site to have the two take turns.
"""

import statistics
import sys
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from engine.maze import write_maze
from engine.maze.library import GRADED
from nobrakes.files import resource
from nobrakes.site import build
from tests.benchmarks.frames import TIME_FRAMES
from tests.browser.browsers import launch_for_benchmarks
from tests.browser.player import Player
from tests.serving import serving

RUNS = 9
STEPS = 150
IDLE_MILLISECONDS = 3000  # for the next worker to start
TIME_RUN = """() => new Promise((resolve) => {
  const status = document.querySelector("[role=status]"), started = performance.now();
  document.querySelector("[data-action=run]").click();
  new MutationObserver((_, observer) => {
    if (!status.textContent.includes("End of run")) return;
    observer.disconnect();
    resolve(performance.now() - started);
  }).observe(status, { childList: true, characterData: true, subtree: true });
})"""
TIME_KEYS = """window.keys_ms = [];
addEventListener("keydown", () => (window.pressed = performance.now()), true);
addEventListener("keydown", () => keys_ms.push(performance.now() - pressed));"""


def time_run(player):
    player.page.wait_for_timeout(IDLE_MILLISECONDS)
    milliseconds = player.page.evaluate(TIME_RUN)
    player.choose_program("flood-fill")  # ends the playback
    return milliseconds


def time_steps(player):
    page = player.page
    player.press("Run")
    player.hears("End of run")
    page.get_by_label("Step", exact=True).fill("1")
    page.locator("#board").focus()
    page.wait_for_timeout(IDLE_MILLISECONDS)
    page.evaluate("frames_ms.length = keys_ms.length = 0")
    for _ in range(STEPS):
        player.keys("ArrowRight")
        page.wait_for_timeout(150)
    for name in ("keys_ms", "frames_ms"):
        times = page.evaluate(name)
        median, worst = statistics.median(times), statistics.quantiles(times, n=20)[-1]
        yield f"{name[:-3]}: median {median:.1f} ms, 95th percentile {worst:.1f} ms"


def main(*folders):
    sites = {"this": build.cached_site()}
    for folder in map(Path, folders):
        files = (path for path in folder.rglob("*") if path.is_file())
        sites[folder.name] = {p.relative_to(folder).as_posix(): p.read_bytes() for p in files}
    expect.set_options(timeout=60_000)
    with ExitStack() as stack, sync_playwright() as playwright:
        browser, players = launch_for_benchmarks(playwright), {}
        for name, site in sites.items():
            page = browser.new_page(viewport={"width": 1280, "height": 800})
            page.add_init_script(TIME_FRAMES + TIME_KEYS)
            players[name] = Player(page, f"{stack.enter_context(serving(site))}/")
        for maze in (GRADED[-1].read(resource), GRADED[4].read(resource)):
            times = {name: [] for name in players}
            for player in players.values():
                player.visit(f"#/lab/{write_maze(maze, 'link')}")
                player.choose_program("flood-fill")
            for _ in range(RUNS):
                for name, player in players.items():
                    times[name].append(time_run(player))
            medians = (f"{name} {statistics.median(own):.0f} ms" for name, own in times.items())
            print(f"A run on {maze.title}:", ", ".join(medians), flush=True)
        for name, player in players.items():
            print(f"Stepping, {name}:", "; ".join(time_steps(player)), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
