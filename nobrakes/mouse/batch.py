"""Programs over many mazes, on every core, with the outcomes in the order given."""

import multiprocessing
import os
import signal
import sys
from collections.abc import Generator, Sequence
from functools import partial

from engine.maze import Maze
from engine.maze.mouse.results import Result
from nobrakes.mouse import process
from nobrakes.mouse.classes import Refused
from nobrakes.mouse.process import Outcome, Terms
from nobrakes.mouse.programs import Program


def outcomes(
    terms: Terms, entrants: Sequence[Program | Refused], mazes: Sequence[Maze]
) -> Generator[Outcome, None, None]:
    """Program by program."""
    pairs = [(entrant, maze) for entrant in entrants for maze in mazes]
    cores = min(os.cpu_count() or 1, len(pairs))
    if cores <= 1:
        yield from map(partial(_outcome, terms), pairs)
        return
    # The workers leave Ctrl+C to this process, which ends them as it leaves the pool.
    with multiprocessing.Pool(cores, signal.signal, (signal.SIGINT, signal.SIG_IGN)) as pool:
        signal.signal(signal.SIGTERM, lambda number, _: sys.exit(128 + number))
        yield from pool.imap(partial(_outcome, terms), pairs)


def _outcome(terms: Terms, pair: tuple[Program | Refused, Maze]) -> Outcome:
    entrant, maze = pair
    if isinstance(entrant, Refused):
        return Outcome(Result.refused(entrant.error), [], [])
    return process.run(terms, entrant, maze)
