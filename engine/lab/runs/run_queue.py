"""Making runs in the sandbox, on every core, for the page and the terminal alike.

A worker keeps to the limits itself, by counting work. It cannot count inside a built-in function,
so a clock stands behind it. A clock depends on the machine, and so does a worker's death: a run
that meets either is made again with nothing beside it, and only then does that count.

A run of a C or C++ program waits for its build, and so do the runs after it.
"""

from collections import deque
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import partial
from typing import TYPE_CHECKING, Any, Generic, Protocol, TypeVar

from engine.lab.compiling.record import BuildRecord
from engine.lab.programs.languages import is_compiled
from engine.lab.runs import diagnosis, protocol
from engine.lab.runs.model import End, Report
from engine.lab.runs.record import RunRecord
from engine.lab.runs.stopwatch import BEAT_SECONDS, Stopwatch
from engine.maze.mouse.simulator import Ending
from engine.messages import msg
from engine.wire import WORKER_ATTEMPTS, Crashed, Worker, WorkerKind, encode

if TYPE_CHECKING:
    from engine.lab.compiling.compiler import Compiler  # It has a queue of its own.

SPARE_SECONDS = 2
SLOWEST_MACHINE = 20  # times as slow as the reference machine

R = TypeVar("R", bound=protocol.Runnable)
T = TypeVar("T", bound=RunRecord[Any])


class Machine(Protocol):
    @property
    def cores(self) -> int: ...

    def now(self) -> float: ...

    def start_worker(self, listener: Callable[[str], None], kind: WorkerKind) -> Worker: ...


@dataclass(eq=False)
class _Task(Generic[T]):
    recording: T
    attempt: int = 1
    is_accepted: bool = False  # Python has started, and has the run
    stopwatch: Stopwatch | None = None  # from when the program begins
    seconds_worked: float = 0

    @property
    def seconds_allowed(self) -> float:
        """On the clock. A program that gets on with its work earns more."""
        grace = self.attempt * (self.recording.run.seconds + SPARE_SECONDS)
        return float(grace) + SLOWEST_MACHINE * self.seconds_worked


@dataclass(eq=False)
class _Lane(Generic[T]):
    worker: Worker = field(init=False)
    task: _Task[T] | None = None


