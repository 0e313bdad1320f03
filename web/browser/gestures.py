"""What keys and presses mean. This is plain Python, so the tests reach it without a browser."""

import math

from engine.picture import Point

TAP_PIXELS = 10
DOUBLE_TAP_PIXELS = 16  # This is less than a square on a phone.
DOUBLE_TAP_SECONDS = 0.5


def shortcut(key: str, *, control: bool, shift: bool, alt: bool) -> str | None:
    """Returns the key in lower case, or None if the press belongs to the browser."""
    key = key.lower()
    if alt or (control and key not in ("z", "y")):
        return None
    if shift and key.startswith("arrow"):
        return f"shift+{key}"
    return "y" if key == "z" and shift else key


def is_tap(start: Point, end: Point, pixels_a_square: float) -> bool:
    return math.dist(start, end) * pixels_a_square < TAP_PIXELS


class Presses:
    """Tells the second press of a double click or tap, which was aimed at what the first found."""

    def __init__(self) -> None:
        self._follows = self._first_has_landed = False
        self._last_touch: tuple[Point, float] | None = None
        self._aim: object = None

    @property
    def is_second(self) -> bool:
        """A tap that only stops a scroll gives no click, and then the next one is the first."""
        return self._follows and self._first_has_landed

    def begin(self, pixel: Point, seconds: float, *, is_touch: bool) -> None:
        """Not every browser counts taps."""
        last, self._last_touch = self._last_touch, (pixel, seconds) if is_touch else None
        self._follows = (
            is_touch
            and last is not None
            and math.dist(pixel, last[0]) < DOUBLE_TAP_PIXELS
            and seconds - last[1] < DOUBLE_TAP_SECONDS
        )
        self._first_has_landed &= self._follows

    def land(self, aim: object = None) -> None:
        """A press has reached the page, as a click or a tap on the board. See `Screen.aim`."""
        self._first_has_landed, self._aim = True, aim

    def is_repeat(self, aim: object) -> bool:
        """Whether a tap on the board is a second press, and is aimed at nothing new."""
        return self.is_second and (aim is None or self._aim in (None, aim))

    def count_clicks(self, count: int) -> None:
        """A mouse's clicks are counted by the system, at the speed that its owner has set."""
        if count > 1 and self._last_touch is None:
            self._follows = self._first_has_landed = True

    def interrupt(self) -> None:
        """A swipe or a key has come between."""
        self._last_touch = None
