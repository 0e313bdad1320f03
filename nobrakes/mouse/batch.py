"""A program over many mazes, on every core, reported in the order given."""

import json
import multiprocessing
import os
import signal
import statistics
import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from engine import archives, sources
from engine.errors import InputError, located
from engine.maze import Maze
from engine.maze.mouse.scoring import run_cost
from engine.maze.mouse.simulator import Ending
from engine.maze.styles import as_walls
from engine.reading import Choices
from engine.text import MAX_ZIP_BYTES
from nobrakes import console
from nobrakes.files import read_argument, resource
from nobrakes.mouse import process

COLUMNS = "{:>7} {:>7} {:>8} {:>8}  {:<15} {}"
FAULTS = (Ending.ERROR, Ending.UNKNOWN_COMMAND)


def run_each(
    arguments: Sequence[str],
    choices: Choices,
    trial: process.Trial,
    *,
    as_json: bool,
    show_logs: bool,
) -> int:
    """0 if every goal was reached with no fault, 1 if not, 2 if a maze could not be read."""
    opened = [entry for argument in arguments for entry in _open(argument, choices)]
    mazes = [(name, maze) for name, maze in opened if maze is not None]
    if mazes and not as_json:
        console.result(COLUMNS.format("reached", "score", "best run", "total", "ended", "maze"))
    results = []
    for result, (name, _) in zip(_results(trial, [maze for _, maze in mazes]), mazes, strict=True):
        results.append(result)
        console.result(_json_line(name, result) if as_json else _table_row(name, result))
        is_log_wanted = show_logs or result.ended in FAULTS
        for line in (*result.problems, *(result.log if is_log_wanted else ())):
            console.tell(console.printable(f"{console.shortened(name)}: {line}"))
        console.progress(f"{len(results)} of {len(mazes)} mazes")
    console.progress("")
    if len(results) > 1 and not as_json:
        reached = sum(result.reached for result in results)
        mean = statistics.fmean(result.stats["score"] for result in results)
        console.result(f"Reached {reached} of {len(results)}; mean score {mean:.1f}")
    if len(mazes) < len(opened):
        return console.BAD_INPUT
    return 0 if all(r.reached and r.ended not in FAULTS for r in results) else console.FAILED


def _results(trial: process.Trial, mazes: list[Maze]) -> Iterator[process.Result]:
    cores = min(os.cpu_count() or 1, len(mazes))
    if cores <= 1:
        yield from map(partial(process.run, trial), mazes)
        return
    # The workers leave Ctrl+C to this process, which ends them as it leaves the pool.
    with multiprocessing.Pool(cores, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        yield from pool.imap(partial(process.run, trial), mazes)


def _open(argument: str, choices: Choices) -> Iterator[tuple[str, Maze | None]]:
    """The mazes that an argument names. One that cannot be read is reported, and is None."""
    try:
        with located(console.shortened(argument)):
            files = _files(argument)
    except InputError as error:
        console.complain(error)
        yield argument, None
        return
    for name, content in files:
        try:
            with located(console.shortened(name)):
                reading = sources.read(content, resource, sources.MAZE, choices)
                maze = as_walls(sources.only_maze(reading.settled()))
            console.note(console.assumed(name, reading.guesses))
            yield name, maze
        except InputError as error:
            console.complain(error)
            yield name, None


def _files(argument: str) -> list[tuple[str, str | bytes]]:
    if os.path.isdir(argument):  # noqa: PTH112  (a link is too long a name for Path)
        paths = sorted(path for path in Path(argument).glob("[!.]*") if path.is_file())
        if not paths:
            raise InputError("the folder holds no files")
        return [(str(path), read_argument(str(path))) for path in paths]
    content = read_argument(argument, MAX_ZIP_BYTES)
    if isinstance(content, bytes) and archives.is_zip(content):
        return [(f"{argument}/{name}", data) for name, data in archives.unpack(content)]
    return [(argument, content)]


def _json_line(name: str, result: process.Result) -> str:
    fields = {"maze": name, "reached": result.reached, "score": result.stats["score"]}
    return json.dumps(fields | {"stats": result.stats, "ended": result.ended})


def _table_row(name: str, result: process.Result) -> str:
    best, total = (f"{run_cost(result.stats, run):g}" for run in ("best-run", "total"))
    reached, best = ("yes", best) if result.reached else ("no", "-")
    label = console.printable(console.shortened(name))
    return COLUMNS.format(reached, f"{result.stats['score']:.1f}", best, total, result.ended, label)
