"""A comparison's results as a picture."""

import math
from collections.abc import Iterator
from itertools import groupby

from engine import picture
from engine.lab.grading.comparison import Comparison
from engine.lab.runs.results import RunResult
from engine.messages import msg, msg_in
from engine.picture import Box, Label, Point, Scene, Shape

COLOURS = ("blue", "red", "green", "yellow", "violet", "silver")
SIGN_COUNT = 5  # a disc, and polygons of three to six corners

FRAME = Box(0, 0, 16, 15)
AXES = Box(2.7, 3.3, 12.2, 8.9)
MISSED_AT = 2.3  # the height of the row for runs that never reached the goal
DOT = 0.22
TEXT = 0.64
FINGER_REACH = 0.9
SCORE_CAPTIONS = msg("Each run’s score"), msg("An all-knowing mouse’s score")
TIME_CAPTIONS = msg("Each mouse’s fastest run"), msg("The line to beat")


class Plot:
    """Each run's score against what an all-knowing mouse would score on that maze."""

    def __init__(self, comparison: Comparison | None) -> None:
        results = sorted(comparison.results.items()) if comparison else []
        scores = {
            number: (result.ideal or 0, _height(result))
            for number, result in results
            if result.ended
        }
        self._is_timed = comparison is not None and comparison.is_timed
        self._runs_each = len(comparison.courses) if comparison else 1
        self._across = _ticks(max((ideal for ideal, _ in scores.values()), default=100))
        self._up = _ticks(max((score for _, score in scores.values() if score), default=200))
        self._dots = {number: self._place(*pair) for number, pair in scores.items()}

    def scene(self) -> Scene:
        parts = [*self._axes()]
        for index, dots in groupby(self._dots.items(), lambda dot: dot[0] // self._runs_each):
            path = "".join(_sign(index, at) for _, at in dots)
            parts.append(Shape(path, colour(index), opacity=0.8))
        return Scene(FRAME, tuple(parts))

    def run_near(self, point: Point) -> int | None:
        gaps = ((math.dist(point, at), number) for number, at in self._dots.items())
        gap, number = min(gaps, default=(math.inf, 0))
        return number if gap <= FINGER_REACH else None

    def _place(self, ideal: float, score: float | None) -> Point:
        y = MISSED_AT if score is None else AXES.top + AXES.height * (1 - score / self._up[-1])
        return Point(AXES.left + AXES.width * ideal / self._across[-1], y)

    def _axes(self) -> Iterator[Shape | Label]:
        widest, bottom, middle = self._across[-1], AXES.top + AXES.height, FRAME.middle.x
        for score in (*self._up, None):
            left = self._place(0, score)
            yield Shape(picture.line([left, self._place(widest, score)]), stroke="line", width=0.05)
            text = msg_in("the goal, on a narrow axis", "missed") if score is None else str(score)
            yield Label(text, Point(AXES.left / 2 + 0.1, left.y), TEXT, "muted")
        for ideal in self._across:
            yield Label(str(ideal), Point(self._place(ideal, 0).x, bottom + 0.7), TEXT, "muted")
        even = min(widest, self._up[-1])
        diagonal = picture.line([self._place(0, 0), self._place(even, even)])
        yield Shape(diagonal, stroke="faint", width=0.07, dash=0.2)
        up, across = TIME_CAPTIONS if self._is_timed else SCORE_CAPTIONS
        yield Label(up, Point(middle, 1.1), TEXT * 1.15, "ink")
        yield Label(across, Point(AXES.middle.x, bottom + 1.8), TEXT, "muted")


def colour(program_index: int) -> str:
    return COLOURS[program_index % len(COLOURS)]


def legend(program_index: int) -> Scene:
    """Returns a picture of the sign that a program is plotted with."""
    sign = Shape(_sign(program_index, picture.ORIGIN), colour(program_index))
    return Scene(picture.box_around(picture.ORIGIN, 2.5 * DOT), (sign,))


def _sign(program_index: int, at: Point) -> str:
    if kind := program_index % SIGN_COUNT:
        return picture.polygon(at, DOT * 1.25, corners=kind + 2)
    return picture.circle(at, DOT)


def _height(result: RunResult) -> float | None:
    """Returns the figure to plot upward, or None if the run missed the goal.

    A timed run gives its fastest time, since a contest's score may have a bonus, which would put it
    under the line to beat.
    """
    if result.timed:
        return result.timed.fastest
    return result.score if result.reached else None


def _ticks(largest: float) -> range:
    """Returns round numbers from 0 to the first that is `largest` or more."""
    largest = min(max(largest, 1), 1e9) if math.isfinite(largest) else 1
    steps = (base * 10**power for power in range(10) for base in (1, 2, 5))
    step = next(step for step in steps if largest <= 6 * step)
    return range(0, math.ceil(largest / step) * step + 1, step)
