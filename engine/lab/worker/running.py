"""One run of a mouse program, reported as it goes. `runs.run_queue` is the other end.

The limits are on work, which the sandbox counts, so a run ends at the same point on any machine.
"""

import json
from collections import deque
from collections.abc import Callable

from engine.lab.programs.built_in import API
from engine.lab.runs import diagnosis, protocol
from engine.lab.runs.model import END, End, Report, SourceLine, Watch
from engine.lab.runs.transcriber import Transcriber
from engine.lab.runs.yardsticks import yardsticks
from engine.lab.worker.probe import Probe
from engine.lab.worker.sandbox import Sandbox, line_of, outcome_of, place_in
from engine.maze.library import maze_from
from engine.maze.mouse.simulator import LONGEST_LINE, Ending, Simulator
from engine.wire import Post, encode

# Grades depend on these two. docs/sandbox.md names the machine on which they were measured.
WORK_A_SECOND = 150_000
WORK_A_LINE = 2  # Each line that a program writes costs this, for the simulator's time.

MOST_OUTPUT = 100_000_000  # characters of commands
REPORT_SECONDS = 0.1

OUT_OF_MEMORY = "The program has used up its 600 MB of memory, which its files count towards."
NO_REPLY_DUE = "It awaits a reply, but none is due: look for a stray input(), or a missing flush."
SPOILT = "The program has broken the code that runs it."


def handle(text: str, post: Post, sandbox: Sandbox, clock: Callable[[], float]) -> None:
    """The clock only paces the reports."""
    post(encode(protocol.Accepted()))
    job = protocol.read_job(text)
    run, maze = job.run, maze_from(job.run.maze)
    post(encode(protocol.Begun(*yardsticks(maze, run.rules) if job.wants_yardsticks else [None])))
    sandbox.reset(run.seed, WORK_A_SECOND)
    sandbox.put(f"api/{API}", job.api)
    for path, data in sorted(run.program.files.items()):
        sandbox.put(f"program/{path}", data)
    _Session(job, sandbox, Simulator(maze, run.rules.options), post, clock).run()


class _Session:
    def __init__(
        self,
        job: protocol.Job,
        sandbox: Sandbox,
        simulator: Simulator,
        post: Post,
        clock: Callable[[], float],
    ) -> None:
        self._job, self._sandbox, self._simulator, self._post = job, sandbox, simulator, post
        run, self._clock = job.run, clock
        self._transcriber = Transcriber(simulator, self._place, is_detailed=run.is_detailed)
        query = run.query or Watch((END,) if run.is_detailed else (), ())
        self._probe = Probe(query, sandbox, self._transcriber)
        self._most_work = run.rules.seconds * WORK_A_SECOND
        self._work = self._work_at_last_step = self._lines_written = self._output = 0
        self._unfinished_line = ""
        self._replies: deque[str] = deque()
        self._reported_at = self._clock()
        self._is_over = False

    def run(self) -> None:
        run, probe = self._job.run, self._probe
        request = ["run", run.program.main, run.seed, sorted(probe.lines), probe.opened]
        outcome = outcome_of(self._sandbox.run(json.dumps(request), self._hear))
        if self._is_over:
            return
        if outcome is None:
            self._fail(Ending.ERROR, self._sandbox.fault or SPOILT, None)
        elif (failure := outcome.failure) is None:
            self._end(End(Ending.FINISHED))
        else:
            self._transcriber.log(failure.report)
            if outcome.is_out_of_memory:
                self._fail(Ending.MEMORY_LIMIT, OUT_OF_MEMORY, failure.place)
            else:
                self._end(End(Ending.ERROR, failure.cause, failure.place))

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
            cause = f"The program has written more than {MOST_OUTPUT // 1_000_000} MB of commands."
            self._fail(Ending.MEMORY_LIMIT, cause, self._place())

    def _obey(self, line: str) -> None:
        simulator, steps = self._simulator, self._simulator.steps
        if (reply := self._transcriber.reply(line)) is not None:
            self._replies.append(reply)
        if self._probe.follows_commands:
            self._probe.reach(self._transcriber.moment)
        if simulator.ended:
            self._end(End(simulator.ended))
        elif simulator.steps > steps:
            self._work_at_last_step = self._work
            if self._job.reports_every_step:
                self._report()

    def _read(self) -> str:
        if self._replies:
            return f"{self._replies.popleft()}\n"
        if self._simulator.may_be_waiting:
            self._end(End(Ending.UNKNOWN_COMMAND, self._simulator.problems[-1], self._place()))
        else:
            self._fail(Ending.ERROR, NO_REPLY_DUE, self._place())
        return ""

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
        is_wanted = self._job.run.is_detailed or self._job.reports_every_step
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
            problems=tuple(self._simulator.problems),
        )
        self._send(report)

    def _send(self, report: Report) -> None:
        self._reported_at = self._clock()
        self._post(encode(report._replace(seconds=self._work / WORK_A_SECOND)))
