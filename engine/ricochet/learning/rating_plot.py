"""A player's rating, attempt by attempt, as a picture."""

import math
from collections.abc import Sequence

from engine import picture
from engine.picture import Box, Label, Point, Scene, Shape

FRAME = Box(0, 0, 16, 10)
AXES = Box(2.0, 0.9, 13.2, 7.5)
MOST_POINTS, MOST_DOTS = 200, 40
LETTERS = 0.5


def scene(ratings: Sequence[int], caption: str) -> Scene:
    """Plots the ratings, which begin with the one before any attempt."""
    first = max(len(ratings) - MOST_POINTS - 1, 0)
    shown = ratings[first:]
    step = next(s for s in (100, 200, 500, 10**4, 10**9) if max(shown) - min(shown) <= 4 * s)
    low, high = math.ceil(min(shown) / step - 1) * step, (max(shown) // step + 1) * step
    low, across = max(low, 0), max(len(shown) - 1, 10)

    def place(count: float, rating: int) -> Point:
        down = (high - rating) / (high - low)
        return Point(AXES.left + AXES.width * count / across, AXES.top + AXES.height * down)

    parts: list[Shape | Label] = [Shape(picture.rounded(FRAME, 0.35), "floor")]
    for rating in range(low, high + 1, step):
        left = place(0, rating)
        parts.append(Shape(picture.line([left, place(across, rating)]), stroke="line", width=0.04))
        parts.append(Label(str(rating), Point(1.05, left.y), LETTERS, "faint"))
    foot = AXES.top + AXES.height + 0.85
    parts += [
        Label(str(first + n), Point(place(n, low).x, foot), LETTERS, "faint") for n in (0, across)
    ]
    parts.append(Label(caption, Point(AXES.middle.x, foot), LETTERS, "faint"))
    points = [place(count, rating) for count, rating in enumerate(shown)]
    dots = points if len(points) <= MOST_DOTS else points[-1:]
    beneath = [place(0, low), *points, place(len(points) - 1, low)]
    parts.append(Shape(picture.line(beneath), "brand", opacity=0.14))
    parts.append(Shape(picture.line(points), stroke="brand-ink", width=0.11))
    parts.append(Shape("".join(picture.circle(at, 0.15) for at in dots), "brand-ink"))
    return Scene(FRAME, tuple(parts))
