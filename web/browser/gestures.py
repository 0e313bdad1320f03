"""What presses and drags mean. This is plain Python, so the tests reach it without a browser."""

import math
from typing import NamedTuple

from engine.picture import Point
from web.browser.camera import Viewport

TAP_PIXELS = 10
PATH_STEP = 0.15  # in squares: a drag's path keeps no points that are closer than this
DOUBLE_TAP_PIXELS = 16  # This is less than a square on a phone.
DOUBLE_TAP_SECONDS = 0.5


class Pinch(NamedTuple):
    """What was under the pixel `start` is to go to `end`, magnified by `factor`."""

    start: Point
    end: Point
    factor: float


class Drag:
    """One finger's way over the board, in squares.

    It keeps the view that it began in, so that a view which is still gliding cannot bend a swipe.
    """

    def __init__(self, viewport: Viewport, pixel: Point) -> None:
        self._viewport, self._first, self._last = viewport, pixel, pixel
        self._points = [viewport.to_squares(pixel)]
        self.has_strayed = False  # whether it has ever been too far from its start for a tap

    @property
    def path(self) -> tuple[Point, ...]:
        return (*self._points, self._viewport.to_squares(self._last))

    @property
    def ends_at_start(self) -> bool:
        return math.dist(self._first, self._last) < TAP_PIXELS

    def reach(self, pixel: Point) -> None:
        self._last, point = pixel, self._viewport.to_squares(pixel)
        self.has_strayed |= not self.ends_at_start
        if math.dist(point, self._points[-1]) >= PATH_STEP:
            self._points.append(point)


class Fingers:
    """The pointers that are down on the board. One drags or pans, and two pinch.

    Once there have been two, there is no drag until all have lifted, so a pinch never makes a move.
    """

    def __init__(self) -> None:
        self._pixels: dict[int, Point] = {}
        self.drag: Drag | None = None
        self.pans = False

    def __contains__(self, finger: int) -> bool:
        return finger in self._pixels

    def press(
        self, finger: int, pixel: Point, viewport: Viewport, *, is_first: bool, pans: bool
    ) -> None:
        if is_first:  # A finger whose lifting was never reported must not spoil all that follow.
            self._pixels.clear()
        self.drag = Drag(viewport, pixel) if is_first else None
        self._pixels[finger], self.pans = pixel, pans

    def move(self, finger: int, pixel: Point) -> Pinch | None:
        """Returns how the view is to move, if it is."""
        before = list(self._pixels.values())[:2]
        self._pixels[finger] = pixel
        after = list(self._pixels.values())[:2]
        if self.drag:
            self.drag.reach(pixel)
            if not (self.pans and self.drag.has_strayed):
                return None
        gap, new_gap = (max(math.dist(pair[0], pair[-1]), 1) for pair in (before, after))
        return Pinch(_middle(before), _middle(after), new_gap / gap)

    def lift(self, finger: int) -> Drag | None:
        """Returns the tap or drag that has ended, unless it only moved the view."""
        del self._pixels[finger]
        drag, self.drag = self.drag, None
        return None if drag and self.pans and drag.has_strayed else drag


def _middle(pixels: list[Point]) -> Point:
    return Point((pixels[0].x + pixels[-1].x) / 2, (pixels[0].y + pixels[-1].y) / 2)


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
