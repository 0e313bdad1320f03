from dataclasses import dataclass
from functools import lru_cache

from engine.maze.mouse import plot
from engine.maze.mouse.comparison import Column, Comparison, Order, Row
from engine.maze.mouse.runs import Rules
from engine.picture import Scene
from web.app.core.view import Item
from web.words.lab import compare as words

ROWS_SHOWN = 400


@dataclass(frozen=True)
class ResultsView:
    done: int
    total: int
    summary: list[Item]
    columns: list[Item]
    rows: list[Item]
    more_rows: str


@dataclass(frozen=True)
class CompareView:
    entrants: list[Item]
    maze_sets: list[Item]
    rules: Rules
    seed: int | None
    is_running: bool
    can_carry_on: bool
    results: ResultsView | None


@lru_cache(maxsize=1)  # a long table is slow to make
def results(comparison: Comparison | None, order: Order) -> tuple[ResultsView | None, Scene]:
    return _table(comparison, order) if comparison else None, plot.Plot(comparison).scene()


def _table(comparison: Comparison, order: Order) -> ResultsView:
    summaries = ((n, p, comparison.summary(n)) for n, p in enumerate(comparison.programs))
    rows = comparison.rows(order)
    return ResultsView(
        len(rows),
        comparison.run_count,
        [Item(p.name, "", *plot.legend(n), cells=words.summary(s)) for n, p, s in summaries if s],
        [Item(words.column(column, order), column) for column in Column],
        [_item(row) for row in rows[:ROWS_SHOWN]],
        words.more_rows(len(rows) - ROWS_SHOWN),
    )


def _item(row: Row) -> Item:
    return Item(row.course.name, row.number, label=words.watch(row), cells=words.cells(row))
