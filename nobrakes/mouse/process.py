"""One run of one program on one maze. Whatever happens, the program's processes end with it."""

import contextlib
import os
import signal
import subprocess
import sys
import threading
import time
from collections import deque
from collections.abc import Iterator
from pathlib import Path
from typing import IO, NamedTuple

from engine.maze import Maze
from engine.maze.mouse.simulator import LONGEST_LINE, Ending, Options, Simulator
from nobrakes.mouse.programs import Program

STOP_SIGNALS = [n for n in signal.Signals if n.name in ("SIGINT", "SIGTERM", "SIGHUP")]
LOG_LINES = 40
WATCH_SECONDS = 0.01
SILENCE_SECONDS = 2  # after an unknown command, this long means it awaits a reply


class Trial(NamedTuple):
    program: Program
    options: Options
    seconds: float


class Result(NamedTuple):
    reached: bool
    stats: dict[str, float]
    ended: Ending
    problems: list[str]
    log: list[str]


def run(trial: Trial, maze: Maze) -> Result:
    with _signals_held() as signals:
        return _run(trial, maze, signals)


@contextlib.contextmanager
def _signals_held() -> Iterator[list[int]]:
    """Signals to stop are noted, and take effect only once the program has been ended."""
    heard: list[int] = []
    heeded = [number for number in STOP_SIGNALS if signal.getsignal(number) != signal.SIG_IGN]
    usual = {n: signal.signal(n, lambda number, _: heard.append(number)) for n in heeded}
    try:
        yield heard
    finally:
        for number, handler in usual.items():
            signal.signal(number, handler)
        if heard:
            signal.raise_signal(heard[0])


def _run(trial: Trial, maze: Maze, signals: list[int]) -> Result:
    simulator = Simulator(maze, trial.options)
    log: deque[str] = deque(maxlen=LOG_LINES)
    child = subprocess.Popen(
        trial.program.command,
        shell=isinstance(trial.program.command, str),
        cwd=trial.program.folder,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    )
    try:
        assert child.stdin and child.stdout and child.stderr  # noqa: PT018
        watchdog = _Watchdog(child, simulator, trial.seconds, signals)
        logger = threading.Thread(target=_keep_log, args=(child.stderr, log), daemon=True)
        watchdog.start()
        logger.start()
        _converse(simulator, child.stdout, child.stdin, watchdog)
        if not simulator.ended:
            watchdog.join()
    finally:
        _end(child)
    logger.join(SILENCE_SECONDS)
    by_itself = Ending.ERROR if child.returncode else Ending.FINISHED
    ended = simulator.ended or watchdog.verdict or by_itself
    return Result(simulator.reached, simulator.stats, ended, simulator.problems, list(log))


class _Watchdog(threading.Thread):
    """Ends the processes when the program exits or overstays, which unblocks the conversation."""

    def __init__(
        self,
        child: "subprocess.Popen[bytes]",
        simulator: Simulator,
        seconds: float,
        signals: list[int],
    ) -> None:
        super().__init__(daemon=True)
        self._child, self._simulator, self._signals = child, simulator, signals
        self._deadline = time.monotonic() + seconds
        self.lines_heard = 0
        self.verdict: Ending | None = None

    def run(self) -> None:
        heard, heard_at = 0, time.monotonic()
        while self._child.poll() is None and not self.verdict and not self._signals:
            time.sleep(WATCH_SECONDS)
            now = time.monotonic()
            is_waiting = self._simulator.may_be_waiting
            if heard != self.lines_heard or (is_waiting and _is_computing(self._child.pid)):
                heard, heard_at = self.lines_heard, now
            if now > self._deadline or (is_waiting and now > heard_at + SILENCE_SECONDS):
                self.verdict = Ending.UNKNOWN_COMMAND if is_waiting else Ending.TIME_LIMIT
        _end(self._child)


def _converse(
    simulator: Simulator, commands: IO[bytes], replies: IO[bytes], watchdog: _Watchdog
) -> None:
    descriptor = replies.fileno()
    while not simulator.ended and (line := commands.readline(LONGEST_LINE)):
        watchdog.lines_heard += 1
        if (reply := simulator.reply(line.decode(errors="replace"))) is not None:
            with contextlib.suppress(OSError):  # it has gone, but its last commands still count
                os.write(descriptor, f"{reply}\n".encode())


def _is_computing(group: int) -> bool:
    """Whether any process of a group is running. Only Linux can tell."""
    for path in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError, ValueError):  # it has just ended
            state, _, its_group, *_ = path.read_bytes().rpartition(b")")[2].split()
            if state == b"R" and int(its_group) == group:
                return True
    return False


def _keep_log(stream: IO[bytes], log: deque[str]) -> None:
    while line := stream.readline(LONGEST_LINE):
        log.append(line.decode(errors="replace").rstrip())


def _end(child: "subprocess.Popen[bytes]") -> None:
    """End the program, and anything that it started."""
    if sys.platform == "win32":
        subprocess.run(
            ["taskkill", "/F", "/T", "/PID", str(child.pid)], capture_output=True, check=False
        )
    else:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
    child.wait()
