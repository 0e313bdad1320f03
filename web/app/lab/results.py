"""A comparison's results, as a table, a CSV file and a plot."""

import csv
import io
import math
from collections.abc import Callable, Iterator, Sequence

from engine import picture
from engine.picture import Box, Label, Picture, Point, Shape
from web.app.lab.trials import ENDINGS, STAT_NAMES, Trial
from web.app.view import Item

COLUMNS: dict[str, Callable[[Trial], str | float]] = {
    "Maze": lambda trial: trial.course.name,
    "Program": lambda trial: trial.name,
    "Score": lambda trial: trial.stats["score"] if trial.ended else math.inf,
    "All-knowing": lambda trial: trial.ideal.score if trial.ideal else math.inf,
    "End": lambda trial: ENDINGS[trial.ended] if trial.ended else "broke down",
}
COLOURS = ("blue", "red", "green", "yellow", "violet", "silver")
SIGNS = "●▲◆⬟⬢"

FRAME = Box(0, 0, 16, 16)
AXES = Box(1.8, 1.6, 13.6, 12.6)
MISSED_AT = 0.7  # the height of the row for runs that never reached the goal
DOT = 0.15


def row(trial: Trial, number: int) -> Item:
    maze, *rest = (column(trial) for column in COLUMNS.values())
    cells = tuple(c if isinstance(c, str) else "–" if math.isinf(c) else f"{c:.1f}" for c in rest)
    return Item(str(maze), str(number), cells=cells, label=f"Watch {trial.name} on {maze}")


def summary(trials: Sequence[Trial], names: Sequence[str]) -> Iterator[Item]:
    for index, name in enumerate(names):
        if own := [trial for trial in trials if trial.name == name]:
            mean = math.fsum(trial.stats["score"] for trial in own) / len(own)
            cells = (f"{sum(trial.reached for trial in own)} of {len(own)}", f"{mean:.1f}")
            sign, colour = SIGNS[index % len(SIGNS)], COLOURS[index % len(COLOURS)]
            yield Item(name, detail=sign, tone=colour, cells=cells)


def as_csv(trials: Sequence[Trial]) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(["maze", "program", "reached", "ended", "all-knowing-score", *STAT_NAMES])
    for trial in trials:
        names = _inert(trial.course.name), _inert(trial.name)
        if not trial.ended:
            writer.writerow([*names, "", "broke-down", "", *[""] * len(STAT_NAMES)])
            continue
        figures = (f"{figure:.10g}" for figure in trial.stats.values())
        writer.writerow(
            [*names, trial.reached, trial.ended, trial.ideal and trial.ideal.score, *figures]
        )
    return text.getvalue().encode("utf-8-sig", "replace")


def _inert(text: str) -> str:
    """A spreadsheet would take some names for formulas."""
    return f"'{text}" if text.lstrip().startswith(("=", "+", "-", "@")) else text


class Plot:
    """Each run's score against what an all-knowing mouse would score on that maze."""

    def __init__(self, trials: Sequence[Trial], names: Sequence[str]) -> None:
        self._names = names
        ideals = [trial.ideal.score if trial.ideal else 0 for trial in trials]
        self._across = _ticks(max(ideals, default=100))
        self._up = _ticks(max((t.stats["score"] for t in trials if t.reached), default=200))
        self.dots = {
            trial: self._place(ideal, trial.stats["score"] if trial.reached else None)
            for trial, ideal in zip(trials, ideals, strict=True)
        }

    def picture(self) -> Picture:
        parts = [*self._axes()]
        for index, name in enumerate(self._names):
            corners = index % len(SIGNS) + 2
            path = "".join(
                picture.polygon(at, DOT * 1.25, corners) if corners > 2 else picture.circle(at, DOT)
                for trial, at in self.dots.items()
                if trial.name == name
            )
            parts.append(Shape(path, COLOURS[index % len(COLOURS)], opacity=0.8))
        return tuple(parts)

    def _place(self, ideal: float, score: float | None) -> Point:
        y = MISSED_AT if score is None else AXES.top + AXES.height * (1 - score / self._up[-1])
        return Point(AXES.left + AXES.width * ideal / self._across[-1], y)

    def _axes(self) -> Iterator[Shape | Label]:
        yield Shape(picture.rounded(FRAME, 0.35), "floor")
        widest, bottom = self._across[-1], AXES.top + AXES.height
        for score in (*self._up, None):
            left = self._place(0, score)
            yield Shape(picture.line([left, self._place(widest, score)]), stroke="line", width=0.03)
            yield Label(
                "missed" if score is None else str(score), Point(0.95, left.y), 0.34, "faint"
            )
        for ideal in self._across:
            yield Label(str(ideal), Point(self._place(ideal, 0).x, bottom + 0.5), 0.34, "faint")
        even = min(widest, self._up[-1])
        diagonal = picture.line([self._place(0, 0), self._place(even, even)])
        yield Shape(diagonal, stroke="faint", width=0.04, dash=0.15)
        caption = "Score (up) against an all-knowing mouse’s (across)"
        yield Label(caption, Point(AXES.middle.x, bottom + 1.2), 0.36, "faint")


def _ticks(largest: float) -> range:
    """Round numbers from 0 to just past `largest`."""
    largest = min(max(largest, 1), 1e9) if math.isfinite(largest) else 1
    steps = (base * 10**power for power in range(10) for base in (1, 2, 5))
    step = next(step for step in steps if largest <= 6 * step)
    return range(0, math.ceil(largest / step) * step + 1, step)