class RunQueue(Generic[R, T]):
    def __init__(
        self,
        machine: Machine,
        api: bytes,
        record: Callable[[R], T],
        on_over: Callable[[T], None],
        *,
        compiler: "Compiler | None" = None,
        kind: WorkerKind = WorkerKind.MOUSE,
        wants_yardsticks: bool = False,
    ) -> None:
        """`record` begins a run's record. `on_over` hears of the runs in the order given."""
        self._machine, self._api, self._record, self._on_over = machine, api, record, on_over
        self._compiler, self._kind, self._wants_yardsticks = compiler, kind, wants_yardsticks
        self._lanes: list[_Lane[T]] = []
        self._most_lanes = machine.cores
        self._waiting: deque[R] = deque()
        self._tasks: deque[_Task[T]] = deque()  # begun, and not yet handed over
        self._again: deque[_Task[T]] = deque()  # those of them that wait to run by themselves
        self._unassigned: _Task[T] | None = None  # the last of them, if it waits for its build
        self._last_build: BuildRecord | None = None

    @property
    def is_busy(self) -> bool:
        return bool(self._waiting or self._tasks)

    @property
    def current(self) -> T | None:
        """The run that will be handed over next."""
        return self._tasks[0].recording if self._tasks else None

    def warm_up(self) -> None:
        if not self._lanes:
            self._add_lane()

    def start(self, runs: Iterable[R]) -> None:
        self.stop()
        self._most_lanes = self._machine.cores
        self._waiting.extend(runs)
        self._carry_on()

    def stop(self) -> None:
        current = self.current
        for queue in (self._waiting, self._tasks, self._again):
            queue.clear()
        self._unassigned = self._last_build = None
        if self._compiler:
            self._compiler.withdraw(self._hear_build)
        for lane in [lane for lane in self._lanes if lane.task]:
            self._discard(lane)
        if current:
            current.finish(End(Ending.STOPPED, "", current.place))
            self._on_over(current)

    def close(self) -> None:
        self.stop()
        for lane in list(self._lanes):
            self._discard(lane)

    def tick(self, now: float) -> float | None:
        """Returns when to be called again."""
        if self._compiler:
            self._compiler.tick(now)
        for lane in list(self._lanes):
            if (task := lane.task) and task.stopwatch:
                # The silence of a worker that may have died is no overrun.
                seconds = task.stopwatch.advance(now, counts=lane.worker.is_responsive)
                if seconds > task.seconds_allowed:
                    self._discard(lane)
                    self._overrun(task)
        self._carry_on()
        return now + BEAT_SECONDS if self.is_busy else None

    def _carry_on(self) -> None:
        self._hand_over()
        under_way = [lane.task for lane in self._lanes if lane.task]
        if self._again:
            if not under_way:
                self._assign(self._again.popleft())
        elif all(task.attempt == 1 for task in under_way):
            self._fill_lanes()
            self._hand_over()  # Those with no compiler are over already.
        if not self.is_busy:
            for lane in self._lanes[1:]:  # one is kept, ready for the next time
                self._discard(lane)

    def _hand_over(self) -> None:
        while self._tasks and self._tasks[0].recording.is_over:
            self._on_over(self._tasks.popleft().recording)

    def _fill_lanes(self) -> None:
        while sum(1 for lane in self._lanes if lane.task) < self._most_lanes:
            if not self._unassigned:
                if not self._waiting:
                    return
                self._unassigned = _Task(self._record(self._waiting.popleft()))
                self._tasks.append(self._unassigned)
            task = self._unassigned
            if self._compiler and is_compiled(task.recording.run.program.main):
                self._seek_build(task, self._compiler)
            if task.recording.is_compiling:
                self.warm_up()
                return
            self._unassigned = None
            if not task.recording.breakdown:
                self._assign(task)

    def _seek_build(self, task: _Task[T], compiler: "Compiler") -> None:
        recording, last = task.recording, self._last_build
        program = recording.run.program
        # A compiler that could not be had is not sought again for each of the other runs.
        if last and (last.run.program == program or (last.breakdown and not last.has_begun)):
            found: BuildRecord | None = last
        else:
            found = compiler.built(program)
        recording.is_compiling = found is None
        if found is None:
            compiler.request(program, self._hear_build)
        elif found.build:
            recording.build = found.build
        else:
            recording.breakdown, recording.has_begun = found.breakdown, found.has_begun

    def _hear_build(self, build: BuildRecord) -> None:
        self._last_build = build
        self._carry_on()

    def _assign(self, task: _Task[T]) -> None:
        lane = next((lane for lane in self._lanes if not lane.task), None) or self._add_lane()
        lane.task, is_last_attempt = task, task.attempt == WORKER_ATTEMPTS
        run, build = task.recording.run, task.recording.build
        job = protocol.Job(run, self._api, self._wants_yardsticks, is_last_attempt, build)
        lane.worker.send(encode(job))

    def _add_lane(self) -> _Lane[T]:
        self._lanes.append(lane := _Lane[T]())
        lane.worker = self._machine.start_worker(partial(self._hear, lane), self._kind)
        return lane

    def _discard(self, lane: _Lane[T]) -> None:
        lane.worker.terminate()
        lane.task = None
        self._lanes.remove(lane)

    def _hear(self, lane: _Lane[T], text: str) -> None:
        reply, task = protocol.read_reply(text), lane.task
        if reply is None:
            reply = Crashed(msg("its reply could not be read"))
        if isinstance(reply, Crashed):
            self._discard(lane)
        if task is None:
            return
        if isinstance(reply, Crashed):
            self._recover(task, reply.cause)
        elif isinstance(reply, protocol.Accepted):
            task.is_accepted = True
        else:
            if isinstance(reply, protocol.Begun):
                task.stopwatch = Stopwatch(self._machine.now())
            elif isinstance(reply, Report):
                task.seconds_worked = reply.seconds
            task.recording.hear(reply)
            if task.recording.end:
                lane.task = None
        self._carry_on()

    def _overrun(self, task: _Task[T]) -> None:
        if task.attempt < WORKER_ATTEMPTS:
            self._run_again(task)
        else:
            recording = task.recording
            recording.finish(End(Ending.TIME_LIMIT, diagnosis.IN_A_BUILT_IN, recording.place))

    def _recover(self, task: _Task[T], cause: str) -> None:
        """A dead worker is no verdict on the program: it runs again, or else has no result."""
        if task.attempt < WORKER_ATTEMPTS:
            if not task.is_accepted:  # the machine may have no room for so many workers
                self._most_lanes = max(len(self._lanes), 1)
            self._run_again(task)
            return
        task.recording = self._broken(task.recording.run, cause, has_begun=task.is_accepted)
        if not task.is_accepted:  # no worker starts, so none of the others would run
            while self._again:
                other = self._again.popleft()
                other.recording = self._broken(other.recording.run, cause, has_begun=False)
            while self._waiting:
                self._tasks.append(
                    _Task(self._broken(self._waiting.popleft(), cause, has_begun=False))
                )

    def _run_again(self, task: _Task[T]) -> None:
        again = _Task(self._record(task.recording.run), task.attempt + 1)
        again.recording.build = task.recording.build
        self._tasks[self._tasks.index(task)] = again
        self._again.append(again)

    def _broken(self, run: R, cause: str, *, has_begun: bool) -> T:
        recording = self._record(run)
        recording.breakdown, recording.has_begun = cause, has_begun
        return recording
