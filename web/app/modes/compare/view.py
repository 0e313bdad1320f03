from dataclasses import dataclass

from engine.maze.mouse.runs import Rules
from web.app.core.view import Item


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
    is_running: bool
    can_carry_on: bool
    results: ResultsView | None
