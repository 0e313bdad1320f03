"""Which part of a scene is in view. This is plain Python, and its pixels are those of CSS."""

import math
from typing import NamedTuple

from engine.picture import Box, Point, Scene
from web.browser.motion import moved_between

ROOMY_PIXELS = 32  # A board whose squares are this large does not zoom.
LARGEST_PIXELS = 64
# Only a board with more squares across than this, each smaller than that, has zoom buttons over it.
BUTTONS_SQUARES, BUTTONS_PIXELS = 19, 24
OVERSHOOT_PIXELS = (
    52  # The view can go this far past the rim, to get a corner clear of the buttons.
)
EDGE_SHARE = 0.15  # What is followed may come this near to the edge before the view goes after it.
CHASE_SECONDS = 0.06  # In this time the view makes up about two thirds of its way.


class Viewport(NamedTuple):
    """How squares map to pixels."""

    scale: float
    left: float
    top: float

    def to_squares(self, pixel: Point) -> Point:
        return Point((pixel.x - self.left) / self.scale, (pixel.y - self.top) / self.scale)

    def to_pixels(self, point: Point) -> Point:
        return Point(self.left + point.x * self.scale, self.top + point.y * self.scale)


class Camera:
    def __init__(self, scene: Scene) -> None:
        self._scene, self._size = scene, Point(1, 1)
        self._zoom = 1.0
        self._centre = self._aim = scene.frame.middle  # The centre glides to the aim.

    @property
    def viewport(self) -> Viewport:
        scale, (width, height), (x, y) = self._fit * self._zoom, self._size, self._centre
        return Viewport(scale, width / 2 - x * scale, height / 2 - y * scale)

    @property
    def in_view(self) -> Box:
        viewport, (width, height) = self.viewport, self._size
        return Box(
            *viewport.to_squares(Point(0, 0)), width / viewport.scale, height / viewport.scale
        )

    @property
    def is_zoomed(self) -> bool:
        return self._zoom > 1

    @property
    def can_zoom_in(self) -> bool:
        return self._zoom < self._most_zoom

    @property
    def is_gliding(self) -> bool:
        return self._centre != self._aim

    @property
    def needs_buttons(self) -> bool:
        is_large = max(self._scene.frame.width, self._scene.frame.height) > BUTTONS_SQUARES
        return self._most_zoom > 1 and is_large and (self._fit < BUTTONS_PIXELS or self.is_zoomed)

    def resize(self, width: float, height: float) -> None:
        """A hidden canvas has no size, and keeps its view for later."""
        if width and height and (width, height) != self._size:
            watched, self._size = self._watched, Point(width, height)
            self._zoom = min(self._zoom, self._most_zoom)
            self._go_to(watched or self._aim)

    def follow(self, scene: Scene, *, animate: bool) -> None:
        before, self._scene = self._scene, scene
        if (scene.frame, scene.subject) != (before.frame, before.subject):
            self._zoom = 1.0
            self._go_to(scene.frame.middle)
        elif self.is_zoomed:
            moved = moved_between(before, scene)
            if len(moved) == 1:
                self._reveal(moved[0][1].at)
            elif scene.focus and scene.focus != before.focus:
                self._reveal(scene.focus)
            if not animate:
                self._go_to(self._aim)

    def advance(self, seconds: float) -> None:
        (x, y), aim, share = self._centre, self._aim, 1 - math.exp(-seconds / CHASE_SECONDS)
        self._centre = Point(x + (aim.x - x) * share, y + (aim.y - y) * share)
        if math.dist(self._centre, aim) * self._fit * self._zoom < 1:
            self._centre = aim

    def pinch(self, start: Point, end: Point, factor: float = 1) -> None:
        """Zooms by `factor`, and brings what was under the pixel `start` to the pixel `end`."""
        held, (width, height) = self.viewport.to_squares(start), self._size
        self._set_zoom(self._zoom * factor)
        scale = self._fit * self._zoom
        self._go_to(
            Point(held.x + (width / 2 - end.x) / scale, held.y + (height / 2 - end.y) / scale)
        )

    def step(self, factor: float) -> None:
        """Zooms as a button or a key does, with no pointer to say where."""
        watched = self._watched
        self._set_zoom(self._zoom * factor)
        self._go_to(watched or self._aim)

    @property
    def _watched(self) -> Point | None:
        """The cursor, the chosen robot or the only one, if that is in view."""
        scene = self._scene
        point = scene.focus or (scene.sprites[0].at if len(scene.sprites) == 1 else None)
        return point if point and self.in_view.holds(point) else None

    @property
    def _fit(self) -> float:
        """The pixels to a square when the whole scene is in view."""
        frame = self._scene.frame
        return min(self._size.x / frame.width, self._size.y / frame.height)

    @property
    def _most_zoom(self) -> float:
        zooms = self._scene.subject is not None and self._fit < ROOMY_PIXELS
        return LARGEST_PIXELS / self._fit if zooms else 1

    def _set_zoom(self, zoom: float) -> None:
        """Rounding leaves no sliver of zoom after as many steps out as in."""
        self._zoom = min(max(round(zoom, 6), 1), self._most_zoom)

    def _reveal(self, point: Point) -> None:
        """Centres a point that is near the edge or past it, on that axis alone."""
        seen, (x, y) = self.in_view, self._aim
        if abs(point.x - x) > seen.width * (0.5 - EDGE_SHARE):
            x = point.x
        if abs(point.y - y) > seen.height * (0.5 - EDGE_SHARE):
            y = point.y
        self._aim = self._within_reach(Point(x, y))

    def _go_to(self, centre: Point) -> None:
        self._centre = self._aim = self._within_reach(centre)

    def _within_reach(self, centre: Point) -> Point:
        frame, scale = self._scene.frame, self._fit * self._zoom
        (x, y), spare = frame.middle, 0.0
        if self.needs_buttons:
            spare = OVERSHOOT_PIXELS * min(self._zoom - 1, 1) / scale
        across = max((frame.width - self._size.x / scale) / 2, 0)
        down = max((frame.height - self._size.y / scale) / 2, 0)
        return Point(
            min(max(centre.x, x - across), x + across + spare),
            min(max(centre.y, y - down), y + down),
        )
