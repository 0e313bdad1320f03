"""The solver against a baseline in C, in turn on each position, under CPython and in Chromium."""

import argparse
import gzip
import json
import subprocess
import tempfile
import time
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from engine.ricochet import read_puzzle, solve, write_puzzle
from engine.ricochet.puzzles.dealing import with_own_barriers
from tests.support import positions

SETS = ("typical", "hard", "harder", "extreme", "record", "five", "vortex", "reported")
BARRIER_SETS = ("typical", "hard", "harder", "five", "vortex")
IN_PYODIDE = """
import json, sys, time
from dataclasses import replace
sys.path.insert(0, "/app.zip")
from web.mounting import mount
mount("/ricochet.zip")
from engine.ricochet import read_puzzle, solve
def timed(code, turn_rule):
    puzzle = replace(read_puzzle(code), turn_rule=turn_rule)
    started = time.perf_counter()
    return json.dumps([len(solve(puzzle).moves), time.perf_counter() - started])
timed
"""
START_PYODIDE = """async ([loader, python]) => {
  const pyodide = await (await import(loader)).loadPyodide();
  for (const name of ["app.zip", "ricochet.zip"])
    pyodide.FS.writeFile(`/${name}`, await (await fetch(name)).bytes());
  window.timed = pyodide.runPython(python);
}"""


def native(stack, *, barriers):
    program = Path(stack.enter_context(tempfile.TemporaryDirectory()), "native")
    source = Path(__file__).with_name("native-barriers.c" if barriers else "native.c")
    subprocess.run(["cc", "-O3", "-o", program, source], check=True)

    def timed(code, turn_rule):
        puzzle = read_puzzle(code)
        walls = "".join(f"{sides:x}" for sides in puzzle.board.grid.sides)
        robot = -1 if puzzle.goal.robot is None else puzzle.goal.robot
        robots = ",".join(map(str, puzzle.robots))
        bends = ",".join(f"{b.square}:{b.robot}:{b.slant}" for b in puzzle.board.barriers) or "-"
        line = f"16 {walls} {robots} {robot} {puzzle.goal.square} {bends * barriers} {turn_rule:d}"
        length, milliseconds = subprocess.check_output(program, input=line, text=True).split()
        return int(length), float(milliseconds) / 1000

    return timed


def cpython(code, turn_rule):
    puzzle = replace(read_puzzle(code), turn_rule=turn_rule)
    started = time.process_time()
    return len(solve(puzzle).moves), time.process_time() - started


def chromium(stack):
    from playwright.sync_api import sync_playwright

    from nobrakes.site import build
    from nobrakes.site.page import PACKED
    from tests.browser.browsers import launch_for_benchmarks
    from tests.serving import serving

    site = build.cached_site() | {"blank.html": b"<!doctype html>"}
    for packed in [name for name in site if name.endswith(PACKED)]:  # as the page's loader would
        site[packed.removesuffix(PACKED)] = gzip.decompress(site[packed])
    address = stack.enter_context(serving(site))
    page = launch_for_benchmarks(stack.enter_context(sync_playwright())).new_page()
    page.goto(f"{address}/blank.html")
    loader = next(name for name in site if name.endswith("pyodide.mjs"))
    page.evaluate(START_PYODIDE, [f"{address}/{loader}", IN_PYODIDE])
    return lambda *question: json.loads(page.evaluate("(question) => timed(...question)", question))


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*")
    parser.add_argument("--barriers", action="store_true")
    parser.add_argument("--turn-rule", action="store_true")
    parser.add_argument("--no-browser", action="store_true")
    options = parser.parse_args()
    with ExitStack() as stack:
        solvers = {"native": native(stack, barriers=options.barriers), "CPython": cpython}
        solvers |= {} if options.no_browser else {"Chromium": chromium(stack)}
        for name in options.sets or (BARRIER_SETS if options.barriers else SETS):
            totals = dict.fromkeys(solvers, 0.0)
            for row in positions(name, barriers=options.barriers):
                puzzle = read_puzzle(row["id"])
                puzzle = with_own_barriers(puzzle) if options.barriers else puzzle
                for who, timed in solvers.items():
                    length, seconds = timed(write_puzzle(puzzle, "link"), options.turn_rule)
                    assert length == int(
                        row["fewest_turn_rule" if options.turn_rule else "fewest"]
                    ), (who, row)
                    totals[who] += seconds
            figures = (f"{who} {s:.2f} s ({s / totals['native']:.2f})" for who, s in totals.items())
            print(f"{name:9}", *figures, sep="  ", flush=True)


if __name__ == "__main__":
    main()
