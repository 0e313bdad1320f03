from functools import lru_cache
from typing import NamedTuple

from engine.lab.grading import plot
from engine.lab.grading.comparison import Column, Comparison, ResultRow, SortOrder
from engine.lab.runs.model import RunRules
from engine.picture import Scene
from web.lab.compare import words
from web.lab.runs.batch import BatchView
from web.lab.words import mean_heading
from web.shell.screen import Item

ROWS_SHOWN = 400


class ResultsView(NamedTuple):
    mean_heading: str
    summary: list[Item]
    columns: list[Item]
    rows: list[Item]
    more_rows: str


class CompareView(NamedTuple):
    entrants: list[Item]
    maze_sets: list[Item]
    batch: BatchView
    results: ResultsView | None


@lru_cache(maxsize=1)  # A long table is slow to make.
def results(comparison: Comparison | None, order: SortOrder) -> tuple[ResultsView | None, Scene]:
    return _table(comparison, order) if comparison else None, plot.Plot(comparison).scene()


def _table(comparison: Comparison, order: SortOrder) -> ResultsView:
    rows, rules = comparison.rows(order), comparison.rules
    names = [program.name for program in comparison.programs]
    summaries = [(n, summary) for n in range(len(names)) if (summary := comparison.summary(n))]
    if rules.timing:
        summaries.sort(key=lambda pair: pair[1].mean_score)
    return ResultsView(
        mean_heading(rules),
        [Item(names[n], "", *plot.legend(n), cells=words.summary(s, rules)) for n, s in summaries],
        [Item(words.column(column, order, rules), column) for column in Column],
        [_item(row, rules) for row in rows[:ROWS_SHOWN]],
        words.more_rows(len(rows) - ROWS_SHOWN),
    )


def _item(row: ResultRow, rules: RunRules) -> Item:
    return Item(row.course.name, row.number, label=words.watch(row), cells=words.cells(row, rules))
