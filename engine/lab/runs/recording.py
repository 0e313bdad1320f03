"""All that is known of how a run went. Its score comes from making its moves again, here."""

from enum import Enum, auto
from typing import NamedTuple

from engine.lab.runs.diagnosis import explained
from engine.lab.runs.ideal import IdealRun
from engine.lab.runs.model import (
    End,
    Exchange,
    Moment,
    OverlayMark,
    Report,
    Run,
    SourceLine,
    Stop,
    Stretch,
    Variable,
)
from engine.lab.runs.results import RunResult
from engine.lab.timing.contests import TimeSheet
from engine.maze.library import maze_from
from engine.maze.mouse.scoring import has_reached, run_cost
from engine.maze.mouse.simulator import Ending, Simulator


class Incident(Enum):
    CRASH = auto()
    ARRIVAL = auto()
    RESET = auto()
    WRONG_WALL = auto()


class Frame(NamedTuple):
    """The run just after a step, with the marks that were made before that step."""

    x: int
    y: int
    heading: int
    crashes: int
    stats: dict[str, float]
    marks: list[OverlayMark]
    place: SourceLine | None
    exchanges: int  # how many exchanges there have been so far
    logged: int  # how many characters have been logged so far


class Recording:
    """The record of one run, which grows as its reports come in."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self._simulator = Simulator(maze_from(run.maze), run.rules.options)
        self.maze = self._simulator.maze
        self.ideal: IdealRun | None = None
        self.line_to_beat: float | None = None  # the line's seconds, if the run is timed
        self.sheet: TimeSheet | None = None  # This is set once a timed run has ended.
        self.has_begun = False  # If the run broke down, this says whether a worker had started.
        self.moves: list[str] = []
        self.exchanges: list[Exchange] = []
        self.log = ""
        self.problems: tuple[str, ...] = ()
        self.place: SourceLine | None = None  # where the program was last known to be
        self._stretches: list[Stretch] = []  # Only a detailed run keeps its stretches.
        self._marks: list[OverlayMark] = []  # the marks made since the last frame
        self.frames: list[Frame] = []  # the start, each step, and then the end
        self.incidents: list[tuple[int, Incident]] = []  # each with its step, in order
        self.cut_at: int | None = None
        self.wrong_wall: Stop | None = None
        self.found: Stop | None = None
        self.variables: dict[Moment, list[Variable]] = {}
        self.end: End | None = None
        self._result: RunResult | None = None  # This is set once the run has ended.
        self.breakdown = ""  # why it could not be run, in which case there is no result
        self._add_frame(None, 0)

    @property
    def ended(self) -> Ending | None:
        return self.end.ending if self.end else None

    @property
    def cause(self) -> str:
        """What ended the run, if that was a fault, without its place in the code."""
        return explained(self.end.cause, self._simulator) if self.end else ""

    @property
    def is_over(self) -> bool:
        return bool(self.end or self.breakdown)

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

    def add(self, report: Report) -> None:
        logged = len(self.log)
        self._stretches += report.stretches if self.run.is_detailed else []
        for stretch in report.stretches:
            logged += len(stretch.log)
            self._add_stretch(stretch, logged)
        self.log += "".join(stretch.log for stretch in report.stretches)
        self.cut_at, self.found = report.cut_at, report.found or self.found
        self.variables.update(report.variables)
        wall = report.wrong_wall
        if wall and not self.wrong_wall and 0 <= wall.moment.step <= len(self.moves):
            self.wrong_wall = wall
            self.incidents.append((wall.moment.step, Incident.WRONG_WALL))
            self.incidents.sort(key=lambda incident: incident[0])
        self.place, self.problems = report.place or self.place, report.problems
        # A file could claim any ending, but these three are only ever decided here.
        if end := report.end:
            is_ours = end.ending in (Ending.GOAL, Ending.STEP_LIMIT, Ending.STOPPED)
            self.finish(end._replace(ending=Ending.ERROR) if is_ours else end)

    def as_report(self) -> Report:
        """Returns the whole of a detailed run as one report, as a file holds it."""
        end = self.end or End(Ending.ERROR, f"the run broke down: {self.breakdown}")
        return Report(self._stretches, self.cut_at, self.wrong_wall, end=end)

    def agrees_with(self, other: "Recording") -> bool:
        """Whether two runs made the same moves, for as long as both went on."""
        return all(a == b for a, b in zip(self.moves, other.moves, strict=False))

    def finish(self, end: End) -> None:
        self.end = end._replace(ending=self._simulator.ended or end.ending)
        self._add_frame(end.place, len(self.log))
        if timing := self.run.rules.timing:
            self.sheet = timing.sheet(self._simulator.lattice, self.track)
        self._result = RunResult.of(self.end, self._simulator, self.sheet)

    def _add_stretch(self, stretch: Stretch, logged: int) -> None:
        simulator, counts = self._simulator, self._counts()
        self.exchanges += stretch.exchanges
        self._marks += [mark for mark in stretch.marks if mark[1] in self.maze.grid.squares]
        simulator.reply(stretch.move)
        if simulator.steps > len(self.moves):
            self.moves.append(stretch.move)
            self._add_frame(stretch.place, logged)
            for incident, before, now in zip(Incident, counts, self._counts(), strict=False):
                if now > before:
                    self.incidents.append((simulator.steps, incident))

    def _counts(self) -> tuple[int, int, int]:
        """Returns the counts of crashes, arrivals and resets, in the order of `Incident`."""
        simulator = self._simulator
        return simulator.crashes, simulator.card.finished_runs, simulator.resets

    def _add_frame(self, place: SourceLine | None, logged: int) -> None:
        if self.run.is_detailed:
            simulator, marks, self._marks = self._simulator, self._marks, []
            state = *simulator.lattice.point(simulator.spot), simulator.heading, simulator.crashes
            self.frames.append(
                Frame(*state, simulator.stats, marks, place, len(self.exchanges), logged)
            )
