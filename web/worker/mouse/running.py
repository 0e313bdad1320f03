"""One run of a mouse program, reported as it goes. The lab's `run_queue` is the other end."""

import codecs
import contextlib
import errno
import signal
from collections import deque
from collections.abc import Callable, Mapping
from time import monotonic  # the real one: a program is given another
from typing import NoReturn, TypeAlias

from engine.maze.library import maze_from
from engine.maze.mouse.runs import END, End, Place, Run, Watch
from engine.maze.mouse.simulator import LONGEST_LINE, Ending, Simulator
from engine.maze.mouse.transcriber import LOG_SHOWN, Transcriber
from engine.maze.mouse.yardsticks import yardsticks
from harness.program import Program
from web.protocol import mouse as protocol
from web.protocol.wire import Post, encode
from web.words.lab import limits as words
from web.worker.mouse import sandbox
from web.worker.mouse.probe import Probe

REPORT_SECONDS = 0.1
MOST_OUTPUT = 100_000_000  # bytes of commands

Send: TypeAlias = Callable[[protocol.Reply], None]
# Switches on or off a SIGINT ten times a second, which reaches even `while True: pass`, and a
# SIGTERM when the browser's stack is nearly full.
Heartbeat: TypeAlias = Callable[[bool], object]


class _RunOver(BaseException):
    """Unwinds the program. Not an Exception, so that `except Exception` lets it pass."""


def handle(text: str, post: Post, heartbeat: Heartbeat) -> None:
    def send(reply: protocol.Reply) -> None:
        post(encode(reply))

    send(protocol.Accepted())
    run, api = protocol.read_job(text)
    maze, options = maze_from(run.maze), run.rules.options
    send(protocol.Begun(None) if run.query else protocol.Begun(*yardsticks(maze, run.rules)))
    with sandbox.unpacked(run.program, api) as program:
        session = _Session(run, program, Simulator(maze, options), send)
        streams = sandbox.Streams(session.read, session.write, session.log)
        numbers = signal.SIGINT, signal.SIGTERM
        handlers = {number: signal.signal(number, session.on_signal) for number in numbers}
        with sandbox.surrounded(program, streams, run.seed), contextlib.suppress(_RunOver):
            heartbeat(True)
            try:
                session.run()
            finally:
                heartbeat(False)
        for number, handler in handlers.items():
            signal.signal(number, handler)
    send(protocol.Idle())


class _Session:
    def __init__(self, run: Run, program: Program, simulator: Simulator, send: Send) -> None:
        self._program, self._simulator, self._send = program, simulator, send
        self._transcriber = Transcriber(simulator, program.place, is_detailed=run.is_detailed)
        query = run.query or Watch((END,) * run.is_detailed, ())
        self._probe = Probe(query, program, self._transcriber, self._on_answered)
        self._reported_at = monotonic()
        self._deadline = self._reported_at + run.rules.seconds
        self._unfinished_line, self._output = b"", 0
        self._replies: deque[str] = deque()
        self._decode_log = codecs.getincrementaldecoder("utf-8")("replace").decode
        self._is_busy = self._is_over = False

    def run(self) -> NoReturn:
        self._probe.begin()
        try:
            last = self._program.run()
        except _RunOver:
            raise
        except BaseException as error:  # noqa: BLE001  (any fault of the program's is its to see)
            self._is_busy = True
            if (failure := self._program.failure(error)) is None:
                self._end(End(Ending.FINISHED), error)
            self._transcriber.log(failure.report)
            if _is_out_of_memory(error):
                self._fail(Ending.MEMORY_LIMIT, words.OUT_OF_MEMORY, failure.place, error)
            self._end(End(Ending.ERROR, failure.cause, failure.place), error)
        self._end(End(Ending.FINISHED), last)

    def write(self, data: bytes) -> None:
        simulator, transcriber, probe = self._simulator, self._transcriber, self._probe
        if probe.is_reading:
            return
        self._output += len(data)
        *lines, rest = (self._unfinished_line + data).split(b"\n")
        self._unfinished_line = rest[:LONGEST_LINE]
        for line in lines if not self._is_over else ():
            self._is_busy = True
            if (
                reply := transcriber.reply(line[:LONGEST_LINE].decode(errors="replace"))
            ) is not None:
                self._replies.append(reply)
            if probe.follows_commands:
                probe.reach(transcriber.moment)
            self._is_busy = False
            if simulator.ended:
                self._end(End(simulator.ended))
        if self._output > MOST_OUTPUT:
            self._fail(
                Ending.MEMORY_LIMIT, words.too_much_output(MOST_OUTPUT), self._program.place()
            )
        self._beat()

    def read(self) -> bytes:
        if self._probe.is_reading:
            raise EOFError
        if not self._replies and self._simulator.may_be_waiting:
            cause = self._simulator.problems[-1]
            self._end(End(Ending.UNKNOWN_COMMAND, cause, self._program.place()))
        if not self._replies:
            self._fail(Ending.ERROR, words.NO_REPLY_DUE, self._program.place())
        return f"{self._replies.popleft()}\n".encode()

    def log(self, data: bytes) -> None:
        if not self._probe.is_reading:
            self._is_busy = True
            self._transcriber.log(self._decode_log(data[-4 * LOG_SHOWN :]))
            self._is_busy = False
            self._beat()

    def on_signal(self, number: int, _: object) -> None:
        """This may come at any moment, and must spare our own bookkeeping and clearing up."""
        if not (self._is_busy or self._is_over or self._probe.is_reading):
            self._beat()
            if number == signal.SIGTERM:
                raise RecursionError(words.STACK_IS_FULL)

    def _on_answered(self) -> NoReturn:
        self._end(End(Ending.FINISHED))

    def _fail(
        self,
        ending: Ending,
        cause: str,
        place: Place | None,
        error: BaseException | None = None,
    ) -> NoReturn:
        self._transcriber.log(f"{cause}\n")
        self._end(End(ending, cause, place), error)

    def _end(self, end: End, last: BaseException | Mapping[str, object] | None = None) -> NoReturn:
        """The result goes out before the program unwinds, since it may refuse to."""
        if not self._is_over:
            self._is_busy = self._is_over = True
            self._probe.end(last)
            report, probe = self._transcriber.report(is_last=True), self._probe
            self._send(report._replace(found=probe.found, variables=(*probe.variables,), end=end))
        raise _RunOver

    def _beat(self) -> None:
        """Keep to the time limit, and report now and then."""
        now = monotonic()
        if self._is_over or now > self._deadline:
            self._end(End(Ending.TIME_LIMIT, "", self._program.place()))
        if now > self._reported_at + REPORT_SECONDS:
            self._reported_at, self._is_busy = now, True
            self._send(self._transcriber.report())
            self._is_busy = False


def _is_out_of_memory(error: BaseException) -> bool:
    """The worker's files count towards its limit."""
    return isinstance(error, MemoryError) or getattr(error, "errno", None) == errno.ENOSPC
