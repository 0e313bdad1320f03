"""How a whole class is doing. One more result costs the same to count in a class of any size."""

from engine.lab.grading.classes.terms import Terms
from engine.lab.grading.classes.work import Work

# Shares are counted in whole parts, so that taking one out again leaves no rounding error.
_PARTS = 1_000_000


class Totals:
    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self.submissions = self.runs_left = self.late = 0
        self.graded = 0  # the submissions on which every run has been made
        self.in_doubt = 0  # those of them that have no points until the teacher has acted
        self.undecided_runs = 0
        self.full_marks = 0
        self._earned = 0  # by the submissions that have points, in parts of a column
        # These two have a count for each column.
        self.runs_made, self.passes = [0] * len(terms.columns), [0] * len(terms.columns)

    @property
    def mean_share(self) -> float | None:
        """The mean share of the points, over the submissions that have any."""
        runs = (self.graded - self.in_doubt) * len(self.passes)
        return self._earned / (runs * _PARTS) if runs else None

    def add(self, work: Work) -> None:
        self._count(work, 1)

    def remove(self, work: Work) -> None:
        self._count(work, -1)

    def _count(self, work: Work, times: int) -> None:
        results, mark, passed = work.results_on(self._terms), self._terms.pass_mark, 0
        self.submissions += times
        if work.cover.student.is_late:
            self.late += times
        for number, result in enumerate(results):
            if result is None:
                self.runs_left += times
                continue
            if result.breakdown:
                self.undecided_runs += times
                continue
            self.runs_made[number] += times
            if result.passes(mark):
                self.passes[number] += times
                passed += 1
        if None in results:
            return
        self.graded += times
        if work.cover_on(self._terms).doubt or any(each and each.breakdown for each in results):
            self.in_doubt += times
            return
        self._earned += times * sum(round(each.share(mark) * _PARTS) for each in results if each)
        if passed == len(results):
            self.full_marks += times
