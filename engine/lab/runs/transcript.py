"""A run step by step, as the debugger needs it. Its moves are made again here, in its world."""

from abc import abstractmethod
from enum import Enum, auto
from typing import NamedTuple, TypeVar

from engine.grid import Grid
from engine.lab.course.model import Trial
from engine.lab.runs import protocol
from engine.lab.runs.model import (
    BreakpointSearch,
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
    Watch,
)
from engine.lab.runs.record import RunRecord
from engine.lab.runs.world import World
from engine.maze.mouse.simulator import Ending

R = TypeVar("R", bound=Run | Trial)


class Incident(Enum):
    CRASH = auto()
    ARRIVAL = auto()
    RESET = auto()
    WRONG_WALL = auto()


class Frame(NamedTuple):
    """The run just after a step, with the marks that were made before that step."""

    marks: list[OverlayMark]
    place: SourceLine | None
    exchanges: int  # how many exchanges there have been so far
    logged: int  # how many characters have been logged so far


class Transcript(RunRecord[R]):
    """It grows as the run's reports come in."""

    def __init__(self, run: R, world: World, grid: Grid) -> None:
        super().__init__(run)
        self._world, self.grid = world, grid
        self.moves: list[str] = []
        self.exchanges: list[Exchange] = []
        self.log = ""
        self.problems: tuple[str, ...] = ()
        self._marks: list[OverlayMark] = []  # the marks made since the last frame
        self.frames: list[Frame] = []  # the start, each step, and then the end
        self.incidents: list[tuple[int, Incident]] = []  # each with its step, in order
        self.cut_at: int | None = None
        self.wrong_wall: Stop | None = None
        self.found: Stop | None = None
        self.variables: dict[Moment, list[Variable]] = {}
        self._add_frame(None, 0)

    @property
    @abstractmethod
    def cause(self) -> str:
        """What ended the run, if that was a fault, without its place in the code."""

    @abstractmethod
    def rerun(self, query: Watch | BreakpointSearch, slowdown: float) -> R:
        """Returns the same run with a query, and with its time limit multiplied by `slowdown`."""

    def hear(self, news: protocol.News) -> None:
        if isinstance(news, Report):
            self.add(news)

    def add(self, report: Report) -> None:
        logged = len(self.log)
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

    def agrees_with(self, other: "Transcript[R]") -> bool:
        """Whether two runs made the same moves, for as long as both went on."""
        return all(a == b for a, b in zip(self.moves, other.moves, strict=False))

    def finish(self, end: End) -> None:
        self.end = end._replace(ending=self._world.ended or end.ending)
        self._add_frame(end.place, len(self.log))

    def _add_stretch(self, stretch: Stretch, logged: int) -> None:
        self.exchanges += stretch.exchanges
        self._marks += [mark for mark in stretch.marks if mark[1] in self.grid.squares]
        self._world.reply(stretch.move)
        if self._world.steps > len(self.moves):
            self.moves.append(stretch.move)
            self._add_frame(stretch.place, logged)
            self._note_step()

    @abstractmethod
    def _note_step(self) -> None:
        """Notes whatever else is wanted of the step that the world has just made."""

    def _add_frame(self, place: SourceLine | None, logged: int) -> None:
        if self.run.is_detailed:
            marks, self._marks = self._marks, []
            self.frames.append(Frame(marks, place, len(self.exchanges), logged))
