"""A run of one program on one maze: what to run, and all that is known of how it went."""

from dataclasses import dataclass, field
from typing import Any, NamedTuple

from engine.maze.mouse.bundle import Bundle
from engine.maze.mouse.ideal import IdealRun
from engine.maze.mouse.scoring import UNSET, Scorecard
from engine.maze.mouse.simulator import DEFAULT_SECONDS, DEFAULT_STEPS, Ending, Options
from web.app.host import Message
from web.app.shell import Shell

LOG_CHARACTERS = 20_000
STEP_LIMITS = range(1, 200_001)
TIME_LIMITS = range(1, 601)
STAT_NAMES = tuple(Scorecard().stats())

ENDINGS = {
    Ending.FINISHED: "the program ended",
    Ending.GOAL: "stopped at the goal",
    Ending.STEP_LIMIT: "step limit",
    Ending.TIME_LIMIT: "time limit",
    Ending.UNKNOWN_COMMAND: "unknown command",
    Ending.ERROR: "error",
    Ending.STOPPED: "stopped",
}


class Rules(NamedTuple):
    options: Options
    seconds: int

    @classmethod
    def chosen(cls, shell: Shell) -> "Rules":
        options = Options(
            count_cells=shell.is_on("count_cells"),
            stop_at_goal=shell.is_on("stop_at_goal"),
            max_steps=shell.number("max_steps", STEP_LIMITS, DEFAULT_STEPS),
            reset_at=shell.number("reset_at", STEP_LIMITS, 0) or None,
        )
        return cls(options, shell.number("seconds", TIME_LIMITS, DEFAULT_SECONDS))


class Course(NamedTuple):
    name: str
    source: str | tuple[int, int]  # a share code, or a contest maze's side and seed


class Frame(NamedTuple):
    """The run just after a step, with the marks that were made before that step."""

    x: int
    y: int
    heading: int
    crashes: int
    stats: list[float]
    marks: list[tuple[str, int, str]]


@dataclass(eq=False)
class Trial:
    name: str
    program: Bundle
    course: Course
    rules: Rules
    seed: int
    is_recorded: bool = False
    ideal: IdealRun | None = None
    stats: dict[str, float] = field(default_factory=lambda: Scorecard().stats())
    frames: list[Frame] = field(default_factory=list)
    problems: list[str] = field(default_factory=list)
    log: str = ""
    fault: tuple[str, int] | None = None  # the file and line of an error
    ended: Ending | None = None
    breakdown: str = ""  # why the lab could not run it, in which case there is no result

    @property
    def is_over(self) -> bool:
        return bool(self.ended or self.breakdown)

    @property
    def reached(self) -> bool:
        return self.stats["best-run-turns"] != UNSET

    def take(self, message: Message) -> None:
        """The program shares its worker with the sender, so nothing here is taken on trust."""
        if ideal := message.get("ideal"):
            self.ideal = IdealRun(float(ideal[0]), [(int(x), int(y)) for x, y in ideal[1]])
        if "stats" not in message:
            return
        self.stats = {name: float(message["stats"][name]) for name in STAT_NAMES}
        self.problems = [str(problem) for problem in message["problems"]]
        self.log = (self.log + str(message["log"]))[-LOG_CHARACTERS:]
        room = self.rules.options.max_steps + 1 - len(self.frames)
        self.frames += map(_frame, message["frames"][:room])
        if fault := message.get("fault"):
            self.fault = str(fault[0]), int(fault[1])
        if "ended" in message:
            self.ended = Ending(message["ended"])

    def forget(self) -> None:
        """Drop what a run that broke down had reported."""
        self.stats, self.frames, self.problems, self.log = Scorecard().stats(), [], [], ""


def _frame(fields: list[Any]) -> Frame:
    x, y, heading, crashes, stats, marks = fields
    figures = [float(figure) for figure, _ in zip(stats, STAT_NAMES, strict=True)]
    marks = [(str(layer), int(square), str(value)) for layer, square, value in marks]
    return Frame(int(x), int(y), int(heading), int(crashes), figures, marks)
