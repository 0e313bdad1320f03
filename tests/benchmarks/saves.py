"""Whether the page's work grows with what is saved. Give the path of an export of heavy use.

Each figure is the time that the page's own thread spends on one event, in a browser.
"""

import gzip
import json
import statistics
import sys
import tempfile
import time
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from engine.formats.archives import zipped
from engine.lab.programs import built_in
from engine.saves.formats import SECTIONS
from nobrakes.files import resource
from nobrakes.site import build
from tests.browser.browsers import launch_for_benchmarks
from tests.browser.player import Player
from tests.lab_cases import DASH
from tests.serving import serving
from tests.support import SAMPLES

ROUNDS = 3
# Every listener and timer is timed. Reading a height makes the browser lay the page out first.
TIME_EVENTS = """window.spent = [];
const timed = (kind, act) => function (...given) {
  const started = performance.now();
  const result = act.apply(this, given);
  document.body.offsetHeight;
  spent.push([kind, performance.now() - started]);
  return result;
};
const [wait, frame] = [setTimeout, requestAnimationFrame];
window.setTimeout = (act, ...rest) => wait(timed("timer", act), ...rest);
window.requestAnimationFrame = (act) => frame(timed("frame", act));
const listen = document.addEventListener;
document.addEventListener = (kind, act, ...rest) =>
  listen.call(document, kind, timed(kind, act), ...rest);"""
BUSY_SECONDS = "TaskDuration"


def times(player, kind):
    return [ms for each, ms in player.page.evaluate("spent.splice(0)") if each == kind]


def busy_milliseconds(player, step):
    """Returns all that the page's thread does during a step, with its painting and its storing."""
    session = player.page.context.new_cdp_session(player.page)
    session.send("Performance.enable", {"timeDomain": "threadTicks"})

    def so_far():
        metrics = session.send("Performance.getMetrics")["metrics"]
        return 1000 * next(each["value"] for each in metrics if each["name"] == BUSY_SECONDS)

    before = so_far()
    step()
    return so_far() - before


def choose(player, label, files):
    chosen = [{"name": n, "mimeType": "text/plain", "buffer": data} for n, data in files.items()]
    player.page.get_by_label(label).set_input_files(chosen)


def a_move(player, mode):
    """Whichever of a robot's four slides are open are made and undone."""
    player.follow(mode)
    expect(player.stat("move")).to_be_visible()
    player.page.wait_for_timeout(4000)  # The solver finishes.
    player.keys("s", "1")
    moves = []
    for arrow in ("ArrowUp", "ArrowLeft", "ArrowDown", "ArrowRight") * 10:
        times(player, "keydown")
        player.keys(arrow)
        spent = sum(times(player, "keydown"))
        if player.stat("move").inner_text() == "1":
            moves.append(spent)
            player.keys("z")
    return statistics.median(moves)


def party(player):
    """Returns the first showing, and the median of later ones."""
    showings = []
    for _ in range(6):
        player.follow("Learn")
        times(player, "click")
        player.follow("Party")
        showings.append(sum(times(player, "click")))
    return showings[0], statistics.median(showings[1:])


def with_profile(arrive, sections):
    """The saves are put where a release kept them, so the first visit migrates them."""
    player, figures = arrive(None), {}
    player.page.goto(player.home + "app.webmanifest")
    for name, entries in sections.items():
        record = json.dumps({"version": len(SECTIONS[name].versions), "entries": entries})
        player.page.evaluate("([k, v]) => localStorage.setItem(k, v)", [f"nobrakes/{name}", record])
    for visit in ("The first start", "A later start"):
        player.page.goto(player.home + "app.webmanifest")
        started = time.perf_counter()
        player.visit("#/ricochet")
        figures[visit] = 1000 * (time.perf_counter() - started)
        player.saved("bests")  # This waits for every write.
    for mode in ("Classic", "Learn", "Daily", "Endless"):
        figures[f"A move in {mode}"] = a_move(player, mode)
    figures["Party's first showing"], figures["A later showing of Party"] = party(player)
    return figures


def with_mice(arrive, count):
    player, files = arrive("#/lab/contest"), {}
    for number in range(count):
        mouse = {name: resource(f"mice/{name}") for name in built_in.files_of("flood-fill")}
        padding = f"# {number}\n".encode().ljust(10_000 - sum(map(len, mouse.values())), b"#")
        files[f"mouse {number}.zip"] = zipped(mouse | {"notes.py": padding})
    player.press("Open files…")
    choose(player, "Choose a file", files)
    player.press("Race")
    player.hears("Racing")
    player.page.get_by_label("Show", exact=True).select_option("whole_contest")
    player.page.wait_for_timeout(2000)
    times(player, "")
    player.page.wait_for_timeout(8000)
    spent = player.page.evaluate("spent.splice(0)")
    figures = {
        title: statistics.median(ms for each, ms in spent if each == kind)
        for title, kind in (("A race's frame", "frame"), ("Its clock and leader board", "timer"))
    }
    player.press("Pause")
    player.follow("Mouse lab")
    player.choose_program("mouse 0")
    player.page.get_by_role("textbox", name="Program").click()
    player.page.wait_for_timeout(3000)
    typed = "#" * 40
    whole = busy_milliseconds(player, lambda: player.page.keyboard.type(typed, delay=150))
    return figures | {"A key in the editor": whole / len(typed)}


