"""Running trials in turn, in workers that are thrown away afterwards."""

from collections import deque
from collections.abc import Iterable
from dataclasses import asdict

from engine.maze.mouse.simulator import Ending
from web.app.host import Host, Message, Worker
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

    @property
    def busy(self) -> bool:
        return bool(self._queue) or (self._current is not None and not self._current.ended)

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
            self._abandon(Ending.TIME_LIMIT)
        return self._deadline

    def _next(self) -> None:
        self._current = trial = self._queue.popleft() if self._queue else None
        self._deadline = None
        if trial is None:
            return
        job = {"job": "mouse", "api": self._api, "maze": trial.course.source, "seed": trial.seed}
        rules = {"options": asdict(trial.rules.options), "seconds": trial.rules.seconds}
        self.warm_up().send(job | rules | trial.program._asdict() | {"record": trial.is_recorded})

    def _hear(self, message: Message) -> None:
        if (trial := self._current) is None:
            if "crashed" in message:
                self._discard_worker()
            return
        if "crashed" in message:
            trial.note(f"The run broke down: {message['crashed']}\n")
            self._abandon(Ending.ERROR)
        elif "idle" in message and trial.ended:
            if not (self._queue and self._queue[0].program is trial.program):
                self._discard_worker()
                self.warm_up()
            self._next()
        elif not trial.ended:
            self._take(trial, message)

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
