"""One run of a mouse program, reported as it goes. `web.app.lab.bench` is the other end."""

import contextlib
import signal
import time
from collections import deque
from typing import NoReturn

from engine.maze.library import maze_from
from engine.maze.mouse.ideal import ideal_run
from engine.maze.mouse.simulator import LONGEST_LINE, Ending, Options, Simulator
from web.worker import sandbox
from web.worker.jobs import Heartbeat, Message, Send

REPORT_SECONDS = 0.1
LOG_BYTES = 20_000
MARKS_RECORDED = 500_000


class _RunOver(BaseException):
    """Unwinds the program. Not an Exception, so that `except Exception` lets it pass."""


def run(job: Message, send: Send, heartbeat: Heartbeat) -> None:
    send({"accepted": True})
    maze = maze_from(job["maze"])
    simulator = Simulator(maze, Options(**job["options"]))
    send({"begun": True, "ideal": ideal_run(maze, count_cells=simulator.options.count_cells)})
    session = _Session(simulator, send, job["seconds"], is_recorded=job["record"])
    streams = sandbox.Streams(session.read, session.write, session.log)
    handler = signal.signal(signal.SIGINT, lambda *_: session.on_signal())
    heartbeat(True)
    with contextlib.suppress(_RunOver):
        try:
            failure = sandbox.execute(job["files"], job["main"], job["api"], streams, job["seed"])
        finally:
            heartbeat(False)
        session.end(Ending.ERROR if failure else Ending.FINISHED, failure)
    signal.signal(signal.SIGINT, handler)
    send({"idle": True})


class _Session:
    def __init__(
        self, simulator: Simulator, send: Send, seconds: float, *, is_recorded: bool
    ) -> None:
        self._simulator, self._send, self._is_recorded = simulator, send, is_recorded
        self._reported_at = time.monotonic()
        self._deadline = self._reported_at + seconds
        self._unfinished_line = b""
        self._replies: deque[str] = deque()
        self._frames: list[object] = []
        self._marks_left = MARKS_RECORDED
        self._log = b""
        self._is_busy = self._is_over = False

    def write(self, data: bytes) -> None:
        simulator = self._simulator
        *lines, rest = (self._unfinished_line + data).split(b"\n")
        self._unfinished_line = rest[:LONGEST_LINE]
        for line in lines:
            self._is_busy, steps = True, simulator.steps
            if (reply := simulator.reply(line.decode(errors="replace"))) is not None:
                self._replies.append(reply)
            if simulator.steps != steps:
                self._record()
            self._is_busy = False
            if simulator.ended:
                self.end(simulator.ended)
        self._beat()

    def read(self) -> bytes:
        if not self._replies and self._simulator.may_be_waiting:
            self.end(Ending.UNKNOWN_COMMAND)
        if not self._replies:
            self.end(Ending.ERROR, sandbox.Failure("The program awaits a reply, but none is due."))
        return f"{self._replies.popleft()}\n".encode()

    def log(self, data: bytes) -> None:
        self._log = (self._log + data[-LOG_BYTES:])[-LOG_BYTES:]
        self._beat()

    def on_signal(self) -> None:
        """This may come at any moment, and must spare our own bookkeeping and clearing up."""
        if not (self._is_busy or self._is_over):
            self._beat()

    def end(self, ending: Ending, failure: sandbox.Failure | None = None) -> NoReturn:
        """The result goes out before the program unwinds, since it may refuse to."""
        if not self._is_over:
            self._is_busy = self._is_over = True
            self._record()
            if failure:
                self._log += failure.report.encode(errors="replace")[-LOG_BYTES:]
            self._report({"ended": ending, "fault": failure and (failure.file, failure.line)})
        raise _RunOver

    def _beat(self) -> None:
        """Keep to the time limit, and report now and then."""
        now = time.monotonic()
        if self._is_over or now > self._deadline:
            self.end(Ending.TIME_LIMIT)
        if now > self._reported_at + REPORT_SECONDS:
            self._reported_at = now
            self._report({})

    def _record(self) -> None:
        simulator = self._simulator
        if self._is_recorded:
            marks = simulator.overlay.changes()[: self._marks_left]
            self._marks_left -= len(marks)
            pose = (*simulator.lattice.point(simulator.spot), simulator.heading)
            self._frames.append((*pose, simulator.crashes, list(simulator.stats.values()), marks))

    def _report(self, extra: Message) -> None:
        self._is_busy = True
        news = {"frames": self._frames, "log": self._log.decode(errors="replace")}
        self._frames, self._log = [], b""
        self._send(
            news | {"stats": self._simulator.stats, "problems": self._simulator.problems} | extra
        )
        self._is_busy = False
