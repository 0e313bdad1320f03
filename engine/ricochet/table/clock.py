"""The table's timer, drawn in the board's hub, where everyone is already looking."""

import math

from engine import picture
from engine.picture import Label, Picture, Point, Shape
from engine.ricochet.table.rounds import Table

RADIUS = 0.76
LAST_SECONDS = 10  # The ring is red for this many seconds at the end.
STEPS = 60


def clock(table: Table, seconds_left: int) -> Picture:
    middle = picture.extent(table.attempt.puzzle.board.grid).middle
    sweep = math.tau * min(seconds_left / table.timer_seconds, 1)
    angles = (sweep * step / STEPS for step in range(STEPS + 1))
    ring = (Point(middle.x + RADIUS * math.sin(a), middle.y - RADIUS * math.cos(a)) for a in angles)
    return (
        Shape(picture.circle(middle, RADIUS + 0.16), fill="floor"),
        Shape(
            picture.line(ring), stroke="ink" if seconds_left > LAST_SECONDS else "red", width=0.13
        ),
        Label(str(seconds_left), middle, 0.78 if seconds_left < 100 else 0.58, "ink"),
    )
