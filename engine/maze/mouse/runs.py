"""A run of one program on one maze: what to run, and all that is known of how it went."""

from dataclasses import dataclass, field
from typing import NamedTuple

from engine.maze.mouse.bundle import Bundle
from engine.maze.mouse.ideal import IdealRun
from engine.maze.mouse.scoring import UNSET, Scorecard, run_cost
from engine.maze.mouse.simulator import Ending, Options

LOG_CHARACTERS = 20_000
STAT_NAMES = tuple(Scorecard().stats())


class Rules(NamedTuple):
    options: Options
    seconds: int


class Run(NamedTuple):
    """All that it takes to make the same run again."""

    program: Bundle
    maze: str | tuple[int, int]  # a share code, or a contest maze's side and seed
    rules: Rules
    seed: int
    keeps_frames: bool = False


class Frame(NamedTuple):
    """The run just after a step, with the marks that were made before that step."""

    x: int
    y: int
    heading: int
    crashes: int
    stats: list[float]  # in the order of `STAT_NAMES`
    marks: list[tuple[str, int, str]]


class Report(NamedTuple):
    """What has happened since the last report."""

    stats: dict[str, float]
    frames: list[Frame]
    log: str
    problems: list[str]
    ended: Ending | None = None
    fault: tuple[str, int] | None = None  # the file and line of an error

    @property
    def is_sound(self) -> bool:
        """Whether a simulator could have made it."""
        sizes = {len(frame.stats) for frame in self.frames}
        return tuple(self.stats) == STAT_NAMES and sizes <= {len(STAT_NAMES)}


@dataclass(eq=False)
class Recording:
    """It grows as the reports come in."""

    run: Run
    ideal: IdealRun | None = None
    stats: dict[str, float] = field(default_factory=lambda: Scorecard().stats())
    frames: list[Frame] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    log: str = ""
    fault: tuple[str, int] | None = None
    ended: Ending | None = None
    breakdown: str = ""  # why it could not be run, in which case there is no result

    @property
    def is_over(self) -> bool:
        return bool(self.ended or self.breakdown)

    @property
    def score(self) -> float | None:
        return self.stats["score"] if self.ended or has_reached(self.stats) else None

    @property
    def best_run(self) -> float | None:
        return run_cost(self.stats, "best-run") if has_reached(self.stats) else None

    def add(self, report: Report) -> None:
        self.stats, self.problems = report.stats, report.problems
        self.ended, self.fault = report.ended, report.fault
        self.log = (self.log + report.log)[-LOG_CHARACTERS:]
        self.frames += report.frames[: self.run.rules.options.max_steps + 1 - len(self.frames)]


def has_reached(stats: dict[str, float]) -> bool:
    return stats["best-run-turns"] != UNSET
