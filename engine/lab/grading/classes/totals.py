"""How a whole class is doing. One more result costs the same to count in a class of any size."""

from engine.lab.grading.classes.terms import Terms
from engine.lab.grading.classes.work import Work


class Totals:
    def __init__(self, terms: Terms) -> None:
        self._terms = terms
        self.submissions = self.runs_left = self.late = 0
        self.graded = 0  # the submissions on which every run has been made
        self.in_doubt = 0  # those of them that have no points, since the file to run is a guess
        self.full_marks = 0
        self._mazes_passed = 0  # by the submissions that have points
        # These two have a count for each maze.
        self.runs_made, self.passes = [0] * len(terms.courses), [0] * len(terms.courses)

    @property
    def mean_share(self) -> float | None:
        """The mean share of the points, over the submissions that have any."""
        runs = (self.graded - self.in_doubt) * len(self.passes)
        return self._mazes_passed / runs if runs else None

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
            self.runs_made[number] += times
            if result.passes(mark):
                self.passes[number] += times
                passed += 1
        if None in results:
            return
        self.graded += times
        if work.cover.mains.is_in_doubt:
            self.in_doubt += times
            return
        self._mazes_passed += times * passed
        if passed == len(results):
            self.full_marks += times
