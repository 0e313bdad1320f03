"""How a race looks: ghosts, a route coloured by speed, and speed plotted against distance."""

import math
from functools import cache, cached_property

from engine import picture
from engine.grid import Grid
from engine.lab.drawing import BODY, place
from engine.lab.timing.ghosts import Ghost
from engine.lab.timing.profiles import Profile
from engine.picture import ORIGIN, Label, Picture, Point, Shape, Sprite

# These divide the speeds into equal bands, from rest upward.
SPEED_COLOURS = ("blue", "cyan", "green", "yellow", "orange", "red")
LONGEST_TRAIL = 1500  # half-steps
PLOT = Point(1000, 100)  # the plot's width and height


class Trace:
    """One ghost's route and speeds."""

    def __init__(self, grid: Grid, ghost: Ghost, profile: Profile) -> None:
        self._grid, self.ghost = grid, ghost
        self.full_speed = max(profile.top_speed, profile.diagonal_speed)
        self.length = ghost.at(math.inf).distance

    def coloured(self, clock: float) -> Picture:
        """Draws the route as far as the ghost has come, coloured by speed."""
        end = self.ghost.spans_begun(clock)
        if clock < self.ghost.seconds:
            end -= 1  # The latest span is not finished yet.
        bands = [list[str]() for _ in SPEED_COLOURS]
        for band, path in self._half_steps[max(end - LONGEST_TRAIL, 0) : end]:
            bands[band].append(path)
        return tuple(
            Shape("".join(paths), stroke=colour, width=0.3)
            for paths, colour in zip(bands, SPEED_COLOURS, strict=True)
        )

    @cached_property
    def curve(self) -> str:
        """The outline of the area under the plot of the ghost's speed."""
        points = (self._plotted(each.distance, each.speed) for each in self.ghost.samples())
        return picture.line([self._plotted(0, 0), *points, self._plotted(self.length, 0)])

    def cursor(self, clock: float) -> str:
        distance = self.ghost.at(clock).distance
        return picture.line(self._plotted(distance, speed) for speed in (0, self.full_speed))

    @cached_property
    def _half_steps(self) -> list[tuple[int, str]]:
        """For each span, its band of speed and its path."""
        drawn = []
        for step in self.ghost.half_steps():
            ends, share = (step[:2], step[2] / self.full_speed) if step else ((), 0)
            path = picture.line(place(self._grid, end.x, end.y) for end in ends) if ends else ""
            drawn.append((min(int(share * len(SPEED_COLOURS)), len(SPEED_COLOURS) - 1), path))
        return drawn

    def _plotted(self, distance: float, speed: float) -> Point:
        return Point(PLOT.x * distance / (self.length or 1), PLOT.y * (1 - speed / self.full_speed))


def dashed(grid: Grid, ghost: Ghost, colour: str) -> Shape:
    ends = [end for step in ghost.half_steps() if step for end in step[:2]]
    path = picture.line(place(grid, end.x, end.y) for end in ends[:1] + ends[1::2])
    return Shape(path, stroke=colour, width=0.08, dash=0.16)


def sprite(grid: Grid, ghost: Ghost, clock: float, letter: str, colour: str) -> Sprite:
    x, y, turns, _, _ = ghost.at(clock)
    return Sprite(letter, place(grid, x, y), _body(letter, colour), turns=turns)


@cache
def _body(letter: str, colour: str) -> Picture:
    outline, body = Shape(BODY, stroke="floor", width=0.32), Shape(BODY, colour, colour, 0.2)
    return outline, body, Label(letter, ORIGIN, 0.5, f"on-{colour}")


def pace_setter(grid: Grid, ghost: Ghost, clock: float, name: str) -> Sprite:
    """Draws a line's ghost as a ring, so that a mouse that keeps up with it sits inside."""
    x, y, _, _, _ = ghost.at(clock)
    ring = Shape(picture.circle(ORIGIN, 0.58), stroke="ink", width=0.08)
    return Sprite(name, place(grid, x, y), (ring,))
