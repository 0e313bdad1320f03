"""One run of a program in the sandbox, against its world, reported as it goes.

The limits are on work, which the sandbox counts, so a run ends at the same point on any machine.
"""

import json
from collections import deque
from collections.abc import Callable, Mapping
from typing import NamedTuple

from engine.lab.compiling.model import Build
from engine.lab.course.model import Trial
from engine.lab.programs.built_in import API
from engine.lab.runs import diagnosis
from engine.lab.runs.model import END, End, Report, Run, SourceLine, Watch
from engine.lab.runs.transcriber import Transcriber
from engine.lab.runs.world import World
from engine.lab.worker import compiled
from engine.lab.worker.causes import cause_of
from engine.lab.worker.probe import Probe
from engine.lab.worker.sandbox import Sandbox, fault_in, has_console, line_of, outcome_of, place_in
from engine.maze.mouse.simulator import LONGEST_LINE, Ending
from engine.messages import msg

# Grades depend on these two. docs/reference/sandbox.md explains them.
WORK_A_SECOND = 150_000
WORK_A_LINE = 2  # Each line that a program writes costs this, for the simulator's time.

MOST_OUTPUT = 100_000_000  # characters of commands
REPORT_SECONDS = 0.1

OUT_OF_MEMORY = msg("The program has used up its 600 MB of memory, which its files count towards.")
NO_REPLY_DUE = msg(
    "It awaits a reply, but none is due: look for a stray input(), or a missing flush."
)
NO_REPLY_DUE_IN_C = msg(
    "It awaits a reply, but none is due: look for a stray scanf or cin, or a missing flush."
)
SPOILT = msg("The program has broken the code that runs it.")


class Rig(NamedTuple):
    """What every run of a job is made with."""

    sandbox: Sandbox
    api: bytes
    clock: Callable[[], float]  # It only paces the reports.
    reports_every_step: bool
    build: Build | None  # There is one if the program is in C or C++.


