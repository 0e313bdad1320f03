"""Runs in the sandbox, with what came of them in the order given."""

from collections import deque
from collections.abc import Callable, Generator, Iterable, Sequence
from contextlib import closing
from typing import Any, TypeVar

from engine.lab.compiling.compiler import Compiler
from engine.lab.programs.built_in import API
from engine.lab.runs.model import Run
from engine.lab.runs.protocol import Runnable
from engine.lab.runs.record import RunRecord
from engine.lab.runs.recording import Recording
from engine.lab.runs.run_queue import RunQueue
from engine.lab.runs.stopwatch import BEAT_SECONDS
from engine.maze import Maze
from engine.maze.formats import link
from nobrakes import console
from nobrakes.mouse import deno_machine
from nobrakes.mouse.outcomes import RunOutcome, Terms, last_lines
from nobrakes.mouse.programs import MICE, Launchable

R = TypeVar("R", bound=Runnable)
T = TypeVar("T", bound=RunRecord[Any])


def records(
    machine: deno_machine.DenoMachine, runs: Iterable[R], record: Callable[[R], T]
) -> Generator[T, None, None]:
    """Makes the runs, and yields each one's `record` once it is over. Closing this ends them.

    A record that lacks the compiler is yielded too, since the others can be made without it.
    """
    finished: deque[T] = deque()
    api, compiler = (MICE / API).read_bytes(), Compiler(machine)
    queue = RunQueue(machine, api, record, finished.append, compiler=compiler)
    try:
        queue.start(runs)
        while queue.is_busy or finished:
            if not finished:
                if (current := queue.current) and current.is_compiling:
                    console.progress(f"Compiling {current.run.program.main!a}")
                machine.listen(BEAT_SECONDS)
                queue.tick(machine.now())
                continue
            over = finished.popleft()
            if over.breakdown and not (over.has_begun or over.lacks_compiler):
                raise deno_machine.refusal(over.breakdown)
            yield over
    finally:
        queue.close()
        compiler.close()


def outcomes(
    machine: deno_machine.DenoMachine,
    terms: Terms,
    programs: Sequence[Launchable],
    mazes: Sequence[Maze],
) -> Generator[RunOutcome, None, None]:
    """Yields the outcome of each program on each maze, program by program."""
    assert terms.seed is not None
    codes = [link.PUZZLE_CODEC.write(maze) for maze in mazes]
    runs = [
        Run(bundle, code, terms.rules, terms.seed, terms.is_recorded)
        for bundle in [program.code().bundle for program in programs]
        for code in codes
    ]
    with closing(records(machine, runs, Recording)) as recordings:
        yield from map(_outcome, recordings)


def _outcome(recording: Recording) -> RunOutcome:
    problems, said = list(recording.problems), recording.compiler_output
    log = [] if said else [line for line in last_lines(recording.log) if line not in problems]
    report = recording.as_report() if recording.run.is_detailed else None
    outcome = RunOutcome(
        recording.graded_result, problems, log, report, recording.sheet, recording.track
    )
    hindrance = recording.breakdown if recording.lacks_compiler else ""
    return outcome._replace(compiler_output=said, hindrance=hindrance)
