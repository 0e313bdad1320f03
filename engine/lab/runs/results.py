"""How a run came out."""

from types import MappingProxyType
from typing import NamedTuple, Self

from engine.errors import at_place
from engine.lab.programs.bundle import NO_CODE, Bundle
from engine.lab.runs import diagnosis
from engine.lab.runs.model import End
from engine.lab.timing.contests import TimeSheet, rounded
from engine.maze.mouse import scoring
from engine.maze.mouse.simulator import Ending, Simulator
from engine.messages import clauses, msg, recalled

FAULTS = (Ending.ERROR, Ending.UNKNOWN_COMMAND, Ending.MEMORY_LIMIT)
LIMIT_NAMES: MappingProxyType[Ending | None, str] = MappingProxyType(
    {
        Ending.STEP_LIMIT: msg("step limit"),
        Ending.TIME_LIMIT: msg("time limit"),
        Ending.MEMORY_LIMIT: msg("memory limit"),
    }
)


class Timed(NamedTuple):
    score: float | None  # None if no run finished within the contest's limits
    fastest: float | None
    maze_time: float
    touches: int
    line_to_beat: float | None = None

    @classmethod
    def of(cls, sheet: TimeSheet) -> Self:
        return cls(sheet.score, sheet.fastest, rounded(sheet.maze_time), len(sheet.touched_at))


class PassMark(NamedTuple):
    """A maze is passed by reaching its goal with a score of `most` or less."""

    most: float
    is_timed: bool


class RunResult(NamedTuple):
    ended: Ending | None  # None if the run broke down, and then it has no figures
    stats: dict[str, float]
    ideal_score: float | None = None
    # This says why it is no verdict on the program. If the run ended, it keeps its figures.
    breakdown: str = ""
    error: str = ""  # why it failed or was cut off
    timed: Timed | None = None

    @classmethod
    def of(
        cls, end: End, simulator: Simulator, sheet: TimeSheet | None, program: Bundle = NO_CODE
    ) -> Self:
        """Returns the result of a run that has ended. Only a timed run has a `sheet`."""
        stats, timed = simulator.final_stats(end.ending), Timed.of(sheet) if sheet else None
        reason, slip = diagnosis.reason(end, simulator), diagnosis.slip_in(program, end, simulator)
        if reason and slip:
            reason = msg("{reason}; {slip}", reason=reason, slip=slip)
        return cls(end.ending, stats, error=reason or slip, timed=timed)

    @classmethod
    def refused(cls, error: str) -> Self:
        """Returns the result for a submission that holds nothing to run."""
        cause = diagnosis.in_one_line(error)
        return cls(Ending.ERROR, scoring.Scorecard().stats(), error=cause)

    def measured_by(self, ideal_score: float | None, line_to_beat: float | None) -> Self:
        timed = self.timed._replace(line_to_beat=line_to_beat) if self.timed else None
        return self._replace(ideal_score=ideal_score, timed=timed)

    @property
    def score(self) -> float | None:
        """The score to rank by: the contest's if the run was timed, and otherwise that of mms."""
        if self.timed:
            return self.timed.score
        return self.stats["score"] if self.ended else None

    @property
    def ideal(self) -> float | None:
        """What a mouse that knew the maze would achieve, in the same terms as `score`."""
        return self.timed.line_to_beat if self.timed else self.ideal_score

    @property
    def graded_score(self) -> float:
        """The score for grading. It means nothing if the run has a `breakdown`."""
        return scoring.UNSOLVED_SCORE if self.score is None else self.score

    @property
    def reached(self) -> bool:
        if self.timed:
            return self.timed.score is not None
        return self.ended is not None and scoring.has_reached(self.stats)

    @property
    def untimed(self) -> Self:
        return self._replace(timed=None)

    @property
    def is_too_late(self) -> bool:
        """Whether the mouse reached the goal, but not within the contest's limits."""
        return self.untimed.reached and not self.reached

    @property
    def cut(self) -> str:
        """The limit that cut the run off, in words, if one did."""
        return LIMIT_NAMES.get(self.ended, "")

    @property
    def fault(self) -> str:
        """What went wrong, if anything did besides missing the goal."""
        if self.breakdown and not self.ended:
            return broke_down(recalled(self.breakdown))
        error = recalled(self.error)  # The result may have come from the saves.
        if self.cut:
            cut = msg("it was cut off at the {limit}", limit=self.cut)
            return at_place(cut, error) if error else cut
        if error or self.reached:
            return error
        if self.is_too_late:
            return msg("an arrival came too late for the contest's limits")
        return "" if self.stats["total-distance"] else msg("it ended without moving")

    @property
    def why_undecided(self) -> str:
        """What keeps it from being graded, or "" if nothing does."""
        if self.breakdown and self.ended:
            return clauses((self.fault, recalled(self.breakdown)))
        return self.fault if self.breakdown else ""

    def as_it_stands(self) -> Self:
        """Makes a verdict of it, once a teacher has decided that the program is to blame."""
        return self._replace(breakdown="") if self.ended else self.refused(self.fault)

    def passes(self, target: PassMark | None) -> bool:
        """Whether the run meets the pass mark. With none, reaching the goal is enough."""
        judged = self.untimed if target and not target.is_timed else self
        return judged.reached and (target is None or judged.graded_score <= target.most)

    def share(self, target: PassMark | None) -> float:
        """Returns the share of the maze's points, which is all or nothing."""
        return 1 if self.passes(target) else 0


def broke_down(cause: str) -> str:
    return msg("the run broke down: {cause}", cause=cause)
