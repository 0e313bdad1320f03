"""What a frame costs, whether any is drawn while idle, and whether long play leaks."""

import statistics

from playwright.sync_api import expect, sync_playwright

from nobrakes.site import build
from tests.browser.browsers import launch_for_benchmarks
from tests.browser.player import Player
from tests.serving import serving
from tests.support import CLASSIC_ROUTE, moves

TIME_FRAMES = """window.frames_ms = [];
const request = requestAnimationFrame;
window.requestAnimationFrame = (draw) => request((time) => {
  const started = performance.now();
  draw(time);
  frames_ms.push(performance.now() - started);
});
window.timers_ms = [];
const wait = setTimeout;
window.setTimeout = (act, ...rest) => wait((...given) => {
  const started = performance.now();
  act(...given);
  timers_ms.push(performance.now() - started);
}, ...rest);"""
REACH_PYODIDE = """document.body.append(Object.assign(document.createElement("script"),
  {type: "py", textContent: "import js, pyodide_js; js.window.pyodide = pyodide_js"}))"""
CENSUS = """() => ({
  "Python objects": pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())"),
  "proxies": pyodide._module.pyproxy_alloc_map.size,
  "JavaScript handles": pyodide._module._hiwire_num_refs(),
  "heap MB": Math.round(pyodide._module.HEAP8.length / 1e6),
  "elements": document.querySelectorAll("*").length,
})"""
MODES = (
    "Learn",
    "Daily",
    "Endless",
    "Table",
    "Build a board",
    "Maze",
    "Mouse lab",
    "Compare",
    "Build a maze",
    "Classic",
)


def report_frames(page, what, log="frames_ms"):
    times = page.evaluate(f"{log}.splice(0)")
    median, worst = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    print(f"{what}: {len(times)} frames, median {median:.1f} ms, 95th percentile {worst:.1f} ms")


def play_on(player, move_count, mode_changes):
    for _ in range(move_count // 8):
        player.keys("s")
        player.slide(moves(CLASSIC_ROUTE))
    for _ in range(mode_changes // len(MODES)):
        for mode in MODES:
            player.follow(mode)
    player.page.wait_for_timeout(2500)


def main():
    with serving(build.cached_site()) as address, sync_playwright() as playwright:
        page = launch_for_benchmarks(playwright).new_page(viewport={"width": 1440, "height": 900})
        page.add_init_script(TIME_FRAMES)
        player = Player(page, f"{address}/")
        player.visit()
        expect(player.stat("fewest possible")).to_have_text("8", timeout=60_000)
        for move in moves(CLASSIC_ROUTE):
            player.slide([move])
            page.wait_for_timeout(500)
        page.wait_for_timeout(2500)
        report_frames(page, "Slides and confetti")
        page.wait_for_timeout(3000)
        print("Idle for 3 s:", page.evaluate("frames_ms.length"), "frames")

        player.follow("Mouse lab")
        player.choose_program("flood-fill")
        player.press("Run")
        expect(player.status).to_contain_text("Reached", timeout=60_000)
        page.evaluate("frames_ms.length = 0")
        page.wait_for_timeout(5000)
        report_frames(page, "A flood-fill run")
        player.follow("Contest")
        player.press("Race")
        expect(player.status).to_contain_text("Racing", timeout=60_000)
        page.get_by_label("Show", exact=True).select_option("whole_contest")
        page.evaluate("frames_ms.length = timers_ms.length = 0")
        page.wait_for_timeout(10_000)
        report_frames(page, "Ten seconds of a race")
        report_frames(page, "Its clock and leader board", "timers_ms")
        player.press("Pause")
        player.follow("Classic")

        page.evaluate(REACH_PYODIDE)
        page.wait_for_function("() => window.pyodide")
        page.evaluate("pyodide._module.enable_pyproxy_allocation_tracing()")
        play_on(player, 80, 20)
        before = page.evaluate(CENSUS)
        play_on(player, 2000, 200)
        for name, count in page.evaluate(CENSUS).items():
            print(f"{name}: {before[name]} before, {count} after")


if __name__ == "__main__":
    main()
