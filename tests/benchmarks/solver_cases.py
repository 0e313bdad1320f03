"""The solver's time and memory on single puzzles, and what a later hint costs."""

import json
import os
import subprocess
import sys
import time

from engine.ricochet import read_puzzle
from engine.ricochet.solver import SearchLimits, Solver
from tests.support import ROOT, large_boards, positions

RECORD = "7650+42+E2302B12+C9"


def command(name, *arguments):
    """In a process of its own, whose peak memory is then the puzzle's."""
    line = [sys.executable, "-m", "nobrakes", "solve", "--json", *map(str, arguments)]
    with subprocess.Popen(line, stdout=subprocess.PIPE) as process:
        answer = json.load(process.stdout)
        megabytes = os.wait4(process.pid, 0)[2].ru_maxrss * 1024 / 1e6
    found = answer["length"] or answer["outcome"]
    routes = f"{len(answer['routes'])} routes, {answer['listing']}" if "routes" in answer else ""
    print(f"{name:16} {found:>10}  {answer['seconds']:7.3f} s  {megabytes:4.0f} MB  {routes}")
    return found


def timed(solver, position):
    started = time.process_time()
    outcome = solver.solve(position, SearchLimits())
    return outcome, time.process_time() - started


def later_hints(name):
    """After the first hint, the player makes one move: the hint's, or one of another robot."""
    totals = dict.fromkeys(("on the route", "off it", "off it, afresh"), 0.0)
    for row in positions(name):
        puzzle = read_puzzle(row["id"])
        solver = Solver(puzzle)
        best = solver.solve(puzzle.start, SearchLimits()).moves[0]
        astray = next(to for move, to in puzzle.options(puzzle.start) if move.robot != best.robot)
        _, on_route = timed(solver, puzzle.after(puzzle.start, best))
        (kept, off), (fresh, afresh) = timed(solver, astray), timed(Solver(puzzle), astray)
        assert kept.at_least == fresh.at_least, row
        for case, seconds in zip(totals, (on_route, off, afresh), strict=True):
            totals[case] += seconds
    print(f"Later hints, {name}:", *(f"{case} {s:.4f} s;" for case, s in totals.items()))


def main():
    for name, _, fewest in large_boards():
        assert command(name, ROOT / "tests/large" / name) == fewest
    assert command("sealed corridor", ROOT / "tests/sealed-corridor.txt") == "impossible"
    assert command("record", RECORD) == command("record, --all", RECORD, "--all") == 25
    for name in ("hard", "harder"):
        later_hints(name)


if __name__ == "__main__":
    main()
