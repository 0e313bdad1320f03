"""A comparison as a grid, with a row for each maze and a column for each program."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from engine.lab.grading.comparison import Comparison, ResultRow, Summary
from engine.lab.runs.results import RunResult
from engine.maze.mouse import scoring

MAZE_COLUMN, IDEAL_COLUMN, FIRST_PROGRAM_COLUMN = range(3)


class SortOrder(NamedTuple):
    column: int | None = None
    is_descending: bool = False

    def by(self, column: int) -> "SortOrder":
        """Returns the order for a column. Asking for the same column again reverses it."""
        return SortOrder(column, column == self.column and not self.is_descending)


class MazeRow(NamedTuple):
    number: int  # its place among the comparison's mazes
    name: str
    results: Sequence[RunResult]  # Those of the programs that have run so far, in order.

    @property
    def ideal(self) -> float | None:
        return next((each.ideal for each in self.results if each.ideal is not None), None)

    @property
    def winners(self) -> list[int]:
        """The programs that reached the goal with the best score. One run alone wins nothing."""
        scores = {n: each.graded_score for n, each in enumerate(self.results) if each.reached}
        if not (scores and self.results[1:]):
            return []
        best = min(scores.values())
        return [number for number, score in scores.items() if score == best]

    def sort_key(self, column: int) -> tuple[str, float]:
        """Missing figures come last."""
        if column == MAZE_COLUMN:
            return self.name, 0
        figures = dict(
            enumerate((self.ideal, *(each.score for each in self.results)), IDEAL_COLUMN)
        )
        figure = figures.get(column)
        return "", math.inf if figure is None else figure


class Placing(NamedTuple):
    rank: int
    program: int
    summary: Summary


def maze_rows(comparison: Comparison, order: SortOrder) -> list[MazeRow]:
    courses, column = comparison.courses, order.column
    rows = [
        MazeRow(number, course.name, comparison.results[number :: len(courses)])
        for number, course in enumerate(courses)
    ]
    if column is not None:
        rows.sort(key=lambda row: row.sort_key(column), reverse=order.is_descending)
    return rows


def run_number(comparison: Comparison, program: int, row: MazeRow) -> int:
    return program * len(comparison.courses) + row.number


def runs(comparison: Comparison, order: SortOrder) -> list[ResultRow]:
    """Returns the finished runs, program by program, with the mazes in the grid's order."""
    rows = maze_rows(comparison, order)
    return [
        comparison.row(run_number(comparison, program, row))
        for program in range(len(comparison.programs))
        for row in rows
        if program < len(row.results)
    ]


def placings(comparison: Comparison) -> list[Placing]:
    """Ranks the programs that have any result by their means, the best first."""
    summaries = [*filter(None, map(comparison.summary, range(len(comparison.programs))))]
    ranks = scoring.ranks([summary.mean_score for summary in summaries])
    return sorted(Placing(ranks[n], n, summary) for n, summary in enumerate(summaries))
