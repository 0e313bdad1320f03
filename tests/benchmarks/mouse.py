"""The simulator's speed, a 500-maze batch, and the built-in mice on 200 seeded contest mazes."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from engine.lab.programs.built_in import BUILT_IN
from engine.lab.runs.ideal import ideal_run
from engine.lab.timing.line import LineKind, line_to_beat
from engine.lab.timing.profiles import KIT
from engine.maze import Options, Simulator, contest_maze, write_maze

SHORT_SIGHTED = "import champion\nchampion.SIGHT = 1\nchampion.main()\n"
TO_AND_FRO = (
    "wallFront",
    "wallLeft",
    "wallRight",
    "setText 1 1 7",
    "moveForward",
    "turnLeft",
    "turnLeft",
)


def commands_a_second(count):
    simulator = Simulator(contest_maze(16, 1), Options(max_steps=count))
    started = time.perf_counter()
    for line in islice(cycle(TO_AND_FRO), count):
        simulator.reply(line)
    return count / (time.perf_counter() - started)


def batch(files, *flags):
    started = time.perf_counter()
    command = [sys.executable, "-m", "nobrakes", "mouse", *files, *flags, "--json"]
    lines = subprocess.run(command, capture_output=True, check=False).stdout.splitlines()
    return [json.loads(line) for line in lines], time.perf_counter() - started


def report(name, runs, ideal, lines):
    mean = statistics.fmean(run["score"] for run in runs)
    reached = sum(run["reached"] for run in runs)
    text = f"{name:20} {reached} reached, score {mean:.1f} ({mean / ideal:.2f})"
    if timed := [
        (r["timed"], line) for r, line in zip(runs, lines, strict=True) if r["timed"]["runs"]
    ]:
        over = [100 * (times["score"] / line - 1) for times, line in timed]
        text += (
            f"; {len(timed)} timed, {statistics.fmean(t['score'] for t, _ in timed):.2f} s,"
            f" over the line by {statistics.fmean(over):.2f}% (worst {max(over):.1f}%),"
            f" maze time {statistics.fmean(t['maze_time'] for t, _ in timed):.0f} s"
        )
    print(text)


def main():
    for count in (10_000, 100_000, 1_000_000):
        print(f"{count:>9,} commands: {commands_a_second(count):,.0f} a second")
    mazes = [contest_maze(16, seed) for seed in range(1, 501)]
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{seed}.txt") for seed in range(len(mazes))]
        for file, maze in zip(files, mazes, strict=True):
            file.write_text(write_maze(maze, "drawing"))
        runs, seconds = batch(files, "--builtin", "flood-fill")
        print(f"Flood fill on {len(runs)} mazes: {seconds:.0f} s")
        ideal = statistics.fmean(ideal_run(maze).score for maze in mazes[:200])
        lines, square, shortest = (
            [line_to_beat(maze, KIT, kind).seconds for maze in mazes[:200]] for kind in LineKind
        )
        print(f"All-knowing: score {ideal:.1f}; the line, without diagonals, and the shortest:")
        print(*(f"{statistics.fmean(times):.2f} s" for times in (lines, square, shortest)))
        Path(folder, "own_cell.py").write_text(SHORT_SIGHTED)
        mice = {name: ("--builtin", name) for name in BUILT_IN}
        mice["champion, own cell"] = "--program", Path(folder, "own_cell.py")
        for name, flags in mice.items():
            runs, _ = batch(files[:200], *flags, "--profile", "kit", "--contest", "fastest")
            report(name, runs, ideal, lines)


if __name__ == "__main__":
    main()
