"""The burst that marks a win: a ring, stars, and ribbons that tumble as they fall."""

import math

from engine.picture import Picture, Point, Shape, circle, star

SECONDS = 1.7
RING_SECONDS = 0.5
COLOURS = ("red", "green", "blue", "yellow", "violet")
RIBBONS, STARS = 30, 4
GOLDEN_ANGLE = 2.39996


def burst(origin: Point, span: float, age: float) -> Picture:
    """`span` is the width of what is in view, in squares."""
    progress = age / SECONDS
    spread, fall = span * 0.5 * (1 - (1 - progress) ** 5), span * 0.3 * progress**2
    opacity = 1 - progress**4

    def place(piece: int, count: int) -> Point:
        reach, angle = spread * math.sqrt((piece + 1) / count), piece * GOLDEN_ANGLE
        lift = spread * 0.25
        return Point(
            origin.x + reach * math.cos(angle), origin.y + reach * math.sin(angle) + fall - lift
        )

    ribbons, length = [], span * 0.022
    for piece in range(RIBBONS):
        (x, y), spin = place(piece, RIBBONS), piece + age * (5 + piece % 7)
        across, down = length * math.cos(spin), length * math.sin(spin * 0.7)
        ribbons.append(f"M{x:.3f} {y:.3f}l{across:.3f} {down:.3f}")
    twinkle = span * (0.026 + 0.006 * math.sin(age * 14))
    stars = "".join(star(place(piece, STARS), twinkle) for piece in range(STARS))
    parts = [
        Shape("".join(ribbons[n :: len(COLOURS)]), "", colour, span * 0.013, opacity=opacity)
        for n, colour in enumerate(COLOURS)
    ]
    parts.append(Shape(stars, "star", opacity=opacity))
    if (left := 1 - age / RING_SECONDS) > 0:
        ring = circle(origin, 0.5 + span * 0.22 * (1 - left**2))
        parts.append(Shape(ring, stroke="star", width=span * 0.025 * left, opacity=left))
    return tuple(parts)
