"""Making runs in turn, in workers that are thrown away afterwards."""

from collections import deque
from collections.abc import Callable, Iterable
from typing import assert_never

from engine.maze.mouse.bundle import Program
from engine.maze.mouse.runs import Recording, Report, Run
from engine.maze.mouse.simulator import Ending
from web.app.core.actions import DataAction
from web.app.core.host import WORKER_ATTEMPTS, Host, Worker
from web.protocol import mouse as protocol
from web.protocol.wire import Crashed, encode

# The worker keeps to the time limit itself. These are for a program that will not let it.
OVERTIME_SECONDS = 3
UNWINDING_SECONDS = 1


class WatchRun(DataAction):
    """Make a comparison's run again, keeping its frames this time."""

    program: Program
    run: Run


class RunQueue:
    def __init__(self, host: Host, api: str, on_over: Callable[[Recording], None]) -> None:
        self._host, self._api, self._on_over = host, api, on_over
        self._worker: Worker | None = None
        self._waiting: deque[Run] = deque()
        self._deadline: float | None = None
        self._attempts = 0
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
            self._abandon(self.current, Ending.STOPPED)

    def tick(self, now: float) -> float | None:
        if self.current and self._deadline is not None and now >= self._deadline:
            if self._worker and not self._worker.is_responsive:  # its silence may be no overrun
                self._deadline = now + UNWINDING_SECONDS
            else:
                self._abandon(self.current, Ending.TIME_LIMIT)
        return self._deadline

    def _next(self) -> None:
        self.current, self._deadline, self._attempts = None, None, 0
        if self._waiting:
            self._attempt(self._waiting.popleft())

    def _attempt(self, run: Run) -> None:
        self.current, self._deadline, self._is_accepted = Recording(run), None, False
        self._attempts += 1
        self.warm_up().send(encode(protocol.Job(run, self._api)))

    def _hear(self, text: str) -> None:
        reply, recording = protocol.read_reply(text), self.current
        if isinstance(reply, Crashed):
            self._discard_worker()
        if recording is None:
            return
        match reply:
            case Crashed(cause):
                self._recover(recording, cause)
            case protocol.Accepted():
                self._is_accepted = True
            case protocol.Begun(ideal):
                limit = self._host.now() + recording.run.rules.seconds + OVERTIME_SECONDS
                recording.ideal, self._deadline = ideal, self._deadline or limit
            case Report() if not recording.ended and reply.is_sound:
                recording.add(reply)
                if recording.ended:
                    self._deadline = self._host.now() + UNWINDING_SECONDS
                    self._on_over(recording)
            case protocol.Idle() if recording.ended:
                if not (self._waiting and self._waiting[0].program == recording.run.program):
                    self._discard_worker()
                    self.warm_up()
                self._next()
            case Report() | protocol.Idle() | None:  # the program shares its worker with the sender
                self._abandon(recording, Ending.ERROR)
            case _:
                assert_never(reply)

    def _recover(self, recording: Recording, cause: str) -> None:
        """A dead worker is no verdict on the program: it runs again, or else has no result."""
        if not recording.ended:
            if self._attempts < WORKER_ATTEMPTS:
                self._attempt(recording.run)
                return
            self._on_over(Recording(recording.run, breakdown=cause))
            while self._waiting and not self._is_accepted:  # no worker starts, so none would run
                self._on_over(Recording(self._waiting.popleft(), breakdown=cause))
        self._next()

    def _abandon(self, recording: Recording, ending: Ending) -> None:
        if not recording.ended:
            recording.ended = ending
            self._on_over(recording)
        self._discard_worker()
        self._next()

    def _discard_worker(self) -> None:
        if self._worker:
            self._worker.terminate()
        self._worker = None
