"""Making runs in turn, in workers that are thrown away afterwards."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import assert_never

from engine.maze.mouse.recording import Recording
from engine.maze.mouse.runs import End, Report, Run
from engine.maze.mouse.simulator import Ending
from web.app.core.host import WORKER_ATTEMPTS, Host, Worker
from web.protocol import mouse as protocol
from web.protocol.wire import Crashed, encode
from web.words.lab import limits as words

# The worker keeps to the limits itself. These are for a program that will not let it.
OVERTIME_SECONDS = 3
UNWINDING_SECONDS = 1
BEGINNING_SECONDS = 60  # for a worker that a program has had before
MOST_REPORTED = 100_000_000  # characters


class RunQueue:
    def __init__(
        self,
        host: Host,
        api: str,
        on_over: Callable[[Recording], None],
        *,
        keeps_worker: bool = False,
    ) -> None:
        """A worker never serves two programs. It serves one twice only in a row, unless kept."""
        self._host, self._api, self._on_over = host, api, on_over
        self._keeps_worker = keeps_worker
        self._worker: Worker | None = None
        self._last: Run | None = None  # that the worker was given
        self._waiting: deque[Run] = deque()
        self._deadline: float | None = None
        self._attempts = self._reported = 0
        self._is_accepted = False  # Python has started, and has the current run
        self.current: Recording | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting) or (self.current is not None and not self.current.is_over)

    def warm_up(self) -> Worker:
        self._worker = self._worker or self._host.start_worker(self._hear, for_mice=True)
        return self._worker

    def start(self, runs: Iterable[Run]) -> None:
        self.stop()
        self._waiting.extend(runs)
        self._next()

    def stop(self) -> None:
        self._waiting.clear()
        if self.current:
            self._abandon(self.current, End(Ending.STOPPED))

    def close(self) -> None:
        self.stop()
        self._discard_worker()

    def tick(self, now: float) -> float | None:
        if self.current and self._deadline is not None and now >= self._deadline:
            if self._worker and not self._worker.is_responsive:  # its silence may be no overrun
                self._deadline = now + UNWINDING_SECONDS
            else:
                self._abandon(self.current, End(Ending.TIME_LIMIT))
        return self._deadline

    def _next(self) -> None:
        self.current, self._deadline, self._attempts = None, None, 0
        if self._waiting:
            self._attempt(self._waiting.popleft())

    def _attempt(self, run: Run) -> None:
        if self._last and self._last.program != run.program:
            self._discard_worker()
        self._deadline = self._host.now() + BEGINNING_SECONDS if self._last else None
        self.current, self._last, self._is_accepted, self._reported = Recording(run), run, False, 0
        self._attempts += 1
        self.warm_up().send(encode(protocol.Job(run, self._api)))

    def _hear(self, text: str) -> None:
        reply, recording = protocol.read_reply(text), self.current
        self._reported += len(text)
        if isinstance(reply, Crashed):
            self._discard_worker()
        if recording is None:
            return
        match reply:
            case Crashed(cause):
                self._recover(recording, cause)
            case protocol.Accepted():
                self._is_accepted = True
            case protocol.Begun(ideal, line_to_beat) if not recording.has_begun:
                recording.ideal, recording.line_to_beat = ideal, line_to_beat
                recording.has_begun = True
                self._deadline = self._host.now() + recording.run.rules.seconds + OVERTIME_SECONDS
            case Report() if self._reported > MOST_REPORTED:
                cause = words.too_much_output(MOST_REPORTED)
                self._abandon(recording, End(Ending.MEMORY_LIMIT, cause))
            case Report() if not recording.end:
                recording.add(reply)
                if recording.end:
                    self._deadline = self._host.now() + UNWINDING_SECONDS
                    self._on_over(recording)
            case protocol.Idle() if recording.end:
                if not (self._waiting or self._keeps_worker):
                    self._discard_worker()
                    self.warm_up()
                self._next()
            # The program shares its worker with the sender.
            case protocol.Begun() | Report() | protocol.Idle() | None:
                self._abandon(recording, End(Ending.ERROR, words.MEDDLED))
            case _:
                assert_never(reply)

    def _recover(self, recording: Recording, cause: str) -> None:
        """A dead worker is no verdict on the program: it runs again, or else has no result."""
        if not recording.end:
            if self._attempts < WORKER_ATTEMPTS:
                self._attempt(recording.run)
                return
            self._break_down(recording.run, cause, has_begun=self._is_accepted)
            while self._waiting and not self._is_accepted:  # no worker starts, so none would run
                self._break_down(self._waiting.popleft(), cause, has_begun=False)
        self._next()

    def _break_down(self, run: Run, cause: str, *, has_begun: bool) -> None:
        recording = Recording(run)
        recording.breakdown, recording.has_begun = cause, has_begun
        self._on_over(recording)

    def _abandon(self, recording: Recording, end: End) -> None:
        if not recording.end:
            recording.finish(end)
            self._on_over(recording)
        self._discard_worker()
        self._next()

    def _discard_worker(self) -> None:
        if self._worker:
            self._worker.terminate()
        self._worker = self._last = None
