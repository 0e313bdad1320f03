"""Programs over many mazes with the user's own permissions, and the outcomes in the order given."""

import multiprocessing
import signal
from collections.abc import Generator, Sequence
from functools import partial

from engine.maze import Maze
from nobrakes.mouse import process
from nobrakes.mouse.outcomes import RunOutcome, Terms
from nobrakes.mouse.programs import Launchable


def outcomes(
    cores: int, terms: Terms, programs: Sequence[Launchable], mazes: Sequence[Maze]
) -> Generator[RunOutcome, None, None]:
    """Yields the outcome of each program on each maze, program by program."""
    pairs = [(program, maze) for program in programs for maze in mazes]
    if (cores := min(cores, len(pairs))) <= 1:
        yield from map(partial(_outcome, terms), pairs)
        return
    with multiprocessing.Pool(cores, _leave_signals_to_parent) as pool:
        yield from pool.imap(partial(_outcome, terms), pairs)


def _leave_signals_to_parent() -> None:
    """Makes a worker ignore Ctrl-C, since the parent ends the workers as it leaves the pool."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    signal.signal(signal.SIGTERM, signal.SIG_DFL)


def _outcome(terms: Terms, pair: tuple[Launchable, Maze]) -> RunOutcome:
    return process.run(terms, *pair)
