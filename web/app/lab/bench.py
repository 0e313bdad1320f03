"""Running trials in turn, in workers that are thrown away afterwards."""

from collections import deque
from collections.abc import Iterable
from dataclasses import asdict

from engine.maze.mouse.simulator import Ending
from web.app.host import WORKER_ATTEMPTS, Host, Message, Worker
from web.app.lab.trials import Trial

# The worker keeps to the time limit itself. These are for a program that will not let it.
OVERTIME_SECONDS = 3
UNWINDING_SECONDS = 1


class Bench:
    def __init__(self, host: Host, api: str) -> None:
        self._host, self._api = host, api
        self._worker: Worker | None = None
        self._queue: deque[Trial] = deque()
        self._current: Trial | None = None
        self._deadline: float | None = None
        self._attempts = 0  # at the current trial
        self._is_accepted = False  # Python has started, and has that trial

    @property
    def busy(self) -> bool:
        return bool(self._queue) or (self._current is not None and not self._current.is_over)

    def warm_up(self) -> Worker:
        self._worker = self._worker or self._host.start_worker(self._hear, for_mice=True)
        return self._worker

    def run(self, trials: Iterable[Trial]) -> None:
        self.stop()
        self._queue.extend(trials)
        self._next()

    def stop(self) -> None:
        self._queue.clear()
        if self._current:
            self._abandon(Ending.STOPPED)

    def tick(self, now: float) -> float | None:
        if self._deadline is not None and now >= self._deadline:
            if self._worker and not self._worker.is_responsive:  # its silence may be no overrun
                self._deadline = now + UNWINDING_SECONDS
            else:
                self._abandon(Ending.TIME_LIMIT)
        return self._deadline

    def _next(self) -> None:
        self._current = self._queue.popleft() if self._queue else None
        self._deadline, self._attempts = None, 0
        if self._current:
            self._attempt(self._current)

    def _attempt(self, trial: Trial) -> None:
        self._deadline, self._is_accepted = None, False
        self._attempts += 1
        job = {"job": "mouse", "api": self._api, "maze": trial.course.source, "seed": trial.seed}
        rules = {"options": asdict(trial.rules.options), "seconds": trial.rules.seconds}
        self.warm_up().send(job | rules | trial.program._asdict() | {"record": trial.is_recorded})

    def _hear(self, message: Message) -> None:
        trial = self._current
        if "crashed" in message:
            self._discard_worker()
            if trial:
                self._recover(trial, str(message["crashed"]))
        elif trial is None:
            return
        elif "accepted" in message:
            self._is_accepted = True
        elif "idle" in message and trial.ended:
            if not (self._queue and self._queue[0].program is trial.program):
                self._discard_worker()
                self.warm_up()
            self._next()
        elif not trial.ended:
            self._take(trial, message)

    def _recover(self, trial: Trial, cause: str) -> None:
        """A dead worker is no verdict on the program: it runs again, or else has no result."""
        if not trial.ended:
            trial.forget()
            if self._attempts < WORKER_ATTEMPTS:
                self._attempt(trial)
                return
            trial.breakdown = cause
        if trial.breakdown and not self._is_accepted:  # no worker starts, so none would run
            while self._queue:
                self._queue.pop().breakdown = cause
        self._next()

    def _take(self, trial: Trial, message: Message) -> None:
        try:
            trial.take(message)
        except (LookupError, TypeError, ValueError, OverflowError):
            self._abandon(Ending.ERROR)
            return
        if trial.ended:
            self._deadline = self._host.now() + UNWINDING_SECONDS
        elif self._deadline is None:
            self._deadline = self._host.now() + trial.rules.seconds + OVERTIME_SECONDS

    def _abandon(self, ending: Ending) -> None:
        if self._current:
            self._current.ended = self._current.ended or ending
        self._discard_worker()
        self._next()

    def _discard_worker(self) -> None:
        if self._worker:
            self._worker.terminate()
        self._worker = None
