"""The mark that flashes over a new board, to say how the last puzzle went."""

from engine import picture
from engine.picture import Box, Picture, Point, Shape

# These strokes are in shares of the board's side.
TICK = (((0.3, 0.52), (0.45, 0.66), (0.72, 0.35)),)
CROSS = (((0.34, 0.34), (0.66, 0.66)), ((0.66, 0.34), (0.34, 0.66)))


def flash(frame: Box, *, is_solved: bool) -> Picture:
    """It is faint enough that the board can be read through it."""
    colour, strokes = ("green", TICK) if is_solved else ("red", CROSS)
    left, top, side, _ = frame
    lines = (picture.line(Point(left + x * side, top + y * side) for x, y in s) for s in strokes)
    edge = picture.rounded(frame.grown(-side / 80), side / 60)
    return (
        Shape(edge, fill=colour, opacity=0.14),
        Shape(edge, stroke=colour, width=side / 40),
        Shape("".join(lines), stroke=colour, width=side / 12, opacity=0.55),
    )
