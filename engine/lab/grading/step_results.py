"""How a program did on a step of the course, as a grade keeps it."""

from typing import NamedTuple, Self

from engine.errors import at_line, at_place
from engine.formats.text import as_title
from engine.lab.course.contents import STEPS
from engine.lab.course.model import CheckResult
from engine.lab.course.records import CheckRecord
from engine.lab.runs import diagnosis
from engine.lab.runs.results import PassMark
from engine.messages import clauses, msg, recalled
from engine.retouched import without_backticks

LONGEST_MESSAGE = 1000  # A message may quote whatever the program gave.
NOT_MARKED = msg("the check ended before it had any marks")
NOT_BEGUN = msg("the starting code has not been changed")


class MarkedCheck(NamedTuple):
    title: str
    points: float
    out_of: float
    is_passed: bool
    message: str  # what was wrong and any advice, or else what is worth saying of a pass

    @classmethod
    def of(cls, result: CheckResult) -> Self:
        fault = result.fault.message if result.fault else ""
        if result.fault and result.fault.place:
            fault = at_line(fault, *result.fault.place)
        sentences = " ".join(map(without_backticks, (fault, result.advice, result.note)))
        message = as_title(sentences, LONGEST_MESSAGE)
        return cls(result.title, result.points, result.out_of, result.is_passed, message)


class StepResult(NamedTuple):
    """It is graded through the same members as a run on a maze, such as `share` and `fault`."""

    step: str  # its name
    checks: tuple[MarkedCheck, ...] = ()
    error: str = ""  # why it has no checks, unless its worker died
    breakdown: str = ""  # why it is no verdict on the program

    @classmethod
    def of(cls, record: CheckRecord) -> Self:
        step = STEPS[record.run.step]
        if record.marking and record.run.program == step.program(step.starter):
            return cls(step.name, error=NOT_BEGUN)
        if record.marking:
            checks = tuple(map(MarkedCheck.of, record.marking.checks))
            return cls(step.name, checks, breakdown=record.marking.doubt)
        if record.end is None:
            return cls(step.name, breakdown=record.breakdown)
        why = diagnosis.why_no_verdict(record.run.program, record.end)
        return cls(step.name, error=record.end.cause or NOT_MARKED, breakdown=why)

    @property
    def title(self) -> str:
        return STEPS[self.step].title

    @property
    def fault(self) -> str:
        """The first thing that went wrong, or "" if nothing did."""
        if self.breakdown and not (self.checks or self.error):
            return msg("the check broke down: {cause}", cause=recalled(self.breakdown))
        failures = (check.message for check in self.checks if not check.is_passed)
        return recalled(next(failures, self.error))

    @property
    def why_undecided(self) -> str:
        """What keeps it from being graded, or "" if nothing does."""
        if not self.breakdown:
            return ""
        why = self.fault
        if self.checks or self.error:
            why = clauses((recalled(self.error), recalled(self.breakdown)))
        return at_place(self.title, why)

    def as_it_stands(self) -> Self:
        """Makes a verdict of it, once a teacher has decided that the program is to blame."""
        return self._replace(breakdown="", error="" if self.checks else self.fault)

    def share(self, _target: PassMark | None = None) -> float:
        """Returns the share of the step's points, from 0 to 1. A step has no target."""
        out_of = sum(check.out_of for check in self.checks)
        return sum(check.points for check in self.checks) / out_of if out_of else 0

    def passes(self, _target: PassMark | None = None) -> bool:
        return bool(self.checks) and all(check.is_passed for check in self.checks)
