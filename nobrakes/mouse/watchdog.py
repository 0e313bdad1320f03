"""Ending a program's processes when it exits or overstays, and telling what it was doing."""

import contextlib
import os
import signal
import subprocess
import sys
import threading
import time
from pathlib import Path

from engine.lab.runs import diagnosis
from engine.lab.runs.model import End
from engine.lab.runs.stopwatch import Stopwatch
from engine.maze.mouse.simulator import Ending, Simulator
from nobrakes.mouse.launch import PLACE_SIGNAL
from nobrakes.mouse.programs import ProcessStart

WATCH_SECONDS = 0.01
# After an unknown command, a silence this long means that the program awaits a reply.
SILENCE_SECONDS = 2
LAST_SILENCE_SECONDS = 0.2  # A silence this long is enough if the time limit comes first.
ANSWER_SECONDS = 1  # A Python program has this long to say which line it is at.

_PROCESSES = Path("/proc")


class ProcessWatchdog(threading.Thread):
    """Watches a program, and ends its processes.

    Ending them is also what unblocks the conversation with them.
    """

    def __init__(
        self,
        child: "subprocess.Popen[bytes]",
        start: ProcessStart,
        simulator: Simulator,
        seconds: float,
        signals: list[int],
    ) -> None:
        super().__init__(daemon=True)
        self._child, self._simulator, self._signals = child, simulator, signals
        self._is_python, self._seconds = start.is_python, seconds
        self.lines_heard = 0
        self.verdict: End | None = None

    def run(self) -> None:
        stopwatch, simulator = Stopwatch(time.monotonic()), self._simulator
        heard = steps = 0
        heard_at = stepped_at = 0.0
        while self._child.poll() is None and not self.verdict and not self._signals:
            time.sleep(WATCH_SECONDS)
            now, is_waiting = stopwatch.advance(time.monotonic()), simulator.may_be_waiting
            if heard != self.lines_heard or (is_waiting and _is_computing(self._child.pid)):
                heard, heard_at = self.lines_heard, now
            if steps != simulator.steps:
                steps, stepped_at = simulator.steps, now
            is_late, silence = now > self._seconds, now - heard_at
            if is_waiting and silence > (LAST_SILENCE_SECONDS if is_late else SILENCE_SECONDS):
                self.verdict = End(Ending.UNKNOWN_COMMAND)
            elif is_late:
                self.verdict = End(Ending.TIME_LIMIT, self._cause(now - stepped_at, silence))
                self._ask_for_place()
        end_processes(self._child)

    def _cause(self, since_a_step: float, since_a_line: float) -> str:
        long = diagnosis.SHARE_WITHOUT_A_STEP * self._seconds
        if since_a_step < long:
            return ""
        if since_a_line < long or _is_computing(self._child.pid):
            return diagnosis.COMPUTING
        if not _PROCESSES.is_dir():
            return diagnosis.COMPUTING if self._is_python else diagnosis.SILENT
        return diagnosis.WAITING if self._is_python else diagnosis.NOT_FLUSHED

    def _ask_for_place(self) -> None:
        if self._is_python and PLACE_SIGNAL:
            self._child.send_signal(PLACE_SIGNAL)
            with contextlib.suppress(subprocess.TimeoutExpired):
                self._child.wait(ANSWER_SECONDS)


def end_processes(child: "subprocess.Popen[bytes]") -> None:
    """End the program, and anything that it started."""
    if sys.platform == "win32":
        subprocess.run(
            ["taskkill", "/F", "/T", "/PID", str(child.pid)], capture_output=True, check=False
        )
    else:
        with contextlib.suppress(ProcessLookupError, PermissionError):
            os.killpg(child.pid, signal.SIGKILL)
    child.wait()


def _is_computing(group: int) -> bool:
    """Whether any process of a group is running. Only Linux can tell."""
    for path in _PROCESSES.glob("[0-9]*/stat"):
        with contextlib.suppress(OSError, ValueError):  # It has just ended.
            state, _, its_group, *_ = path.read_bytes().rpartition(b")")[2].split()
            if state == b"R" and int(its_group) == group:
                return True
    return False
