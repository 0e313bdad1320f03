"""All that is known of how a mouse's run went. Its score comes from making its moves again."""

from typing import NamedTuple

from engine.lab.runs import protocol
from engine.lab.runs.diagnosis import explained, in_plain_words, slip_in, why_no_verdict
from engine.lab.runs.ideal import IdealRun
from engine.lab.runs.model import BreakpointSearch, End, Report, Run, SourceLine, Stretch, Watch
from engine.lab.runs.results import RunResult, broke_down
from engine.lab.runs.transcript import Incident, Transcript
from engine.lab.timing.contests import TimeSheet
from engine.maze.library import maze_from
from engine.maze.mouse.scoring import TOTAL_SHARE, has_reached, run_cost
from engine.maze.mouse.simulator import Ending, Simulator


class MouseState(NamedTuple):
    x: int
    y: int
    heading: int
    crashes: int
    stats: dict[str, float]


class Recording(Transcript[Run]):
    def __init__(self, run: Run) -> None:
        self._simulator = Simulator(maze_from(run.maze), run.rules.options)
        self.maze = self._simulator.maze
        self.ideal: IdealRun | None = None
        self.line_to_beat: float | None = None  # the line's seconds, if the run is timed
        self.sheet: TimeSheet | None = None  # This is set once a timed run has ended.
        self.states: list[MouseState] = []  # one for each frame
        self._stretches: list[Stretch] = []  # Only a detailed run keeps its stretches.
        self._counts = 0, 0, 0  # the crashes, arrivals and resets, in the order of `Incident`
        self._result: RunResult | None = None  # This is set once the run has ended.
        self.has_asked_about_robot = False
        self.slip = ""  # a function that it forgot to call, once it has ended
        super().__init__(run, self._simulator, self.maze.grid)

    @property
    def cause(self) -> str:
        if self.end is None:
            return ""
        return explained(in_plain_words(self.run.program, self.end), self._simulator)

    @property
    def would_gain_by_running_again(self) -> bool:
        """Whether the program ended after one run to the goal, and a much better run exists."""
        has_ended = self.end is not None and self.end.ending is Ending.FINISHED
        if not has_ended or self.run.rules.timing or self._simulator.card.finished_runs != 1:
            return False
        worth_beating = 1 + 2 * TOTAL_SHARE  # The way back and the second run count too.
        return bool(self.ideal and (self.best_run or 0) > worth_beating * self.ideal.cost)

    @property
    def stats(self) -> dict[str, float]:
        return self._result.stats if self._result else self._simulator.stats

    @property
    def track(self) -> str:
        return self._simulator.track

    @property
    def score(self) -> float | None:
        return self.stats["score"] if self.end or self._simulator.reached else None

    @property
    def best_run(self) -> float | None:
        return run_cost(self.stats, "best-run") if has_reached(self.stats) else None

    @property
    def result(self) -> RunResult:
        ideal = self.ideal.score if self.ideal else None
        result = self._result or RunResult(None, self.stats, breakdown=self.breakdown)
        return result.measured_by(ideal, self.line_to_beat)

    @property
    def graded_result(self) -> RunResult:
        """The same, but undecided if the ending may be no fault of the program's."""
        why = why_no_verdict(self.run.program, self.end) if self.end else self.breakdown
        return self.result._replace(breakdown=why)

    def rerun(self, query: Watch | BreakpointSearch, slowdown: float) -> Run:
        rules = self.run.rules._replace(seconds=self.run.rules.seconds * slowdown)
        return self.run._replace(rules=rules, is_detailed=False, query=query)

    def hear(self, news: protocol.News) -> None:
        if isinstance(news, protocol.Begun):
            self.ideal, self.line_to_beat = news
        super().hear(news)

    def add(self, report: Report) -> None:
        if self.run.is_detailed:
            self._stretches += report.stretches
        self.has_asked_about_robot |= report.has_asked_about_robot
        super().add(report)

    def as_report(self) -> Report:
        """Returns the whole of a detailed run as one report, as a file holds it."""
        end = self.end or End(Ending.ERROR, broke_down(self.breakdown))
        return Report(self._stretches, self.cut_at, self.wrong_wall, end=end)

    def finish(self, end: End) -> None:
        super().finish(end)
        assert self.end
        if timing := self.run.rules.timing:
            self.sheet = timing.sheet(self._simulator.lattice, self.track)
        if self.run.is_detailed:
            self.slip = slip_in(self.run.program, self.end, self._simulator)
        self._result = RunResult.of(self.end, self._simulator, self.sheet, self.run.program)

    def _note_step(self) -> None:
        simulator, counts_before = self._simulator, self._counts
        self._counts = simulator.crashes, simulator.card.finished_runs, simulator.resets
        for incident, before, now in zip(Incident, counts_before, self._counts, strict=False):
            if now > before:
                self.incidents.append((simulator.steps, incident))

    def _add_frame(self, place: SourceLine | None, logged: int) -> None:
        super()._add_frame(place, logged)
        if self.run.is_detailed:
            simulator = self._simulator
            x, y = simulator.lattice.point(simulator.spot)
            self.states.append(
                MouseState(x, y, simulator.heading, simulator.crashes, simulator.stats)
            )