def with_class(arrive, size):
    """The same number of runs is timed in each class."""
    player, runs = arrive("#/lab/class"), 100
    given = json.loads((SAMPLES / "assignment-1.json").read_text())
    files = {f"student {n:03}/main.py": DASH + b"#" * 10_000 for n in range(size)}
    choose(player, "Add work…", {"a.json": json.dumps(given).encode(), "class.zip": zipped(files)})
    player.hears("Added")
    player.press("Hidden mazes…")
    player.press("10 new contest mazes")
    player.keys("Escape")
    player.press("Grade")
    made = "document.querySelector('.class-body progress').value"
    player.page.wait_for_function(f"() => {made} >= 30", polling=500, timeout=0)
    first = player.page.evaluate(made)
    until = f"() => {made} >= {first + runs}"
    whole = busy_milliseconds(
        player, lambda: player.page.wait_for_function(until, polling=200, timeout=0)
    )
    return {"Filing a grade": whole / (player.page.evaluate(made) - first)}


def fifty_megabytes(arrive, folder):
    """Five classes of 100, each submission with 100 kB of Japanese comments."""
    player = arrive("#/lab/class")
    paper = (SAMPLES / "assignment-1.json").read_bytes()
    for week in range(5):
        files = {f"s{n}/main.py": DASH + f"# {week} {'迷路' * 16_700}".encode() for n in range(100)}
        named = paper.replace(b"Week 3", b"Week %d" % week)
        choose(player, "Add work…", {"a.json": named, "class.zip": zipped(files)})
        expect(player.page.get_by_role("heading", name=f"Week {week}")).to_be_visible()
    player.saved("classes")
    started = time.perf_counter()
    player.reload()
    seconds = time.perf_counter() - started
    expect(player.page.get_by_text("100 submissions", exact=True)).to_have_count(5)
    expect(player.page.get_by_text("storage is full")).to_have_count(0)
    player.press("Grade")
    player.hears("Graded 100 submissions")
    player.press("Settings")
    player.page.get_by_label("Include students’ work").check()
    with player.page.expect_download(timeout=0) as download:
        player.press("Export saves")
    download.value.save_as(path := Path(folder) / "saves.json")
    other = arrive("#/lab/class")
    other.press("Settings")
    other.page.get_by_label("Import saves").set_input_files(path, timeout=0)
    other.sees("500 submissions")
    megabytes = path.stat().st_size / 1e6
    print(
        f"50 MB of work: a start takes {seconds:.1f} s, and its export of {megabytes:.0f} MB opens"
    )


def compare(measure, arrive, cases):
    """The cases take turns. The figures may be minutes away, so each turn is announced."""

    def turn(number, name):
        print(f"{measure.__name__}, turn {number} of {ROUNDS}: {name}", file=sys.stderr)
        return measure(arrive, cases[name])

    rounds = [[turn(number, name) for name in cases] for number in range(1, ROUNDS + 1)]
    for title in rounds[0][0]:
        few, many = (statistics.median(each[n][title] for each in rounds) for n in (0, 1))
        small, large = cases
        print(
            f"{title}: {few:.1f} ms {small}, {many:.1f} ms {large} ({many / few:.2f})", flush=True
        )


def main(path, *only):
    content = Path(path).read_bytes()
    sections = json.loads(gzip.decompress(content) if path.endswith(".gz") else content)["sections"]
    expect.set_options(timeout=300_000)
    with (
        serving(build.cached_site()) as address,
        sync_playwright() as playwright,
        tempfile.TemporaryDirectory() as folder,
    ):
        browser = launch_for_benchmarks(playwright)

        def arrive(start):
            for context in browser.contexts:
                context.close()
            context = browser.new_context(viewport={"width": 1440, "height": 900})
            context.add_init_script(TIME_EVENTS)
            player = Player(context.new_page(), f"{address}/")
            player.page.set_default_timeout(300_000)
            if start is not None:
                player.visit(start)
            return player

        parts = {
            "profile": lambda: compare(with_profile, arrive, {"empty": {}, "heavy": sections}),
            "mice": lambda: compare(with_mice, arrive, {"with 3": 3, "with 26": 26}),
            "class": lambda: compare(with_class, arrive, {"of 30": 30, "of 300": 300}),
            "size": lambda: fifty_megabytes(arrive, folder),
        }
        for name in only or parts:
            parts[name]()


if __name__ == "__main__":
    if len(sys.argv) < 2:
        sys.exit("usage: python -m tests.benchmarks.saves EXPORT [profile|mice|class|size ...]")
    main(*sys.argv[1:])
