"""How a run came out, and how a program did over a set of mazes."""

import csv
import io
import re
from collections.abc import Iterable, Sequence
from typing import NamedTuple, Self

from engine.maze.mouse import scoring
from engine.maze.mouse.runs import End
from engine.maze.mouse.simulator import Ending
from engine.text import as_title

LONGEST_ERROR = 200
FAULTS = (Ending.ERROR, Ending.UNKNOWN_COMMAND, Ending.MEMORY_LIMIT)

_FORMULA = ("=", "+", "-", "@")
_MONTH = "(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)[a-z]*"
_NUMBER_OR_DATE = re.compile(rf"(?i)true|false|(?=.*\d)(?:[\d\s.,:/%e+-]|{_MONTH})+")
_PLAIN_NUMBER = re.compile("[1-9][0-9]{0,10}")  # a spreadsheet shows this as it was written


class Result(NamedTuple):
    ended: Ending | None  # None if the run broke down, and then it has no figures
    stats: dict[str, float]
    ideal_score: float | None = None
    breakdown: str = ""
    error: str = ""

    @classmethod
    def of(
        cls,
        end: End | None,
        stats: dict[str, float],
        ideal_score: float | None = None,
        breakdown: str = "",
    ) -> Self:
        ending, cause, place = end or (None, "", None)
        where = f" ({place[0]}, line {place[1]})" if cause and place else ""
        return cls(ending, stats, ideal_score, breakdown, as_title(cause, LONGEST_ERROR) + where)

    @classmethod
    def refused(cls, error: str) -> Self:
        """Of a submission that holds nothing to run."""
        return cls.of(End(Ending.ERROR, error), scoring.Scorecard().stats())

    @property
    def score(self) -> float | None:
        return self.stats["score"] if self.ended else None

    @property
    def graded_score(self) -> float:
        """A run that broke down counts too, since a program can bring that about."""
        return self.stats["score"] if self.ended else scoring.UNSOLVED_SCORE

    @property
    def reached(self) -> bool:
        return self.ended is not None and scoring.has_reached(self.stats)

    @property
    def fault(self) -> str:
        """What went wrong, if anything did besides missing the goal."""
        if self.breakdown:
            return f"the run broke down: {self.breakdown}"
        if self.error or self.reached:
            return self.error
        if self.ended in (Ending.STEP_LIMIT, Ending.TIME_LIMIT):
            return f"it reached the {self.ended}".replace("-", " ")
        return "" if self.stats["total-distance"] else "it ended without moving"

    def passes(self, target: float) -> bool:
        return self.reached and self.stats["score"] <= target


class Grade(NamedTuple):
    name: str
    results: Sequence[Result]  # one for each maze

    @property
    def scores(self) -> list[float]:
        return [result.graded_score for result in self.results]

    @property
    def mean_score(self) -> float:
        return scoring.mean(self.scores)

    @property
    def reached(self) -> int:
        return sum(result.reached for result in self.results)

    @property
    def error(self) -> str:
        """The first."""
        return next(filter(None, (result.fault for result in self.results)), "")

    def passed(self, target: float) -> int:
        return sum(result.passes(target) for result in self.results)


def grade_sheet(mazes: Sequence[str], grades: Iterable[Grade], target: float | None) -> bytes:
    """A row for each program, and a column for each maze."""
    passed = [] if target is None else ["passed"]
    rows = [["program", "mean-score", "reached", *passed, *map(as_cell, mazes), "error"]]
    for grade in grades:
        counts = [grade.reached] + ([] if target is None else [grade.passed(target)])
        figures = map(scoring.figure, (grade.mean_score, *counts, *grade.scores))
        rows.append([as_cell(grade.name), *figures, as_cell(grade.error)])
    return as_csv(rows)


def as_csv(rows: Iterable[Iterable[object]]) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(rows)
    return text.getvalue().encode("utf-8-sig", "replace")


def as_cell(text: str) -> str:
    """A spreadsheet would take some names for formulas, numbers or dates."""
    would_change = _NUMBER_OR_DATE.fullmatch(text) and not _PLAIN_NUMBER.fullmatch(text)
    return f"'{text}" if would_change or text.lstrip().startswith(_FORMULA) else text
