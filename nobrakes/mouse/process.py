"""One run of one program on one maze. Whatever happens, the program's processes end with it."""

import contextlib
import os
import re
import signal
import subprocess
import sys
import threading
import time
from collections.abc import Iterator
from pathlib import Path
from typing import IO, NamedTuple

from engine.maze import Maze
from engine.maze.mouse.results import Result
from engine.maze.mouse.runs import End, Place, Report
from engine.maze.mouse.simulator import LONGEST_LINE, Ending, Options, Simulator
from engine.maze.mouse.timing.contests import Sheet, Timing
from engine.maze.mouse.transcriber import Transcriber
from nobrakes.mouse.launch import PLACE_SIGN
from nobrakes.mouse.log_reader import LogReader
from nobrakes.mouse.programs import Program, Start

STOP_SIGNALS = [n for n in signal.Signals if n.name in ("SIGINT", "SIGTERM", "SIGHUP")]
LOG_LINES = 40
WATCH_SECONDS = 0.01
SILENCE_SECONDS = 2  # after an unknown command, this long means it awaits a reply
LAST_SILENCE_SECONDS = 0.2  # or this long, when the time limit comes first

_PLACE = re.compile(f"{PLACE_SIGN}(.*?)\t([0-9]{{1,9}})\t(.*?)\r?\n")


class Terms(NamedTuple):
    options: Options
    seconds: float
    seed: int | None = None
    is_recorded: bool = False
    timing: Timing | None = None


class Outcome(NamedTuple):
    result: Result
    problems: list[str]
    log: list[str]
    report: Report | None = None  # if it was recorded
    sheet: Sheet | None = None  # if it was timed


def run(terms: Terms, program: Program, maze: Maze) -> Outcome:
    with _signals_held() as signals, program.start(terms.seed, terms.is_recorded) as start:
        return _run(terms, start, maze, signals)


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


def _run(terms: Terms, start: Start, maze: Maze, signals: list[int]) -> Outcome:
    simulator = Simulator(maze, terms.options)
    child = subprocess.Popen(
        start.command,
        shell=isinstance(start.command, str),
        cwd=start.folder,
        env=os.environ | start.environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        start_new_session=True,
    )
    try:
        assert child.stdin and child.stdout and child.stderr  # noqa: PT018
        watchdog, log = _Watchdog(child, simulator, terms.seconds, signals), LogReader(child.stderr)
        talk = _Conversation(simulator, log, is_recorded=terms.is_recorded)
        watchdog.start()
        talk.hold(child.stdout, child.stdin, watchdog)
        if not simulator.ended:
            watchdog.join()
    finally:
        _end(child)
    log.finish(SILENCE_SECONDS)
    by_itself = Ending.ERROR if child.returncode else Ending.FINISHED
    end = talk.end(simulator.ended or watchdog.verdict or by_itself, child.returncode)
    lines = [line[:LONGEST_LINE].rstrip().expandtabs() for line in log.tail.splitlines()[-LOG_LINES:]]
    sheet = terms.timing and terms.timing.sheet(simulator.lattice, simulator.track)
    result = Result.of(end, simulator, sheet)
    return Outcome(result, simulator.problems, lines, talk.report(end), sheet)


class _Conversation:
    def __init__(self, simulator: Simulator, log: LogReader, *, is_recorded: bool) -> None:
        self._simulator, self._log = simulator, log
        self._place: Place | None = None  # as our launcher last gave it
        self._cause = ""
        self._transcriber = None
        if is_recorded:
            self._transcriber = Transcriber(simulator, lambda: self._place, is_detailed=True)

    def hold(self, commands: IO[bytes], replies: IO[bytes], watchdog: "_Watchdog") -> None:
        descriptor = replies.fileno()
        while not self._simulator.ended and (line := commands.readline(LONGEST_LINE)):
            watchdog.lines_heard += 1
            if (reply := self._hear(line.decode(errors="replace"))) is not None:
                with contextlib.suppress(OSError):  # it has gone, but its last commands still count
                    os.write(descriptor, f"{reply}\n".encode())

    def end(self, ending: Ending, status: int) -> End:
        if ending is Ending.UNKNOWN_COMMAND:
            return End(ending, self._simulator.problems[-1], self._place)
        if ending is Ending.ERROR:
            last_words = self._log.tail.strip().rpartition("\n")[2]
            return End(ending, self._cause or last_words or f"exit status {status}", self._place)
        return End(ending)

    def report(self, end: End) -> Report | None:
        if self._transcriber is None:
            return None
        self._transcriber.log(self._log.take())
        return self._transcriber.report(is_last=True)._replace(end=end)

    def _hear(self, line: str) -> str | None:
        if found := _PLACE.fullmatch(line):
            self._place = (found[1], int(found[2])) if found[1] else None
            self._cause = found[3]
            return None
        if self._transcriber is None:
            return self._simulator.reply(line)
        self._transcriber.log(self._log.take())
        return self._transcriber.reply(line)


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
            is_late, silence = now > self._deadline, now - heard_at
            if is_waiting and silence > (LAST_SILENCE_SECONDS if is_late else SILENCE_SECONDS):
                self.verdict = Ending.UNKNOWN_COMMAND
            elif is_late:
                self.verdict = Ending.TIME_LIMIT
        _end(self._child)


def _is_computing(group: int) -> bool:
    """Whether any process of a group is running. Only Linux can tell."""
    for path in Path("/proc").glob("[0-9]*/stat"):
        with contextlib.suppress(OSError, ValueError):  # it has just ended
            state, _, its_group, *_ = path.read_bytes().rpartition(b")")[2].split()
            if state == b"R" and int(its_group) == group:
                return True
    return False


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
