"""Programs over many mazes in the sandbox, with the outcomes in the order given."""

from collections import deque
from collections.abc import Generator, Sequence

from engine.lab.programs.built_in import API
from engine.lab.runs.model import Run
from engine.lab.runs.recording import Recording
from engine.lab.runs.run_queue import RunQueue
from engine.lab.runs.stopwatch import BEAT_SECONDS
from engine.maze import Maze
from engine.maze.formats import link
from nobrakes.mouse import deno_machine
from nobrakes.mouse.outcomes import RunOutcome, Terms, last_lines
from nobrakes.mouse.programs import MICE, Launchable


def outcomes(
    machine: deno_machine.DenoMachine,
    terms: Terms,
    programs: Sequence[Launchable],
    mazes: Sequence[Maze],
) -> Generator[RunOutcome, None, None]:
    """Yields the outcome of each program on each maze, program by program."""
    assert terms.seed is not None
    codes = [link.PUZZLE_CODEC.write(maze) for maze in mazes]
    finished: deque[Recording] = deque()
    queue = RunQueue(machine, (MICE / API).read_bytes(), Recording, finished.append)
    try:
        queue.start(
            Run(bundle, code, terms.rules, terms.seed, terms.is_recorded)
            for bundle in [program.code().bundle for program in programs]
            for code in codes
        )
        while queue.is_busy:
            machine.listen(BEAT_SECONDS)
            queue.tick(machine.now())
            while finished:
                yield _outcome(finished.popleft())
    finally:
        queue.close()


def _outcome(recording: Recording) -> RunOutcome:
    if recording.breakdown and not recording.has_begun:
        raise deno_machine.refusal(recording.breakdown)
    problems = list(recording.problems)
    log = [line for line in last_lines(recording.log) if line not in problems]
    report = recording.as_report() if recording.run.is_detailed else None
    return RunOutcome(recording.result, problems, log, report, recording.sheet)
