from collections.abc import Sequence
from typing import NamedTuple

from engine.picture import Scene
from web.lab.runs.batch import BatchView
from web.shell.screen import Item


class MazeScoresView(NamedTuple):
    name: str
    picture: Scene | None
    ideal: str
    cells: Sequence[Item]


class VerdictView(NamedTuple):
    title: str
    text: str


class ResultsView(NamedTuple):
    terms: str
    verdict: VerdictView | None  # There is none until every run has been made.
    progress: str
    mean_heading: str
    summary: list[Item]
    columns: list[Item]
    rows: list[MazeScoresView]
    more_rows: str


class CompareView(NamedTuple):
    entrants: list[Item]
    maze_sets: list[Item]
    batch: BatchView
    results: ResultsView | None
    samples: Sequence[Item]  # mazes to show until there are results
