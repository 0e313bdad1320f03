"""What keys and finger movements mean."""

import math

from engine.grid import BY_LETTER, Direction
from engine.picture import Point

TAP_PIXELS = 10

KEY_DIRECTIONS = {f"arrow{d.word}": d for d in Direction} | {
    letter.lower(): direction for letter, direction in BY_LETTER.items()
}
EXPLORING_KEYS = {f"shift+arrow{direction.word}": direction for direction in Direction}
CHOOSING_KEYS = ("enter", " ")


def shortcut(key: str, *, control: bool, shift: bool, alt: bool) -> str | None:
    """The key in lower case, or None if the press belongs to the browser."""
    key = key.lower()
    if alt or (control and key not in ("z", "y")):
        return None
    if shift and key.startswith("arrow"):
        return f"shift+{key}"
    return "y" if key == "z" and shift else key


def is_tap(start: Point, end: Point, pixels_a_square: float) -> bool:
    return math.dist(start, end) * pixels_a_square < TAP_PIXELS


def swipe_direction(start: Point, end: Point) -> Direction:
    across, down = end.x - start.x, end.y - start.y
    if abs(across) > abs(down):
        return Direction.RIGHT if across > 0 else Direction.LEFT
    return Direction.DOWN if down > 0 else Direction.UP
