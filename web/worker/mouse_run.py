"""One run of a mouse program, reported as it goes. The lab's `run_queue` is the other end."""

import contextlib
import signal
import time
from collections import deque
from collections.abc import Callable
from typing import NoReturn, TypeAlias

from engine.maze.library import maze_from
from engine.maze.mouse.ideal import ideal_run
from engine.maze.mouse.runs import Frame, Report
from engine.maze.mouse.simulator import LONGEST_LINE, Ending, Simulator
from web.protocol import mouse as protocol
from web.protocol.wire import Post, encode
from web.worker import sandbox

REPORT_SECONDS = 0.1
LOG_BYTES = 20_000
MARKS_RECORDED = 500_000

Send: TypeAlias = Callable[[protocol.Reply], None]
# Switches on or off a SIGINT ten times a second, which reaches even `while True: pass`.
Heartbeat: TypeAlias = Callable[[bool], object]


class _RunOver(BaseException):
    """Unwinds the program. Not an Exception, so that `except Exception` lets it pass."""


def handle(text: str, post: Post, heartbeat: Heartbeat) -> None:
    def send(reply: protocol.Reply) -> None:
        post(encode(reply))

    send(protocol.Accepted())
    run, api = protocol.read_job(text)
    maze, (options, seconds) = maze_from(run.maze), run.rules
    send(protocol.Begun(ideal_run(maze, count_cells=options.count_cells)))
    session = _Session(Simulator(maze, options), send, seconds, is_recorded=run.keeps_frames)
    streams = sandbox.Streams(session.read, session.write, session.log)
    handler = signal.signal(signal.SIGINT, lambda *_: session.on_signal())
    heartbeat(True)
    with contextlib.suppress(_RunOver):
        try:
            failure = sandbox.execute(run.program.files, run.program.main, api, streams, run.seed)
        finally:
            heartbeat(False)
        session.end(Ending.ERROR if failure else Ending.FINISHED, failure)
    signal.signal(signal.SIGINT, handler)
    send(protocol.Idle())


class _Session:
    def __init__(
        self, simulator: Simulator, send: Send, seconds: float, *, is_recorded: bool
    ) -> None:
        self._simulator, self._send, self._is_recorded = simulator, send, is_recorded
        self._reported_at = time.monotonic()
        self._deadline = self._reported_at + seconds
        self._unfinished_line = b""
        self._replies: deque[str] = deque()
        self._frames: list[Frame] = []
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
            self._report(ending, (failure.file, failure.line) if failure else None)
        raise _RunOver

    def _beat(self) -> None:
        """Keep to the time limit, and report now and then."""
        now = time.monotonic()
        if self._is_over or now > self._deadline:
            self.end(Ending.TIME_LIMIT)
        if now > self._reported_at + REPORT_SECONDS:
            self._reported_at = now
            self._report()

    def _record(self) -> None:
        simulator = self._simulator
        if self._is_recorded:
            marks = simulator.overlay.changes()[: self._marks_left]
            self._marks_left -= len(marks)
            pose = (*simulator.lattice.point(simulator.spot), simulator.heading)
            stats = list(simulator.stats.values())
            self._frames.append(Frame(*pose, simulator.crashes, stats, marks))

    def _report(self, ended: Ending | None = None, fault: tuple[str, int] | None = None) -> None:
        self._is_busy, simulator = True, self._simulator
        frames, log = self._frames, self._log.decode(errors="replace")
        self._frames, self._log = [], b""
        self._send(Report(simulator.stats, frames, log, simulator.problems, ended, fault))
        self._is_busy = False
