"""The compiler as the page and the terminal see it: one worker, and the builds that it has made."""

from collections import deque
from collections.abc import Callable

from engine.lab.compiling.model import Compilation
from engine.lab.compiling.record import BuildRecord
from engine.lab.programs.bundle import Bundle
from engine.lab.runs.run_queue import Machine, RunQueue
from engine.maze.mouse.simulator import Ending
from engine.messages import msg
from engine.wire import WorkerKind

MOST_BUILDS_KEPT = 32  # A race has fewer mice, and a class is run one student after another.
# A build that nobody wants any more gets this long to finish, since its worker is slow to replace.
PATIENCE_SECONDS = 20

TOO_SLOW = msg("the compiler did not finish in time")


class Compiler:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._queue = RunQueue(machine, b"", BuildRecord, self._hear, kind=WorkerKind.COMPILER)
        self._built: deque[BuildRecord] = deque(maxlen=MOST_BUILDS_KEPT)
        self._wanted: dict[Callable[[BuildRecord], None], Bundle] = {}  # by who is waiting
        self._began = 0.0

    def built(self, program: Bundle) -> BuildRecord | None:
        return next((each for each in self._built if each.run.program == program), None)

    def request(self, program: Bundle, listener: Callable[[BuildRecord], None]) -> None:
        self._wanted[listener] = program
        self._carry_on()

    def withdraw(self, listener: Callable[[BuildRecord], None]) -> None:
        self._wanted.pop(listener, None)

    def tick(self, now: float) -> None:
        self._queue.tick(now)
        current = self._queue.current
        if current is None or not current.is_under_way:
            self._began = now
        elif now > self._began + PATIENCE_SECONDS and self._is_in_the_way(current):
            self._queue.stop()

    def close(self) -> None:
        self._wanted.clear()
        self._queue.close()

    def _is_in_the_way(self, record: BuildRecord) -> bool:
        return bool(self._wanted) and record.run.program not in self._wanted.values()

    def _carry_on(self) -> None:
        if self._wanted and not self._queue.is_busy:
            self._began = self._machine.now()
            self._queue.start([Compilation(next(iter(self._wanted.values())))])

    def _hear(self, record: BuildRecord) -> None:
        if record.build:
            self._built.append(record)
        elif record.ended is Ending.TIME_LIMIT:  # That depends on the machine, so it is no verdict.
            record.breakdown, record.has_begun = TOO_SLOW, True
        for listener, program in list(self._wanted.items()):
            if program == record.run.program:
                del self._wanted[listener]
                listener(record)
        self._carry_on()
