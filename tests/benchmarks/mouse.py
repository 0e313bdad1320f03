"""The simulator's speed, a 500-maze batch, and the built-in mice on 200 seeded contest mazes."""

import json
import statistics
import subprocess
import sys
import tempfile
import time
from itertools import cycle, islice
from pathlib import Path

from engine.maze import Options, Simulator, contest_maze, write_maze
from engine.maze.mouse.ideal import ideal_run
from engine.maze.mouse.programs import BUILT_IN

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


def batch(name, files):
    started = time.perf_counter()
    command = [sys.executable, "-m", "nobrakes", "mouse", *files, "--builtin", name, "--json"]
    lines = subprocess.run(command, capture_output=True, check=False).stdout.splitlines()
    return [json.loads(line) for line in lines], time.perf_counter() - started


def main():
    for count in (10_000, 100_000, 1_000_000):
        print(f"{count:>9,} commands: {commands_a_second(count):,.0f} a second")
    mazes = [contest_maze(16, seed) for seed in range(1, 501)]
    with tempfile.TemporaryDirectory() as folder:
        files = [Path(folder, f"{seed}.txt") for seed in range(len(mazes))]
        for file, maze in zip(files, mazes, strict=True):
            file.write_text(write_maze(maze, "drawing"))
        runs, seconds = batch("flood-fill", files)
        print(f"Flood fill on {len(runs)} mazes: {seconds:.0f} s")
        ideal = statistics.fmean(ideal_run(maze).score for maze in mazes[:200])
        print(f"{'all-knowing':14} mean score {ideal:6.1f}")
        for name in BUILT_IN:
            runs, seconds = batch(name, files[:200])
            mean, reached = (
                statistics.fmean(r["score"] for r in runs),
                sum(r["reached"] for r in runs),
            )
            print(
                f"{name:14} mean score {mean:6.1f} ({mean / ideal:.2f}),",
                f"{reached} reached, {seconds:.0f} s",
            )


if __name__ == "__main__":
    main()
