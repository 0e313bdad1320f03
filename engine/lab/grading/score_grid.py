"""A comparison as a grid, with a row for each maze and a column for each program."""

import math
from collections.abc import Mapping
from typing import NamedTuple

from engine.lab.grading.comparison import Comparison, ResultRow, Summary
from engine.lab.runs.results import RunResult
from engine.maze.library import shown_title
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
    results: Mapping[int, RunResult]  # Those that have been made so far, by the mouse's place.

    @property
    def ideal(self) -> float | None:
        return next((each.ideal for each in self.results.values() if each.ideal is not None), None)

    @property
    def winners(self) -> list[int]:
        """The programs that reached the goal with the best score. One run alone wins nothing."""
        scores = {n: each.graded_score for n, each in self.results.items() if each.reached}
        if not scores or len(self.results) < 2:
            return []
        best = min(scores.values())
        return [number for number, score in scores.items() if score == best]

    def sort_key(self, column: int) -> tuple[str, float]:
        """Missing figures come last."""
        if column == MAZE_COLUMN:
            return self.name, 0
        result = self.results.get(column - FIRST_PROGRAM_COLUMN)
        figure = result.score if result else None
        if column == IDEAL_COLUMN:
            figure = self.ideal
        return "", math.inf if figure is None else figure


class Placing(NamedTuple):
    rank: int
    program: int
    summary: Summary


def maze_rows(comparison: Comparison, order: SortOrder) -> list[MazeRow]:
    courses, column = comparison.courses, order.column
    results: list[dict[int, RunResult]] = [{} for _ in courses]
    for number, result in comparison.results.items():
        program, place = divmod(number, len(courses))
        results[place][program] = result
    rows = [
        MazeRow(place, shown_title(course.name), results[place])
        for place, course in enumerate(courses)
    ]
    if column is not None:
        rows.sort(key=lambda row: row.sort_key(column), reverse=order.is_descending)
    return rows


def runs(comparison: Comparison, order: SortOrder) -> list[ResultRow]:
    """Returns the finished runs, program by program, with the mazes in the grid's order."""
    rows = maze_rows(comparison, order)
    return [
        comparison.row(comparison.number(program, row.number))
        for program in range(len(comparison.programs))
        for row in rows
        if program in row.results
    ]


def placings(comparison: Comparison) -> list[Placing]:
    """Ranks the programs that have any result by their means, the best first."""
    places = range(len(comparison.programs))
    summaries = {place: summary for place in places if (summary := comparison.summary(place))}
    ranks = scoring.ranks([summary.mean_score for summary in summaries.values()])
    return sorted(map(Placing, ranks, summaries, summaries.values()))