class Session:
    def __init__(
        self,
        rig: Rig,
        run: Run | Trial,
        world: World,
        send: Callable[[Report], object],
    ) -> None:
        self._sandbox, self._api, self._clock, self._reports_every_step, self._build = rig
        self._run, self._world, self._on_report = run, world, send
        self._typed = None if run.typed is None else deque(run.typed)
        self._transcriber = Transcriber(world, self._place, is_detailed=run.is_detailed)
        query = run.query or Watch((END,) if run.is_detailed else (), ())
        self._probe = Probe(query, self._sandbox, self._transcriber)
        self._most_work = run.seconds * WORK_A_SECOND
        self._work = self._work_at_last_step = self._lines_written = self._output = 0
        self._unfinished_line = ""
        self._replies: deque[str] = deque()
        self._reported_at = self._clock()
        self._is_over = False

    def run(self, task: Mapping[str, object] | None = None) -> str:
        """Runs the program. A case of the course has a `task`, whose value is returned as text."""
        run, probe, sandbox = self._run, self._probe, self._sandbox
        sandbox.reset(run.seed, WORK_A_SECOND)
        sandbox.put(f"api/{API}", self._api)
        for path, data in sorted(run.program.files.items()):
            sandbox.put(f"program/{path}", data)
        if self._build:
            outcome = compiled.run(sandbox, self._build, run.program, probe.lines, self._hear)
        else:
            request = ["run", run.program.main, run.seed, sorted(probe.lines), probe.opened, task]
            outcome = outcome_of(sandbox.run(json.dumps(request), self._hear))
        if self._is_over:
            return ""
        if outcome is None:
            self._fail(Ending.ERROR, fault_in(sandbox) or SPOILT, None)
            return ""
        if (failure := outcome.failure) is None:
            self._end(End(Ending.FINISHED))
        else:
            self._transcriber.log(failure.report)
            if outcome.is_out_of_memory:
                self._fail(Ending.MEMORY_LIMIT, OUT_OF_MEMORY, failure.place)
            else:
                cause = cause_of(*failure.reason) if failure.reason else failure.cause
                self._end(End(Ending.ERROR, cause, failure.place))
        return outcome.value

    def _hear(self, event: str, text: str, work: int) -> str | None:
        self._work, reply = work + WORK_A_LINE * self._lines_written, ""
        if event == "write":
            self._write(text)
        elif event == "read":
            reply = self._read()
        elif event == "log":
            self._lines_written += 1
            self._transcriber.log(text)
        elif event == "line" and (line := line_of(text)):
            self._probe.reach_line(line)
        # "idle" comes by the clock, so no limit may fall on it.
        if not self._is_over and event != "idle":
            self._keep_to_limits()
        if not self._is_over and self._clock() > self._reported_at + REPORT_SECONDS:
            self._report()
        return None if self._is_over else reply

    def _write(self, text: str) -> None:
        self._output += len(text)
        *lines, rest = (self._unfinished_line + text).split("\n")
        self._unfinished_line = rest[:LONGEST_LINE]
        self._lines_written += max(len(lines), 1)
        for line in lines:
            self._obey(line[:LONGEST_LINE])
            if self._is_over or self._probe.is_answered:
                return
        if self._output > MOST_OUTPUT:
            size = MOST_OUTPUT // 1_000_000
            cause = msg("The program has written more than {size} MB of commands.", size=size)
            self._fail(Ending.MEMORY_LIMIT, cause, self._place())

    def _obey(self, line: str) -> None:
        world, steps = self._world, self._world.steps
        if (reply := self._transcriber.reply(line)) is not None:
            self._replies.append(reply)
        if self._probe.follows_commands:
            self._probe.reach(self._transcriber.moment)
        if world.ended is Ending.STEP_LIMIT and isinstance(self._run, Trial):
            self._end(End(world.ended, place=self._place()))  # It shows which loop went on.
        elif world.ended:
            self._end(End(world.ended))
        elif world.steps > steps:
            self._work_at_last_step = self._work
            if self._reports_every_step:
                self._report()

    def _read(self) -> str:
        if self._replies:
            return f"{self._replies.popleft()}\n"
        if self._world.may_be_waiting:
            self._end(End(Ending.UNKNOWN_COMMAND, self._world.problems[-1], self._place()))
        elif self._typed is not None and self._has_console():
            return self._read_console()
        else:
            cause = NO_REPLY_DUE_IN_C if self._build else NO_REPLY_DUE
            self._fail(Ending.ERROR, cause, self._place())
        return ""

    def _has_console(self) -> bool:
        return has_console(self._sandbox)

    def _read_console(self) -> str:
        """A worker cannot wait for a line. The page runs the program again once it has one."""
        if not self._typed:
            self._end(End(Ending.WAITING, "", self._place()))
            return ""
        line = f"{self._typed.popleft()}\n"
        self._transcriber.log(line)
        return line

    def _keep_to_limits(self) -> None:
        if self._probe.is_answered:
            self._end(End(Ending.FINISHED))
        elif self._work > self._most_work:
            share = (self._work - self._work_at_last_step) / self._most_work
            cause = diagnosis.COMPUTING if share > diagnosis.SHARE_WITHOUT_A_STEP else ""
            self._end(End(Ending.TIME_LIMIT, cause, self._place()))

    def _place(self) -> SourceLine | None:
        return place_in(self._sandbox)

    def _report(self) -> None:
        """Asking for the place moves things in the program's memory, so a graded run is spared."""
        is_wanted = self._run.is_detailed or self._reports_every_step
        self._send(self._transcriber.report()._replace(place=self._place() if is_wanted else None))

    def _fail(self, ending: Ending, cause: str, place: SourceLine | None) -> None:
        self._transcriber.log(f"{cause}\n")
        self._end(End(ending, cause, place))

    def _end(self, end: End) -> None:
        self._is_over, probe = True, self._probe
        probe.end()
        report = self._transcriber.report(is_last=True)._replace(
            found=probe.found,
            variables=tuple(probe.variables),
            end=end,
            problems=tuple(self._world.problems),
        )
        self._send(report)

    def _send(self, report: Report) -> None:
        self._reported_at = self._clock()
        self._on_report(report._replace(seconds=self._work / WORK_A_SECOND))
